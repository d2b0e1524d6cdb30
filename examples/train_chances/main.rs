//! Trains the networks behind the winning chances:
//!
//! ```sh
//! cargo run --release --example train_chances -- 7x6
//! cargo run --release --example train_chances -- others
//! ```
//!
//! It plays games of level 4 against itself, and learns from them what that level plays and what it
//! scores. A seed gives the same weights on every platform.

#[path = "../training/adam.rs"]
mod adam;
mod games;
mod learner;

use std::error::Error;

use clap::{Parser, ValueEnum};
use indicatif::ProgressIterator;
use pegfall::rules::connect_four::Size;
use pegfall::rules::seeded_rng;
use pegfall::solvers::connect_four::Solver;
use rand::seq::IndexedRandom;

use games::SampledGame;

/// Trains the winning chances, and writes their weights to `assets`.
#[derive(Parser)]
struct Arguments {
    /// The boards to train for
    boards: Boards,
    /// The seed of the games and of the training
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The games to learn from [default: 200000 for 7x6, else 30000]
    #[arg(long)]
    games: Option<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Boards {
    #[value(name = "7x6")]
    Standard,
    Others,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let (sizes, usual_count, path) = match arguments.boards {
        Boards::Standard => (vec![Size::STANDARD], 200_000, "assets/connect-four-chances-7x6.bin"),
        Boards::Others => (Size::all().collect(), 30_000, "assets/connect-four-chances-others.bin"),
    };
    let mut rng = seeded_rng(arguments.seed);
    let mut solver = Solver::default();
    let mut games = Vec::new();
    for _ in (0..arguments.games.unwrap_or(usual_count)).progress() {
        let size = *sizes.choose(&mut rng).expect("there are sizes");
        games.push(SampledGame::new(size, &games::play(&mut solver, size, &mut rng)));
    }
    let weights = learner::train(&mut games, &mut seeded_rng(arguments.seed));
    Ok(std::fs::write(path, weights)?)
}
