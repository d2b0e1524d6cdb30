use jiff::civil::{Date, date};
use pegfall::storage::PuzzleGame::{ConnectFour, Mastermind};
use pegfall::storage::{PuzzleGame, PuzzleLog, PuzzleResult, Streak};

use crate::folder::{Folder, minute};

/// The difficulties offered to someone whose puzzles go `c`lean, with a `h`int, or `f`ailed.
fn offered(game: PuzzleGame, results: &str) -> String {
    let mut log = PuzzleLog::default();
    let mut offers = log.next_difficulty(game).to_string();
    for (time, result) in (0..).zip(results.chars()) {
        let begun = PuzzleResult::new(game, 0, log.next_difficulty(game), minute(time));
        let hints = u32::from(result == 'h');
        log.insert(PuzzleResult { solved: result != 'f', tries: 1, hints, ..begun });
        offers += &log.next_difficulty(game).to_string();
    }
    offers
}

fn daily(day: Date, solved: bool, time: i64) -> PuzzleResult {
    PuzzleResult { daily: Some(day), solved, ..PuzzleResult::new(ConnectFour, 0, 5, minute(time)) }
}

#[test]
fn difficulty_follows_the_results_within_each_games_range() {
    assert_eq!(offered(ConnectFour, "cccccccc"), "234567888");
    assert_eq!(offered(Mastermind, "cccccc"), "1234555");
    assert_eq!(offered(ConnectFour, "chcfcchcc"), "2334334445");
    assert_eq!(offered(Mastermind, "cfff"), "12111");
}

#[test]
fn daily_puzzles_and_the_other_game_leave_the_difficulty_alone() {
    let other = PuzzleResult { solved: true, ..PuzzleResult::new(Mastermind, 0, 4, minute(0)) };
    let log = PuzzleLog::new(vec![daily(date(2026, 3, 1), true, 1), other]);
    assert_eq!(log.next_difficulty(ConnectFour), 2);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let solved = [(2, 26), (2, 27), (2, 28), (3, 1), (3, 3), (3, 4), (3, 4)];
    let mut results = solved.map(|(month, day)| daily(date(2026, month, day), true, 0)).to_vec();
    results.push(daily(date(2026, 3, 2), false, 0));
    let log = PuzzleLog::new(results);
    for (day, current) in [(4, 2), (5, 2), (6, 0)] {
        assert_eq!(log.daily_streak(ConnectFour, date(2026, 3, day)), Streak { current, best: 4 });
    }
    assert_eq!(log.daily_streak(Mastermind, date(2026, 3, 4)), Streak::default());
}

#[test]
fn the_days_result_is_its_first_solution_and_another_try_replaces_the_file() {
    let (folder, day) = (Folder::empty(), date(2026, 3, 1));
    let (store, _) = folder.open();
    let mut first = daily(day, false, 0);
    store.save_puzzle(&first);
    assert_eq!(store.reader().puzzles().daily(ConnectFour, day), Some(&first));
    (first.solved, first.tries) = (true, 2);
    store.save_puzzle(&first);
    store.save_puzzle(&daily(day, true, 1));
    let log = store.reader().puzzles();
    assert_eq!((log.daily(ConnectFour, day), log.results(ConnectFour).count()), (Some(&first), 2));
    assert_eq!(log.daily(ConnectFour, date(2026, 3, 2)), None);
}
