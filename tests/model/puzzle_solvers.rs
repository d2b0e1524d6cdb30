//! Simulated solvers of mixed puzzles. The `puzzles` benchmark uses them too.

use jiff::{SignedDuration, Timestamp};
use pegfall::coach::connect_four::CollectedPuzzle;
use pegfall::coach::mastermind::Puzzle;
use pegfall::model::{
    PuzzleEvent, PuzzleGame, PuzzleKind, PuzzleLog, PuzzleRun, PuzzleSeries, Rating,
};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Solver, SolverOptions};
use rand::Rng;

/// The rating of a level of the computer after `count` puzzles of Connect Four.
pub fn of_level(level: Level, count: u64, seed: u64) -> Rating {
    let options = SolverOptions::default().with_threads(1).with_memory_mib(4);
    let solver = &mut Solver::new(options).unwrap();
    rating_after(PuzzleGame::ConnectFour, count, seed, |run, seed| {
        let PuzzleKind::Collected(idea, _) = run.result().level.kind() else { unreachable!() };
        let puzzle = &CollectedPuzzle::on(idea, run.result().seed).puzzle;
        puzzle.is_solved_by(level, solver, seed, &Stop::new()).unwrap()
    })
}

/// The rating of someone who can check only so many random codes, after `count` puzzles of Mastermind.
pub fn of_searcher(codes_checked: usize, count: u64, seed: u64) -> Rating {
    rating_after(PuzzleGame::Mastermind, count, seed, |run, seed| {
        let rng = &mut seeded_rng(seed);
        let level = run.result().level;
        let is_sure_guess = level.kind() == PuzzleKind::SureGuess;
        let make = if is_sure_guess { Puzzle::sure_guess } else { Puzzle::find_code };
        let puzzle = make(level.number(), run.result().seed, &Stop::new()).unwrap();
        run.rate_puzzle(puzzle.rating());
        let exercise = puzzle.exercise();
        (0..codes_checked).any(|_| {
            exercise.judge(exercise.rules.size().random_code(rng), &Stop::new()).unwrap().is_right
        })
    })
}

fn rating_after(
    game: PuzzleGame,
    count: u64,
    seed: u64,
    mut solves: impl FnMut(&mut PuzzleRun, u64) -> bool,
) -> Rating {
    let mut now = Timestamp::UNIX_EPOCH;
    let rng = &mut seeded_rng(seed);
    let series = PuzzleSeries::Mixed(game);
    let mut run =
        PuzzleRun::of(series, PuzzleLog::default(), rng.next_u64(), now, &mut rand::rng());
    for _ in 0..count {
        let event =
            if solves(&mut run, rng.next_u64()) { PuzzleEvent::Solve } else { PuzzleEvent::Miss };
        run.apply(event, now);
        now += SignedDuration::from_mins(1);
        run = run.next(rng.next_u64(), now, &mut rand::rng()).unwrap();
    }
    run.rating().0.clone()
}
