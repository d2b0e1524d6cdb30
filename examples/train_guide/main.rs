//! Trains the guide of the best-first search:
//!
//! ```sh
//! RUSTFLAGS="-C target-cpu=native" cargo run --release --example train_guide
//! ```
//!
//! Each round searches seeded openings with the guide as it stands, and then trains it further on the
//! latest examples. The result depends on the seed alone, not on the number of threads.

mod matrix;
mod model;
#[path = "../training/mod.rs"]
mod training;

use std::collections::VecDeque;
use std::error::Error;
use std::io;
use std::path::PathBuf;

use clap::Parser;
use pegfall::rules::connect_four::Size;
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::connect_four::training::guide::{Example, Guide, ROWS, Row, collect};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rayon::prelude::*;

use model::Model;
use training::byte_weights::{Optimizer, bytes};
use training::openings::opening;
use training::vectors::{Vector, ZERO, add_scaled};

/// How often each board is searched, by its columns and rows. Every other size shares [`OTHER_SHARE`].
const SHARES: [((usize, usize), u32); 10] = [
    ((7, 6), 20),
    ((7, 7), 12),
    ((6, 7), 6),
    ((8, 7), 9),
    ((9, 6), 8),
    ((9, 7), 8),
    ((8, 6), 2),
    ((6, 8), 2),
    ((9, 5), 2),
    ((10, 4), 1),
];
const OTHER_SHARE: u32 = 12;

/// Many short searches teach more than a few long ones, but only a long one shows the top of a large tree.
const SHORT_SEARCH_NODES: u64 = 60_000;
const LONG_SEARCH_NODES: u64 = 2_000_000;
const SEARCHES_PER_LONG_ONE: u32 = 40;
/// A round's searches are split into this many jobs, and each batch into that many.
const SEARCH_JOBS: u64 = 8;
const BATCH_JOBS: usize = 2;

/// The examples that are kept, at 64 bytes each.
const MOST_EXAMPLES: usize = 40_000_000;
const BATCH: usize = 2048;
/// So many positions go through the layers together.
const PASS: usize = 8;
const LEARNING_RATE: f32 = 0.003;

/// Trains the guide.
#[derive(Parser)]
struct Arguments {
    /// Where the weights go
    #[arg(long, default_value = "assets/connect-four-guide.bin")]
    output: PathBuf,
    /// The seed of the openings and of the training
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How often it searches and then trains
    #[arg(long, default_value_t = 80)]
    rounds: usize,
    /// The millions of nodes that each round searches
    #[arg(long, default_value_t = 48)]
    nodes: u64,
    /// The batches that each round trains on
    #[arg(long, default_value_t = 1000)]
    batches: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut rng = seeded_rng(arguments.seed);
    let mut model = Model::random(&mut rng);
    let mut optimizer =
        Optimizer::new(&model.rows, arguments.rounds * arguments.batches, LEARNING_RATE);
    let mut gradients = vec![vec![ZERO; ROWS]; BATCH_JOBS];
    let mut examples = VecDeque::new();
    for round in 1..=arguments.rounds {
        let weights = bytes(&model.rows);
        let guide = Guide::new(Row::all_in(&weights)).expect("the model has the guide's rows");
        let nodes = arguments.nodes * 1_000_000 / SEARCH_JOBS;
        let seeds: Vec<u64> = (0..SEARCH_JOBS).map(|_| rng.random()).collect();
        let found: io::Result<Vec<Vec<Example>>> =
            seeds.into_par_iter().with_max_len(1).map(|seed| search(&guide, nodes, seed)).collect();
        examples.extend(found?.into_iter().flatten());
        examples.drain(..examples.len().saturating_sub(MOST_EXAMPLES));

        let mut loss = 0.0;
        for _ in 0..arguments.batches {
            loss += add_batch(&model, &examples, &mut gradients, &mut rng);
            optimizer.step(&mut model.rows, &mut gradients[0]);
        }
        let loss = loss / (arguments.batches * BATCH) as f32;
        eprintln!("round {round}: {} examples, loss {loss:.4}", examples.len());
        std::fs::write(&arguments.output, bytes(&model.rows))?;
    }
    Ok(())
}

/// The examples that `nodes` yield.
fn search(guide: &Guide<'_>, nodes: u64, seed: u64) -> io::Result<Vec<Example>> {
    let mut rng = seeded_rng(seed);
    let (mut examples, mut spent) = (Vec::new(), 0);
    while spent < nodes {
        let position = opening(board(&mut rng), &mut rng);
        let is_long = rng.random_ratio(1, SEARCHES_PER_LONG_ONE);
        let budget = if is_long { LONG_SEARCH_NODES } else { SHORT_SEARCH_NODES };
        // A search for the exact score soon leaves the targets that are far from it.
        let target =
            rng.random_bool(0.4).then(|| rng.random_range(-4..=5) * rng.random_range(0..=2));
        spent += collect(guide, (&position, target), budget, &mut rng, &mut examples)?;
    }
    Ok(examples)
}

fn board(rng: &mut SeededRng) -> Size {
    let listed: u32 = SHARES.iter().map(|&(_, share)| share).sum();
    if rng.random_ratio(OTHER_SHARE, OTHER_SHARE + listed) {
        return Size::all()
            .filter(|size| size.cells() >= 30)
            .choose(rng)
            .expect("there are such boards");
    }
    let &((width, height), _) = SHARES.choose_weighted(rng, |&(_, share)| share).expect("a share");
    Size::new(width, height).expect("the board is valid")
}

/// Leaves the gradient of a random batch in the first of `gradients`, and returns its loss.
fn add_batch(
    model: &Model,
    examples: &VecDeque<Example>,
    gradients: &mut [Vec<Vector>],
    rng: &mut SeededRng,
) -> f32 {
    let transposed = model.transposed();
    let mut pick = |_| (examples[rng.random_range(0..examples.len())], rng.random());
    let batch: Vec<(Example, bool)> = (0..BATCH).map(&mut pick).collect();
    let job = |(gradient, part): (&mut Vec<Vector>, &[(Example, bool)])| {
        let pass = |picks: &[(Example, bool)]| {
            let lessons: Vec<_> =
                picks.iter().map(|(example, mirrored)| example.lesson(*mirrored)).collect();
            model.add_gradient(&transposed, &lessons, gradient)
        };
        part.chunks(PASS).map(pass).sum()
    };
    let losses: Vec<f32> =
        gradients.par_iter_mut().zip(batch.par_chunks(BATCH / BATCH_JOBS)).map(job).collect();
    let (total, others) = gradients.split_first_mut().expect("there is a job");
    for other in others {
        for (sum, row) in total.iter_mut().zip(other) {
            add_scaled(sum, 1.0, &std::mem::replace(row, ZERO));
        }
    }
    losses.iter().sum()
}
