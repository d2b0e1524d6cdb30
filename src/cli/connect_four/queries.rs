//! The commands that ask one thing about a position: `show`, `chance` and `move`.

use serde_json::json;

use super::positions;
use super::rules::{game_of, with_move, with_variant};
use crate::cli::shared::with_progress;
use crate::cli::{Failure, Shared};
use crate::rules::connect_four::{Column, Rules};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Level, Solver, chance};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegfall connect4 show 4453")]
pub(super) struct ShowArgs {
    /// Columns in the order played, such as 4453, or - for the empty board
    moves: String,
}

pub(super) fn show(args: ShowArgs, rules: Rules, shared: &Shared) -> Result<(), Failure> {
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
    Ok(shared.print(format!("{board}\n{status}"), with_variant(json, rules))?)
}

#[derive(clap::Args)]
#[command(
    after_help = "Prints MOVES PERCENT for each position: what the player to move scores, a \
                        draw counting half, when level 4 plays on against level 4. It is an \
                        estimate, and `solve` has the exact result.\n\n\
                        Examples:\n  pegfall connect4 chance 4453\n  \
                        pegfall connect4 chance --size 9x7 < positions.txt"
)]
pub(super) struct ChanceArgs {
    /// Positions, such as 4453 or - for the empty board [default: one a line from standard input]
    moves: Vec<String>,
}

pub(super) fn print_chances(
    args: ChanceArgs,
    rules: Rules,
    shared: &Shared,
) -> Result<(), Failure> {
    positions::answer_each(&args.moves, rules, shared, |game| {
        let chance = chance(&game.position());
        let json = json!({ "moves": game.to_string(), "chance": chance.percent() });
        Ok(shared.print(format!("{game} {chance}"), json)?)
    })
}

#[derive(clap::Args)]
#[command(after_help = "Prints MOVES COLUMN for each position.\n\n\
                        Examples:\n  pegfall connect4 move --level 8 4453\n  \
                        pegfall connect4 move --level 3 --seed 7 < positions.txt")]
pub(super) struct MoveArgs {
    /// How well the computer plays: 1 to 8
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Level,
    /// Positions, such as 4453 or - for the empty board [default: one a line from standard input]
    moves: Vec<String>,
}

pub(super) fn choose(args: MoveArgs, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let mut solver = Solver::default();
    let stop = Stop::new();
    positions::answer_each(&args.moves, rules, shared, |game| {
        let mut choose = || args.level.choose(&mut solver, game, shared.seed(), &stop);
        // No other level ever takes a second, and a spinner costs a thread.
        let choice = match args.level {
            Level::HARDEST => with_progress("thinking", None, |_| choose()),
            _ => choose(),
        };
        let chosen = choice.map_err(Failure::message)?;
        let column = chosen.column().map(Column::number);
        let json = with_move(json!({ "moves": game.to_string(), "column": column }), chosen, rules);
        Ok(shared.print(format!("{game} {}", chosen.symbol()), json)?)
    })
}
