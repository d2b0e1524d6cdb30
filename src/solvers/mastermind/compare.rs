//! How much worse one guess is than another.

use super::best::{HINT_BUDGET, survey};
use super::context::{Context, Effort};
use super::error::SolveError;
use super::measure::Measure;
use super::search::{NO_LIMIT, Search, Width, within_budget};
use super::symmetry::Symmetry;
use super::{Basis, Candidates, Suggestion};
use crate::rules::mastermind::Code;
use crate::solvers::Stop;

const WIDTHS: [Width; 4] = [Width::Best(1), Width::Best(4), Width::Best(16), Width::All];

/// How many more guesses a game takes, averaged over the secrets, after one guess than another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Loss {
    /// From 0, for a guess that is at least as good. One that tells nothing loses 1.
    pub(crate) guesses: f64,
    /// Whether both were followed by proven optimal play.
    pub(crate) is_exact: bool,
}

impl Candidates {
    /// What playing `guess` in place of `best` costs. Both are searched equally far, or if that is
    /// too much work, both are estimated from their part sizes.
    pub(crate) fn loss(
        &self,
        guess: Code,
        best: &Suggestion,
        stop: &Stop,
    ) -> Result<Loss, SolveError> {
        let is_proven = best.basis == Basis::Proven;
        let sizes = self.part_sizes(guess)?;
        if guess == best.guess {
            return Ok(Loss { guesses: 0.0, is_exact: is_proven });
        } else if !sizes.can_win() && sizes.worst_case() == self.count() {
            return Ok(Loss { guesses: 1.0, is_exact: true });
        }
        let estimate = Measure::Estimate;
        let useless = estimate.weight(self.count()) + estimate.probe_cost();
        let (score, best_score) = (estimate.score(&sizes), estimate.score(&best.parts));
        let guesses = score.saturating_sub(best_score) as f64 / (useless - best_score) as f64;
        let mut loss = Loss { guesses, is_exact: self.count() <= 2 };

        let symmetry = Symmetry::new(self.size(), self.clues());
        if loss.is_exact || !survey(self, &symmetry).1 {
            return Ok(loss);
        }
        let context = Context::new(self.size(), Effort::UpTo(2 * HINT_BUDGET), stop);
        let codes = self.packed();
        let mut totals = [NO_LIMIT; 2];
        for width in WIDTHS {
            let search = Search::new(&context, width);
            let node = search.root(&codes, &symmetry);
            for (total, guess) in totals.iter_mut().zip([guess, best.guess]) {
                match within_budget(search.try_guess(&node, guess.into(), *total))? {
                    Some(lower) => *total = lower.unwrap_or(*total),
                    None => return Ok(loss),
                }
            }
            let guesses = f64::from(totals[0].saturating_sub(totals[1])) / f64::from(self.count());
            // Equal parts nearly always mean the same guess under other names, which a narrow search
            // can tell apart only by how its ties happen to fall.
            if score != best_score || width == Width::All {
                loss = Loss { guesses, is_exact: is_proven && width == Width::All };
            }
        }
        Ok(loss)
    }
}
