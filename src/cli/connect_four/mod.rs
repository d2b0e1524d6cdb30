//! `pegfall connect4`.

mod analyze;
mod chance;
mod choose;
mod convert;
mod play;
mod positions;
mod puzzle;
mod review;
mod show;
mod solve;
mod timer;

use super::{Failure, Shared};
use crate::rules::connect_four::Size;

const EXAMPLES: &str = "\
Examples:
  pegfall connect4 --red Ann --yellow Bo       Two people at one keyboard
  pegfall connect4 --level 8 --computer red    Defend against perfect play
  pegfall connect4 --size 9x7 --moves 55       A larger board, two moves in";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The board: 4 to 12 columns by 4 to 9 rows
    #[arg(long, global = true, value_name = "WIDTHxHEIGHT", default_value_t)]
    size: Size,
    #[command(flatten)]
    play: play::Args,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the board after some moves, and how the game stands
    Show(show::Args),
    /// Print the compact moves of a game in any notation, a link, a board or a record
    Convert(convert::Args),
    /// Print the exact score of each position
    Solve(solve::Args),
    /// Print the winning chances of the player to move in each position
    Chance(chance::Args),
    /// Print the move that the computer plays in each position
    Move(choose::Args),
    /// Grade and explain every move of a game
    Review(review::Args),
    /// Open the analysis board
    Analyze(analyze::Args),
    /// Print a puzzle of a length or on an idea, and the one move that solves it
    Puzzle(puzzle::Args),
}

pub(super) fn run(args: Args, shared: &Shared) -> Result<(), Failure> {
    match args.command {
        None => play::run(args.play, args.size, shared),
        Some(_) if args.play.is_any_given() => Err(Failure::usage(
            "--level, --moves, --red and --yellow start a game: a command's own flags go after its name",
        )),
        Some(Command::Show(show)) => show::run(show, args.size, shared),
        Some(Command::Convert(convert)) => convert::run(convert, args.size, shared),
        Some(Command::Solve(solve)) => solve::run(solve, args.size, shared),
        Some(Command::Chance(chance)) => chance::run(chance, args.size, shared),
        Some(Command::Move(choose)) => choose::run(choose, args.size, shared),
        Some(Command::Review(review)) => review::run(review, args.size, shared),
        Some(Command::Analyze(analyze)) => analyze::run(analyze, args.size, shared),
        Some(Command::Puzzle(puzzle)) => puzzle::run(puzzle, args.size, shared),
    }
}
