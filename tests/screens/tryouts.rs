//! A position that is being tried out never displaces a real game.

use std::path::Path;

use pegfall::storage::{History, Home};
use tempfile::{TempDir, tempdir};

use crate::driver::{Driver, PERSON, ascii, connect_four};

/// A home with a finished game and, after it, a real game of `777` under way.
fn home_with_a_real_game() -> TempDir {
    let home = tempdir().unwrap();
    launch(home.path(), "-").press("1212121 n").wait(1000).press("777");
    home
}

fn launch(home: &Path, moves: &str) -> Driver {
    let mut driver =
        Driver::with(connect_four("7x6", moves, [PERSON, PERSON]), ascii(), Some(Home::at(home)));
    driver.wait(if moves == "-" { 0 } else { 60_000 });
    driver
}

#[track_caller]
fn expect_the_real_game_first(home: &Path) {
    let games = History::load(&Home::at(home)).games;
    assert!(games.iter().any(|game| game.play.notation() == "777" && game.is_under_way()));
    Driver::at_home(home).expect("> Continue Connect Four").expect("3 moves");
}

#[test]
fn given_moves_are_offered_after_the_real_game() {
    let home = home_with_a_real_game();
    launch(home.path(), "1122").press("3 Esc").expect("> Continue tryout").expect("5 moves");
    expect_the_real_game_first(home.path());
    Driver::at_home(home.path()).choose("Continue tryout").press("u").expect("Red to move");
    expect_the_real_game_first(home.path());
}

#[test]
fn the_games_that_follow_a_tryout_on_its_screen_displace_nothing_either() {
    for keys in ["1", "1 n 4", "n Enter 4"] {
        let home = home_with_a_real_game();
        launch(home.path(), "121212").press(keys);
        expect_the_real_game_first(home.path());
    }
}

#[test]
fn a_tryout_without_given_moves_says_that_it_is_one() {
    let home = home_with_a_real_game();
    let mut app = launch(home.path(), "121212");
    app.press("1 n 4").expect("two players . tryout");
    app.press("Esc").choose("History and progress").expect("1 move").expect("* tryout");
}

#[test]
fn a_retry_files_no_game_and_nor_does_playing_on_from_it() {
    for keys in ["4 Esc", "s Esc", "r 4 Esc Esc"] {
        let home = home_with_a_real_game();
        let mut app = Driver::at_home(home.path());
        app.wait(60_000).choose("History and progress").press("Down Enter Left Left Enter");
        app.expect("retry move 6").press(keys).expect("move 6 of 7");
        app.press("Esc").expect("of 2").press("Esc Home").expect("3 moves").expect_no("tryout");
        assert!(app.app.flush());
        assert_eq!(History::load(&Home::at(home.path())).games.len(), 2);
        expect_the_real_game_first(home.path());
    }
}

#[test]
fn a_move_in_the_real_game_takes_the_tryout_off_the_menu() {
    let home = home_with_a_real_game();
    launch(home.path(), "1122").press("Esc Home Enter 7 Esc").expect_no("tryout").expect("4 moves");
}
