//! Where the ratings of simulated players settle: `cargo bench --bench ratings`.
//!
//! Nothing is timed, and the figures are the same on every machine.

#[path = "../tests/model/simulation.rs"]
mod simulation;

use itertools::Itertools;
use pegfall::model::Ladder;
use pegfall::solvers::connect_four::{Level, Solver};

const PLAYERS: u64 = 10;
const GAMES: usize = 40;

fn main() {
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
