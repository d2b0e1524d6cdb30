//! `pegfall mastermind explain`.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::json;

use super::as_typed;
use super::solve::{fail_with_conflict, parse_clues};
use crate::cli::{Failure, Shared};
use crate::coach::mastermind::Reasoning;
use crate::rules::mastermind::Rules;
use crate::rules::words::grouped;
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, SolveError};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  pegfall mastermind explain --preset classic rorp=0,0 royy=2,0 bbog=2,0"
)]
pub(super) struct Args {
    /// The guesses so far, each with its answer: GUESS=PERFECT,OTHER, or =1A2B, =BWW, =1 black 2 white
    #[arg(value_name = "CLUE")]
    clues: Vec<String>,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let typed = as_typed(rules, args.clues.first().map_or("", String::as_str));
    let clues = parse_clues(typed, &args.clues)?;
    let rules = if shared.json { rules } else { typed };
    let stop = &Stop::new();
    let reasoning = match Reasoning::new(rules, &clues, stop) {
        Err(SolveError::NoCodeFits) => return fail_with_conflict(rules, &clues, shared),
        reasoning => reasoning.map_err(Failure::message)?.of_a_puzzle(),
    };
    let names = rules.names();
    let mut is_solved = false;
    for step in reasoning {
        let letters = |slot| step.notes.colors_in(slot).map(|color| names.key(color)).join("");
        let json = json!({
            "words": step.words,
            "clues": step.clues.iter().map(|place| place + 1).collect_vec(),
            "slots": (0..rules.size().pegs()).map(letters).collect_vec(),
            "supposing": step.supposition.map(|it| it.in_words(&names)),
        });
        shared.print(&step.words, json)?;
        is_solved = step.notes.code().is_some();
    }
    if !is_solved && !shared.json {
        let codes = Candidates::with_rules(rules, &clues, stop).map_err(Failure::message)?;
        let standing = match codes.count() {
            1 => "one code fits, but only a long search finds it".to_owned(),
            count => format!("{} codes fit", grouped(count)),
        };
        writeln!(io::stderr(), "note: no further step follows: {standing}")?;
    }
    Ok(())
}
