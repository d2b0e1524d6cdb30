//! Choosing guesses under per-peg feedback, whose answers are too many for the kernel's bytes.
//!
//! Each answer tells much, so games are short and a plain search goes far. As in `best`, ever wider
//! searches run until one is a proof or the budget is spent.

mod rating;
mod search;

use super::candidates::Candidates;
use super::choice::{Basis, Choice};
use super::error::{Halt, SolveError, check_stop, within_budget};
use super::limit::GuessesLeft;
use super::packed::Packed;
use super::plan::{MISS, NO_CUTOFF, Plan};
use super::sample::neighbor;
use super::workspace::{Effort, Workspace};
use crate::rules::seeded_rng;
use crate::solvers::Stop;
use rating::{Rater, Secret};
use search::{Search, Turn};

/// The answers that one hint may work out.
const BUDGET: u64 = 25_000_000;
const EVERY_GUESS: usize = usize::MAX;
const WIDTHS: [usize; 3] = [1, 6, EVERY_GUESS];
/// More codes than this cannot be played out within the budget.
const MOST_SEARCHED_CODES: u32 = 6000;
/// Beyond the search: the codes that are drawn, and the answers that go into rating guesses on them.
const SAMPLED_CODES: u32 = 3000;
const SAMPLE_BUDGET: usize = 6_000_000;
const MOST_SAMPLED_GUESSES: usize = 20_000;

/// The guess for a hint. There must be a code that fits, and two or more guesses left.
pub(super) fn choose(candidates: &Candidates, stop: &Stop) -> Result<Choice, SolveError> {
    let found = widen(candidates, stop, &|search, turn| search.best(turn, NO_CUTOFF))?;
    match found {
        Some((Some((guess, plan)), is_proof)) => {
            let basis = if is_proof { Basis::Proven } else { Basis::Searched };
            Ok(Choice { guess, plan: Some(plan), basis })
        }
        _ => Ok(Choice::new(from_a_sample(candidates, stop)?, Basis::Sampled)),
    }
}

/// What the widest search that the budget allows makes of both guesses, and whether that is proven.
pub(super) fn play_out(
    candidates: &Candidates,
    guesses: [Packed; 2],
    stop: &Stop,
) -> Result<Option<([Plan; 2], bool)>, SolveError> {
    widen(candidates, stop, &|search, turn| {
        let [first, second] = guesses.map(|guess| search.try_guess(turn, guess, NO_CUTOFF));
        Ok([first?, second?].map(|plan| plan.expect("every guess has a plan")))
    })
}

/// Whether some play is sure to find the code with the guesses that are `left`.
pub(super) fn can_finish(
    candidates: &Candidates,
    left: GuessesLeft,
    workspace: &Workspace,
) -> Result<bool, Halt> {
    let secrets = &Secret::list(candidates.packed(), candidates.size().pegs());
    let turn = Turn { secrets, symmetry: &candidates.symmetry(), left };
    Ok(Search::new(workspace, EVERY_GUESS).best(&turn, MISS)?.is_some())
}

/// The result of the widest pass that ends within the budget, and whether it tried every guess.
fn widen<T>(
    candidates: &Candidates,
    stop: &Stop,
    pass: &dyn Fn(&mut Search, &Turn) -> Result<T, Halt>,
) -> Result<Option<(T, bool)>, SolveError> {
    if candidates.count() > MOST_SEARCHED_CODES {
        return Ok(None);
    }
    let workspace = &Workspace::new(candidates.size(), Effort::UpTo(BUDGET), stop);
    let secrets = &Secret::list(candidates.packed(), candidates.size().pegs());
    let turn = Turn { secrets, symmetry: &candidates.symmetry(), left: candidates.guesses_left() };
    let mut widest = None;
    for width in WIDTHS {
        match within_budget(pass(&mut Search::new(workspace, width), &turn))? {
            Some(result) => widest = Some((result, width == EVERY_GUESS)),
            None => break,
        }
    }
    Ok(widest)
}

/// Rates codes that fit against a sample of them, and then climbs from the best by small changes.
fn from_a_sample(candidates: &Candidates, stop: &Stop) -> Result<Packed, SolveError> {
    let size = candidates.size();
    let left = candidates.guesses_left();
    let rng = &mut seeded_rng(candidates.count().into());
    let secrets = Secret::list(candidates.sample(SAMPLED_CODES, rng), size.pegs());
    let tries = (SAMPLE_BUDGET / secrets.len()).min(MOST_SAMPLED_GUESSES);
    let mut rater = Rater::new(size.pegs());
    let fitting = candidates.sample(tries as u32 / 4, rng);
    let ratings = fitting.iter().map(|&guess| rater.rate(guess, &secrets, left));
    let mut leader = ratings.min().expect("a code fits");
    for _ in fitting.len()..tries {
        check_stop(stop)?;
        leader = leader.min(rater.rate(neighbor(size, leader.guess, rng), &secrets, left));
    }
    Ok(leader.guess)
}
