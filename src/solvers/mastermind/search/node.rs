//! A set of possible secrets, the guesses worth trying on it, and the bounds that their parts give.

use std::sync::Arc;

use super::memo::Known;
use crate::solvers::mastermind::answers::Answers;
use crate::solvers::mastermind::error::Halt;
use crate::solvers::mastermind::kernel::{CodeSet, Rated, Secrets};
use crate::solvers::mastermind::limit::GuessesLeft;
use crate::solvers::mastermind::measure::{Measure, Sieve};
use crate::solvers::mastermind::packed::Packed;
use crate::solvers::mastermind::plan::{Cost, Plan};
use crate::solvers::mastermind::symmetry::Symmetry;
use crate::solvers::mastermind::workspace::{MAX_LISTED_GUESSES, Workspace, work};

/// Above this size, guesses that rate the same nearly always split a set in the same way.
const TELLING_SCORES: u32 = 40;

/// How many of a set's guesses are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solvers::mastermind) enum Width {
    Best(usize),
    All,
}

/// A guess to be tried.
pub(in crate::solvers::mastermind) struct Lead {
    pub guess: Packed,
    /// Its cost is at least this.
    pub bound: Cost,
    pub can_win: bool,
    estimate: u64,
}

/// A set of possible secrets with two or more guesses left, ready to have guesses rated against it.
pub(in crate::solvers::mastermind) struct Node<'a> {
    workspace: &'a Workspace<'a>,
    pub(super) set: CodeSet,
    secrets: Secrets,
    pub(super) symmetry: &'a Symmetry,
    pub(super) left: GuessesLeft,
    /// No guess has more losing answers than this, here or in any subset.
    pub(super) branching: u32,
}

impl<'a> Node<'a> {
    pub fn new(
        workspace: &'a Workspace,
        codes: &[Packed],
        symmetry: &'a Symmetry,
        left: GuessesLeft,
    ) -> Self {
        let size = workspace.size;
        workspace.charge(2 * work::LISTING * codes.len() as u64);
        Self {
            workspace,
            set: CodeSet::new(size, codes.to_vec()),
            secrets: Secrets::new(codes, size.pegs()),
            symmetry,
            left,
            branching: Answers::of(size.pegs()).count as u32 - 1,
        }
    }

    /// The node for one part of a guess. `symmetry` is what that guess leaves.
    pub(super) fn child(&self, codes: &[Packed], symmetry: &'a Symmetry) -> Self {
        let child = Self::new(self.workspace, codes, symmetry, self.left.after_guess());
        Self { branching: self.branching, ..child }
    }

    pub(super) fn codes(&self) -> &[Packed] {
        self.set.codes()
    }

    pub(super) fn len(&self) -> u32 {
        self.secrets.len() as u32
    }

    pub(super) fn bound(&self) -> &'static Sieve {
        Measure::Bound { branching: self.branching, left: self.left.after_guess() }.sieve()
    }

    /// The cost if one of the codes tells all the others apart. Scores count up from it.
    fn ideal_cost(&self) -> Cost {
        2 * Cost::from(self.len()) - 1
    }

    /// The node's guesses, unless listing and scanning them would overrun the budget or the memory.
    fn guesses(&self) -> Result<Arc<CodeSet>, Halt> {
        let guesses = self.symmetry.guesses_for(self.codes());
        if let Some(list) = self.workspace.kept_list(&guesses) {
            self.workspace.afford(list.codes().len() as u64 * u64::from(self.len()))?;
            return Ok(list);
        }
        let count = guesses.count_at_most();
        self.workspace.afford(count * (work::LISTING + u64::from(self.len())))?;
        if count > MAX_LISTED_GUESSES {
            return Err(Halt::OutOfWork);
        }
        Ok(self.workspace.list(guesses))
    }

    /// The least bound of any guess. It is the exact cost if that guess leaves only pairs, or only
    /// one more guess.
    pub(super) fn look_ahead(&self) -> Result<Known, Halt> {
        let sieve = self.bound();
        let mut least = u64::MAX;
        let mut guess = self.codes()[0];
        let mut largest_part = 0;
        let mut scan = |guesses: &CodeSet, unbeatable: u64, cutoff| {
            self.workspace.scan(guesses, &self.secrets, sieve, cutoff, |rated| {
                least = rated.score;
                guess = rated.guess;
                largest_part = rated.sizes.worst_case();
                if least <= unbeatable { 0 } else { least }
            })?;
            Ok::<u64, Halt>(least)
        };
        // Each code that cannot have a losing answer to itself weighs as much as a pair, at least.
        let crowding =
            |codes: u32| u64::from(codes.saturating_sub(self.branching)) * sieve.weight(2);
        let ideal_probe = 1 + crowding(self.len());
        let best_possible = scan(&self.set, crowding(self.len() - 1), u64::MAX)?;
        if best_possible > ideal_probe {
            scan(&*self.guesses()?, ideal_probe, best_possible)?;
        }
        let cost = self.ideal_cost() + least;
        Ok(if self.left == GuessesLeft::TWO {
            Known::Exactly(Plan { cost, worst: 2 })
        } else if largest_part <= 2 {
            Known::Exactly(Plan { cost, worst: 1 + largest_part })
        } else {
            Known::AtLeast(cost, guess)
        })
    }

    /// The guesses whose cost may be below `cutoff`, the most promising first.
    pub fn leads(&mut self, width: Width, cutoff: Cost) -> Result<Vec<Lead>, Halt> {
        let guesses = self.guesses()?;
        let bound = self.bound();
        let estimate = Measure::for_ranking(self.left).sieve();
        let to_lead = |rated: &Rated| {
            let tells_nothing = !rated.sizes.can_win() && rated.sizes.worst_case() == self.len();
            (!tells_nothing).then(|| Lead {
                guess: rated.guess,
                bound: self.ideal_cost() + bound.score(rated.sizes),
                can_win: rated.sizes.can_win(),
                estimate: estimate.score(rated.sizes),
            })
        };
        let mut leads: Vec<Lead> = Vec::new();
        let branching = match width {
            Width::All if cutoff <= self.ideal_cost() => return Ok(leads),
            Width::All => {
                let score_cutoff = cutoff - self.ideal_cost();
                self.workspace.scan(&guesses, &self.secrets, bound, score_cutoff, |rated| {
                    leads.extend(to_lead(&rated));
                    score_cutoff
                })?
            }
            Width::Best(width) => {
                self.workspace.scan(&guesses, &self.secrets, estimate, u64::MAX, |rated| {
                    let place = leads.partition_point(|earlier| earlier.estimate <= rated.score);
                    let is_twin = self.len() > TELLING_SCORES
                        && leads[..place].last().is_some_and(|twin| twin.estimate == rated.score);
                    if !is_twin && let Some(lead) = to_lead(&rated) {
                        leads.insert(place, lead);
                        leads.truncate(width);
                    }
                    // Never 0, which would end the scan before it has seen the full branching.
                    leads.get(width - 1).map_or(u64::MAX, |last| last.estimate.max(1))
                })?
            }
        };
        leads.retain(|lead| lead.bound < cutoff);
        leads.sort_by_key(|lead| lead.estimate);
        self.branching = branching.clamp(1, self.branching);
        Ok(leads)
    }
}
