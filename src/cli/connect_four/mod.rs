//! `pegfall connect4`.

mod choose;
mod positions;
mod puzzle;
mod review;
mod show;
mod solve;

use super::{Failure, Shared};
use crate::rules::connect_four::Size;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The board: 4 to 12 columns by 4 to 9 rows
    #[arg(long, global = true, value_name = "WIDTHxHEIGHT", default_value_t)]
    size: Size,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the board after some moves, and how the game stands
    Show(show::Args),
    /// Print the exact score of each position
    Solve(solve::Args),
    /// Print the move that the computer plays in each position
    Move(choose::Args),
    /// Grade and explain every move of a game
    Review(review::Args),
    /// Make a puzzle: a position in which exactly one move wins in N
    Puzzle(puzzle::Args),
}

pub(super) fn run(args: Args, shared: &Shared) -> Result<(), Failure> {
    match args.command {
        None => Ok(()),
        Some(Command::Show(show)) => show::run(show, args.size, shared),
        Some(Command::Solve(solve)) => solve::run(solve, args.size, shared),
        Some(Command::Move(choose)) => choose::run(choose, args.size, shared),
        Some(Command::Review(review)) => review::run(review, args.size, shared),
        Some(Command::Puzzle(puzzle)) => puzzle::run(puzzle, args.size, shared),
    }
}
