use serde_json::json;

use crate::cli::{Failure, Shared};
use crate::coach::mastermind::{Difficulty, Puzzle};
use crate::rules::mastermind::Rules;
use crate::solvers::Stop;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegfall mastermind puzzle --preset classic --seed 7")]
pub(super) struct Args {
    /// How long the deduction is, 1 to 5
    #[arg(long, value_name = "N", default_value = "3", value_parser = difficulty)]
    difficulty: Difficulty,
}

fn difficulty(text: &str) -> Result<Difficulty, &'static str> {
    text.trim().parse().ok().and_then(Difficulty::new).ok_or("give a number from 1 to 5")
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let seed = shared.seed();
    let puzzle =
        Puzzle::new(rules.size(), args.difficulty, seed, &Stop::new()).map_err(Failure::message)?;
    let names = rules.names();
    let clues: Vec<String> = puzzle.clues().iter().map(|&clue| names.clue(clue)).collect();
    let json = json!({
        "clues": clues,
        "solution": names.code(puzzle.solution()),
        "difficulty": args.difficulty.level(),
        "deduction_length": puzzle.deduction_length(),
        "seed": seed,
    });
    Ok(shared.print(clues.join(" "), json)?)
}
