//! The `best` strategy: ever wider searches, until one is a proof or the budget is spent.

use super::answers::MAX_ANSWERS;
use super::context::{Context, Effort, MAX_LISTED_GUESSES, cost};
use super::error::SolveError;
use super::kernel::CodeSet;
use super::measure::Measure;
use super::packed::Packed;
use super::search::{Halt, NO_LIMIT, Prover, Search, Width, within_budget};
use super::symmetry::{DistinctGuesses, Symmetry};
use super::{Basis, Candidates, book, greedy, sample};
use crate::solvers::Stop;

/// The work that a hint may spend on searching.
pub(super) const HINT_BUDGET: u64 = 160_000_000;
/// The same for the small sizes that are no preset. They have no book, but may take longer.
const SMALL_SIZE_BUDGET: u64 = 700_000_000;
/// The most work for rating every guess once. Beyond it the guess comes from a sample.
const RATING_BUDGET: u64 = 600_000_000;
/// The most codes that a hint lists.
const MAX_CODES: u32 = 1 << 18;
/// Up to this many codes, a proof is usually quicker than the narrow searches before it.
const QUICK_PROOF: usize = 40;

/// How many first guesses each pass tries, and how many in every later position.
const PASSES: [(Width, Width); 6] = [
    (Width::Best(8), Width::Best(1)),
    (Width::Best(32), Width::Best(1)),
    (Width::Best(16), Width::Best(4)),
    (Width::Best(64), Width::Best(12)),
    (Width::Best(200), Width::Best(40)),
    (Width::All, Width::All),
];

/// What a search found.
pub(super) struct Found {
    pub(super) guess: Packed,
    /// The guesses that all the codes then take, if the search got as far as playing them out.
    pub(super) total: Option<u32>,
    pub(super) basis: Basis,
}

pub(super) fn choose(candidates: &Candidates, stop: &Stop) -> Result<Found, SolveError> {
    if let Some(found) = book::look_up(candidates) {
        return Ok(found);
    }
    let size = candidates.size();
    let is_small = Prover::can_finish(size) && book::preset_of(size).is_none();
    search(candidates, if is_small { SMALL_SIZE_BUDGET } else { HINT_BUDGET }, stop)
}

/// The guesses worth rating, and whether a hint can afford to rate them all against every code.
pub(super) fn survey(candidates: &Candidates, symmetry: &Symmetry) -> (DistinctGuesses, bool) {
    let guesses = symmetry.guesses(candidates.facts().present(), candidates.count() as usize);
    let (codes, listed) = (candidates.count(), guesses.count_at_most());
    let affordable = codes <= MAX_CODES
        && listed <= MAX_LISTED_GUESSES
        && listed * (u64::from(codes) + cost::LISTING + cost::RATING) <= RATING_BUDGET;
    (guesses, affordable)
}

/// The best guess that `budget` finds without the book. There must be a code that fits.
pub(super) fn search(
    candidates: &Candidates,
    budget: u64,
    stop: &Stop,
) -> Result<Found, SolveError> {
    let context = Context::new(candidates.size(), Effort::UpTo(budget), stop);
    if let Some(found) = near_perfect_split(candidates) {
        return Ok(found);
    }
    let symmetry = Symmetry::new(candidates.size(), candidates.clues());
    let (guesses, affordable) = survey(candidates, &symmetry);
    if !affordable {
        let guess = sample::choose(&context, candidates, &guesses, Measure::Estimate)?;
        // As no possible code splits the set that well, a probe that tells all apart is optimal.
        let is_perfect = candidates.count() < MAX_ANSWERS as u32
            && candidates.part_sizes(guess.unpack(context.size))?.worst_case() == 1;
        let basis = if is_perfect { Basis::Proven } else { Basis::Sampled };
        return Ok(Found { guess, total: None, basis });
    }

    let codes = CodeSet::new(context.size, candidates.packed());
    let guess = greedy::choose(&context, &codes, &symmetry, Measure::Estimate.sieve())?;
    let mut found = Found { guess, total: None, basis: Basis::Searched };
    // Playing out one guess rates every guess about three more times.
    if 4 * context.work() > budget {
        return Ok(found);
    }
    let quick = [PASSES[0], PASSES[PASSES.len() - 1]];
    for &(first, later) in if codes.codes().len() <= QUICK_PROOF { &quick[..] } else { &PASSES } {
        let search = Search::new(&context, later);
        let pass = improve(&search, codes.codes(), &symmetry, first, &mut found);
        if within_budget(pass)?.is_none() {
            return Ok(found);
        }
    }
    Ok(Found { basis: Basis::Proven, ..found })
}

/// A possible code that leaves at most one pair together is optimal: no probe can do better.
fn near_perfect_split(candidates: &Candidates) -> Option<Found> {
    let codes = candidates.list(MAX_ANSWERS as u32)?;
    let set = CodeSet::new(candidates.size(), codes.iter().copied().map(Packed::from).collect());
    let rate = |&guess| (Measure::Parts.score(&set.part_sizes(guess)) as u32, guess);
    let (extra, guess) = codes.iter().map(rate).min().filter(|&(extra, _)| extra <= 1)?;
    let total = 2 * candidates.count() - 1 + extra;
    Some(Found { guess: guess.into(), total: Some(total), basis: Basis::Proven })
}

/// Replaces `found` with each guess that beats it. The leader is searched first, so that the
/// others have to beat what this width makes of it.
fn improve(
    search: &Search,
    codes: &[Packed],
    symmetry: &Symmetry,
    width: Width,
    found: &mut Found,
) -> Result<(), Halt> {
    let mut node = search.root(codes, symmetry);
    let leader = found.guess;
    let mut limit = found.total.unwrap_or(NO_LIMIT);
    limit = search.try_guess(&node, leader, limit)?.unwrap_or(limit);
    found.total = Some(limit);
    for candidate in search.moves(&mut node, width, limit)? {
        if candidate.guess != leader
            && candidate.bound < limit
            && let Some(total) = search.try_guess(&node, candidate.guess, limit)?
        {
            limit = total;
            (found.guess, found.total) = (candidate.guess, Some(total));
        }
    }
    Ok(())
}
