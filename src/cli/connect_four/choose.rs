//! `pegfall connect4 move`.

use serde_json::json;

use super::positions;
use crate::cli::progress::with_progress;
use crate::cli::{Failure, Shared};
use crate::rules::connect_four::{Column, Rules};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Level, Solver};

#[derive(clap::Args)]
#[command(after_help = "Prints MOVES COLUMN for each position.\n\n\
                        Examples:\n  pegfall connect4 move --level 8 4453\n  \
                        pegfall connect4 move --level 3 --seed 7 < positions.txt")]
pub(super) struct Args {
    /// How well the computer plays: 1 to 8
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Level,
    /// Positions, such as 4453 or - for the empty board [default: one a line from standard input]
    moves: Vec<String>,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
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
        let mut json = json!({ "moves": game.to_string(), "column": column });
        if rules.has_pops() {
            json["move"] = chosen.symbol().into();
        }
        Ok(shared.print(format!("{game} {}", chosen.symbol()), json)?)
    })
}
