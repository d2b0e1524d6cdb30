//! The hints of a retry: the idea, what the clues show, and then the colors of the best guess.

use itertools::Itertools;

use crate::coach::mastermind::fresh_deductions;
use crate::rules::words::listed;
use crate::screens::GuessToRetry;
use crate::screens::mastermind::hints::Hint;
use crate::solvers::Stop;
use crate::solvers::mastermind::SolveError;

const MOST_DEDUCTIONS: usize = 2;

pub fn hints(turn: &GuessToRetry, stop: &Stop) -> Result<Vec<Hint>, SolveError> {
    let GuessToRetry { rules, earlier, review } = turn;
    let mut hints = Vec::new();
    if let Some(idea) = review.explanation.as_ref().and_then(|explanation| explanation.idea) {
        hints.push(Hint::plain(idea.rule().to_owned()));
    }

    let turns = [earlier.len(); MOST_DEDUCTIONS];
    for citation in fresh_deductions(rules.size(), earlier, &turns, &[], stop)?.iter().flatten() {
        hints.push(Hint::citing(citation, earlier, "guess", "guesses"));
    }

    let best = &review.best;
    let kind = if best.parts.can_win() { "fits every clue" } else { "is a probe" };
    let colors = listed(best.guess.colors().iter().sorted().dedup(), "and");
    hints.push(Hint::plain(format!("A best guess {kind}, and uses {colors}.")));
    Ok(hints)
}
