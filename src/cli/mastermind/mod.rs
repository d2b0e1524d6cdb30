//! `pegfall mastermind`.

mod score;
mod settings;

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
}

pub(super) fn run(args: Args, shared: &Shared) -> Result<(), Failure> {
    let rules = args.settings.rules().map_err(Failure::usage)?;
    match args.command {
        None => Ok(()),
        Some(Command::Score(score)) => score::run(score, rules.size(), shared),
    }
}
