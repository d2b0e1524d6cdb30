//! `pegfall mastermind solve`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::clues::Answers;
use super::strategy::start_threads;
use super::{as_typed, clues};
use crate::cli::shared::with_progress;
use crate::cli::{Failure, Shared};
use crate::coach::mastermind::chance_in_words;
use crate::rules::mastermind::{Clue, Rules};
use crate::rules::words::listed;
use crate::solvers::Stop;
use crate::solvers::mastermind::{
    Basis, Candidates, InTime, Strategy, smallest_conflict, suspects,
};

/// The most codes that `--json` lists.
const LISTED_CODES: u32 = 100;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegfall mastermind solve --preset classic rrbb=1,0 ggyo=1,2")]
pub(super) struct Args {
    /// simple, minimax, parts, expected, entropy, optimal or best
    #[arg(long, value_name = "S", default_value_t)]
    strategy: Strategy,
    /// The guesses so far, each with its answer: GUESS=PERFECT,OTHER, or =1A2B, =BWW, =1 black 2 white
    #[arg(value_name = "CLUE")]
    clues: Vec<String>,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    if rules.is_per_peg() && !args.strategy.plays_per_peg() {
        return Err(Failure::usage("with --feedback per-peg, the strategies are best and simple"));
    }
    let names = rules.names();
    let typed = as_typed(rules, args.clues.first().map_or("", String::as_str));
    let clues = parse_clues(typed, &args.clues)?;
    let stop = Stop::new();
    let candidates = Candidates::with_rules(rules, &clues, &stop).map_err(Failure::message)?;
    if candidates.count() == 0 {
        return fail_with_conflict(if shared.json { rules } else { typed }, &clues, shared);
    }
    let suggest = || with_progress("Searching", None, |_| candidates.suggest(args.strategy, &stop));
    let suggestion = match args.strategy {
        Strategy::Optimal => start_threads(None)?.install(suggest),
        _ => suggest(),
    };
    let suggestion = suggestion.map_err(Failure::message)?;
    let codes = candidates.list(LISTED_CODES);
    let guess = names.code(suggestion.guess);
    let mut json = json!({
        "remaining": candidates.count(),
        "guess": guess,
        "strategy": args.strategy.name(),
        "basis": suggestion.basis.name(),
        "possible": suggestion.parts.can_win(),
        "worst_case": suggestion.parts.worst_case(),
        "expected_left": suggestion.parts.expected_left(),
        "codes": codes.map(|codes| codes.iter().map(|&code| names.code(code)).collect::<Vec<_>>()),
    });
    add_chance(&mut json, suggestion.in_time, candidates.count());
    shared.print(format!("remaining {}\nguess {guess}", candidates.count()), json)?;
    if shared.json {
        return Ok(());
    }
    if let Some(chance) = chance_in_words(suggestion.in_time, candidates.count()) {
        writeln!(io::stderr(), "note: the chance of finishing in time is {chance}")?;
    }
    if suggestion.basis == Basis::Sampled {
        writeln!(io::stderr(), "note: the count is exact, but the guess comes from a sample")?;
    }
    Ok(())
}

pub(super) fn parse_clues(rules: Rules, arguments: &[String]) -> Result<Vec<Clue>, Failure> {
    let texts = clues::split(arguments, rules, Answers::Required);
    let clues = rules.parse_clues(&texts).zip(1..).map(|(clue, number)| {
        clue.map_err(|cause| Failure::Message(format!("in clue {number}: {cause}")))
    });
    clues.collect()
}

pub(super) fn fail_with_conflict(
    rules: Rules,
    clues: &[Clue],
    shared: &Shared,
) -> Result<(), Failure> {
    let written = |place: usize| rules.names().clue(clues[place]);
    let stop = &Stop::new();
    let (places, suspects) = with_progress("Searching", None, |_| {
        (smallest_conflict(rules, clues, stop), suspects(rules, clues, stop))
    });
    let places = places.map_err(Failure::message)?.unwrap_or_default();
    let suspects = suspects.map_err(Failure::message)?;
    let named =
        listed(places.iter().map(|&place| format!("{} ({})", place + 1, written(place))), "and");
    let message = match places.len() {
        1 => format!("no code fits clue {named}"),
        _ => format!("clues {named} conflict: no code fits them together"),
    };
    if shared.json {
        let conflict: Vec<String> = places.iter().map(|&place| written(place)).collect();
        shared.print("", json!({ "error": message, "remaining": 0, "conflict": conflict }))?;
    }
    let rows = listed(suspects.rows.iter().map(|row| row + 1), "or");
    Err(Failure::Message(match suspects.wrong_answers {
        1 if suspects.rows == places => message,
        1 => format!("{message}. If only one answer is wrong, it is that of clue {rows}"),
        wrong => format!("{message}. At least {wrong} answers are wrong"),
    }))
}

/// Adds the chance of finishing in time to a result, if it is in doubt.
pub(super) fn add_chance(result: &mut Value, in_time: InTime, codes: u32) {
    if in_time.codes() < codes {
        result["chance"] = json!(f64::from(in_time.codes()) / f64::from(codes));
        result["chance_is"] = json!(match in_time {
            InTime::Exactly(_) => "exact",
            InTime::AtLeast(_) => "at least",
            InTime::AtMost(_) => "at most",
        });
    }
}
