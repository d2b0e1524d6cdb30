//! `pegfall connect4`.

mod analyze;
mod chance;
mod choose;
mod convert;
mod play;
mod positions;
mod puzzle;
mod review;
mod rules;
mod show;
mod solve;
mod timer;

pub(super) use rules::{RulesFlags, game_of, with_variant};

use super::{Failure, Shared};

const EXAMPLES: &str = "\
Examples:
  pegfall connect4 --red Ann --yellow Bo       Two people at one keyboard
  pegfall connect4 --level 8 --computer red    Defend against perfect play
  pegfall connect4 --size 9x7 --moves 55       A larger board, two moves in
  pegfall connect4 --popout --level 4          PopOut
  pegfall connect4 --line 5 --size 9x6         Connect 5";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    rules: RulesFlags,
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
    let rules = args.rules.rules()?;
    match args.command {
        None => play::run(args.play, rules, shared),
        Some(_) if args.play.is_any_given() => Err(Failure::usage(
            "--level, --moves, --red and --yellow start a game: a command's own flags go after its name",
        )),
        Some(Command::Show(show)) => show::run(show, rules, shared),
        Some(Command::Convert(convert)) => convert::run(convert, rules, shared),
        Some(Command::Solve(solve)) => solve::run(solve, rules, shared),
        Some(Command::Chance(chance)) => chance::run(chance, rules, shared),
        Some(Command::Move(choose)) => choose::run(choose, rules, shared),
        Some(Command::Review(review)) => review::run(review, rules, shared),
        Some(Command::Analyze(analyze)) => analyze::run(analyze, rules, shared),
        Some(Command::Puzzle(puzzle)) => puzzle::run(puzzle, rules, shared),
    }
}
