//! A rough way to play out a guess, for sets too large to search. It rates only a few possible codes
//! at each turn, so the best play finds at least as many in time.

use super::error::SolveError;
use super::greedy;
use super::kernel::CodeSet;
use super::limit::GuessesLeft;
use super::measure::Measure;
use super::packed::Packed;
use super::plan::Plan;
use super::workspace::{Workspace, work};

/// The most codes that a hint can afford to play out so.
pub(super) const MAX_CODES: u32 = 40_000;
/// How many codes of a set are rated as guesses.
const RATED: usize = 64;

/// The plan that starts with `guess`. There must be two or more guesses left.
pub(super) fn after(
    workspace: &Workspace,
    codes: &[Packed],
    guess: Packed,
    left: GuessesLeft,
) -> Result<Plan, SolveError> {
    workspace.charge(work::STEP + 3 * work::LISTING * codes.len() as u64);
    let left = left.after_guess();
    let mut plan = Plan::first_guess(codes.len() as u32);
    for (_, part) in CodeSet::new(workspace.size, codes.to_vec()).split(guess).parts() {
        if part.len() <= 2 || left == GuessesLeft::ONE {
            plan.add_part(Plan::one_by_one(part.len(), left));
            continue;
        }
        let spread = part.iter().copied().step_by(part.len().div_ceil(RATED));
        let guesses = CodeSet::new(workspace.size, spread.collect());
        let next = greedy::choose_among(workspace, part, &guesses, Measure::for_ranking(left))?;
        plan.add_part(after(workspace, part, next, left)?);
    }
    Ok(plan)
}
