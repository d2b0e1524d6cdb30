//! The day's sitting, over several days.

use pegfall::app::Launch;
use pegfall::model::{Purpose, Record};
use pegfall::rules::mastermind::Preset;
use pegfall::storage::{Home, Store};

use crate::driver::{Driver, PERSON, computer};
use crate::past_games::{add, against, board, code, home_with, hours_ago};

/// Yesterday, Yellow's move 4 allowed an open three.
fn home_with_a_loss() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    let (store, _) = Store::open(Some(Home::at(&home)), |notice| panic!("{notice}"));
    let lost = board("4455362", [computer(3), PERSON]);
    add(&store, Record::new(lost, Purpose::Real, hours_ago(24), &mut rand::rng()));
    home
}

#[test]
fn a_new_player_begins_with_the_first_lesson_and_meets_the_daily_puzzles_last() {
    let mut app = Driver::ascii(Launch::Menu);
    insta::assert_snapshot!("new", app.choose("Today").text());
    insta::assert_snapshot!("new_small", app.resize(40, 16).text());
    app.press("Enter").expect("Four in a row  lesson").press("Esc").expect("> Lesson");
}

#[test]
fn a_sitting_runs_from_its_drills_to_what_was_learned() {
    let home = home_with_a_loss();
    let mut app = Driver::at_home(home.path());
    app.choose("Today").expect("> Drills").expect_no("Game: Mastermind").press("Enter");
    let column = if app.shows("in a mirror") { "5" } else { "3" };
    app.press(column).expect("Solved").press("Enter").expect("Enter done").press("Enter");
    app.expect("1 of 1 +").expect("> Daily puzzle").wait(200).press("Enter f Enter");
    app.expect("Enter done").wait(200).press("Enter").expect("missed +").expect("> Lesson");
    app.press("Tab").expect("skipped").wait(200).press("Enter").expect("against level 2");
    app.press("4 f Enter Esc")
        .expect("Done for today")
        .expect("You got right: Drills on open three.");
    insta::assert_snapshot!("done", app.expect("To come back: 1 puzzle.").text());
    insta::assert_snapshot!("done_small", app.resize(40, 16).text());
    app.wait(200).press("Enter").expect("Play a friend");
}

#[test]
fn a_sitting_that_was_left_goes_on_after_a_restart_and_the_next_day_has_its_own() {
    let home = home_with_a_loss();
    let mut app = Driver::at_home(home.path());
    app.choose("Today").press("Tab Tab Tab Enter 4").expect("Your move").press("Esc");
    let before = app.expect("under way").text();
    drop(app);

    let mut app = Driver::at_home(home.path());
    assert_eq!(app.choose("Today").text(), before);
    app.wait_days(1).settle().expect("Sunday").expect("> Drills").expect_no("skipped");
}

#[test]
fn a_sitting_goes_on_past_midnight() {
    let mut app = Driver::ascii(Launch::Menu);
    app.wait(719 * 60_000).choose("Today").press("Tab Enter 4").wait(120_000).press("f Enter Esc");
    app.expect("Saturday").expect("skipped").expect("lost, resigned +");
}

#[test]
fn a_missed_puzzle_comes_back_and_does_not_move_the_rating_again() {
    let mut app = Driver::ascii(Launch::Menu);
    let board = |app: &Driver| {
        let rows = app
            .text()
            .lines()
            .skip(1)
            .take(22)
            .map(|it| it.chars().take(40).collect())
            .collect::<Vec<String>>();
        rows.join("\n")
    };
    let first = board(app.choose("Puzzles").press("Enter"));
    app.press("f Enter Esc Esc Home").choose("Today").expect_no("Missed");
    app.wait_days(1).settle().expect("> Missed puzzles").press("Enter").expect("missed puzzle");
    assert_eq!(board(&app), first);
    let title = |app: &Driver| app.text().lines().next().unwrap().to_owned();
    let before = title(&app);
    assert_eq!(title(app.press("f Enter")), before);
    app.wait(200).press("Enter").expect("0 of 1 +");
}

#[test]
fn it_has_the_games_that_are_played_until_the_player_chooses() {
    let home = home_with(["rrrr", "rbgy", "rbgy", "rbgy"].map(|it| code(Preset::Classic, 3, it)));
    let mut app = Driver::at_home(home.path());
    app.wait_days(1).choose("Today").expect("Lesson: Reading feedback").expect("super");
    app.expect_no("Daily: ").press("Left").expect("Lesson: Four in a row").expect("level 2");
    drop(app);
    Driver::at_home(home.path()).wait_days(2).choose("Today").expect("Lesson: Four in a row");
}

#[test]
fn rated_games_that_wait_together_are_told_apart_in_the_menu() {
    let home = tempfile::tempdir().unwrap();
    let (store, _) = Store::open(Some(Home::at(&home)), |notice| panic!("{notice}"));
    for (level, moves) in [(3, "44"), (5, "43"), (5, "4455")] {
        add(
            &store,
            Record::new(against(level, moves), Purpose::Real, hours_ago(1), &mut rand::rng()),
        );
    }
    drop(store);
    let mut app = Driver::at_home(home.path());
    app.expect("Continue rated, level 3").expect("level 5 (1)").expect("level 5 (2)");
}
