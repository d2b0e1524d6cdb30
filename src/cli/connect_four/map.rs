//! `pegfall connect4 map`.

use std::time::Duration;

use serde_json::{Value, json};

use super::positions;
use super::timer::{Timer, seconds};
use crate::cli::shared::with_progress;
use crate::cli::{Failure, Shared};
use crate::rules::connect_four::Rules;
use crate::solvers::Stop;
use crate::solvers::connect_four::{Limits, Map, MapError, Solver, SolverOptions};

#[derive(clap::Args)]
#[command(after_help = format!(
    "Prints MOVES ROWS for each position: a map that wins for the player to move, top row first, \
     with / between rows, # for a disc and . for no digit. {} In place of ROWS, \"none\" says that \
     the player does not win, and \"unknown\" that no map was found in time.\n\n\
     Examples:\n  pegfall connect4 map 5554544424425\n  \
     pegfall connect4 map --time 10 --json < positions.txt",
    Map::RULE
))]
pub(super) struct Args {
    /// Give up on a position after this long, and print "unknown"
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = seconds,
          default_value = "2")]
    time: Duration,
    /// Positions, such as 4453 or - for the empty board [default: one a line from standard input]
    moves: Vec<String>,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    if rules.has_pops() {
        return Err(Failure::usage(format!("{}: leave out --popout", MapError::PopOut)));
    }
    let mut solver = Solver::new(SolverOptions::modest()).map_err(Failure::message)?;
    let timer = Timer::new(args.time)?;
    positions::answer_each(&args.moves, rules, shared, |game| {
        // A position's map then does not depend on those before it.
        solver.clear();
        let stop = Stop::new();
        timer.start(&stop);
        let found = with_progress("mapping", None, |_| {
            Map::find(&mut solver, &game.position(), shared.steady_seed(), &Limits::until(&stop))
        });
        let (text, result) = match found {
            Ok(map) => (map.to_string(), "map"),
            Err(MapError::NotWon) => ("none".to_owned(), "none"),
            Err(MapError::Unknown) => ("unknown".to_owned(), "unknown"),
            Err(other) => return Err(Failure::message(other)),
        };
        let json = json!({ "moves": game.to_string(), "result": result });
        Ok(shared.print(format!("{game} {text}"), with_map(json, found.ok(), shared))?)
    })
}

/// Adds the rows of a map and what its proof says, or nulls.
pub(super) fn with_map(mut json: Value, map: Option<Map>, shared: &Shared) -> Value {
    let proof = map.filter(|_| shared.json).and_then(|map| map.prove(&Limits::default()).ok());
    json["map"] = json!(map.map(|map| map.to_string()));
    json["gist"] = json!(proof.as_ref().map(|proof| proof.gist()));
    json["most_moves"] = json!(proof.map(|proof| proof.most_moves()));
    json
}
