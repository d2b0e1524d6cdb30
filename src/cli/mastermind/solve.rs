use std::io::{self, Write};

use serde_json::json;

use crate::cli::progress::with_progress;
use crate::cli::{Failure, Shared};
use crate::rules::mastermind::{Clue, Size};
use crate::rules::words::listed;
use crate::solvers::Stop;
use crate::solvers::mastermind::{Basis, Candidates, Strategy, smallest_conflict};

/// The most codes that `--json` lists.
const LISTED_CODES: u32 = 100;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegfall mastermind solve --preset classic rrbb=1,0 ggyo=1,2")]
pub(super) struct Args {
    /// simple, minimax, parts, expected, entropy, optimal or best
    #[arg(long, value_name = "S", default_value_t)]
    strategy: Strategy,
    /// The guesses so far, each with its answer: GUESS=PERFECT,OTHER
    #[arg(value_name = "CLUE")]
    clues: Vec<String>,
}

pub(super) fn run(args: Args, size: Size, shared: &Shared) -> Result<(), Failure> {
    let clues = parse_clues(size, &args.clues)?;
    let stop = Stop::new();
    let candidates = Candidates::new(size, &clues, &stop).map_err(Failure::message)?;
    if candidates.count() == 0 {
        return Err(report_conflict(size, &clues, shared)?);
    }
    let suggestion = with_progress("Searching", None, |_| candidates.suggest(args.strategy, &stop))
        .map_err(Failure::message)?;
    let codes = candidates.list(LISTED_CODES);
    let json = json!({
        "remaining": candidates.count(),
        "guess": suggestion.guess.to_string(),
        "strategy": args.strategy.name(),
        "basis": suggestion.basis.name(),
        "possible": suggestion.parts.can_win(),
        "worst_case": suggestion.parts.worst_case(),
        "expected_left": suggestion.parts.expected_left(),
        "codes": codes.map(|codes| codes.iter().map(ToString::to_string).collect::<Vec<_>>()),
    });
    shared.print(format!("remaining {}\nguess {}", candidates.count(), suggestion.guess), json)?;
    if suggestion.basis == Basis::Sampled && !shared.json {
        writeln!(io::stderr(), "note: the count is exact, but the guess comes from a sample")?;
    }
    Ok(())
}

/// An argument is one clue, or a whole line of them as `mastermind puzzle` prints it.
fn parse_clues(size: Size, arguments: &[String]) -> Result<Vec<Clue>, Failure> {
    let texts = arguments.iter().flat_map(|argument| match argument.matches('=').count() {
        1 => vec![argument.as_str()],
        0 if !argument.trim().is_empty() => vec![argument.as_str()],
        _ => argument.split_whitespace().collect(),
    });
    let parse = |(text, number): (&str, usize)| {
        size.parse_clue(text)
            .map_err(|cause| Failure::Message(format!("in clue {number}: {cause}")))
    };
    texts.zip(1..).map(parse).collect()
}

fn report_conflict(size: Size, clues: &[Clue], shared: &Shared) -> Result<Failure, Failure> {
    let places = with_progress("Searching", None, |_| smallest_conflict(size, clues, &Stop::new()))
        .map_err(Failure::message)?
        .unwrap_or_default();
    let named =
        listed(places.iter().map(|&place| format!("{} ({})", place + 1, clues[place])), "and");
    let message = match places.len() {
        1 => format!("no code fits clue {named}"),
        _ => format!("clues {named} conflict: no code fits them together"),
    };
    if !shared.json {
        return Ok(Failure::Message(message));
    }
    let conflict: Vec<String> = places.iter().map(|&place| clues[place].to_string()).collect();
    shared.print("", json!({ "error": message, "remaining": 0, "conflict": conflict }))?;
    Ok(Failure::Message(message))
}
