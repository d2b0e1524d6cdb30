//! The hints of a retry: the idea, what the clues show, and then the colors of the best guess.

use itertools::Itertools;

use crate::rules::words::listed;
use crate::screens::GuessToRetry;
use crate::screens::mastermind::hints::Hint;
use crate::solvers::Stop;
use crate::solvers::mastermind::SolveError;

pub fn hints(turn: &GuessToRetry, stop: &Stop) -> Result<Vec<Hint>, SolveError> {
    let GuessToRetry { rules, earlier, review } = turn;
    let mut hints = Vec::new();
    if let Some(idea) = review.explanation.as_ref().and_then(|explanation| explanation.idea) {
        hints.push(Hint::plain(idea.rule().to_owned()));
    }
    hints.extend(Hint::deductions(*rules, earlier, stop)?);

    let best = &review.best;
    let kind = if best.parts.can_win() { "fits every clue" } else { "is a probe" };
    let colors = best.guess.colors().iter().sorted().dedup();
    let colors = listed(colors.map(|&color| rules.names().name(color)), "and");
    hints.push(Hint::plain(format!("A best guess {kind}, and uses {colors}.")));
    Ok(hints)
}
