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
#[path = "../training/mod.rs"]
mod training;

use std::error::Error;
use std::io;
use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use indicatif::ProgressBar;
use pegfall::rules::connect_four::Size;
use pegfall::rules::seeded_rng;
use pegfall::solvers::connect_four::training::move_order::{Collector, Example, Network, Row};
use rand::RngExt;
use rayon::prelude::*;

use model::Model;
use training::byte_weights::bytes;
use training::openings::opening;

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
    #[arg(long, value_delimiter = ',', default_value = "1,8,80")]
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
        let network = Network::new(Row::all_in(&weights));
        let nodes = millions * 1_000_000;
        let progress = ProgressBar::new(nodes * sizes.len() as u64);
        let boards: Vec<(Size, u64)> = sizes.iter().map(|&size| (size, rng.random())).collect();
        let collected: io::Result<Vec<Vec<Example>>> = boards
            .into_par_iter()
            .with_max_len(1)
            .map(|(size, seed)| collect(size, network, nodes, seed, &progress))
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
        weights = models.iter().flat_map(|model| bytes(&model.rows)).collect();
        std::fs::write(&output, &weights)?;
    }
    Ok(())
}

/// The examples that `nodes` yield on one board.
fn collect(
    size: Size,
    network: Option<Network<'_>>,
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
