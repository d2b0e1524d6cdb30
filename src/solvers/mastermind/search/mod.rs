//! Branch and bound on the total number of guesses that a set of secrets takes.
//!
//! With every guess in view the result is a proof. With a [`Width`] of a few guesses, the same
//! search is a strong heuristic, and its totals are ones that can be reached.

mod memo;
mod moves;
mod proof;

use std::sync::atomic::{AtomicU32, Ordering};

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::answers::Answers;
use super::context::{Context, Effort, cost};
use super::error::{SolveError, check};
use super::kernel::{CodeSet, Secrets};
use super::measure::{Measure, Sieve};
use super::packed::Packed;
use super::symmetry::Symmetry;
use memo::{Known, Memo};
use moves::Move;
pub(super) use proof::Prover;

/// A limit that every total is below.
pub(super) const NO_LIMIT: u32 = u32::MAX / 2;
/// Sets up to this size are solved exactly at any width.
const SMALL_SET: usize = 10;
/// From this size on, a set's guesses are shared among threads.
const PARALLEL_SET: usize = 64;
/// Below this size, listing the guesses costs enough that a first total should come before it.
const TRY_FIRST_SET: usize = 48;

/// How many of a set's guesses are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Width {
    Best(usize),
    All,
}

/// Why a search ended early.
#[derive(Debug)]
pub(super) enum Halt {
    OutOfWork,
    Failed(SolveError),
}

impl From<SolveError> for Halt {
    fn from(error: SolveError) -> Self {
        Self::Failed(error)
    }
}

/// The result, or `None` if the work ran out first.
pub(super) fn within_budget<T>(result: Result<T, Halt>) -> Result<Option<T>, SolveError> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Halt::OutOfWork) => Ok(None),
        Err(Halt::Failed(error)) => Err(error),
    }
}

/// A set of possible secrets, ready to be split and to have guesses rated against it.
pub(super) struct Node<'a> {
    set: CodeSet,
    secrets: Secrets,
    symmetry: &'a Symmetry,
    /// No guess has more losing answers than this, here or in any subset.
    branching: u32,
}

impl Node<'_> {
    fn len(&self) -> u32 {
        self.secrets.len() as u32
    }

    fn bound(&self) -> &'static Sieve {
        Measure::Bound { branching: self.branching }.sieve()
    }

    /// The total if one of the codes tells all the others apart. Scores count up from it.
    fn ideal_total(&self) -> u32 {
        2 * self.len() - 1
    }
}

pub(super) struct Search<'a> {
    context: &'a Context<'a>,
    width: Width,
    memo: Memo,
}

impl<'a> Search<'a> {
    pub(super) fn new(context: &'a Context, width: Width) -> Self {
        Self { context, width, memo: Memo::new() }
    }

    pub(super) fn root<'s>(&self, codes: &[Packed], symmetry: &'s Symmetry) -> Node<'s> {
        self.node(codes, symmetry, Answers::of(self.context.size.pegs()).count as u32 - 1)
    }

    fn node<'s>(&self, codes: &[Packed], symmetry: &'s Symmetry, branching: u32) -> Node<'s> {
        let size = self.context.size;
        let (set, secrets) = (CodeSet::new(size, codes.to_vec()), Secrets::new(codes, size.pegs()));
        self.context.charge(2 * cost::LISTING * codes.len() as u64);
        Node { set, secrets, symmetry, branching }
    }

    fn afford(&self, work: u64) -> Result<(), Halt> {
        check(self.context.stop)?;
        match self.context.effort {
            Effort::UpTo(budget) if self.context.work() + work > budget => Err(Halt::OutOfWork),
            _ => Ok(()),
        }
    }

    fn width_for(&self, codes: &[Packed]) -> Width {
        if codes.len() <= SMALL_SET { Width::All } else { self.width }
    }

    /// The total when `guess` comes first, if that is below `limit`.
    ///
    /// The parts' bounds are raised in three rounds, each dearer than the last: by size or from the
    /// table, by a look one guess ahead, and by solving. Most guesses fail in the first two.
    pub(super) fn try_guess(
        &self,
        node: &Node,
        guess: Packed,
        limit: u32,
    ) -> Result<Option<u32>, Halt> {
        self.context.charge(cost::STEP + cost::LISTING * u64::from(node.len()));
        self.afford(0)?;
        let partition = node.set.split(guess);
        let by_size = node.bound();
        let mut total = node.len();
        let mut open = Vec::with_capacity(node.branching as usize);
        for (_, codes) in partition.parts() {
            let known = if codes.len() > 2 { self.memo.get(codes) } else { None };
            let least = codes.len() as u32 + by_size.weight(codes.len() as u32) as u32;
            let bound = known.map_or(least, Known::bound);
            total += bound;
            if codes.len() > 2 && !matches!(known, Some(Known::Exactly(_))) {
                open.push((codes, bound, known));
            }
        }
        if total >= limit {
            return Ok(None);
        }

        let symmetry = node.symmetry.after(guess);
        open.sort_by_key(|(codes, ..)| std::cmp::Reverse(codes.len()));
        for (codes, bound, known) in &mut open {
            if known.is_none() && self.width_for(codes) == Width::All {
                let child = self.node(codes, &symmetry, node.branching);
                let found = self.look_ahead(&child)?;
                self.memo.put(codes, found);
                total = total - *bound + found.bound();
                (*bound, *known) = (found.bound(), Some(found));
                if total >= limit {
                    return Ok(None);
                }
            }
        }
        for (codes, bound, known) in open {
            if !matches!(known, Some(Known::Exactly(_))) {
                let others = total - bound;
                let child = self.node(codes, &symmetry, node.branching);
                let Some(exact) = self.solve(child, known, limit - others)? else {
                    return Ok(None);
                };
                total = others + exact;
            }
        }
        Ok(Some(total))
    }

    /// The least total for the node, if that is below `limit`.
    fn solve(&self, mut node: Node, known: Option<Known>, limit: u32) -> Result<Option<u32>, Halt> {
        let width = self.width_for(node.set.codes());
        let floor = known.map_or(0, Known::bound);
        let mut best = limit;
        let mut tried = None;
        if let Some(Known::AtLeast(_, guess)) = known
            && width == Width::All
            && node.set.codes().len() < TRY_FIRST_SET
        {
            best = self.try_guess(&node, guess, best)?.unwrap_or(best);
            tried = Some(guess);
        }
        if best > floor {
            let mut moves = self.moves(&mut node, width, best)?;
            moves.retain(|candidate| Some(candidate.guess) != tried);
            best = self.least_total(&node, &moves, floor, best)?;
        }
        let first = match known {
            Some(Known::AtLeast(_, guess)) => guess,
            _ => node.set.codes()[0],
        };
        let found = if best < limit { Known::Exactly(best) } else { Known::AtLeast(limit, first) };
        self.memo.put(node.set.codes(), found);
        Ok((best < limit).then_some(best))
    }

    /// The least total of any of `moves`, or else `limit`. No total is below `floor`.
    fn least_total(
        &self,
        node: &Node,
        moves: &[Move],
        floor: u32,
        limit: u32,
    ) -> Result<u32, Halt> {
        let best = AtomicU32::new(limit);
        let improve = |candidate: &Move| {
            let limit = best.load(Ordering::Relaxed);
            if candidate.bound.max(floor) < limit
                && let Some(total) = self.try_guess(node, candidate.guess, limit)?
            {
                best.fetch_min(total, Ordering::Relaxed);
            }
            Ok::<(), Halt>(())
        };
        // The first move is usually the best, and its total cuts the others short.
        let (first, rest) = moves.split_at(moves.len().min(1));
        first.iter().try_for_each(improve)?;
        if self.context.effort == Effort::Unlimited && node.set.codes().len() >= PARALLEL_SET {
            rest.iter().par_bridge().try_for_each(improve)?;
        } else {
            rest.iter().try_for_each(improve)?;
        }
        Ok(best.into_inner())
    }
}
