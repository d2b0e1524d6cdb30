//! How long a puzzle takes to be ready, what puzzles are rated, and where solvers' ratings settle.
//!
//! `cargo bench --bench puzzles [-- connect4|mastermind|choice|solvers]`

#[path = "../tests/model/puzzle_solvers.rs"]
mod puzzle_solvers;

use std::time::{Duration, Instant};

use jiff::Timestamp;
use pegfall::coach::connect_four::{self, CollectedPuzzle, Idea};
use pegfall::coach::mastermind;
use pegfall::model::{PuzzleEvent, PuzzleGame, PuzzleLog, PuzzleRun, PuzzleSeries, Rating};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Solver};

const SEEDS: u64 = 100;
const SOLVERS_OF_EACH_KIND: u64 = 6;
const PUZZLES_OF_EACH_SOLVER: u64 = 100;
const CODES_CHECKED: [usize; 6] = [2, 8, 32, 128, 512, 2048];
const RESULTS: usize = 10_000;

fn timed<T>(job: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (job(), started.elapsed())
}

/// Prints the spread of some puzzles' ratings and of the times until they were ready.
fn print_row(name: &str, puzzles: impl Iterator<Item = (i32, Duration)>) {
    let (mut ratings, mut times): (Vec<i32>, Vec<Duration>) = puzzles.unzip();
    ratings.sort_unstable();
    times.sort_unstable();
    let count = times.len();
    let [low, rating, high] = [10, 50, 90].map(|rank| ratings[count * rank / 100]);
    let [median, slowest] = [times[count / 2], times[count - 1]];
    println!(
        "{name:18} {count:4} puzzles  rated {rating:4} ({low:4} to {high:4})  \
         median {median:8.1?}  slowest {slowest:8.1?}"
    );
}

/// Each puzzle is made and explained on an empty table.
fn connect4() {
    let stop = &Stop::new();
    for idea in Idea::all() {
        let on_it = CollectedPuzzle::all().iter().filter(|it| it.idea == idea);
        let ready = |it: &CollectedPuzzle| {
            (it.rating, timed(|| it.puzzle.solution(&mut Solver::default(), stop)).1)
        };
        print_row(idea.name(), on_it.map(ready));
    }
    for win_in in connect_four::Puzzle::WIN_IN {
        let ready = |seed| {
            let solver = &mut Solver::default();
            let (puzzle, time) = timed(|| {
                let made = connect_four::Puzzle::generate(solver, win_in, seed, stop);
                let puzzle = made.expect("a puzzle");
                puzzle.solution(solver, stop).expect("a solution");
                puzzle
            });
            (puzzle.measure_rating(solver, stop).expect("a rating"), time)
        };
        print_row(&format!("win in {win_in}"), (0..SEEDS).map(ready));
    }
}

/// Each puzzle is made with its hints.
fn mastermind() {
    let stop = &Stop::new();
    for level in mastermind::Puzzle::LEVELS {
        let make = |seed| {
            let puzzle = mastermind::Puzzle::find_code(level, seed, stop).expect("a puzzle");
            puzzle.exercise().hints(stop).expect("hints");
            puzzle.rating()
        };
        print_row(&format!("find the code {level}"), (0..SEEDS).map(|seed| timed(|| make(seed))));
    }
    for level in mastermind::Puzzle::LEVELS {
        let make =
            |seed| mastermind::Puzzle::sure_guess(level, seed, stop).expect("a puzzle").rating();
        print_row(&format!("sure guess {level}"), (0..SEEDS).map(|seed| timed(|| make(seed))));
    }
}

fn choice() {
    let now = Timestamp::UNIX_EPOCH;
    let mixed = PuzzleSeries::Mixed(PuzzleGame::ConnectFour);
    let result = |seed: usize| {
        let mut run =
            PuzzleRun::of(mixed, PuzzleLog::default(), seed as u64, now, &mut rand::rng());
        let event = [PuzzleEvent::Solve, PuzzleEvent::Miss][seed % 2];
        let mut result = run.apply(event, now).expect("a first try").clone();
        result.seed = seed as u64;
        result
    };
    let log = PuzzleLog::new((0..RESULTS).map(result).collect());
    let (_, time) = timed(|| PuzzleRun::of(mixed, log.clone(), 0, now, &mut rand::rng()));
    println!("choosing a mixed puzzle after {RESULTS} results  {time:.1?}");
}

fn print_solvers(name: &str, rating_of: impl Fn(u64) -> Rating) {
    let mut ratings: Vec<_> =
        (0..SOLVERS_OF_EACH_KIND).map(|seed| rating_of(seed).value()).collect();
    ratings.sort_unstable();
    let mean = ratings.iter().sum::<i32>() / ratings.len() as i32;
    println!("{name:32}  mean {mean:4}  from {:4} to {:4}", ratings[0], ratings[ratings.len() - 1]);
}

fn solvers() {
    for level in Level::all() {
        print_solvers(&format!("Connect Four, level {level}"), |seed| {
            puzzle_solvers::of_level(level, PUZZLES_OF_EACH_SOLVER, seed)
        });
    }
    for codes in CODES_CHECKED {
        print_solvers(&format!("Mastermind, checking {codes} codes"), |seed| {
            puzzle_solvers::of_searcher(codes, PUZZLES_OF_EACH_SOLVER, seed)
        });
    }
}

fn main() {
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let parts: [(&str, fn()); 4] = [
        ("connect4", connect4),
        ("mastermind", mastermind),
        ("choice", choice),
        ("solvers", solvers),
    ];
    for (name, run) in parts.into_iter().filter(|(name, _)| name.contains(&filter)) {
        println!("\n{name}");
        run();
    }
}
