//! The list of past games.

use pegfall::app::{Launch, TerminalRequest};
use pegfall::model::{
    ConnectFourPlay, GameDrills, Maker, MastermindPlay, Play, Purpose, Record, ReviewSummary,
    SideSummary,
};
use pegfall::rules::connect_four::{self, Game};
use pegfall::rules::mastermind::{self, FeedbackKind, Preset, Rules};
use pegfall::storage::{EncodedFile, History, Home, Store};
use tempfile::tempdir;

use crate::driver::{Driver, PERSON, computer, named};
use crate::past_games::{
    ENTRY, add, against, board, code, home_with, hours_ago, in_unicode, open, varied_home,
};

#[test]
fn each_mastermind_mode_has_one_name_in_the_form_the_menu_and_the_history() {
    let modes = [
        ("", "You guess", "Enter 1122 Enter", "Continue Mastermind"),
        ("Right Right", "Computer guesses", "Enter 00 Enter", "Continue: Computer guesses"),
        ("Left", "Evil codemaker", "Enter 1122 Enter", "Continue Mastermind"),
    ];
    for (choice, name, moves, entry) in modes {
        let mut app = Driver::ascii(Launch::Menu);
        app.press("m").press(choice).expect(name).press(moves).press("Esc").expect(entry);
        app.choose(ENTRY).expect(name);
    }
    let mut app = Driver::ascii(Launch::Menu);
    app.press("m Left Left").expect("Watch the computer").press("Enter 1234 Enter Esc");
    app.choose(ENTRY).expect("Watch the computer");
}

#[test]
fn the_list_at_the_usual_and_the_smallest_size() {
    let home = varied_home();
    let mut driver = in_unicode(home.path());
    for (name, keys) in [("games", ""), ("filtered", "Right Tab Right Tab Right")] {
        driver.press(keys);
        let sizes = [(80, 24), (40, 16)].map(|(width, height)| driver.resize(width, height).text());
        insta::assert_snapshot!(name, sizes.join("\n\n"));
    }
}

#[test]
fn with_nothing_stored_it_says_what_will_fill_it_and_no_key_does_harm() {
    let mut driver = Driver::ascii(Launch::Menu);
    driver
        .choose(ENTRY)
        .press("Down Up End PgDn Enter v o y d Enter Right Tab Right Tab Left Backspace");
    assert_eq!(driver.expect("No games yet").terminal_requests(), []);
}

#[test]
fn the_filters_narrow_the_list_by_keys_and_mouse() {
    let home = varied_home();
    let mut driver = open(home.path());
    driver.press("Right").expect("game 1 of 4 . 6 hidden").expect_no("You guess");
    driver.press("Tab Right Right Right").expect("< Level 8 >").expect("game 1 of 1");
    driver.click("Any result").expect("< Won >").expect("No such games").press("Enter d y");
    driver.press("Right Right").expect("< Lost >").expect("You vs Level 8");
    // Level 8 plays no Mastermind, so it is let go.
    driver.click("Connect Four").expect("Any opponent").expect("Not solved").expect("1 of 1");
    driver.press("Backspace").expect("game 8 of 10").expect_no("hidden");
}

#[test]
fn keys_act_on_the_chosen_row_of_a_filtered_list() {
    let home = home_with([against(1, "1212121"), against(2, "71212121"), against(3, "61212121")]);
    let mut driver = open(home.path());
    driver.press("Tab Tab Left Left Down y").expect("copy: 61212121");
    driver.press("Enter").expect("to look at").press("Esc").expect("game 2 of 2 . 1 hidden");
    driver.press("d Enter").expect("game 1 of 1 . 1 hidden");
    let left = History::load(&Home::at(&home)).games;
    assert_eq!(left.iter().map(|it| it.play.turns()).collect::<Vec<_>>(), [7, 8]);
    assert_eq!(left[1].play.notation(), "71212121");
}

#[test]
fn a_row_has_the_accuracy_of_the_players_own_side_or_of_both_people() {
    let home = tempdir().unwrap();
    let (store, _) = Store::open(Some(Home::at(&home)), |notice| panic!("{notice}"));
    for seats in [[computer(1), PERSON], [named("Ada"), named("Max")]] {
        let mut record =
            Record::new(board("1212121", seats), Purpose::Real, hours_ago(0), &mut rand::rng());
        let sides = [81.0, 64.0].map(|accuracy| SideSummary::new(Some(accuracy), []));
        record.review = Some(ReviewSummary { sides: sides.into() });
        add(&store, record);
    }
    drop(store);
    open(home.path()).resize(40, 16).expect("Lost 64%").expect("Ada wins 81/64%");
}

#[test]
fn looking_at_the_scores_of_a_rated_game_under_way_is_asked_for_once() {
    for key in ["v", "o"] {
        let mut driver = Driver::ascii(Launch::Menu);
        driver.press("c Enter 4").expect("Rated game").press("Esc").choose(ENTRY).press(key);
        driver.expect("a win will not").press("Esc").expect_no("scores shown");
        driver.press(key).press("Enter Esc").expect("* scores shown");
        driver.press(key).expect_no("a win will not").press("Esc");
        driver.press("Enter").expect("Your move").expect("Rated if lost");
    }
}

#[test]
fn deleting_a_rated_game_voids_no_result() {
    let home = home_with([against(1, "4"), against(4, "71212121")]);
    let mut driver = open(home.path());
    driver.expect("Your rating 1300?").press("Down d").expect("rating keeps its result");
    driver.press("Enter").expect("game 1 of 1").expect("Your rating 1300?");

    driver.press("Esc c Enter 4 Esc").choose(ENTRY).press("d").expect("The loss counts");
    driver.press("Enter").expect("game 1 of 1").expect("Your rating 1100?");
    drop(driver);
    Driver::at_home(home.path()).wait(60_000).choose(ENTRY).expect("Your rating 1100?");
}

#[test]
fn a_review_that_was_cut_short_after_its_drills_is_made_again() {
    let home = tempdir().unwrap();
    let (store, _) = Store::open(Some(Home::at(&home)), |notice| panic!("{notice}"));
    let record = Record::new(against(4, "41417171"), Purpose::Real, hours_ago(0), &mut rand::rng());
    let drills = GameDrills {
        id: record.id.clone(),
        played: record.updated,
        moments: vec![],
        others: None,
        card_left: None,
    };
    add(&store, record);
    store.save(EncodedFile::of(&drills));
    drop(store);
    open(home.path()).expect("% accuracy");
}

#[test]
fn a_row_gives_the_preset_or_size_and_the_variant() {
    let hidden = |rules: Rules, secret| {
        let game = mastermind::Game::new(rules, rules.parse_code(secret).unwrap()).unwrap();
        Play::Mastermind(MastermindPlay::new(game, Maker::Computer))
    };
    let large = Rules::from(mastermind::Size::new(6, 9, true).unwrap());
    let pop_out = Game::parse("7x6 PopOut".parse::<connect_four::Rules>().unwrap(), "44").unwrap();
    let home = home_with([
        code(Preset::Classic, 3, "rbgy"),
        hidden(large, "rrrrrr"),
        hidden(large.with_feedback(FeedbackKind::PerPeg), "rrrrrr"),
        Play::Mastermind(MastermindPlay::against_evil(Preset::Starter.rules())),
        Play::ConnectFour(ConnectFourPlay::new(pop_out, [PERSON, computer(3)], 1)),
    ]);
    let mut driver = open(home.path());
    for words in ["6 pegs, 9 colors", "6x9, per-peg", "Starter, evil", "Level 3 . PopOut"] {
        driver.expect(words);
    }
}

#[test]
fn a_long_list_scrolls_by_keys_and_mouse() {
    let home = home_with((0..40).map(|_| against(1, "1212121")));
    let mut driver = open(home.path());
    driver.press("Up").expect("game 1 of 40").press("j j").expect("game 3 of 40");
    driver.press("PgDn PgDn PgDn").expect("game 40 of 40").expect("Tue 3 Mar 2026, 02:30");
    driver.expect_no("Today").press("Home").expect("Today");
    driver.click("13 Mar You").expect("game 3 of 40");
    driver.mouse(pegfall::app::Gesture::WheelDown, (9, 9)).expect("game 4 of 40");
}

#[test]
fn moves_are_copied_in_the_notation_of_the_command_line() {
    let home = varied_home();
    let mut driver = open(home.path());
    driver.press("y").expect("Asked the terminal to copy: 1212121").press("Down Down Down Down y");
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
    driver.press("%").expect("1 of 2").press("Esc d Enter").expect("game 1 of 1");
    driver.press("%").expect("0 of 1");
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
fn every_list_and_chart_fits_every_size_in_ascii_with_the_longest_names_and_codes() {
    let rules = mastermind::Rules::new(mastermind::Size::new(8, 10, false).unwrap(), None).unwrap();
    let mut long = mastermind::Game::new(rules, rules.parse_code("12345678").unwrap()).unwrap();
    long.guess(long.secret()).unwrap();
    let name = || named(&"W".repeat(64));
    let unusual = home_with([
        board("1212121", [name(), name()]),
        Play::Mastermind(MastermindPlay::new(long, Maker::Computer)),
    ]);
    for home in [varied_home(), unusual] {
        let mut driver = open(home.path());
        for keys in
            ["Home", "Down", "Tab Left", "p", "Down", "Down", "Right", "Down", "Right", "Down"]
        {
            driver.press(keys);
            for width in [40, 45, 46, 50, 70, 71, 72, 73, 103, 115, 134, 500] {
                for height in (16..34).chain([44, 200]) {
                    let text = driver.resize(width, height).text();
                    // A glyph without a stand-in would be a question mark, as a rating has.
                    let is_meant = |(before, _): &(char, char)| before.is_ascii_digit();
                    let marks = text.chars().zip(text.chars().skip(1)).filter(|it| it.1 == '?');
                    assert_eq!(marks.filter(|it| !is_meant(it)).count(), 1, "{text}");
                }
            }
        }
    }
}

#[test]
fn a_review_leads_back_to_the_same_game_which_then_has_its_accuracy() {
    let home = tempdir().unwrap();
    let (store, _) = Store::open(Some(Home::at(&home)), |notice| panic!("{notice}"));
    let small =
        connect_four::Game::parse("4x4".parse::<connect_four::Size>().unwrap(), "1212121").unwrap();
    let small = Play::ConnectFour(ConnectFourPlay::new(small, [PERSON, PERSON], 1));
    add(&store, Record::new(against(1, "44"), Purpose::Real, hours_ago(0), &mut rand::rng()));
    add(&store, Record::new(small, Purpose::Real, hours_ago(1), &mut rand::rng()));
    drop(store);
    let mut driver = open(home.path());
    driver.press("Down").expect_no("accuracy").press("Enter").expect("to look at");
    driver.press("Esc").expect("game 2 of 2").expect("% accuracy");
}
