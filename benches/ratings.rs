//! Where the ratings of simulated players settle: `cargo bench --bench ratings [-- games|puzzles]`.
//!
//! Nothing is timed, and the figures are the same on every machine.

mod common;
#[path = "../tests/model/puzzle_solvers.rs"]
mod puzzle_solvers;
#[path = "../tests/model/simulation.rs"]
mod simulation;

use itertools::Itertools;
use pegfall::model::{Ladder, Rating};
use pegfall::solvers::connect_four::{Level, Solver};

const PLAYERS: u64 = 10;
const GAMES: usize = 40;
const SOLVERS_OF_EACH_KIND: u64 = 6;
const PUZZLES_OF_EACH_SOLVER: u64 = 100;
const CODES_CHECKED: [usize; 6] = [2, 8, 32, 128, 512, 2048];

fn games() {
    println!("{PLAYERS} players of each level, after {GAMES} games each:");
    println!("level  its rating  mean  lowest  highest  told to play their own level");
    let solver = &mut Solver::default();
    for level in Level::all() {
        let seeds = (0..PLAYERS).map(|player| PLAYERS * u64::from(level.number()) + player);
        let ladders = seeds.map(|seed| simulation::ladder_after(GAMES, level, seed, solver));
        let ladders = ladders.collect_vec();
        let ratings = ladders.iter().map(|ladder| ladder.rating.value()).sorted().collect_vec();
        println!(
            "{level:5}  {:10}  {:4.0}  {:6}  {:7}  {} of {PLAYERS}",
            Ladder::rating_of(level),
            f64::from(ratings.iter().sum::<i32>()) / PLAYERS as f64,
            ratings[0],
            ratings[ratings.len() - 1],
            ladders.iter().filter(|ladder| ladder.next_level() == level).count(),
        );
    }
}

fn print_solvers(name: &str, rating_of: impl Fn(u64) -> Rating) {
    let mut ratings: Vec<_> =
        (0..SOLVERS_OF_EACH_KIND).map(|seed| rating_of(seed).value()).collect();
    ratings.sort_unstable();
    let mean = ratings.iter().sum::<i32>() / ratings.len() as i32;
    println!("{name:32}  mean {mean:4}  from {:4} to {:4}", ratings[0], ratings[ratings.len() - 1]);
}

fn puzzles() {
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
    common::run(&[("games", games), ("puzzles", puzzles)]);
}
