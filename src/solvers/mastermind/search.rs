//! Branch and bound on the [`Cost`] of a set of secrets.
//!
//! With every guess in view the result is a proof. With a [`Width`] of a few guesses, the same
//! search is a strong heuristic, and its costs are ones that can be reached.
//!
//! If no guess has more than *b* losing answers, then one code of a set can be found with the first
//! guess, *b* with the second, *b*² with the third, and so on, which bounds each part by its size.
//! A set's own *b* is measured while its guesses are rated, and holds for its subsets. With two
//! guesses left, the guess with the most parts is optimal.
//!
//! A guess's parts are bounded by size, then by looking one guess ahead, and only then solved. It
//! is dropped as soon as their sum reaches the least cost so far.

use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, MutexGuard};

use rayon::iter::{ParallelBridge, ParallelIterator};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::answers::Answers;
use super::error::Halt;
use super::kernel::{CodeSet, Rated, Secrets};
use super::measure::{Measure, Sieve};
use super::packed::Packed;
use super::plan::{Cost, GuessesLeft, Plan};
use super::symmetry::Symmetry;
use super::workspace::{Effort, MAX_LISTED_GUESSES, Workspace, work};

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

/// Above this size, guesses that rate the same nearly always split a set in the same way.
const TELLING_SCORES: u32 = 40;

/// How many of a set's guesses are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Width {
    Best(usize),
    All,
}

/// A guess to be tried.
pub(super) struct Lead {
    pub guess: Packed,
    /// Its cost is at least this.
    pub bound: Cost,
    pub can_win: bool,
    estimate: u64,
}

/// A set of possible secrets with two or more guesses left, ready to have guesses rated against it.
pub(super) struct Node<'a> {
    workspace: &'a Workspace<'a>,
    set: CodeSet,
    secrets: Secrets,
    symmetry: &'a Symmetry,
    left: GuessesLeft,
    /// No guess has more losing answers than this, here or in any subset.
    branching: u32,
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
    fn child(&self, codes: &[Packed], symmetry: &'a Symmetry) -> Self {
        let child = Self::new(self.workspace, codes, symmetry, self.left.after_guess());
        Self { branching: self.branching, ..child }
    }

    fn codes(&self) -> &[Packed] {
        self.set.codes()
    }

    fn len(&self) -> u32 {
        self.secrets.len() as u32
    }

    fn bound(&self) -> &'static Sieve {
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
    fn look_ahead(&self) -> Result<Known, Halt> {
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

/// Separate locks, so that threads seldom wait for each other.
const SHARDS: usize = 64;
/// A shard starts afresh at about this many bytes, which holds the whole table near 200 MB.
const SHARD_BYTES: usize = 3 << 20;
/// What an entry takes beyond its codes.
const ENTRY_BYTES: usize = 64;

/// What is known of the least cost of a set.
#[derive(Clone, Copy)]
pub(super) enum Known {
    Exactly(Plan),
    /// A bound, and a guess that is worth trying first.
    AtLeast(Cost, Packed),
}

impl Known {
    pub(super) fn bound(self) -> Cost {
        match self {
            Self::Exactly(Plan { cost, .. }) | Self::AtLeast(cost, _) => cost,
        }
    }
}

/// The transposition table. The key is the whole set, so a hit is never a false one.
pub(super) struct Memo {
    shards: [Mutex<Shard>; SHARDS],
}

#[derive(Default)]
struct Shard {
    /// A table for no limit, and then one for each number of guesses left.
    tables: Vec<Table>,
    bytes: usize,
}

type Table = FxHashMap<Box<[Packed]>, Known>;

impl Shard {
    fn table(&mut self, left: GuessesLeft) -> &mut Table {
        let place = left.count().unwrap_or(0) as usize;
        if self.tables.len() <= place {
            self.tables.resize_with(place + 1, Table::default);
        }
        &mut self.tables[place]
    }
}

impl Memo {
    pub(super) fn new() -> Self {
        Self { shards: std::array::from_fn(|_| Mutex::default()) }
    }

    pub(super) fn get(&self, codes: &[Packed], left: GuessesLeft) -> Option<Known> {
        let mut shard = self.shard(codes);
        let known = shard.table(left).get(codes).copied();
        if known.is_some() || left == GuessesLeft::UNLIMITED || left == GuessesLeft::TWO {
            return known;
        }
        // A limit never lowers a cost. With two guesses left, one scan tells more than that.
        match *shard.table(GuessesLeft::UNLIMITED).get(codes)? {
            Known::Exactly(plan) if !left.allows(plan.worst) => {
                Some(Known::AtLeast(plan.cost, codes[0]))
            }
            known => Some(known),
        }
    }

    pub(super) fn put(&self, codes: &[Packed], left: GuessesLeft, known: Known) {
        let mut shard = self.shard(codes);
        if let Some(entry) = shard.table(left).get_mut(codes) {
            // Another thread may have learned more in the meantime.
            if matches!(known, Known::Exactly(_)) || known.bound() > entry.bound() {
                *entry = known;
            }
            return;
        }
        if shard.bytes > SHARD_BYTES {
            *shard = Shard::default();
        }
        shard.bytes += size_of_val(codes) + ENTRY_BYTES;
        shard.table(left).insert(codes.into(), known);
    }

    fn shard(&self, codes: &[Packed]) -> MutexGuard<'_, Shard> {
        let hash = FxBuildHasher.hash_one((codes.first(), codes.last()));
        self.shards[hash as usize % SHARDS].lock().expect("nothing panics under this lock")
    }
}
