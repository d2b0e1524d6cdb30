//! `pegfall connect4 chance`.

use serde_json::json;

use super::positions;
use crate::cli::{Failure, Shared};
use crate::rules::connect_four::Rules;
use crate::solvers::connect_four::chance;

#[derive(clap::Args)]
#[command(
    after_help = "Prints MOVES PERCENT for each position: what the player to move scores, a \
                        draw counting half, when level 4 plays on against level 4. It is an \
                        estimate, and `solve` has the exact result.\n\n\
                        Examples:\n  pegfall connect4 chance 4453\n  \
                        pegfall connect4 chance --size 9x7 < positions.txt"
)]
pub(super) struct Args {
    /// Positions, such as 4453 or - for the empty board [default: one a line from standard input]
    moves: Vec<String>,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    positions::answer_each(&args.moves, rules, shared, |game| {
        let chance = chance(&game.position());
        let json = json!({ "moves": game.to_string(), "chance": chance.percent() });
        Ok(shared.print(format!("{game} {chance}"), json)?)
    })
}
