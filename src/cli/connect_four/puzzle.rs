//! `pegfall connect4 puzzle`.

use serde_json::json;

use crate::cli::{Failure, Shared};
use crate::coach::connect_four::Puzzle;
use crate::rules::connect_four::Size;
use crate::solvers::Stop;
use crate::solvers::connect_four::{Solver, SolverOptions};

/// A puzzle takes many small searches, which gain nothing from a large table or from threads.
const MEMORY_MIB: usize = 4;

#[derive(clap::Args)]
#[command(after_help = "Prints the puzzle's moves, and the first column of its solution.\n\n\
                        Example:\n  pegfall connect4 puzzle --win-in 4 --seed 7")]
pub(super) struct Args {
    /// The winner's own moves, the winning one included: 2 to 8
    #[arg(long, value_name = "N", value_parser = win_in, allow_negative_numbers = true)]
    win_in: usize,
}

fn win_in(text: &str) -> Result<usize, &'static str> {
    let number = text.trim().parse().ok().filter(|number| Puzzle::WIN_IN.contains(number));
    number.ok_or("give a number from 2 to 8")
}

pub(super) fn run(args: Args, size: Size, shared: &Shared) -> Result<(), Failure> {
    if size != Size::STANDARD {
        return Err(Failure::usage("puzzles are always 7x6: leave out --size"));
    }
    let options = SolverOptions::default().with_threads(1).with_memory_mib(MEMORY_MIB);
    let mut solver = Solver::new(options).map_err(Failure::message)?;
    let seed = shared.seed();
    let puzzle =
        Puzzle::generate(&mut solver, args.win_in, seed, &Stop::new()).map_err(Failure::message)?;
    let moves = puzzle.game().to_string();
    let column = puzzle.solution();
    let text = format!("{moves} {column}");
    let json =
        json!({ "moves": moves, "column": column.number(), "win_in": args.win_in, "seed": seed });
    Ok(shared.print(text, json)?)
}
