//! `pegfall connect4 show`.

use serde_json::json;

use crate::cli::{Failure, Shared};
use crate::rules::connect_four::{Game, Grid, Size};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegfall connect4 show 4453")]
pub(super) struct Args {
    /// Columns in the order played, such as 4453, or - for the empty board
    moves: String,
}

pub(super) fn run(args: Args, size: Size, shared: &Shared) -> Result<(), Failure> {
    let game = Game::parse(size, &args.moves).map_err(Failure::message)?;
    let position = game.position();
    let status = Grid::from(position).status();
    let board = position.to_string();
    let json = json!({
        "moves": game.to_string(),
        "size": size.to_string(),
        "board": board.lines().collect::<Vec<_>>(),
        "status": status,
    });
    Ok(shared.print(format!("{board}\n{status}"), json)?)
}
