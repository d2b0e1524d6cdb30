//! `pegfall connect4 show`.

use serde_json::json;

use super::rules::game_of;
use crate::cli::{Failure, Shared};
use crate::rules::connect_four::Rules;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegfall connect4 show 4453")]
pub(super) struct Args {
    /// Columns in the order played, such as 4453, or - for the empty board
    moves: String,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let game = game_of(rules, &args.moves).map_err(Failure::message)?;
    let position = game.position();
    let status = position.status();
    let board = position.to_string();
    let json = json!({
        "moves": game.to_string(),
        "size": rules.size().to_string(),
        "board": board.lines().collect::<Vec<_>>(),
        "status": status,
    });
    Ok(shared.print(format!("{board}\n{status}"), super::with_variant(json, rules))?)
}
