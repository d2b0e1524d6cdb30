//! The history and the statistics.

use std::path::Path;

use jiff::{Timestamp, ToSpan};
use pegfall::app::{Launch, Options, TerminalRequest};
use pegfall::model::{
    ConnectFourPlay, Event, GameChange, Maker, MastermindPlay, Play, Purpose, PuzzleGame,
    PuzzleLevel, PuzzleResult, Record, ReviewSummary, Seat, SideSummary,
};
use pegfall::rules::connect_four::{self, Size};
use pegfall::rules::mastermind::{self, Preset};
use pegfall::storage::{EncodedFile, History, Home, Store};
use tempfile::{TempDir, tempdir};

use crate::driver::{Driver, PERSON, computer, named};

const ENTRY: &str = "History and statistics";

fn hours_ago(hours: usize) -> Timestamp {
    "2026-03-14T11:30:00Z".parse::<Timestamp>().unwrap() - (hours as i64).hours()
}

fn board(moves: &str, seats: [Seat; 2]) -> Play {
    let game = connect_four::Game::parse(Size::STANDARD, moves).unwrap();
    Play::ConnectFour(ConnectFourPlay::new(game, seats, 1))
}

fn against(level: u8, moves: &str) -> Play {
    board(moves, [PERSON, computer(level)])
}

/// A game at the secret `rbgy` in which the first guesses miss.
fn code(preset: Preset, misses: usize, last: &str) -> Play {
    let code = |text| preset.rules().size().parse_code(text).unwrap();
    let mut game = mastermind::Game::new(preset.rules(), code("rbgy")).unwrap();
    for guess in std::iter::repeat_n("ygbr", misses).chain([last]) {
        game.guess(code(guess)).unwrap();
    }
    Play::Mastermind(MastermindPlay::new(game, Maker::Computer))
}

fn add(store: &Store, record: Record) {
    store.change_game(GameChange { before: None, after: Some(record) });
}

/// A home with these games, newest first and seven hours apart. The first had two hints, and the
/// finished ones are reviewed, with 5 points less accuracy each.
fn home_with(games: impl IntoIterator<Item = Play>) -> TempDir {
    let home = tempdir().unwrap();
    let (store, _) = Store::open(Some(Home::at(&home)), |notice| panic!("{notice}"));
    for (age, play) in games.into_iter().enumerate() {
        let mut record = Record::new(play, Purpose::Real, hours_ago(7 * age));
        let side = SideSummary::new(Some(95.0 - 5.0 * age as f64), []);
        let review = ReviewSummary { sides: vec![side; 2] };
        let last = if record.is_finished() { Event::Reviewed(review) } else { Event::Abandon };
        record.apply(last, record.updated).unwrap();
        record.aids.hints = if age == 0 { 2 } else { 0 };
        add(&store, record);
    }
    home
}

fn varied_home() -> TempDir {
    let home = home_with([
        against(3, "1212121"),
        code(Preset::Classic, 3, "rbgy"),
        against(3, "4455667"),
        board("4453", [named("Ada"), named("Max")]),
        code(Preset::Classic, 0, "rrrr"),
        against(8, "71212121"),
        code(Preset::Classic, 4, "rbgy"),
        code(Preset::Classic, 9, "rrrr"),
        code(Preset::Classic, 4, "rbgy"),
        code(Preset::Starter, 30, "rbgy"),
    ]);
    let (store, _) = Store::open(Some(Home::at(&home)), |notice| panic!("{notice}"));
    for (days, solved) in [(0, true), (1, true), (2, false), (4, true)] {
        let time = hours_ago(24 * days);
        let daily = Some(jiff::tz::TimeZone::UTC.to_datetime(time).date());
        let begun =
            PuzzleResult::new(PuzzleLevel::new(PuzzleGame::ConnectFour, 3).unwrap(), 1, time);
        store.save(EncodedFile::of(&PuzzleResult {
            daily,
            solved,
            tries: 1 + days as u32,
            ..begun
        }));
    }
    home
}

fn open(home: &Path) -> Driver {
    let mut driver = Driver::at_home(home);
    driver.choose(ENTRY);
    driver
}

fn in_unicode(home: &Path) -> Driver {
    let mut driver = Driver::with(Launch::Menu, Options::default(), Some(Home::at(home)));
    driver.choose(ENTRY);
    driver
}

#[test]
fn each_mastermind_mode_has_one_name_in_the_form_the_menu_and_the_history() {
    let modes = [
        ("", "You guess", "Enter 1122 Enter", "Continue Mastermind"),
        ("Right", "Two players", "Enter 1234 Enter 1122 Enter", "Continue Mastermind"),
        ("Right Right", "Computer guesses", "Enter 00 Enter", "Continue: Computer guesses"),
    ];
    for (choice, name, moves, entry) in modes {
        let mut app = Driver::ascii(Launch::Menu);
        app.press("m").press(choice).expect(name).press(moves).press("Esc").expect(entry);
        assert_eq!(app.choose(ENTRY).text().matches(name).count(), 2, "in the row and beside it");
    }
    let mut app = Driver::ascii(Launch::Menu);
    app.press("m Left").expect("Watch the computer").press("Enter 1234 Enter Esc");
    assert_eq!(app.choose(ENTRY).text().matches("Watch the computer").count(), 2);
}

#[test]
fn each_tab_at_the_usual_and_the_smallest_size() {
    let home = varied_home();
    let mut driver = in_unicode(home.path());
    for tab in ["games", "connect_four", "mastermind", "puzzles"] {
        let sizes = [(80, 24), (40, 16)].map(|(width, height)| driver.resize(width, height).text());
        insta::assert_snapshot!(tab, sizes.join("\n\n"));
        driver.press("Right");
    }
}

#[test]
fn the_histogram_stands_beside_the_optimal_average_of_each_size() {
    let home = varied_home();
    let mut driver = open(home.path());
    // 14 guesses in 3 games, against the published optima 5625 / 1296 and 905 / 256.
    driver.click("Mastermind    Puzzles").expect("4.67 you").expect("4.34 optimal");
    driver.press("Down").expect("4 pegs, 4 colors").expect("31.00 you").expect("3.54 optimal");
}

#[test]
fn with_nothing_stored_each_tab_says_what_will_fill_it_and_no_key_does_harm() {
    let mut driver = Driver::ascii(Launch::Menu);
    driver.choose(ENTRY);
    for lack in ["No games yet", "No results yet", "No results yet", "No puzzles yet"] {
        driver.press("Down Up End PgDn Enter v c d Enter").expect(lack).press("Tab");
    }
    assert_eq!(driver.terminal_requests(), []);
}

#[test]
fn a_long_list_scrolls_by_keys_and_mouse() {
    let home = home_with((0..40).map(|_| against(1, "1212121")));
    let mut driver = open(home.path());
    driver.press("Up").expect("game 1 of 40").press("j j").expect("game 3 of 40");
    driver.press("PgDn PgDn PgDn").expect("game 40 of 40").expect("Tue 3 Mar 2026, 02:30");
    driver.expect_no("Today").press("Home").expect("Today");
    driver.click("13 Mar XO").expect("game 3 of 40");
    driver.mouse(pegfall::app::Gesture::WheelDown, (9, 9)).expect("game 4 of 40");
}

#[test]
fn moves_are_copied_in_the_notation_of_the_command_line() {
    let home = varied_home();
    let mut driver = open(home.path());
    driver.press("y").expect("Asked the terminal to copy: 1212121").press("Down Down Down Down c");
    assert_eq!(
        driver.terminal_requests(),
        ["1212121", "rrrr=1,0"].map(|it| TerminalRequest::Copy(it.into()))
    );
}

#[test]
fn only_enter_confirms_a_deletion_and_the_statistics_follow() {
    let home = home_with([against(1, "1212121"), against(1, "71212121")]);
    let mut driver = open(home.path());
    driver.press("d").expect("Delete this game").press("Space d y d Esc").expect("game 1 of 2");
    driver.expect_no("Delete this game").expect("game 1 of 2");
    driver.press("Right").expect("50%").press("Left d Enter").expect("game 1 of 1");
    driver.press("Right").expect(" 0%");
    let left = History::load(&Home::at(&home)).games;
    assert_eq!(left.iter().map(|it| it.play.notation()).collect::<Vec<_>>(), ["71212121"]);
}

#[test]
fn a_deleted_game_is_no_longer_offered_by_the_menu() {
    let mut driver = Driver::ascii(crate::driver::connect_four("7x6", "-", [PERSON, PERSON]));
    driver.press("4 Esc").expect("Continue").choose(ENTRY).press("d Enter").expect("No games yet");
    driver.press("Esc").expect_no("Continue");
}

#[test]
fn a_replaced_game_can_be_continued_and_is_then_offered_by_the_menu() {
    let home = varied_home();
    let mut driver = open(home.path());
    driver.press("Down Down Down");
    assert!(driver.key_bar().contains("Enter continue"), "{}", driver.key_bar());
    driver.press("Enter").expect("Ada to move").press("1");
    drop(driver);
    Driver::at_home(home.path()).choose("Continue Connect Four").expect("Max to move");
}

#[test]
fn the_secret_of_an_unfinished_game_is_neither_shown_nor_reviewed() {
    let home = home_with([code(Preset::Classic, 0, "rrrr")]);
    let mut driver = in_unicode(home.path());
    driver.expect(" ? ").expect_no(" G ").press("v").expect("once its game has ended");
}

#[test]
fn skipped_files_are_counted_in_the_title() {
    let home = varied_home();
    std::fs::write(home.path().join("games/torn.json"), "{").unwrap();
    open(home.path()).expect("Skipped torn.json").press("Down").expect("1 file skipped");
}

#[test]
fn every_tab_fits_every_size_in_ascii_with_the_longest_names_and_codes() {
    let rules = mastermind::Rules::new(mastermind::Size::new(8, 10, false).unwrap(), None).unwrap();
    let mut long =
        mastermind::Game::new(rules, rules.size().parse_code("12345678").unwrap()).unwrap();
    long.guess(long.secret()).unwrap();
    let name = || named(&"W".repeat(64));
    let unusual = home_with([
        board("1212121", [name(), name()]),
        Play::Mastermind(MastermindPlay::new(long, Maker::Computer)),
    ]);
    for home in [varied_home(), unusual] {
        let mut driver = open(home.path());
        for keys in ["Home", "Down", "Right", "Right", "Down", "Right"] {
            driver.press(keys);
            for width in [40, 45, 46, 71, 72, 73, 103, 115, 134, 500] {
                for height in (16..34).chain([44, 200]) {
                    let text = driver.resize(width, height).text();
                    // A glyph without a stand-in would be a question mark.
                    assert_eq!(text.matches('?').count(), 1, "{text}");
                }
            }
        }
    }
}

#[test]
fn a_review_leads_back_to_the_same_game_which_then_has_its_accuracy() {
    let home = tempdir().unwrap();
    let (store, _) = Store::open(Some(Home::at(&home)), |notice| panic!("{notice}"));
    let small = connect_four::Game::parse("4x4".parse().unwrap(), "1212121").unwrap();
    let small = Play::ConnectFour(ConnectFourPlay::new(small, [PERSON, PERSON], 1));
    add(&store, Record::new(against(1, "44"), Purpose::Real, hours_ago(0)));
    add(&store, Record::new(small, Purpose::Real, hours_ago(1)));
    drop(store);
    let mut driver = open(home.path());
    driver.press("Down").expect_no("accuracy").press("Enter").expect("Key moments");
    driver.press("Esc").expect("game 2 of 2").expect("% accuracy");
}
