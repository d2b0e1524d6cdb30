//! Trains `assets/connect-four-order.bin`, the network that orders moves on every board:
//!
//! ```sh
//! cargo run --release --example train_move_order
//! ```
//!
//! Each round takes examples from searches of seeded openings, made with the order of the round
//! before, and then trains a new network on all examples so far. The first round orders by threats.
//! The result depends on the seed alone, not on the number of threads.

mod loss;
mod model;
mod openings;

use std::error::Error;
use std::io;
use std::path::PathBuf;

use clap::Parser;
use indicatif::ProgressBar;
use pegfall::rules::connect_four::Size;
use pegfall::rules::seeded_rng;
use pegfall::solvers::connect_four::workshop::{Collector, Example, Network};
use rand::RngExt;
use rayon::prelude::*;

use model::Model;
use openings::opening;

/// The search of one opening is ended here. Many short searches teach more than a few long ones.
const NODES_PER_OPENING: u64 = 30_000;
/// The boards that people play most come more than once. The rest are there so that every cell of
/// the largest board is met.
const SIZES: &str = "12x9,10x7,8x8,11x5,9x7,9x7,9x7,9x7,9x7,8x7,8x7,8x7,8x7,9x6,9x6,8x6,\
                     7x7,7x7,7x7,7x7,7x7,7x6,7x6,7x6,7x6,7x6,6x7,6x7,6x7,8x5,6x6,5x9";

/// Trains the move order.
#[derive(Parser)]
struct Arguments {
    /// Where the weights go
    #[arg(long, default_value = "assets/connect-four-order.bin")]
    output: PathBuf,
    /// The seed of the openings and of the training
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The millions of nodes that each round spends on each board
    #[arg(long, value_delimiter = ',', default_value = "1,8,130")]
    rounds: Vec<u64>,
    /// The boards. One that is named twice gets twice the nodes
    #[arg(long, value_delimiter = ',', default_value = SIZES)]
    sizes: Vec<Size>,
    /// How often each round goes through its examples
    #[arg(long, default_value_t = 4)]
    epochs: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut rng = seeded_rng(arguments.seed);
    let (mut examples, mut weights) = (Vec::new(), Vec::new());
    for (round, millions) in (1..).zip(arguments.rounds) {
        let network = Network::from_bytes(&weights);
        let nodes = millions * 1_000_000;
        let progress = ProgressBar::new(nodes * arguments.sizes.len() as u64);
        let boards: Vec<(Size, u64)> =
            arguments.sizes.iter().map(|&size| (size, rng.random())).collect();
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
        std::fs::write(&arguments.output, &weights)?;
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
