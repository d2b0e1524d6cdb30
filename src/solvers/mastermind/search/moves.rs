//! The guesses that a search tries, and the bounds that their part sizes give.

use std::sync::Arc;

use super::{Halt, Known, Node, Search, Width};
use crate::solvers::mastermind::context::{MAX_LISTED_GUESSES, cost};
use crate::solvers::mastermind::kernel::{CodeSet, Rated};
use crate::solvers::mastermind::measure::Measure;
use crate::solvers::mastermind::packed::Packed;

/// Above this size, guesses that rate the same nearly always split a set in the same way.
const TELLING_SCORES: u32 = 40;

/// A guess to be tried.
pub(in crate::solvers::mastermind) struct Move {
    pub guess: Packed,
    /// Its total is at least this.
    pub bound: u32,
    pub can_win: bool,
    estimate: u64,
}

impl Search<'_> {
    /// The node's guesses, unless listing and scanning them would overrun the budget or the memory.
    fn guesses(&self, node: &Node) -> Result<Arc<CodeSet>, Halt> {
        let guesses = node.symmetry.guesses_for(node.set.codes());
        if let Some(list) = self.context.kept_list(&guesses) {
            self.afford(list.codes().len() as u64 * u64::from(node.len()))?;
            return Ok(list);
        }
        let count = guesses.count_at_most();
        self.afford(count * (cost::LISTING + u64::from(node.len())))?;
        if count > MAX_LISTED_GUESSES {
            Err(Halt::OutOfWork)
        } else {
            Ok(self.context.list(guesses))
        }
    }

    /// The least bound of any guess, which is the exact total if that guess leaves only pairs.
    pub(super) fn look_ahead(&self, node: &Node) -> Result<Known, Halt> {
        let (codes, sieve) = (node.set.codes(), node.bound());
        let (mut least, mut guess, mut is_exact) = (u64::MAX, codes[0], false);
        let mut scan = |guesses: &CodeSet, unbeatable: u64, cutoff| {
            self.context.scan(guesses, &node.secrets, sieve, cutoff, |rated| {
                (least, guess) = (rated.score, rated.guess);
                is_exact = rated.sizes.worst_case() <= 2;
                if least <= unbeatable { 0 } else { least }
            })?;
            Ok::<u64, Halt>(least)
        };
        // A probe scores 1, and 1 more for each code that cannot have an answer to itself.
        let best_probe = 1 + u64::from(node.len().saturating_sub(node.branching));
        let best_possible = scan(&node.set, best_probe.saturating_sub(2), u64::MAX)?;
        if best_possible > best_probe {
            let guesses = self.guesses(node)?;
            scan(&guesses, best_probe, best_possible)?;
        }
        let total = node.ideal_total() + least as u32;
        Ok(if is_exact { Known::Exactly(total) } else { Known::AtLeast(total, guess) })
    }

    /// The guesses whose total may be below `limit`, the most promising first.
    pub(in crate::solvers::mastermind) fn moves(
        &self,
        node: &mut Node,
        width: Width,
        limit: u32,
    ) -> Result<Vec<Move>, Halt> {
        let guesses = self.guesses(node)?;
        let (bound, estimate) = (node.bound(), Measure::Estimate.sieve());
        let to_move = |rated: &Rated| {
            let learns_nothing = !rated.sizes.can_win() && rated.sizes.worst_case() == node.len();
            (!learns_nothing).then(|| Move {
                guess: rated.guess,
                bound: node.ideal_total() + bound.score(rated.sizes) as u32,
                can_win: rated.sizes.can_win(),
                estimate: estimate.score(rated.sizes),
            })
        };
        let mut moves: Vec<Move> = Vec::new();
        let branching = match width {
            Width::All => {
                let Some(cutoff @ 1..) = limit.checked_sub(node.ideal_total()) else {
                    return Ok(moves);
                };
                self.context.scan(&guesses, &node.secrets, bound, cutoff.into(), |rated| {
                    moves.extend(to_move(&rated));
                    cutoff.into()
                })?
            }
            Width::Best(width) => {
                self.context.scan(&guesses, &node.secrets, estimate, u64::MAX, |rated| {
                    let place = moves.partition_point(|earlier| earlier.estimate <= rated.score);
                    let is_twin = node.len() > TELLING_SCORES
                        && moves[..place].last().is_some_and(|twin| twin.estimate == rated.score);
                    if !is_twin && let Some(candidate) = to_move(&rated) {
                        moves.insert(place, candidate);
                        moves.truncate(width);
                    }
                    // Never 0, which would end the scan before it has seen the full branching.
                    moves.get(width - 1).map_or(u64::MAX, |last| last.estimate.max(1))
                })?
            }
        };
        moves.retain(|candidate| candidate.bound < limit);
        moves.sort_by_key(|candidate| candidate.estimate);
        node.branching = branching.clamp(1, node.branching);
        Ok(moves)
    }
}
