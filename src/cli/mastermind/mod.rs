//! `pegfall mastermind`.

mod puzzle;
mod review;
mod score;
mod settings;
mod solve;
mod strategy;

use super::{Failure, Shared};
use settings::Settings;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    settings: Settings,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the perfect matches and other correct colors of a guess
    Score(score::Args),
    /// Count the codes that fit some clues, and print the next guess
    Solve(solve::Args),
    /// Play a strategy against every secret, and print how many guesses it takes
    Strategy(strategy::Args),
    /// Grade each guess of a game
    Review(review::Args),
    /// Print clues that exactly one code fits
    Puzzle(puzzle::Args),
}

pub(super) fn run(args: Args, shared: &Shared) -> Result<(), Failure> {
    let rules = args.settings.rules().map_err(Failure::usage)?;
    match args.command {
        None => Ok(()),
        Some(Command::Score(score)) => score::run(score, rules.size(), shared),
        Some(Command::Solve(solve)) => solve::run(solve, rules.size(), shared),
        Some(Command::Strategy(strategy)) => strategy::run(strategy, rules.size(), shared),
        Some(Command::Review(review)) => review::run(review, rules, shared),
        Some(Command::Puzzle(puzzle)) => puzzle::run(puzzle, rules.size(), shared),
    }
}
