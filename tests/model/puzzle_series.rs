//! Which puzzle comes next, the ratings, and streaks.

use itertools::Itertools;
use jiff::civil::date;
use pegfall::coach::connect_four::{Idea, PuzzleGoal};
use pegfall::coach::mastermind;
use pegfall::model::PuzzleEvent::{GiveUp, Hint, Miss, Solve};
use pegfall::model::PuzzleGame::{ConnectFour, Mastermind};
use pegfall::model::{
    Occasion, PuzzleEvent, PuzzleGame, PuzzleKind, PuzzleLevel, PuzzleLog, PuzzleResult, PuzzleRun,
    PuzzleSeries, Streak, Topic,
};
use pegfall::solvers::connect_four::Level;

use crate::puzzle_solvers;
use crate::records::minute;

const NEXT_YEAR: i64 = 365 * 24 * 60;

/// The results of one puzzle of `series` for each of `events`, from this minute on.
fn played(series: PuzzleSeries, events: &[PuzzleEvent], start: i64) -> Vec<PuzzleResult> {
    let mut run =
        PuzzleRun::of(series, PuzzleLog::default(), start as u64, minute(start), &mut rand::rng());
    let play = |(&event, time): (&PuzzleEvent, i64)| {
        let result = run.apply(event, minute(time)).unwrap().clone();
        run = run.next(time as u64 + 1, minute(time + 1), &mut rand::rng()).unwrap();
        result
    };
    events.iter().zip(start..).map(play).collect()
}

fn rating_of(results: &[PuzzleResult]) -> i32 {
    PuzzleLog::new(results.to_vec()).rating(results[0].level.game(), minute(1000)).value()
}

/// A clean solution of a puzzle with the rating that a player starts from.
fn even_match() -> PuzzleResult {
    let begun =
        PuzzleResult::new(PuzzleLevel::easiest(ConnectFour), 1, minute(0), &mut rand::rng());
    PuzzleResult { rating: Some(1500), solved: true, tries: 1, ..begun }
}

#[test]
fn only_the_first_try_counts_and_a_hint_is_a_miss() {
    let after = |events: &[PuzzleEvent]| {
        let series = PuzzleSeries::Mixed(ConnectFour);
        let mut run = PuzzleRun::of(series, PuzzleLog::default(), 1, minute(0), &mut rand::rng());
        for &event in events {
            run.apply(event, minute(0));
        }
        run.rating().1
    };
    assert!(after(&[]) == 0 && after(&[Solve]) > 100 && after(&[Miss]) < -100);
    for events in [&[Miss, Solve][..], &[Miss, Miss], &[Hint, Solve], &[GiveUp]] {
        assert_eq!(after(events), after(&[Miss]), "{events:?}");
    }
}

#[test]
fn a_puzzle_that_is_met_again_is_not_rated_again() {
    let failed = PuzzleResult { solved: false, ..even_match() };
    let again = PuzzleResult { started: minute(5), ..even_match() };
    assert_eq!(rating_of(&[failed.clone(), again]), rating_of(&[failed]));
}

#[test]
fn a_told_idea_counts_half_and_a_harder_puzzle_gains_more_up_to_200() {
    let gain = |result: PuzzleResult| rating_of(&[result]) - 1500;
    let told = PuzzleResult { occasion: Occasion::IdeaTold, ..even_match() };
    assert!((2 * gain(told) - gain(even_match())).abs() <= 1);
    let [easy, even, hard] =
        [1100, 1500, 2400].map(|it| gain(PuzzleResult { rating: Some(it), ..even_match() }));
    assert!(easy < even && hard == 200, "{easy} {even} {hard}");
}

#[test]
fn a_result_from_the_future_is_rated_as_the_oldest() {
    let results = played(PuzzleSeries::Mixed(ConnectFour), &[Miss, Solve, Solve], 0);
    let mut misdated = results.clone();
    misdated[0].started = minute(NEXT_YEAR);
    assert_eq!(rating_of(&misdated), rating_of(&results));
}

#[test]
fn mixed_puzzles_are_near_the_rating_varied_and_never_repeated() {
    let events = [Solve, Miss].repeat(40);
    let results = played(PuzzleSeries::Mixed(ConnectFour), &events, 0);
    for count in 1..results.len() {
        assert!((results[count].puzzle_rating() - rating_of(&results[..count])).abs() <= 110);
    }
    assert!(results.iter().map(|it| (it.level, it.seed)).all_unique());
    assert!(results.iter().map(|it| it.level.kind()).unique().count() >= 12);

    let results = played(PuzzleSeries::Mixed(Mastermind), &events, 0);
    assert_eq!(results.iter().map(|it| it.level.kind()).unique().count(), 2);
}

#[test]
fn a_series_keeps_to_its_idea_or_goal_and_goes_on_when_every_puzzle_is_met() {
    let topic = Topic::ConnectFour(Idea::UnderThreat);
    let results = played(PuzzleSeries::OnIdea(topic), &[Solve; 70], 0);
    let is_on_it = |it: &PuzzleResult| {
        matches!(it.level.kind(), PuzzleKind::Collected(Idea::UnderThreat, _))
            && it.occasion == Occasion::IdeaTold
    };
    assert!(results.iter().all(is_on_it));
    assert!(results[..40].iter().map(|it| it.seed).all_unique());

    for goal in [PuzzleGoal::Draw, PuzzleGoal::Survive] {
        for result in played(PuzzleSeries::WithGoal(goal), &[Solve; 5], 0) {
            assert!(matches!(result.level.kind(), PuzzleKind::Collected(_, it) if it == goal));
        }
    }
    for idea in [mastermind::Idea::Probe, mastermind::Idea::GuessLimit] {
        for result in played(PuzzleSeries::OnIdea(Topic::Mastermind(idea)), &[Solve; 5], 0) {
            assert_eq!(result.level.kind(), PuzzleKind::SureGuess);
            assert_eq!(mastermind::Puzzle::sure_guess_idea(result.level.number()), Ok(idea));
        }
    }
    for topic in Topic::all() {
        assert_eq!(played(PuzzleSeries::OnIdea(topic), &[Miss], 0)[0].level.game(), topic.game());
    }
}

#[test]
fn a_chosen_length_stays_and_leaves_the_rising_one_alone() {
    let level = PuzzleLevel::new(ConnectFour, 6).unwrap();
    let results = played(PuzzleSeries::AtLevel(level), &[Solve, Miss, Solve], 0);
    assert!(results.iter().all(|result| result.level == level));
    assert_eq!(PuzzleLog::new(results).next_level(ConnectFour.main_kind(), minute(9)).number(), 2);
}

#[test]
fn a_streak_gets_ever_harder_and_stays_among_the_hardest() {
    for (game, steps) in [(ConnectFour, 30), (Mastermind, 12)] {
        let results = played(PuzzleSeries::Streak(game), &[Solve; 70], 0);
        let ratings = results.iter().map(PuzzleResult::puzzle_rating).collect_vec();
        assert!(ratings[..steps].is_sorted_by(|easier, harder| easier < harder), "{ratings:?}");
        assert!(ratings[0] < 1100 && ratings[50..].iter().all(|&it| it >= 2100), "{ratings:?}");
    }
}

#[test]
fn a_streak_ends_at_the_first_miss_or_hint_and_the_best_is_kept() {
    for (game, miss) in PuzzleGame::BOTH.into_iter().cartesian_product([Miss, Hint, GiveUp]) {
        let results = played(PuzzleSeries::Streak(game), &[Solve, Solve, Solve, miss, Solve], 0);
        assert!(results[4].puzzle_rating() < results[2].puzzle_rating());
        assert_eq!(PuzzleLog::new(results).puzzle_streak(game), Streak { current: 1, best: 3 });
    }
}

#[test]
fn a_streak_waits_at_its_puzzle_whatever_the_clock_says() {
    let series = PuzzleSeries::Streak(ConnectFour);
    let results = played(series, &[Solve, Miss, Solve, Solve, Solve], 0);
    for (seed, time) in [(77, 9), (78, NEXT_YEAR), (79, -NEXT_YEAR)] {
        let run = PuzzleRun::of(
            series,
            PuzzleLog::new(results[..4].to_vec()),
            seed,
            minute(time),
            &mut rand::rng(),
        );
        assert_eq!((run.result().level, run.result().seed), (results[4].level, results[4].seed));
        assert_eq!(run.streak(), Some(2));
    }
}

#[test]
fn the_streaks_of_two_copies_do_not_add_up_and_a_lost_file_does_not_shorten_one() {
    let series = PuzzleSeries::Streak(ConnectFour);
    let mut results = [played(series, &[Solve; 4], 0), played(series, &[Solve; 3], 1)].concat();
    results.remove(1);
    assert_eq!(PuzzleLog::new(results).puzzle_streak(ConnectFour), Streak { current: 4, best: 4 });
}

#[test]
fn the_daily_puzzles_keep_their_levels() {
    let week =
        |game| (9..=15).map(|day| PuzzleLevel::daily(game, date(2026, 3, day)).number()).join("");
    assert_eq!(PuzzleGame::BOTH.map(week), ["3344556", "2233445"]);
}

#[test]
fn the_ratings_of_simulated_solvers_settle_in_their_order() {
    let levels = [1, 3, 5].map(|level| puzzle_solvers::of_level(Level::new(level).unwrap(), 60, 0));
    let searchers = [2, 30, 500].map(|codes| puzzle_solvers::of_searcher(codes, 40, 0));
    for ratings in [levels, searchers] {
        assert!(ratings.is_sorted_by(|a, b| a.value() + 150 < b.value()), "{ratings:?}");
        assert!(!ratings[1].is_provisional());
    }
}
