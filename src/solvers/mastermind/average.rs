use super::candidates::Candidates;
use super::choice::Basis;
use super::error::SolveError;
use super::{best, book, per_peg};
use crate::rules::mastermind::Rules;
use crate::solvers::Stop;

/// Some tenths of a second.
const BUDGET: u64 = 8 * best::HINT_BUDGET;
/// Beyond this many codes, the budget is too small to play them all out.
const MAX_CODES: u32 = 20_000;

/// How many guesses the strongest known play takes, averaged over the secrets.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Average {
    /// The number of guesses.
    pub guesses: f64,
    /// Whether no strategy can do better.
    pub is_optimal: bool,
}

/// The average under these rules, or `None` unless the book has it or a search finds it well within
/// a second. A secret that is not found in time counts the guesses that the limit allows.
pub fn best_average(rules: impl Into<Rules>, stop: &Stop) -> Result<Option<Average>, SolveError> {
    let rules = rules.into();
    let candidates = Candidates::with_rules(rules, &[], stop)?;
    let choice = match book::look_up(&candidates) {
        _ if rules.guess_limit() == Some(1) => {
            return Ok(Some(Average { guesses: 1.0, is_optimal: true }));
        }
        _ if rules.is_per_peg() => per_peg::choose(&candidates, stop)?,
        Some(choice) => choice,
        None if candidates.count() <= MAX_CODES => best::search(&candidates, BUDGET, stop)?,
        None => return Ok(None),
    };
    Ok(choice.plan.map(|plan| Average {
        guesses: f64::from(plan.total()) / f64::from(candidates.count()),
        is_optimal: choice.basis == Basis::Proven,
    }))
}
