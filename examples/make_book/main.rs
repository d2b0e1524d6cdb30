//! Makes `assets/connect-four-book.bin`:
//!
//! ```sh
//! cargo run --release --example make_book
//! ```
//!
//! Every result is appended to a journal, so the program can be ended at any time and goes on
//! from there when it is run again. The book is written after each stage.

mod journal;
mod layer;

use std::error::Error;
use std::path::PathBuf;
use std::sync::Mutex;
use std::{fs, io};

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use pegfall::rules::connect_four::Position;
use pegfall::solvers::connect_four::workshop::{Book, BookSolver};
use rayon::iter::{ParallelBridge, ParallelIterator};

use journal::{Journal, Role};
use layer::Layer;

/// Every position with up to this many discs is in the book.
const COMPLETE_PLIES: usize = 8;
const MOST_BYTES: usize = 4_000_000;

/// Makes the opening book of 7x6. RAYON_NUM_THREADS sets the number of threads.
#[derive(Parser)]
struct Arguments {
    /// Where the book goes
    #[arg(long, default_value = "assets/connect-four-book.bin")]
    output: PathBuf,
    /// The record of the work so far
    #[arg(long, default_value = "target/connect-four-book.journal")]
    journal: PathBuf,
    /// The size of the table
    #[arg(long, value_name = "MIB", default_value_t = 8192)]
    memory: usize,
    /// How many positions of 8, 9, ... moves get all their columns solved
    #[arg(long, value_delimiter = ',', default_value = "40000,20000,10000,5000")]
    widths: Vec<usize>,
    /// Only write the book from the journal as it stands
    #[arg(long)]
    write_only: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut journal = Journal::open(&arguments.journal)?;
    let write =
        |journal: &Journal| fs::write(&arguments.output, journal.book(Book::capacity(MOST_BYTES)));
    if arguments.write_only {
        return Ok(write(&journal)?);
    }
    let solver = BookSolver::new(arguments.memory)?;

    let layers: Vec<Layer> =
        std::iter::successors(Some(Layer::start()), |layer| Some(layer.next()))
            .take(COMPLETE_PLIES + 1)
            .collect();
    // Deepest first: each shallower layer then follows from the book by minimax.
    for (ply, layer) in layers.iter().enumerate().rev() {
        solve(ply, layer.positions(), Role::Required, &solver, &mut journal)?;
    }
    write(&journal)?;

    let mut layer = layers[COMPLETE_PLIES].clone();
    for (ply, &width) in (COMPLETE_PLIES + 1..).zip(&arguments.widths) {
        layer = layer.most_pressing(width, |position| journal.cost(position)).next();
        solve(ply, layer.positions(), Role::Chosen, &solver, &mut journal)?;
        write(&journal)?;
    }
    Ok(())
}

/// Solves those of `positions` that the journal does not have yet.
fn solve<'a>(
    ply: usize,
    positions: impl Iterator<Item = &'a Position>,
    role: Role,
    solver: &BookSolver,
    journal: &mut Journal,
) -> io::Result<()> {
    let open: Vec<_> = positions.filter(|position| journal.lacks(position, role)).collect();
    eprintln!("{ply} moves: {} positions to solve", open.len());
    let bytes = journal.book(usize::MAX);
    let book = Book::from_bytes(&bytes).expect("the journal writes a whole book");
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
        .expect("the template is valid");
    let progress = ProgressBar::new(open.len() as u64).with_style(style);
    let journal = Mutex::new(journal);
    // The bridge keeps the order, so that neighbors follow one another on the table.
    open.into_iter().par_bridge().try_for_each(|position| {
        let (proof, found) = solver.solve(position, book);
        progress.inc(1);
        journal.lock().expect("no thread panics").add(proof, role, &found)
    })?;
    progress.finish_and_clear();
    Ok(())
}
