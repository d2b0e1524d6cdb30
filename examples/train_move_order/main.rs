//! Trains `assets/connect-four-order.bin`, the network that orders moves on 7x6:
//!
//! ```sh
//! cargo run --release --example train_move_order
//! ```
//!
//! Each round samples searches of random openings, made with the order of the round before, and
//! then trains a new network on all samples so far. The first round orders by threats.

mod loss;
mod model;

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;
use indicatif::ProgressBar;
use pegfall::rules::connect_four::{Position, Size};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::connect_four::workshop::{Network, Sample, Sampler};
use rand::RngExt;
use rand::seq::IteratorRandom;

use model::Model;

const EPOCHS: usize = 8;
/// The search of one opening is ended here. Many short searches teach more than a few long ones.
const NODES_PER_OPENING: u64 = 60_000;

/// Trains the move order of 7x6.
#[derive(Parser)]
struct Arguments {
    /// Where the weights go
    #[arg(long, default_value = "assets/connect-four-order.bin")]
    output: PathBuf,
    /// The seed of the openings and of the training
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The millions of nodes that each round spends on samples
    #[arg(long, value_delimiter = ',', default_value = "80,270,850")]
    rounds: Vec<u64>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut rng = seeded_rng(arguments.seed);
    let (mut samples, mut weights) = (Vec::new(), Vec::new());
    for (round, millions) in (1..).zip(arguments.rounds) {
        let network = Network::from_bytes(&weights);
        let sampler = Sampler::new(network.as_ref())?;
        let (budget, progress) = (millions * 1_000_000, ProgressBar::new(millions));
        let mut spent = 0;
        while spent < budget {
            spent += sampler.sample(&opening(&mut rng), NODES_PER_OPENING, &mut samples);
            progress.set_position(spent / 1_000_000);
        }
        progress.finish_and_clear();

        weights.clear();
        for (parity, player) in ["red", "yellow"].into_iter().enumerate() {
            let mut own: Vec<&Sample> =
                samples.iter().filter(|sample| sample.ply() % 2 == parity).collect();
            let mut model = Model::random(&mut rng);
            let loss = model.train(&mut own, EPOCHS, &mut rng);
            eprintln!("round {round}, {player}: {} samples, loss {loss:.3}", own.len());
            weights.extend(model.bytes());
        }
    }
    Ok(std::fs::write(arguments.output, weights)?)
}

/// An unfinished game of 4 to 16 random moves.
fn opening(rng: &mut SeededRng) -> Position {
    loop {
        let played = (0..rng.random_range(4..=16))
            .try_fold(Position::new(Size::STANDARD), |position, _| {
                position.play(position.legal_columns().choose(rng)?).ok()
            });
        if let Some(position) = played.filter(|position| !position.is_over()) {
            return position;
        }
    }
}
