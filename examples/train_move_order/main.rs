//! Trains the networks that order moves:
//!
//! ```sh
//! cargo run --release --example train_move_order -- 7x6
//! cargo run --release --example train_move_order -- others
//! ```
//!
//! Each round takes examples from searches of seeded openings, made with the order of the round
//! before, and then trains a new network on all examples so far. The first round orders by threats.
//! The result depends on the seed alone, not on the number of threads.

mod model;

use std::error::Error;
use std::io;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use indicatif::ProgressBar;
use pegfall::rules::connect_four::{Position, Size};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::training::move_order::{Collector, Example, Network};
use pegfall::solvers::connect_four::{Level, Solver};
use rand::RngExt;
use rand::seq::IteratorRandom;
use rayon::prelude::*;

use model::Model;

/// The search of one opening is ended here. Many short searches teach more than a few long ones.
const NODES_PER_OPENING: u64 = 30_000;
/// How often each round searches on each board, by its columns and rows. Of the other boards, those
/// that people play most come more than once. The rest are there so that every cell of the largest
/// board is met.
type Shares = [((usize, usize), usize)];
const STANDARD_SHARES: &Shares = &[((7, 6), 20)];
const OTHER_SHARES: &Shares = &[
    ((12, 9), 1),
    ((10, 7), 1),
    ((8, 8), 1),
    ((11, 5), 1),
    ((9, 7), 6),
    ((8, 7), 5),
    ((9, 6), 4),
    ((8, 6), 1),
    ((7, 7), 5),
    ((6, 7), 3),
    ((8, 5), 1),
    ((7, 5), 1),
    ((6, 6), 1),
    ((5, 9), 1),
];

/// Trains the move order.
#[derive(Parser)]
struct Arguments {
    /// The boards to train for
    #[arg(default_value = "7x6")]
    boards: Boards,
    /// Where the weights go [default: their file in assets]
    #[arg(long)]
    output: Option<PathBuf>,
    /// The seed of the openings and of the training
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The millions of nodes that each round spends on each share
    #[arg(long, value_delimiter = ',', default_value = "1,8,130")]
    rounds: Vec<u64>,
    /// How often each round goes through its examples
    #[arg(long, default_value_t = 4)]
    epochs: usize,
}

#[derive(Clone, Copy, ValueEnum)]
enum Boards {
    #[value(name = "7x6")]
    Standard,
    Others,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let (shares, asset) = match arguments.boards {
        Boards::Standard => (STANDARD_SHARES, "assets/connect-four-order-7x6.bin"),
        Boards::Others => (OTHER_SHARES, "assets/connect-four-order-others.bin"),
    };
    let output = arguments.output.unwrap_or(asset.into());
    let mut sizes = Vec::new();
    for &((width, height), count) in shares {
        sizes.extend(std::iter::repeat_n(Size::new(width, height)?, count));
    }
    let mut rng = seeded_rng(arguments.seed);
    let (mut examples, mut weights) = (Vec::new(), Vec::new());
    for (round, millions) in (1..).zip(arguments.rounds) {
        let network = Network::from_bytes(&weights);
        let nodes = millions * 1_000_000;
        let progress = ProgressBar::new(nodes * sizes.len() as u64);
        let boards: Vec<(Size, u64)> = sizes.iter().map(|&size| (size, rng.random())).collect();
        let collected: io::Result<Vec<Vec<Example>>> = boards
            .into_par_iter()
            .with_max_len(1)
            .map(|(size, seed)| collect(size, network.as_ref(), nodes, seed, &progress))
            .collect();
        examples.extend(collected?.into_iter().flatten());
        progress.finish_and_clear();

        let train = |(parity, seed): (usize, u64)| {
            let mut rng = seeded_rng(seed);
            let mut own: Vec<&Example> =
                examples.iter().filter(|example| example.empty_cells() % 2 == parity).collect();
            let mut model = Model::random(&mut rng);
            let loss = model.train(&mut own, arguments.epochs, &mut rng);
            eprintln!("round {round}, parity {parity}: {} examples, loss {loss:.3}", own.len());
            model
        };
        let models: Vec<Model> =
            [(0, rng.random()), (1, rng.random())].into_par_iter().map(train).collect();
        weights = models.iter().flat_map(Model::bytes).collect();
        std::fs::write(&output, &weights)?;
    }
    Ok(())
}

/// The examples that `nodes` yield on one board.
fn collect(
    size: Size,
    network: Option<&Network>,
    nodes: u64,
    seed: u64,
    progress: &ProgressBar,
) -> io::Result<Vec<Example>> {
    let collector = Collector::new(size, network)?;
    let mut rng = seeded_rng(seed);
    let mut examples = Vec::new();
    let mut spent = 0;
    while spent < nodes {
        let cost = collector.collect(&opening(size, &mut rng), NODES_PER_OPENING, &mut examples);
        spent += cost;
        progress.inc(cost);
    }
    Ok(examples)
}

/// A game of random moves is harder to solve than one that is played with care, and so is taken later.
const EMPTY_CELLS_OF_RANDOM_GAMES: RangeInclusive<usize> = 28..=42;
const EMPTY_CELLS_OF_PLAYED_GAMES: RangeInclusive<usize> = 32..=48;
/// The first moves of every game are random, or few games would differ.
const RANDOM_MOVES: usize = 2;

/// An unfinished game: as often one of random moves as one between levels that err as people do.
fn opening(size: Size, rng: &mut SeededRng) -> Position {
    let level = rng.random_bool(0.5).then(|| Level::new(rng.random_range(4..=6)).expect("a level"));
    let empty_cells =
        if level.is_some() { EMPTY_CELLS_OF_PLAYED_GAMES } else { EMPTY_CELLS_OF_RANDOM_GAMES };
    let fewest_moves = size.cells().saturating_sub(*empty_cells.end()).max(RANDOM_MOVES + 1);
    let most_moves = size.cells().saturating_sub(*empty_cells.start()).max(fewest_moves + 6);
    loop {
        let moves = rng.random_range(fewest_moves..=most_moves);
        let played = (0..moves).try_fold(Position::new(size), |position, number| match level {
            Some(level) if number >= RANDOM_MOVES => after_level(level, position, rng),
            _ => after_safe_move(position, rng),
        });
        if let Some(position) = played {
            return position;
        }
    }
}

fn after_level(level: Level, position: Position, rng: &mut SeededRng) -> Option<Position> {
    let column =
        level.choose(&mut Solver::default(), &position, rng.random(), &Stop::new()).ok()?;
    position.play(column).ok().filter(|next| !next.is_over())
}

/// The position after a random move that does not allow a win in one.
fn after_safe_move(position: Position, rng: &mut SeededRng) -> Option<Position> {
    children(position).filter(|&next| children(next).all(|reply| !reply.is_over())).choose(rng)
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position.size().columns().filter_map(move |column| position.play(column).ok())
}
