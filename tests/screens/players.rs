//! A family at one keyboard.

use std::path::Path;

use pegfall::app::Launch;
use pegfall::model::{Name, PuzzleGame};
use pegfall::storage::{History, Home, Store, players};
use tempfile::{TempDir, tempdir};

use crate::driver::{Driver, ascii, computer, connect_four, named};

fn family(names: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    for name in names {
        let name: Name = name.parse().unwrap();
        players::add(&Home::at(folder.path()), &name, None, jiff::Timestamp::UNIX_EPOCH).unwrap();
    }
    folder
}

fn home_of(folder: &Path, name: &str) -> Home {
    let roster = players::roster(&Home::at(folder), &mut Vec::new());
    Home::at(folder).of(&roster.named(&name.parse().unwrap()).unwrap().id)
}

fn results(folder: &Path, name: &str) -> Vec<String> {
    let games = History::load(&home_of(folder, name)).games;
    games.iter().map(|it| format!("{}: {}", it.play.players(), it.brief_result())).collect()
}

/// The wrong turns that a player's drills are made of.
fn drills(folder: &Path, name: &str) -> Vec<usize> {
    let (store, _) = Store::open(Some(home_of(folder, name)), |_| {});
    let games = store.reader().deck().games;
    games.values().flat_map(|game| &game.moments).map(|it| it.turns.number()).collect()
}

fn open_last(folder: &Path) -> Driver {
    Driver::with(Launch::Menu, ascii(), Some(players::last(&Home::at(folder))))
}

#[test]
fn someone_who_plays_alone_meets_no_players() {
    let folder = tempdir().unwrap();
    let mut app = Driver::at_home(folder.path());
    app.expect_no("player")
        .press("Right c Down Ada")
        .expect_no("Ctrl-N")
        .press("Enter 4 f Enter")
        .expect("Rating")
        .press("Esc");
    app.expect_no("is playing").press("c Down").expect_no("Ctrl-N");
    drop(app);
    assert!(!folder.path().join("players").exists() && !folder.path().join("player.json").exists());
}

#[test]
fn a_second_name_is_offered_a_record_and_takes_nothing_from_the_first() {
    let folder = tempdir().unwrap();
    let mut app = Driver::at_home(folder.path());
    app.press("c Down Ada Enter 4 Esc c Down C-u Tim").expect("A guest").expect_no("Your rating");
    app.press("C-n").expect("[ Ada ]").press("Enter").expect("The game counts for them");
    app.press("Enter").expect_no("waits").press("4 f Enter").expect("Rating");
    app.press("Esc").expect("Tim is playing").expect_no("Continue");
    app.press("Right")
        .expect("Ada is playing")
        .choose("Continue Connect Four")
        .expect("Ada to move");
    drop(app);
    assert_eq!(results(folder.path(), "Ada"), ["Ada vs Level 2: Unfinished"]);
    assert_eq!(results(folder.path(), "Tim"), ["Tim vs Level 2: Lost, resigned"]);
}

#[test]
fn a_guest_touches_nobodys_record() {
    let folder = family(&["Ada", "Bo"]);
    let mut app = open_last(folder.path());
    app.press("c Enter 4 Esc m Enter 1122 Enter Esc c Down C-u Tim Enter").expect("as a guest");
    app.expect_no("waits").press("1 Esc").expect("Continue Connect Four");
    app.choose("Continue the guest's game").press("1 7 f Enter").expect_no("Rating");
    app.press("Esc c").expect("[ Ada ]");
    app.press("Esc").choose("History and progress").expect_no("Tim");
    drop(app);
    let history = History::load(&home_of(folder.path(), "Ada"));
    assert_eq!(history.ladder(jiff::Timestamp::MAX).rating.results(), 0);
    assert!(drills(folder.path(), "Ada").is_empty() && results(folder.path(), "Bo").is_empty());
}

#[test]
fn a_game_for_two_gives_each_their_own_drills() {
    let folder = family(&["Ada", "Bo", "Cy"]);
    // Cy is at the menu, and takes no part. Bo misses a win on move 7, and Ada on move 8.
    let game = connect_four("7x6", "-", [named("bo"), named("ADA")]);
    let mut app = Driver::with(game, ascii(), Some(home_of(folder.path(), "Cy")));
    app.press("1 2 1 2 1 2 7 7 1").expect("Bo wins").press("Esc").expect("Bo is playing");
    app.press("Left").expect("Ada is playing").choose("Learn");
    drop(app);
    assert_eq!(results(folder.path(), "Bo"), ["Bo vs Ada: Won"]);
    assert_eq!(results(folder.path(), "Ada"), ["Bo vs Ada: Lost"]);
    assert!(results(folder.path(), "Cy").is_empty());
    let (of_bo, of_ada) = (drills(folder.path(), "Bo"), drills(folder.path(), "Ada"));
    assert!(of_bo.contains(&7) && of_bo.iter().all(|turn| turn % 2 == 1), "{of_bo:?}");
    assert!(of_ada.contains(&8) && of_ada.iter().all(|turn| turn % 2 == 0), "{of_ada:?}");
}

#[test]
fn a_mastermind_match_counts_each_code_for_its_guesser() {
    let folder = family(&["Ada", "Bo"]);
    let mut app = open_last(folder.path());
    app.press("m Right").expect("[ Bo ]").press("Enter 1234 Enter 1111 Enter 1234 Enter");
    drop(app);
    for (name, is_own) in [("Ada", None), ("Bo", Some(true))] {
        let games = History::load(&home_of(folder.path(), name)).games;
        assert_eq!(games[0].play.players(), "Bo guessing Ada's");
        assert_eq!(games[0].is_success(), is_own);
    }
}

#[test]
fn over_a_week_nobody_meets_anothers_rating_drills_or_daily_puzzle() {
    const NAMES: [&str; 3] = ["Ada", "Bo", "Cy"];
    let folder = family(&NAMES);
    for day in 0..7 {
        let mut app = open_last(folder.path());
        app.wait_days(day);
        for (place, name) in NAMES.into_iter().enumerate() {
            app.expect(&format!("{name} is playing")).expect_no("Continue");
            // Ada plays on every day, Bo on every second, and Cy only does the daily puzzle.
            if place == 0 || (place == 1 && day % 2 == 0) {
                app.press("c Enter 1 f Enter").expect("Rating").press("Esc");
            }
            if place != 1 {
                app.choose("Puzzles")
                    .press("Enter")
                    .expect("Not solved yet")
                    .press("f Enter Esc Esc");
            }
            app.press("Right");
        }
    }
    for (name, games, puzzles) in [("Ada", 7, 7), ("Bo", 4, 0), ("Cy", 0, 7)] {
        let history = History::load(&home_of(folder.path(), name));
        assert_eq!(history.ladder(jiff::Timestamp::MAX).rating.results(), games, "{name}");
        assert_eq!(history.puzzles.results(PuzzleGame::ConnectFour).count(), puzzles, "{name}");
        assert!(history.games.iter().all(|game| game.play.players().starts_with(name)));
    }
    assert!(drills(folder.path(), "Cy").is_empty());
}

#[test]
fn two_copies_play_as_two_players_at_once() {
    let folder = family(&["Ada", "Bo"]);
    let mut copies = ["Ada", "Bo"].map(|name| {
        let game = connect_four("7x6", "-", [named(name), computer(1)]);
        Driver::with(game, ascii(), Some(home_of(folder.path(), name)))
    });
    for keys in ["4", "3", "f Enter"] {
        copies.iter_mut().for_each(|app| _ = app.press(keys));
    }
    copies[0].press("Esc C-p d Enter").expect("playing in another running pegfall");
    drop(copies);
    assert_eq!(results(folder.path(), "Bo"), ["Bo vs Level 1: Lost, resigned"]);
    assert_eq!(results(folder.path(), "Ada"), ["Ada vs Level 1: Lost, resigned"]);
}

#[test]
fn players_are_added_renamed_and_deleted_in_their_list() {
    let folder = tempdir().unwrap();
    let mut app = Driver::at_home(folder.path());
    app.press("m Enter 1122 Enter Esc C-p Enter Bo Enter Enter").expect("at least one visible");
    app.press("Ada Enter").expect("> Bo").press("C-n bo Enter").expect("Bo is a player already");
    app.press("Esc Up C-s C-u Robert Enter Enter").expect("Robert is playing");
    app.expect_no("Continue").choose("Settings").expect_no("Your name");
    drop(app);

    let mut app = open_last(folder.path());
    app.expect("Robert is playing").press("C-p Down d").expect("hange to another player");
    app.press("Up d").expect("cannot be undone").press("n").expect("Ada");
    app.press("d Enter").expect_no("Ada").press("Esc").expect_no("is playing");
    assert!(!folder.path().join("games").exists());
}

#[test]
fn changing_player_during_a_match_online_asks_first() {
    let folder = family(&["Ada", "Bo"]);
    let mut app = open_last(folder.path());
    app.choose("Play a friend").choose("Invite a friend").press("Enter Esc Right");
    app.expect("Change player?").press("Esc").expect("Ada is playing").press("Right Enter");
    app.expect("Bo is playing").expect_no("Continue");
}
