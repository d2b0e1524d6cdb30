//! Makes the opening book of a board, in `assets/books`:
//!
//! ```sh
//! cargo run --release --example make_book -- --size 6x7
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
use pegfall::rules::connect_four::{Position, Size};
use pegfall::solvers::connect_four::training::book::{Book, BookSolver};
use rayon::iter::{ParallelBridge, ParallelIterator};

use journal::{Journal, Role};
use layer::Layer;

/// Makes an opening book. RAYON_NUM_THREADS sets the number of threads.
#[derive(Parser)]
struct Arguments {
    /// The board
    #[arg(long, default_value = "7x6")]
    size: Size,
    /// Where the book goes [default: assets/books/SIZE.bin]
    #[arg(long)]
    output: Option<PathBuf>,
    /// The record of the work so far [default: target/book-SIZE.journal]
    #[arg(long)]
    journal: Option<PathBuf>,
    /// The size of the table
    #[arg(long, value_name = "MIB", default_value_t = 256)]
    memory: usize,
    /// How many positions of each move past the complete ones get all their columns solved
    #[arg(long, value_delimiter = ',')]
    widths: Option<Vec<usize>>,
    /// Only write the book from the journal as it stands
    #[arg(long)]
    write_only: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let size = arguments.size;
    let recipe = Recipe::of(size).ok_or("that board has no book")?;
    let output = arguments.output.unwrap_or(format!("assets/books/{size}.bin").into());
    let journal = arguments.journal.unwrap_or(format!("target/book-{size}.journal").into());
    let mut journal = Journal::open(&journal)?;
    let write =
        |journal: &Journal| fs::write(&output, journal.book(Book::capacity(recipe.most_bytes)));
    if arguments.write_only {
        return Ok(write(&journal)?);
    }
    let solver = BookSolver::new(arguments.memory)?;

    let layers: Vec<Layer> =
        std::iter::successors(Some(Layer::start(size)), |layer| Some(layer.next()))
            .take(recipe.complete_discs + 1)
            .collect();
    // Deepest first: each shallower layer then follows from the book by minimax.
    for (ply, layer) in layers.iter().enumerate().rev() {
        solve(ply, layer.positions(), Role::Required, &solver, &mut journal)?;
    }
    write(&journal)?;

    let mut layer = layers[recipe.complete_discs].clone();
    let widths = arguments.widths.unwrap_or(recipe.widths.to_vec());
    for (ply, width) in (recipe.complete_discs + 1..).zip(widths) {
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

/// How far the book of a board goes.
struct Recipe {
    /// Every position with up to this many discs is in the book. `BuiltInBook` promises as much.
    complete_discs: usize,
    /// How many positions with that many discs, with one more, and so on get all columns solved.
    widths: &'static [usize],
    most_bytes: usize,
}

impl Recipe {
    fn of(size: Size) -> Option<Self> {
        let (complete_discs, widths, most_bytes): (_, &[usize], _) =
            match (size.width(), size.height()) {
                (7, 6) => (8, &[20_000, 10_000, 5000], 1_200_000),
                (6, 7) => (8, &[2000, 1000], 350_000),
                (8, 5) => (5, &[400, 300, 300], 280_000),
                (6, 6) | (7, 5) => (5, &[], 80_000),
                (8, 4) | (5, 7) => (4, &[], 80_000),
                (7, 7) => (6, &[2000, 500], 700_000),
                _ => return None,
            };
        Some(Self { complete_discs, widths, most_bytes })
    }
}
