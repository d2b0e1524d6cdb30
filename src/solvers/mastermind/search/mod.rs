//! Branch and bound on the [`Cost`] of a set of secrets.
//!
//! With every guess in view the result is a proof. With a [`Width`] of a few guesses, the same
//! search is a strong heuristic, and its costs are ones that can be reached.

mod memo;
mod node;

use std::cmp::Reverse;
use std::sync::Mutex;

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::error::Halt;
use super::limit::GuessesLeft;
use super::packed::Packed;
use super::plan::{Cost, Plan};
use super::workspace::{Effort, Workspace, work};
use memo::Known;
pub(super) use memo::Memo;
use node::Lead;
pub(super) use node::{Node, Width};

/// Sets up to this size are solved exactly at any width.
const SMALL_SET: usize = 10;
/// From this size on, a set's guesses are shared among threads.
const PARALLEL_SET: usize = 64;
/// Below this size, listing the guesses costs enough that a first plan should come before it.
const TRY_FIRST_SET: usize = 48;

pub(super) struct Search<'a> {
    pub(super) workspace: &'a Workspace<'a>,
    pub(super) width: Width,
    /// Only searches of the same width may share one.
    pub(super) memo: &'a Memo,
}

/// A part of a guess that has no plan yet.
struct OpenPart<'a> {
    codes: &'a [Packed],
    bound: Cost,
    known: Option<Known>,
}

impl Search<'_> {
    fn width_for(&self, codes: &[Packed], left: GuessesLeft) -> Width {
        if codes.len() <= SMALL_SET || left == GuessesLeft::TWO { Width::All } else { self.width }
    }

    /// The best plan for the node, if it costs less than `cutoff`.
    pub(super) fn best_plan(&self, node: Node, cutoff: Cost) -> Result<Option<Plan>, Halt> {
        let known = match self.memo.get(node.codes(), node.left) {
            Some(known) => known,
            None => node.look_ahead()?,
        };
        match known {
            _ if known.bound() >= cutoff => Ok(None),
            Known::Exactly(plan) => Ok(Some(plan)),
            Known::AtLeast(..) => self.solve(node, Some(known), cutoff),
        }
    }

    /// The best plan that starts with `guess`, if it costs less than `cutoff`.
    ///
    /// The parts' bounds are raised in three rounds, each dearer than the last: by size or from the
    /// table, by a look one guess ahead, and by solving. Most guesses fail in the first two.
    pub(super) fn try_guess(
        &self,
        node: &Node,
        guess: Packed,
        cutoff: Cost,
    ) -> Result<Option<Plan>, Halt> {
        self.workspace.charge(work::STEP + work::LISTING * u64::from(node.len()));
        self.workspace.afford(0)?;
        let partition = node.set.split(guess);
        let left = node.left.after_guess();
        let by_size = node.bound();
        let mut plan = Plan::first_guess(node.len());
        let mut open = Vec::with_capacity(node.branching as usize);
        for (_, codes) in partition.parts() {
            if codes.len() <= 2 || left == GuessesLeft::ONE {
                plan.add_part(Plan::one_by_one(codes.len(), left));
                continue;
            }
            let least = codes.len() as Cost + by_size.weight(codes.len() as u32);
            match self.memo.get(codes, left) {
                Some(Known::Exactly(part)) => plan.add_part(part),
                known => {
                    open.push(OpenPart { codes, bound: known.map_or(least, Known::bound), known })
                }
            }
        }
        let mut open_bounds: Cost = open.iter().map(|part| part.bound).sum();
        if plan.cost + open_bounds >= cutoff {
            return Ok(None);
        }

        let symmetry = node.symmetry.after(guess);
        open.sort_by_key(|part| Reverse(part.codes.len()));
        for part in &mut open {
            if part.known.is_none() && self.width_for(part.codes, left) == Width::All {
                let known = node.child(part.codes, &symmetry).look_ahead()?;
                self.memo.put(part.codes, left, known);
                open_bounds = open_bounds - part.bound + known.bound();
                part.bound = known.bound();
                part.known = Some(known);
                if plan.cost + open_bounds >= cutoff {
                    return Ok(None);
                }
            }
        }

        for part in open {
            open_bounds -= part.bound;
            let solved = match part.known {
                Some(Known::Exactly(solved)) => Some(solved),
                known => {
                    let child = node.child(part.codes, &symmetry);
                    self.solve(child, known, cutoff - plan.cost - open_bounds)?
                }
            };
            let Some(solved) = solved else { return Ok(None) };
            plan.add_part(solved);
        }
        Ok(Some(plan))
    }

    /// The best plan for a node of which at most a bound is known, if it costs less than `cutoff`.
    fn solve(
        &self,
        mut node: Node,
        known: Option<Known>,
        cutoff: Cost,
    ) -> Result<Option<Plan>, Halt> {
        let width = self.width_for(node.codes(), node.left);
        let floor = known.map_or(0, Known::bound);
        let promising = match known {
            Some(Known::AtLeast(_, guess)) => Some(guess),
            _ => None,
        };
        let tried_first =
            promising.filter(|_| width == Width::All && node.codes().len() < TRY_FIRST_SET);
        let mut best = None;
        if let Some(guess) = tried_first {
            best = self.try_guess(&node, guess, cutoff)?;
        }
        let to_beat = best.map_or(cutoff, |plan| plan.cost);
        if to_beat > floor {
            let mut leads = node.leads(width, to_beat)?;
            leads.retain(|lead| Some(lead.guess) != tried_first);
            best = self.best_of(&node, &leads, floor, to_beat)?.or(best);
        }
        let learned = match best {
            Some(plan) => Known::Exactly(plan),
            None => Known::AtLeast(cutoff, promising.unwrap_or(node.codes()[0])),
        };
        self.memo.put(node.codes(), node.left, learned);
        Ok(best)
    }

    /// The best plan of any lead, if it costs less than `cutoff`. None costs less than `floor`.
    fn best_of(
        &self,
        node: &Node,
        leads: &[Lead],
        floor: Cost,
        cutoff: Cost,
    ) -> Result<Option<Plan>, Halt> {
        let shared_best = Mutex::new(None::<Plan>);
        let best = || shared_best.lock().expect("nothing panics under this lock");
        let try_lead = |lead: &Lead| {
            let to_beat = best().map_or(cutoff, |plan| plan.cost);
            if lead.bound.max(floor) < to_beat
                && let Some(plan) = self.try_guess(node, lead.guess, to_beat)?
            {
                // Another thread may have found a better one in the meantime.
                let mut best = best();
                if best.is_none_or(|other| plan.cost < other.cost) {
                    *best = Some(plan);
                }
            }
            Ok::<(), Halt>(())
        };
        // The first lead is usually the best, and its cost cuts the others short.
        let Some((first, rest)) = leads.split_first() else { return Ok(None) };
        try_lead(first)?;
        if self.workspace.effort == Effort::Unlimited && node.codes().len() >= PARALLEL_SET {
            rest.iter().par_bridge().try_for_each(try_lead)?;
        } else {
            rest.iter().try_for_each(try_lead)?;
        }
        Ok(*best())
    }
}
