//! The `best` strategy: ever wider searches, until one is a proof or the budget is spent.
//!
//! The limit on guesses is ignored at first, as it seldom matters. Only if the plan that is found
//! would overrun it does a second series of searches take it into account.

use super::answers::MAX_ANSWERS;
use super::candidates::Candidates;
use super::error::{Halt, SolveError, within_budget};
use super::kernel::CodeSet;
use super::measure::Measure;
use super::packed::Packed;
use super::plan::{Basis, Choice, GuessesLeft, Plan};
use super::prover::Prover;
use super::search::{Memo, Node, Search, Width};
use super::symmetry::{DistinctGuesses, Symmetry};
use super::workspace::{Effort, MAX_LISTED_GUESSES, Workspace, work};
use super::{book, greedy, per_peg};
use crate::rules::mastermind::Rules;
use crate::solvers::Stop;

/// The work that a hint may spend on searching.
pub(super) const HINT_BUDGET: u64 = 160_000_000;
/// The work for a hint on the small sizes that are no preset. They have no book, but may take longer.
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
const SHORT_PASSES: [(Width, Width); 2] = [PASSES[0], PASSES[PASSES.len() - 1]];

/// The guess for a hint. There must be a code that fits, and two or more guesses left.
pub(super) fn choose(candidates: &Candidates, stop: &Stop) -> Result<Choice, SolveError> {
    let size = candidates.size();
    if let Some(choice) = book::look_up(candidates) {
        return Ok(choice);
    }
    let is_small = Prover::can_finish(size) && book::preset_of(size).is_none();
    search(candidates, if is_small { SMALL_SIZE_BUDGET } else { HINT_BUDGET }, stop)
}

/// The best guess that `budget` finds. Under a limit, the book's guess without one is tried first.
pub(super) fn search(
    candidates: &Candidates,
    budget: u64,
    stop: &Stop,
) -> Result<Choice, SolveError> {
    let workspace = Workspace::new(candidates.size(), Effort::UpTo(budget), stop);
    let mut hint = HintSearch { candidates, workspace, budget, best_in_time: None };
    let left = candidates.guesses_left();
    if candidates.count() > left.capacity(candidates.size()) {
        return hint.search_within_limit(None);
    }
    let choice = match book::look_up_without_limit(candidates) {
        Some(choice) if left != GuessesLeft::UNLIMITED => choice,
        _ => hint.search_without_limit()?,
    };
    if hint.may_overrun(&choice) { hint.search_within_limit(Some(choice)) } else { Ok(choice) }
}

/// Whether a hint can afford to rate all these guesses against every code.
pub(super) fn can_rate_all(candidates: &Candidates, guesses: &DistinctGuesses) -> bool {
    let listed = guesses.count_at_most();
    let work_per_guess = u64::from(candidates.count()) + work::LISTING + work::RATING;
    candidates.count() <= MAX_CODES
        && listed <= MAX_LISTED_GUESSES
        && listed * work_per_guess <= RATING_BUDGET
}

/// The search for one hint.
struct HintSearch<'a> {
    candidates: &'a Candidates,
    workspace: Workspace<'a>,
    budget: u64,
    /// The last leader that kept to the limit although the search ignored it.
    best_in_time: Option<Choice>,
}

impl HintSearch<'_> {
    fn may_overrun(&self, choice: &Choice) -> bool {
        let left = self.candidates.guesses_left();
        match choice.plan {
            Some(plan) => !left.allows(plan.worst),
            None => left.is_tight_for(self.candidates.count()),
        }
    }

    fn search_without_limit(&mut self) -> Result<Choice, SolveError> {
        let candidates = self.candidates;
        if let Some(choice) = near_perfect_split(candidates) {
            return Ok(choice);
        }
        let symmetry = candidates.symmetry();
        let guesses = candidates.distinct_guesses(&symmetry);
        if !can_rate_all(candidates, &guesses) {
            let guess =
                greedy::choose_by_sample(&self.workspace, candidates, &guesses, Measure::Estimate)?;
            let sampled = Choice::new(guess, Basis::Sampled);
            return Ok(perfect_probe(candidates, guess)?.unwrap_or(sampled));
        }

        let set = CodeSet::new(candidates.size(), candidates.packed());
        let guess = greedy::choose(&self.workspace, &set, &symmetry, Measure::Estimate)?;
        let mut leader = Choice::new(guess, Basis::Searched);
        // Playing out one guess rates every guess about three more times.
        if 4 * self.workspace.work_done() > self.budget {
            return Ok(leader);
        }
        for &widths in passes(set.codes(), GuessesLeft::UNLIMITED) {
            // Most of the budget is kept back while the search under the limit may need it.
            let share = if self.may_overrun(&leader) { self.budget / 3 } else { self.budget };
            self.workspace.effort = Effort::UpTo(share);
            if leader.keeps_to(candidates.guesses_left()) {
                self.best_in_time = Some(leader);
            }
            let pass =
                self.pass(set.codes(), &symmetry, GuessesLeft::UNLIMITED, widths, &mut leader);
            if within_budget(pass)?.is_none() {
                return Ok(leader);
            }
        }
        Ok(Choice { basis: Basis::Proven, ..leader })
    }

    /// `without_limit` is the choice that ignores the limit. It stands unless another is better.
    fn search_within_limit(&mut self, without_limit: Option<Choice>) -> Result<Choice, SolveError> {
        let candidates = self.candidates;
        let left = candidates.guesses_left();
        let symmetry = candidates.symmetry();
        let guesses = candidates.distinct_guesses(&symmetry);
        let rates_all = can_rate_all(candidates, &guesses);
        let measure = Measure::for_ranking(left);
        let guess = match without_limit {
            Some(choice) if left > GuessesLeft::TWO => choice.guess,
            _ if rates_all => {
                let set = CodeSet::new(candidates.size(), candidates.packed());
                greedy::choose(&self.workspace, &set, &symmetry, measure)?
            }
            _ => greedy::choose_by_sample(&self.workspace, candidates, &guesses, measure)?,
        };
        let basis = match left {
            _ if !rates_all => Basis::Sampled,
            GuessesLeft::TWO => Basis::Proven,
            _ => Basis::Searched,
        };
        let mut leader = Choice::new(guess, basis);
        if candidates.count() > greedy::MAX_QUICK_PLAN_CODES {
            return Ok(leader);
        }

        let codes = candidates.packed();
        leader.plan = Some(greedy::quick_plan(&self.workspace, &codes, guess, left)?);
        if basis != Basis::Searched {
            return Ok(leader);
        }
        self.workspace.effort = Effort::UpTo(self.budget);
        // A limit never lowers a cost, so a plan that matches the optimum without it is optimal.
        let optimum =
            without_limit.filter(|choice| choice.basis == Basis::Proven).map(Choice::cost);
        for &widths in passes(&codes, left) {
            if Some(leader.cost()) == optimum {
                break;
            }
            let pass = self.pass(&codes, &symmetry, left, widths, &mut leader);
            if within_budget(pass)?.is_none() {
                let earlier = self.best_in_time.filter(|choice| choice.cost() < leader.cost());
                return Ok(earlier.unwrap_or(leader));
            }
        }
        Ok(Choice { basis: Basis::Proven, ..leader })
    }

    /// Replaces `leader` with each guess that beats it. It is searched first, so that the others
    /// have to beat what these widths make of it.
    fn pass(
        &self,
        codes: &[Packed],
        symmetry: &Symmetry,
        left: GuessesLeft,
        (first_width, width): (Width, Width),
        leader: &mut Choice,
    ) -> Result<(), Halt> {
        let search = Search { workspace: &self.workspace, width, memo: &Memo::new() };
        let mut node = Node::new(&self.workspace, codes, symmetry, left);
        let searched_first = leader.guess;
        leader.plan = search.try_guess(&node, leader.guess, leader.cost())?.or(leader.plan);
        for lead in node.leads(first_width, leader.cost())? {
            if lead.guess != searched_first
                && lead.bound < leader.cost()
                && let Some(plan) = search.try_guess(&node, lead.guess, leader.cost())?
            {
                leader.guess = lead.guess;
                leader.plan = Some(plan);
            }
        }
        Ok(())
    }
}

fn passes(codes: &[Packed], left: GuessesLeft) -> &'static [(Width, Width)] {
    // The last two guesses are solved exactly at any width, so more passes would repeat work.
    if codes.len() <= QUICK_PROOF || left == GuessesLeft::THREE { &SHORT_PASSES } else { &PASSES }
}

/// A possible code that leaves at most one pair together is optimal: no probe can do better.
fn near_perfect_split(candidates: &Candidates) -> Option<Choice> {
    let codes = candidates.list(MAX_ANSWERS as u32)?;
    let set = CodeSet::new(candidates.size(), codes.iter().copied().map(Packed::from).collect());
    let rate = |&guess| (Measure::Parts.score(&set.part_sizes(guess)), guess);
    let (pairs, guess) = codes.iter().map(rate).min().filter(|&(pairs, _)| pairs <= 1)?;
    let plan = Plan { cost: 2 * codes.len() as u64 - 1 + pairs, worst: 2 + pairs as u32 };
    Some(Choice { guess: guess.into(), plan: Some(plan), basis: Basis::Proven })
}

/// Where there is no near perfect split, a probe that tells all the codes apart is optimal.
fn perfect_probe(candidates: &Candidates, guess: Packed) -> Result<Option<Choice>, SolveError> {
    let is_perfect = candidates.count() < MAX_ANSWERS as u32
        && candidates.part_sizes(guess.unpack(candidates.size()))?.worst_case() == 1;
    let plan = Plan { cost: 2 * u64::from(candidates.count()), worst: 2 };
    Ok(is_perfect.then_some(Choice { guess, plan: Some(plan), basis: Basis::Proven }))
}

/// The work for [`best_average`], which is some tenths of a second.
const AVERAGE_BUDGET: u64 = 8 * HINT_BUDGET;
/// Beyond this many codes, that budget is too small to play them all out.
const MAX_AVERAGED_CODES: u32 = 20_000;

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
pub fn best_average(rules: Rules, stop: &Stop) -> Result<Option<Average>, SolveError> {
    let candidates = Candidates::with_rules(rules, &[], stop)?;
    let choice = match book::look_up(&candidates) {
        _ if rules.guess_limit() == Some(1) => {
            return Ok(Some(Average { guesses: 1.0, is_optimal: true }));
        }
        _ if rules.is_per_peg() => per_peg::choose(&candidates, stop)?,
        Some(choice) => choice,
        None if candidates.count() <= MAX_AVERAGED_CODES => {
            search(&candidates, AVERAGE_BUDGET, stop)?
        }
        None => return Ok(None),
    };
    Ok(choice.plan.map(|plan| Average {
        guesses: f64::from(plan.total()) / f64::from(candidates.count()),
        is_optimal: choice.basis == Basis::Proven,
    }))
}
