//! `pegfall mastermind puzzle`.

use std::io::{self, Write};

use serde_json::json;

use crate::cli::{Failure, Shared};
use crate::coach::mastermind::Puzzle;
use crate::rules::mastermind::Rules;
use crate::solvers::Stop;

/// Above this difficulty, only a larger size makes a puzzle harder.
const LONGEST_DEDUCTIONS: u8 = 5;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegfall mastermind puzzle --preset classic --seed 7")]
pub(super) struct Args {
    /// 1 to 8. Up to 5 the deduction grows longer. 6, 7 and 8 are 5 on 5x7, 5x8 and 6x7 (pegs x
    /// colors), unless a flag sets the size
    #[arg(long, value_name = "N", default_value = "3", value_parser = difficulty)]
    difficulty: u8,
}

fn difficulty(text: &str) -> Result<u8, &'static str> {
    let level = text.trim().parse().ok().filter(|level| Puzzle::LEVELS.contains(level));
    level.ok_or("give a number from 1 to 8")
}

impl Args {
    /// The rules where no flag says otherwise.
    pub(super) fn usual_rules(&self) -> Rules {
        match Puzzle::find_code_size(self.difficulty) {
            Ok(size) if self.difficulty > LONGEST_DEDUCTIONS => size.into(),
            _ => Rules::default(),
        }
    }
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let (size, names, seed) = (rules.size(), rules.names(), shared.seed());
    let puzzle = Puzzle::find_code_on(size, args.difficulty, seed, &Stop::new())
        .map_err(Failure::message)?;
    let clues: Vec<String> = puzzle.exercise().clues.iter().map(|&clue| names.clue(clue)).collect();
    let mut json = json!({
        "clues": clues,
        "solution": names.code(puzzle.solution()),
        "difficulty": args.difficulty,
        "deduction_length": puzzle.steps(),
        "seed": seed,
    });
    // The clues do not show how many colors there are, and here the flags may not either.
    if args.difficulty > LONGEST_DEDUCTIONS {
        let (pegs, colors) = (size.pegs(), size.colors());
        json["pegs"] = json!(pegs);
        json["colors"] = json!(colors);
        if !shared.json && size == args.usual_rules().size() {
            writeln!(io::stderr(), "note: this puzzle has --pegs {pegs} --colors {colors}")?;
        }
    }
    Ok(shared.print(clues.join(" "), json)?)
}
