//! Makes the repertoires, in `assets/repertoire`:
//!
//! ```sh
//! cargo run --release --example make_repertoire -- red --minutes 60
//! cargo run --release --example make_repertoire -- yellow
//! ```
//!
//! Every result for Red is appended to a journal, so the program can be ended at any time and goes
//! on from there when it is run again. The longer it runs, the fewer cards are left.
//!
//! Go on with the last `--worth` that it printed. What it ends with depends on where it was
//! interrupted.

mod journal;
mod opponents;
mod red;
mod selection;
mod teaching;
mod tree;
mod yellow;

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Parser;
use pegfall::solvers::connect_four::training::maps::Workshop;
use pegfall::solvers::connect_four::{Solver, SolverOptions};

use journal::Journal;
use red::Maker;

/// Makes a repertoire, on one thread.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    side: Side,
    /// Where the repertoires go
    #[arg(long, global = true, default_value = "assets/repertoire")]
    output: PathBuf,
    /// The seed of all searches and samples
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
}

#[derive(clap::Subcommand)]
enum Side {
    /// Red's whole win
    Red {
        /// The folder with the record of the work so far
        #[arg(long, default_value = "target/repertoire")]
        journal: PathBuf,
        /// How long to search before the repertoire is written
        #[arg(long, default_value_t = 60)]
        minutes: u32,
        /// The nodes that one card less is worth at first. Go on with the last that was printed
        #[arg(long, value_name = "NODES", default_value_t = 30_000)]
        worth: u64,
        /// The nodes for tidying each map
        #[arg(long, value_name = "NODES", default_value_t = 500_000)]
        tidy: u64,
    },
    /// Yellow's likeliest positions
    Yellow,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { side, output, seed } = Arguments::parse();
    fs::create_dir_all(&output)?;
    match side {
        Side::Red { journal, minutes, worth, tidy } => {
            let deadline = Instant::now() + Duration::from_secs(60 * u64::from(minutes));
            let mut workshop =
                Workshop::new(Solver::new(SolverOptions::default().with_threads(1))?);
            let journal = Journal::open(&journal, &mut workshop)?;
            let mut maker = Maker::new(journal, workshop, seed);
            maker.work(worth as f64, deadline)?;
            let asset =
                maker.finish(tidy, seed)?.ok_or("the win is not complete yet: run this again")?;
            Ok(fs::write(output.join("red.txt"), asset)?)
        }
        Side::Yellow => Ok(fs::write(output.join("yellow.txt"), yellow::asset(seed))?),
    }
}
