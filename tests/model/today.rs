//! The day's plan, and the puzzles that come back.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan, ZonedDateTime};
use pegfall::model::{
    Activity, Deck, Focus, GameDrills, Id, Ladder, Learner, Moment, Occasion, PuzzleGame,
    PuzzleLevel, PuzzleLog, PuzzleResult, Today, Turns,
};
use pegfall::rules::connect_four::{Game, Size};

fn day(number: i64) -> ZonedDateTime {
    let first: Timestamp = "2026-03-01T12:00:00Z".parse().unwrap();
    (first + (24 * number).hours()).to_zoned_datetime(TimeZone::UTC)
}

fn result(game: PuzzleGame, seed: u64, number: i64, is_clean: bool) -> PuzzleResult {
    let level = PuzzleLevel::easiest(game);
    let fresh = PuzzleResult::new(level, seed, day(number).timestamp(), &mut rand::rng());
    PuzzleResult { solved: is_clean, tries: 1, ..fresh }
}

fn learner(results: Vec<PuzzleResult>, deck: &Deck, number: i64) -> Learner {
    let clock = day(number);
    Learner::new(&[], Ladder::default(), PuzzleLog::new(results), deck, clock.date(), &clock)
}

/// The days on which a puzzle comes back that was missed on day 0, if these are the answers.
fn days_asked(answers: &[bool]) -> Vec<i64> {
    let game = PuzzleGame::ConnectFour;
    let (mut results, mut days) = (vec![result(game, 7, 0, false)], Vec::new());
    for number in 0..100 {
        let missed = PuzzleLog::new(results.clone()).missed(&day(number));
        if missed.iter().any(|it| it.is_due(day(number).date())) {
            let answer = result(game, 7, number, answers[days.len()]);
            results.push(PuzzleResult { occasion: Occasion::Again, ..answer });
            days.push(number);
        }
    }
    assert_eq!(PuzzleLog::new(results).rating(game, day(100).timestamp()).results(), 1);
    days
}

#[test]
fn a_missed_puzzle_comes_back_until_it_is_solved_cleanly_twice_in_a_row() {
    assert_eq!(days_asked(&[true, true]), [1, 4]);
    assert_eq!(days_asked(&[false, true, false, true, true]), [1, 2, 5, 6, 9]);
    let clean = PuzzleLog::new(vec![result(PuzzleGame::Mastermind, 1, 0, true)]);
    assert!(clean.missed(&day(1)).is_empty());
}

#[test]
fn any_backlog_leaves_about_ten_minutes_and_room_for_every_pile() {
    let drills = (0..343).map(|number| {
        let moves = format!("{}{}{}4", number / 49 + 1, number / 7 % 7 + 1, number % 7 + 1);
        let turns = Turns::ConnectFour(Game::parse(Size::STANDARD, &moves).unwrap());
        let (played, moments) = (day(0).timestamp(), vec![Moment { turns, topic: None }]);
        GameDrills {
            id: Id::new(played, &mut rand::rng()),
            played,
            moments,
            others: None,
            card_left: None,
        }
    });
    let deck = Deck::new(drills.collect(), Vec::new());
    let missed =
        (0..40).map(|seed| result(PuzzleGame::BOTH[seed % 2], seed as u64, seed as i64, false));
    let learner = learner(missed.collect(), &deck, 50);
    let mut plan = Today::plan(&learner, None);
    for focus in Focus::ALL {
        plan.refocus(focus, &learner);
        assert!((9..=12).contains(&plan.minutes_left(&learner)), "{plan:?}");
        let missed = plan.parts.iter().filter(|it| matches!(it.activity, Activity::Missed(_)));
        assert_eq!(missed.count(), if focus == Focus::Both { 2 } else { 1 });
    }
}

#[test]
fn two_games_take_turns_and_one_that_was_only_tried_is_left_out() {
    let games = |plan: &Today| plan.parts.iter().map(|it| it.activity.game()).collect::<Vec<_>>();
    let [four, codes] = PuzzleGame::BOTH;
    let deck = Deck::default();
    let first = Today::plan(&learner(Vec::new(), &deck, 0), None);
    let second = Today::plan(&learner(Vec::new(), &deck, 1), Some(&first));
    assert_eq!(games(&first), [four, four, four, codes]);
    assert_eq!(games(&second), [codes, codes, four, codes]);

    let solved = (0..9).map(|it| result(if it == 8 { codes } else { four }, it as u64, it, true));
    let third = Today::plan(&learner(solved.collect(), &deck, 9), Some(&first));
    assert_eq!(games(&third), [four; 3]);
}
