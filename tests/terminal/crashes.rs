//! Nothing is lost to `kill -9`, a disk that refuses, or a second copy.

use std::path::Path;
use std::time::Duration;

use pegfall::model::Today;
use pegfall::rules::connect_four::{Game, Size};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::storage::{Home, Store};
use rand::RngExt;
use rand::seq::IteratorRandom;
use tempfile::tempdir;

use crate::pty::{PEGFALL, Pty, command, stored};

/// Starts at the menu, and continues the newest game.
fn continued(home: &Path) -> Pty {
    let mut pty = Pty::pegfall("", home);
    pty.expect("Continue Connect Four");
    pty.send("\r");
    pty.expect("to move");
    pty
}

/// Plays a random move in `game` and on the screen, unless the game is over.
fn play(game: &mut Game, pty: &mut Pty, rng: &mut SeededRng) {
    if let Some(column) = game.position().legal_columns().choose(rng) {
        game.play(column).unwrap();
        pty.send(&column.symbol().to_string());
    }
}

/// `PEGFALL_KILLS=200` is the long run.
fn kills() -> usize {
    std::env::var("PEGFALL_KILLS").map_or(16, |count| count.parse().unwrap())
}

fn kill_soon(mut pty: Pty, rng: &mut SeededRng) {
    // Spread evenly over the orders of magnitude, some kills fall inside the save on any disk.
    std::thread::sleep(Duration::from_secs_f64(10_f64.powf(rng.random_range(-4.5..-1.5))));
    pty.signal(libc::SIGKILL);
    pty.wait_for_exit();
}

#[test]
fn after_kill_9_every_game_opens_and_at_most_the_move_in_flight_is_missing() {
    let kills = kills();
    let (home, mut rng) = (tempdir().unwrap(), seeded_rng(9));
    let (home, mut finished, mut lost) = (home.path(), Vec::new(), 0);
    let mut game = Game::new(Size::STANDARD);
    for _ in 0..kills {
        let is_new = game.moves().is_empty();
        let mut pty = if is_new { Pty::pegfall("connect4", home) } else { continued(home) };
        let mut safe = game.clone();
        for _ in 0..rng.random_range(usize::from(is_new)..4) {
            play(&mut game, &mut pty, &mut rng);
            pty.expect_stored(home, &game.to_string());
            safe = game.clone();
        }
        play(&mut game, &mut pty, &mut rng);
        kill_soon(pty, &mut rng);

        let games = stored(home);
        if games[0] != game.to_string() {
            (game, lost) = (safe, lost + 1);
        }
        assert_eq!(games, [vec![game.to_string()], finished.clone()].concat());
        if game.position().is_over() {
            (finished, game) = (games, Game::new(Size::STANDARD));
        }
    }
    println!("{kills} kills, {lost} of them before the move in flight was saved");
}

#[test]
fn after_kill_9_every_study_match_player_and_plan_opens() {
    // The arguments, what the first screen shows, and the keys. `N` stands for a new name.
    let sessions = [
        ("connect4 analyze 4453", "Analysis", "\x13\x15N\r4\"Good.\r3"),
        ("host connect4 --by-letter", "move", "4"),
        ("connect4 --player N", "to move", "1212121"),
        ("--player Ann", "Today", "\x1b[F\x1b[A\x1b[A\x1b[A\x1b[A\x1b[A\r\r"),
    ];
    let (home, mut rng) = (tempdir().unwrap(), seeded_rng(10));
    let mut first = Pty::pegfall("connect4 --player Ann", home.path());
    first.expect("to move");
    drop(first);
    for (number, (arguments, shown, keys)) in sessions.iter().cycle().take(kills()).enumerate() {
        let named = |text: &str| text.replace('N', &format!("Bo{}", number % 40));
        let mut pty = Pty::pegfall(&named(arguments), home.path());
        pty.expect(shown);
        pty.send(&named(keys));
        kill_soon(pty, &mut rng);

        let (store, startup) =
            Store::open(Some(Home::at(home.path())), |notice| panic!("{notice}"));
        assert_eq!(startup.notices, []);
        let files = store.reader();
        assert_eq!(files.history().unreadable, []);
        // These report to the store what they cannot read.
        _ = (files.deck(), files.all::<Today>());
    }
}

#[test]
fn after_kill_9_the_menu_continues_mastermind_with_the_same_secret() {
    let home = tempdir().unwrap();
    let mut pty = Pty::pegfall("mastermind --secret rbgy", home.path());
    pty.send("rgby\r");
    pty.expect_stored(home.path(), "rgby=2,2");
    drop(pty);

    let mut pty = Pty::pegfall("", home.path());
    pty.expect("Continue Mastermind");
    pty.send("\rrbgy\r");
    pty.expect("Solved in 2 guesses");
}

#[test]
fn a_disk_without_room_gives_a_notice_and_play_goes_on() {
    let home = tempdir().unwrap();
    let mut shell = command("/bin/sh", "-c", home.path());
    shell.args([r#"ulimit -f 0; exec "$0" connect4"#, PEGFALL]);
    let mut pty = Pty::start(shell);
    pty.send("1");
    pty.expect("Cannot save");
    pty.send("212121");
    pty.expect("Red wins");
    pty.expect("Cannot save");
    pty.send("q");
    assert_eq!(pty.wait_for_exit().signal(), None);
    assert_eq!(stored(home.path()), [""; 0]);
}

#[test]
fn two_copies_that_continue_one_game_keep_both_endings() {
    let home = tempdir().unwrap();
    let mut first = Pty::pegfall("connect4", home.path());
    first.send("44");
    first.expect_stored(home.path(), "44");
    let mut second = continued(home.path());
    for (pty, keys) in [(&mut first, "12q"), (&mut second, "76q")] {
        pty.send(keys);
        assert!(pty.wait_for_exit().success());
    }
    assert_eq!(stored(home.path()), ["4476", "4412"]);
}
