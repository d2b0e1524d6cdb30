//! The analysis board: its moves and variations, and what it says of a position.

use jiff::Timestamp;
use pegfall::app::{AnalysisStart, Gesture, Launch, Options, TerminalRequest};
use pegfall::model::{ConnectFourPlay, GameChange, Play, Purpose, Record};
use pegfall::rules::connect_four::{Column, Game, Size};
use pegfall::solvers::connect_four::chance;
use pegfall::storage::{History, Home, Store};

use crate::driver::{Driver, PERSON, computer};

const GAME: &str = "44444752555666656422267";
/// From the start of a game that opens with 444: three variations, one within another.
const VARIATIONS: &str = "Home 444 621 Left 3 Home 444 22 Up";

fn game(size: &str, moves: &str) -> Game {
    Game::parse(size.parse::<Size>().unwrap(), moves).unwrap()
}

pub fn analysis_of(size: &str, moves: &str) -> Driver {
    let mut app = Driver::ascii(Launch::Analysis(AnalysisStart::of_game(game(size, moves))));
    app.settle();
    app
}

pub fn copied_by(key: &str, app: &mut Driver) -> String {
    match &app.press(key).terminal_requests()[..] {
        [TerminalRequest::Copy(text)] => text.clone(),
        other => panic!("{other:?} in\n{}", app.text()),
    }
}

pub fn on_board(app: &mut Driver) -> String {
    copied_by("y", app)
}

#[test]
fn variations_at_the_smallest_the_usual_and_a_large_size() {
    let mut app = analysis_of("7x6", GAME);
    app.press(VARIATIONS);
    let sizes =
        [(40, 16), (80, 24), (160, 48)].map(|(width, height)| app.resize(width, height).text());
    insta::assert_snapshot!("variations", sizes.join("\n\n"));
}

#[test]
fn variations_are_walked_returned_from_promoted_and_deleted() {
    let mut app = analysis_of("5x4", "3324");
    app.press("Left Left 11").expect("move 4 of 4 . variation A");
    assert_eq!(on_board(app.press("Home End")), "3311");
    assert_eq!(on_board(app.press("Up").expect("main line")), "3324");
    assert_eq!(on_board(app.press("Down <")), "33");
    assert_eq!(on_board(app.press("Right Down +").expect("This is the main line now")), "331");
    assert_eq!(on_board(app.press("d").expect("Deleted from move 3 on").press("End")), "3324");
    assert_eq!(on_board(app.press("u").expect("The deleted moves are back").press("End")), "3311");
    app.press("C-r Down").expect("There are no variations yet");
}

#[test]
fn the_mouse_drops_discs_and_picks_moves_in_the_list() {
    let mut app = analysis_of("5x4", "3324");
    assert_eq!(on_board(app.click("X2")), "332");
    let first_column = (app.text().lines().nth(12).unwrap().find('|').unwrap() as u16 + 2, 12);
    app.mouse(Gesture::Click, first_column).settle();
    assert_eq!(on_board(app.expect("variation A")), "3321");
    assert_eq!(on_board(app.click("O4").expect("main line")), "3324");
    assert_eq!(on_board(app.mouse(Gesture::WheelUp, first_column)), "332");
}

#[test]
fn the_keys_reach_every_column_of_the_widest_board() {
    let mut app = analysis_of("7x6", "-");
    app.burst("* Right Right Right Right Right Right Up Up Up Up").expect("12 columns, 9 rows");
    app.burst("Enter 123456789abc y").expect("copy: 123456789abc");
}

#[test]
fn another_size_keeps_the_moves_if_they_fit_and_can_be_taken_back() {
    let mut app = analysis_of("5x4", "3351");
    assert_eq!(on_board(app.press("* Up Enter").expect("5x5")), "3351");
    app.press("* Left").expect("The moves do not fit this board").press("Esc").expect("5x5");
    assert_eq!(on_board(app.press("* Left Enter").expect("4x5")), "-");
    assert_eq!(on_board(app.press("u u").expect("5x4")), "3351");
}

#[test]
fn each_column_has_its_proven_result_and_its_estimated_chances() {
    let mut app = analysis_of("7x6", "-");
    app.expect("Red wins in 21").press("Tab Tab").expect("estimated chances");
    let published = ["loses in 20", "loses in 21", "draws", "wins in 21", "draws", "loses in 21"];
    for (index, result) in published.into_iter().enumerate() {
        let after = Game::new(Size::STANDARD).position().play(Column::new(index)).unwrap();
        let start = format!(" {} {result}", index + 1);
        let text = app.text();
        let row = text.lines().find(|row| row.contains(&start)).expect("a row for each column");
        assert!(row.contains(&format!(" {}%", chance(&after).opponent())), "{text}");
    }
    assert_eq!(
        (app.text().matches("W21").count(), app.press("Esc").text().matches("W21").count()),
        (0, 1)
    );
    app.resize(160, 48)
        .expect_no("loses in 20")
        .press("e")
        .expect_no("wins in")
        .expect_no("W21")
        .expect_no("%");
    assert_eq!(on_board(app.press("e Enter")), "4");
}

#[test]
fn a_large_board_claims_no_proof() {
    let mut app = analysis_of("12x9", "67");
    app.expect("Still proving").expect("by an estimate").press("s").expect("No line can be proven");
}

#[test]
fn the_board_goes_on_proving_past_its_budget() {
    // With 45 empty cells, the first look only estimates. Yellow's last disc is the 44th.
    let mut app = analysis_of("8x7", "73444365456");
    app.stay_for("Yellow wins in 17").stay_for("Column 5").expect_no("Still proving");
    app.press("Left Right").expect("Yellow wins in 17").expect("Column 5");
}

#[test]
fn threats_are_listed_as_odd_or_even() {
    let mut app = analysis_of("7x6", "112233");
    app.press("x").expect("Red: column 4, row 1 (odd, playable).");
    app.expect("Yellow: column 4, row 2 (even).").press("Home").expect("Nobody threatens four");
}

#[test]
fn a_plan_is_given_where_follow_up_proves_the_result() {
    let mut app = analysis_of("4x4", "122211");
    app.expect("Yellow's plan: answer on top of every move").expect("Red has no line left");
    app.press("i").expect("Follow-up pairs the empty cells");
    analysis_of("7x6", "112233").expect_no("plan").expect("Column 4 is best.");
}

#[test]
fn the_best_line_is_played_out_and_joins_the_moves_only_if_it_is_kept() {
    let mut app = analysis_of("7x6", "44551");
    app.press("Left s").expect("Move 7: Red makes four.").press("Esc").expect("move 4 of 5");
    app.expect_no("variation").press("s Left +").expect("move 6 of 7 . variation A");
    app.press("End").expect("Red has won").press("s").expect("The game is already over");
    app.press("u").expect("move 4 of 5").expect_no("variation");
}

#[test]
fn a_start_shows_its_move_and_tries_its_column() {
    let start = AnalysisStart::of_game(game("5x4", "3324")).showing(2).trying(Column::new(0));
    let mut app =
        Driver::ascii(Launch::Analysis(start.named([Some("Ann".parse().unwrap()), None])));
    assert_eq!(on_board(app.expect("variation A . 5x4 . Ann vs Yellow")), "331");
    app.press("Up v").expect("review").expect("Ann").expect("4 moves");
}

#[test]
fn leaving_or_clearing_the_board_loses_nothing_and_stores_no_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Driver::at_home(folder.path());
    app.choose("Analyze").press("v").expect("There are no moves to review");
    app.press("1212121 Left 3 Esc").expect_no("Continue").choose("Analyze").expect("variation A");
    app.press("n").expect("u brings the earlier moves back").expect_no("variation");
    assert_eq!(on_board(app.press("u Up v Esc")), "1212121");
    assert!(app.app.flush());
    assert_eq!(History::load(&Home::at(&folder)).games, []);
}

#[test]
fn the_board_comes_back_after_a_restart_as_it_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Driver::at_home(folder.path());
    app.choose("Analyze").paste("Connect Four 5x4 PopOut\nRed: Ann\nMoves: 3324p3");
    app.press("Left Left 11 Left 2 Up Left").paste("44").press("Left 1 q");
    let second = app.text();
    drop(app);

    let mut later = Driver::at_home(folder.path());
    assert_eq!(later.choose("Analyze").text(), second);
    later.press("u").expect("move 4 of 5 . variation A . 5x4 PopOut . Ann vs Yellow");
    assert_eq!(on_board(later.press("End")), "33211");
    assert_eq!(on_board(later.press("Down")), "33212");
    assert_eq!(on_board(later.press("< End")), "3324p3");
}

#[test]
fn the_stored_board_of_version_1_opens_and_a_damaged_one_is_left_alone() {
    let sample = include_str!("../storage/samples/analysis/analysis/board.json");
    let not_a_tree = sample.replace("\"3311\"", "\"33\"");
    for (stored, moves) in [(sample, "331"), (&not_a_tree, "-")] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("analysis/board.json");
        std::fs::create_dir(file.parent().unwrap()).unwrap();
        std::fs::write(&file, stored).unwrap();
        let mut app = Driver::at_home(folder.path());
        assert_eq!(on_board(app.press("Home").choose("Analyze")), moves);
        let after_a_move = on_board(app.press("2"));
        drop(app);
        assert_eq!(
            on_board(Driver::at_home(folder.path()).press("Home").choose("Analyze")),
            after_a_move
        );
        assert_eq!(std::fs::read_to_string(&file).unwrap() == stored, moves == "-");
    }
}

#[test]
fn the_history_opens_a_game_and_its_opening_shows_how_your_games_went() {
    let folder = tempfile::tempdir().unwrap();
    let (store, _) = Store::open(Some(Home::at(&folder)), |notice| panic!("{notice}"));
    for (second, moves) in (0..).zip(["7676767", "12325262", "1212121"]) {
        let play = ConnectFourPlay::new(game("7x6", moves), [PERSON, computer(3)], 0);
        let time = Timestamp::from_second(second).unwrap();
        let record = Record::new(Play::ConnectFour(play), Purpose::Real, time, &mut rand::rng());
        store.change_game(GameChange { before: None, after: Some(record) });
    }
    assert!(store.flush());
    let mut app = Driver::at_home(folder.path());
    app.choose("History and progress").press("o").expect("move 7 of 7 . 7x6 . You vs Level 3");
    app.press("Home Right Right").expect("Your games: 3 (1 mirrored)");
    app.expect("won drew lost 1 by you 2 0 0 3 by you 0 0 1");
    app.click("3 by you").expect("variation A").expect("won drew lost 2 by them 0 0 1");
    app.press("7").expect_no("Your games").press("Tab Tab Tab Tab");
    app.expect("None of your games reached this position");
}

#[test]
fn the_move_on_the_board_stays_in_sight_among_many_variations() {
    let start = AnalysisStart::of_game(game("4x4", "1"));
    let mut app = Driver::with(Launch::Analysis(start), Options::default(), None);
    for moves in (0..64).map(|it| format!("{}{}{}", it / 16 + 1, it / 4 % 4 + 1, it % 4 + 1)) {
        app.burst("Home").burst(&moves);
    }
    for (width, height) in [(40, 16), (80, 24)] {
        let text = app.resize(width, height).settle().expect("variation BK").text();
        assert!(text.lines().any(|row| row.contains("BK") && row.contains("└●4")), "{text}");
    }
}
