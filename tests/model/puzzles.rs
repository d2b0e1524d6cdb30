use jiff::civil::{Date, date};
use pegfall::model::PuzzleGame::{ConnectFour, Mastermind};
use pegfall::model::{
    PuzzleEvent, PuzzleGame, PuzzleLevel, PuzzleLog, PuzzleResult, PuzzleRun, PuzzleSeries, Streak,
};

use crate::records::minute;

/// The levels offered to someone whose puzzles go `c`lean, with a `h`int, or `f`ailed.
fn offered(game: PuzzleGame, results: &str) -> String {
    let mut run = PuzzleRun::of(
        PuzzleSeries::Rising(game.main_kind()),
        PuzzleLog::default(),
        0,
        minute(0),
        &mut rand::rng(),
    );
    let mut offers = run.result().level.number().to_string();
    for (time, result) in (1..).zip(results.chars()) {
        if result == 'h' {
            run.apply(PuzzleEvent::Hint, minute(time));
        }
        run.apply(if result == 'f' { PuzzleEvent::Miss } else { PuzzleEvent::Solve }, minute(time));
        run = run.next(0, minute(time), &mut rand::rng()).unwrap();
        offers += &run.result().level.number().to_string();
    }
    offers
}

fn practice(game: PuzzleGame, level: u8, solved: bool, time: i64) -> PuzzleResult {
    PuzzleResult {
        solved,
        ..PuzzleResult::new(
            PuzzleLevel::new(game, level).unwrap(),
            0,
            minute(time),
            &mut rand::rng(),
        )
    }
}

fn daily(day: Date, solved: bool, time: i64) -> PuzzleResult {
    PuzzleResult { daily: Some(day), ..practice(ConnectFour, 5, solved, time) }
}

#[test]
fn difficulty_follows_the_results_within_each_games_range() {
    assert_eq!(offered(ConnectFour, "cccccccc"), "234567888");
    assert_eq!(offered(Mastermind, "cccccccc"), "123456788");
    assert_eq!(offered(ConnectFour, "chcfcchcc"), "2334334445");
    assert_eq!(offered(Mastermind, "cfff"), "12111");
}

#[test]
fn daily_puzzles_and_the_other_game_leave_the_difficulty_alone() {
    let other = practice(Mastermind, 4, true, 0);
    let log = PuzzleLog::new(vec![daily(date(2026, 3, 1), true, 1), other]);
    assert_eq!(log.next_level(ConnectFour.main_kind(), minute(9)).number(), 2);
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
fn the_days_result_is_its_first_solution_and_playing_it_again_changes_nothing() {
    let day = date(2026, 3, 1);
    let first = daily(day, true, 1);
    let log = PuzzleLog::new(vec![daily(day, true, 2), first.clone(), daily(day, false, 0)]);
    assert_eq!(
        (log.daily(ConnectFour, day), log.daily(ConnectFour, date(2026, 3, 2))),
        (Some(&first), None)
    );
    assert_eq!(
        PuzzleRun::daily(ConnectFour, log, day, minute(3), &mut rand::rng())
            .apply(PuzzleEvent::Hint, minute(3)),
        None
    );
}

#[test]
fn a_result_from_the_future_harms_neither_the_streak_nor_the_level() {
    const NEXT_YEAR: i64 = 365 * 24 * 60;
    let mut results: Vec<_> = (1..=10).map(|day| daily(date(2026, 3, day), true, 0)).collect();
    results.extend((2..=5).map(|level| practice(ConnectFour, level, true, level.into())));
    for solved in [true, false] {
        let future = [
            daily(date(2027, 3, 10), solved, NEXT_YEAR),
            practice(ConnectFour, 2, solved, NEXT_YEAR),
        ];
        let log = PuzzleLog::new([&results[..], &future].concat());
        assert_eq!(
            log.daily_streak(ConnectFour, date(2026, 3, 10)),
            Streak { current: 10, best: 10 }
        );
        assert_eq!(log.next_level(ConnectFour.main_kind(), minute(9)).number(), 6);
    }
    let under_a_slow_clock =
        PuzzleLog::new(results).next_level(ConnectFour.main_kind(), minute(-NEXT_YEAR));
    assert_eq!(under_a_slow_clock.number(), 6);
}
