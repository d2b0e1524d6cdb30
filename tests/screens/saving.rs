//! Games and settings outlive the program.

use std::fs;

use pegfall::app::{Launch, Options};
use pegfall::storage::{History, Home};
use tempfile::tempdir;

use crate::driver::{Driver, PERSON, ascii, connect_four};
use crate::mastermind::row;

#[test]
fn each_game_continues_where_it_stood() {
    let home = tempdir().unwrap();
    let mut app = Driver::at_home(home.path());
    let four = app.choose("Connect Four").press("Enter 4 4").text();
    let pegs = app.press("Esc").choose("Mastermind").press("Enter 1122 Enter x 3").text();
    app.press("Esc").choose("Mastermind").press("Right Right Enter 10 Enter");
    let breaker = [row(&app, 1), row(&app, 2)];
    drop(app);

    let mut app = Driver::at_home(home.path());
    assert_eq!(app.choose("Continue Connect Four").text(), four);
    assert_eq!(app.press("Esc").choose("Continue Mastermind").text(), pegs);
    app.press("Esc").choose("Continue: Computer guesses");
    assert_eq!([row(&app, 1), row(&app, 2)], breaker);
}

#[test]
fn a_game_that_was_left_for_a_new_one_is_kept_but_not_offered() {
    let home = tempdir().unwrap();
    Driver::at_home(home.path()).choose("Connect Four").press("Down Down Right Enter 44 n Enter");
    Driver::at_home(home.path())
        .expect_no("Continue")
        .choose("History and progress")
        .expect("2 moves");
}

#[test]
fn the_last_setup_and_the_settings_come_back() {
    let home = tempdir().unwrap();
    let mut app = Driver::at_home(home.path());
    app.choose("Settings").press("Up Up Ann Esc").choose("Connect Four").press("Up Right Enter");
    drop(app);
    Driver::at_home(home.path()).press("Enter Enter").expect("7x7").expect("Ann to move");
}

#[test]
fn flags_win_over_the_settings_and_are_not_saved() {
    let home = tempdir().unwrap();
    let options = Options { no_animation: true, ..Options::default() };
    let mut app = Driver::with(Launch::Menu, options, Some(Home::at(home.path())));
    app.choose("Settings")
        .press("Right Esc")
        .choose("Mastermind")
        .press("Enter")
        .burst("1111 Enter");
    assert_eq!(app.app.next_change(), None);
    drop(app);
    Driver::at_home(home.path()).choose("Settings").expect("High-contrast").expect("Normal");
}

#[test]
fn a_mistake_in_the_settings_is_named_and_the_file_is_left_alone() {
    let home = tempdir().unwrap();
    let (file, text) = (Home::at(home.path()).settings_file(), "mouse = true\ntheme = \"pink\"\n");
    fs::write(&file, text).unwrap();
    let mut app = Driver::at_home(home.path());
    app.expect("line 2")
        .choose("Settings")
        .expect("Classic")
        .press("Right")
        .expect("High-contrast");
    drop(app);
    assert_eq!(fs::read_to_string(file).unwrap(), text);
}

#[test]
fn play_goes_on_when_nothing_can_be_saved() {
    let folder = tempdir().unwrap();
    let not_a_folder = folder.path().join("file");
    fs::write(&not_a_folder, "").unwrap();
    let mut app = Driver::at_home(&not_a_folder);
    app.choose("Mastermind").press("Enter 1111 Enter");
    assert!(!app.app.flush());
    app.wait(0).expect("save").press("2222 Enter");
    assert!(row(&app, 2).starts_with("BBBB"));
}

#[test]
fn a_backup_copied_over_a_finished_game_leaves_one_game_that_can_be_deleted() {
    let home = tempdir().unwrap();
    let two_people = connect_four("7x6", "-", [PERSON, PERSON]);
    Driver::with(two_people, ascii(), Some(Home::at(&home))).press("121");
    let file = fs::read_dir(home.path().join("games/unfinished/connect4")).unwrap().next();
    let file = file.unwrap().unwrap().path();
    let backup = fs::read(&file).unwrap();
    Driver::at_home(home.path()).press("Enter 2121").expect("Red wins");
    fs::write(&file, backup).unwrap();

    let mut app = Driver::at_home(home.path());
    app.expect_no("Continue").choose("History and progress").expect("game 1 of 1");
    app.expect("Red wins").press("d Enter").expect("No games yet").expect_no("Not deleted");
    drop(app);
    Driver::at_home(home.path()).expect_no("Continue");
}

#[test]
fn a_game_is_called_deleted_only_if_it_was() {
    let home = tempdir().unwrap();
    Driver::at_home(home.path())
        .press("m Enter f Enter Esc")
        .wait(1000)
        .press("c Down Down Right Enter 44");
    let mut history = Driver::at_home(home.path());
    history.choose("History and progress").expect("game 1 of 2");
    history.expect("2 moves");
    Driver::at_home(home.path()).press("Enter 4");
    history
        .press("d Enter")
        .expect("Not deleted")
        .expect_no("was deleted")
        .press("x")
        .expect("of 2");
    history.press("d Enter").expect("The game was deleted.").expect_no("Not deleted");
}

#[test]
fn moves_that_could_not_be_saved_yet_survive_a_visit_to_the_history() {
    for (keys, moves) in [("3456", "123456"), ("u", "1")] {
        let home = tempdir().unwrap();
        let two_people = connect_four("7x6", "-", [PERSON, PERSON]);
        let mut app = Driver::with(two_people, ascii(), Some(Home::at(&home)));
        assert!(app.press("12").app.flush());
        // The game is read from the past ones, and a file stands where it would be written.
        let unfinished = home.path().join("games/unfinished");
        let file = fs::read_dir(unfinished.join("connect4")).unwrap().next().unwrap().unwrap();
        fs::rename(file.path(), home.path().join("games").join(file.file_name())).unwrap();
        fs::remove_dir_all(&unfinished).unwrap();
        fs::write(&unfinished, "").unwrap();

        app.press(keys).press("Esc").choose("History and progress").expect("2 moves");
        app.press("Enter");
        fs::remove_file(&unfinished).unwrap();
        assert!(app.press("7").app.flush());
        let games = History::load(&Home::at(&home)).games;
        assert_eq!(
            Vec::from_iter(games.iter().map(|it| it.play.notation())),
            [format!("{moves}7")]
        );
    }
}

#[test]
fn a_game_that_had_to_take_a_new_name_is_still_one_game() {
    for (keys, under_way) in [("Enter x", 2), ("d Enter Esc", 1)] {
        let home = tempdir().unwrap();
        let two_people = connect_four("7x6", "-", [PERSON, PERSON]);
        let mut first = Driver::with(two_people, ascii(), Some(Home::at(&home)));
        assert!(first.press("12").app.flush());
        Driver::at_home(home.path()).press("Enter 3");
        first.wait(60_000).press("45 Esc").choose("History and progress").press("Home");
        first.expect("4 moves").press(keys).expect_no("Continue");
        drop(first);
        let games = History::load(&Home::at(&home)).games;
        assert_eq!(games.iter().filter(|game| game.is_under_way()).count(), under_way);
    }
}
