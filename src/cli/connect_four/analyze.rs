//! `pegfall connect4 analyze`.

use super::rules::game_of;
use crate::app::{AnalysisStart, Launch};
use crate::cli::play::name_in;
use crate::cli::{Failure, Shared, play};
use crate::rules::connect_four::Rules;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegfall connect4 analyze 4453")]
pub(super) struct Args {
    /// Columns in the order played, such as 4453 [default: the empty board]
    moves: Option<String>,
    /// The name of the first player
    #[arg(long, value_name = "NAME")]
    red: Option<String>,
    /// The name of the second player
    #[arg(long, value_name = "NAME")]
    yellow: Option<String>,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let game = game_of(rules, args.moves.as_deref().unwrap_or("-")).map_err(Failure::message)?;
    let red = name_in("--red", args.red.as_deref())?;
    let yellow = name_in("--yellow", args.yellow.as_deref())?;
    play::run(Launch::Analysis(AnalysisStart::of_game(game).named([red, yellow])), shared)
}
