//! How much worse one guess is than the best.

use super::answers::PartSizes;
use super::best::{HINT_BUDGET, can_rate_all};
use super::candidates::Candidates;
use super::error::{SolveError, within_budget};
use super::measure::Measure;
use super::packed::Packed;
use super::plan::{Basis, GuessesLeft, InTime, MISS, NO_CUTOFF, Plan};
use super::search::{Memo, Node, Search, Width};
use super::suggestion::Suggestion;
use super::symmetry::Symmetry;
use super::workspace::{Effort, Workspace};
use super::{greedy, per_peg};
use crate::rules::mastermind::Code;
use crate::solvers::Stop;

const WIDTHS: [Width; 4] = [Width::Best(1), Width::Best(4), Width::Best(16), Width::All];
const BUDGET: u64 = 2 * HINT_BUDGET;
/// Two equally good guesses can differ by one code in this many, when played out by a narrow search.
const NARROW_NOISE: u32 = 200;
/// They can differ by one code in this many, when played out by quick plans.
const QUICK_NOISE: u32 = 50;

/// A guess beside the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Comparison {
    /// How many more guesses a game takes, averaged over the secrets. It is 0 for a guess that is at
    /// least as good, and 1 for one that tells nothing.
    pub(crate) extra_guesses: f64,
    pub(crate) in_time: InTime,
    /// What the best guess finds in time, if that is more.
    pub(crate) more_in_time: Option<InTime>,
    /// Whether both were followed by proven optimal play.
    pub(crate) is_exact: bool,
}

impl Candidates {
    /// Both guesses are searched equally far, or if that is too much work, both are estimated from
    /// their part sizes.
    pub(crate) fn compare(
        &self,
        guess: Code,
        best: &Suggestion,
        stop: &Stop,
    ) -> Result<Comparison, SolveError> {
        if guess == best.guess {
            let is_exact = best.basis == Basis::Proven;
            let in_time = best.in_time;
            return Ok(Comparison { extra_guesses: 0.0, in_time, more_in_time: None, is_exact });
        }
        let parts = self.part_sizes(guess)?;
        let left = self.guesses_left();
        let by_parts = compare_parts(&parts, best, left);
        if self.count() <= 2 || left <= GuessesLeft::TWO {
            return Ok(by_parts);
        }
        let symmetry = self.symmetry();
        let can_search = can_rate_all(self, &self.distinct_guesses(&symmetry));
        let pair = Pair { candidates: self, symmetry, can_search, guess, parts, best, stop };
        if self.is_per_peg() {
            return pair.compare_per_peg(by_parts);
        }

        let mut plans = None;
        if !pair.parts.tells_nothing() && self.count() <= left.capacity(self.size()) {
            plans = pair.search(GuessesLeft::UNLIMITED)?;
        }
        match plans {
            Some(plans) if left.allows(plans.played.worst.max(plans.best.worst)) => {
                Ok(pair.compare_plans(plans))
            }
            None if !pair.may_overrun()? => Ok(by_parts),
            _ => pair.compare_within_limit(by_parts),
        }
    }
}

/// What part sizes alone show. That is everything with two codes, or with two guesses left.
fn compare_parts(parts: &PartSizes, best: &Suggestion, left: GuessesLeft) -> Comparison {
    let codes = parts.total();
    let in_time = InTime::from_parts(parts, left);
    let is_fewer =
        in_time.codes() < best.in_time.codes() && !matches!(best.in_time, InTime::AtMost(_));
    let extra_guesses = if parts.tells_nothing() {
        1.0
    } else if left <= GuessesLeft::TWO {
        // Every code takes all the guesses that are left, but for one that is found at once.
        let gave_up_a_win = best.parts.can_win() && !parts.can_win();
        let finds_more = in_time.codes() > best.in_time.codes();
        if gave_up_a_win && !finds_more { 1.0 / f64::from(codes) } else { 0.0 }
    } else {
        let estimate = Measure::Estimate;
        let useless_score = estimate.weight(codes) + estimate.probe_cost();
        let best_score = estimate.score(&best.parts);
        let extra_score = estimate.score(parts).saturating_sub(best_score);
        extra_score as f64 / (useless_score - best_score) as f64
    };
    let is_exact = codes <= 2
        || parts.tells_nothing()
        || left <= GuessesLeft::TWO && best.basis == Basis::Proven;
    Comparison { extra_guesses, in_time, more_in_time: is_fewer.then_some(best.in_time), is_exact }
}

/// A guess that was played and the best one.
struct Pair<'a> {
    candidates: &'a Candidates,
    symmetry: Symmetry,
    can_search: bool,
    guess: Code,
    parts: PartSizes,
    best: &'a Suggestion,
    stop: &'a Stop,
}

/// What the same search made of both.
#[derive(Clone, Copy)]
struct Plans {
    played: Plan,
    best: Plan,
    /// Whether each is the optimal plan for its guess.
    are_optimal: bool,
    /// A difference of up to this many misses may be the search's doing.
    noise: u32,
}

impl Pair<'_> {
    fn workspace(&self) -> Workspace<'_> {
        Workspace::new(self.candidates.size(), Effort::UpTo(BUDGET), self.stop)
    }

    /// Whether the limit needs a search of its own, where the search without it gave no plans.
    fn may_overrun(&self) -> Result<bool, SolveError> {
        let left = self.candidates.guesses_left();
        let count = self.candidates.count();
        if left.is_tight_for(count) || left.after_guess().is_tight_for(self.parts.worst_case()) {
            return Ok(true);
        }
        // A guess that tells nothing is never searched without a limit, however few the codes are.
        let is_worth_a_look = self.parts.tells_nothing()
            && left != GuessesLeft::UNLIMITED
            && count <= greedy::MAX_QUICK_PLAN_CODES;
        Ok(is_worth_a_look && self.quick_plan(self.guess)?.misses() > 0)
    }

    fn quick_plan(&self, guess: Code) -> Result<Plan, SolveError> {
        let left = self.candidates.guesses_left();
        greedy::quick_plan(&self.workspace(), &self.candidates.packed(), guess.into(), left)
    }

    /// Equal parts nearly always mean the same guess under other names, which anything short of a
    /// proof can tell apart only by how its ties happen to fall.
    fn are_twins(&self) -> bool {
        Measure::Estimate.score(&self.parts) == Measure::Estimate.score(&self.best.parts)
    }

    /// The plans of the widest search that the budget allows for both.
    fn search(&self, left: GuessesLeft) -> Result<Option<Plans>, SolveError> {
        if !self.can_search {
            return Ok(None);
        }
        let workspace = &self.workspace();
        let codes = self.candidates.packed();
        let guesses = [self.guess, self.best.guess].map(Packed::from);
        let mut so_far = [Plan { cost: NO_CUTOFF, worst: 0 }; 2];
        let mut plans = None;
        for width in WIDTHS {
            let search = Search { workspace, width, memo: &Memo::new() };
            let node = Node::new(workspace, &codes, &self.symmetry, left);
            for (plan, guess) in so_far.iter_mut().zip(guesses) {
                match within_budget(search.try_guess(&node, guess, plan.cost))? {
                    Some(better) => *plan = better.unwrap_or(*plan),
                    None => return Ok(plans),
                }
            }
            let [played, best] = so_far;
            // The last two guesses are solved exactly at any width.
            if width == Width::All || left == GuessesLeft::THREE {
                return Ok(Some(Plans { played, best, are_optimal: true, noise: 0 }));
            } else if !self.are_twins() {
                let noise = self.candidates.count() / NARROW_NOISE;
                plans = Some(Plans { played, best, are_optimal: false, noise });
            }
        }
        Ok(plans)
    }

    fn compare_within_limit(&self, by_parts: Comparison) -> Result<Comparison, SolveError> {
        let left = self.candidates.guesses_left();
        let count = self.candidates.count();
        let mut comparison = if let Some(plans) = self.search(left)? {
            self.compare_plans(plans)
        } else if count <= greedy::MAX_QUICK_PLAN_CODES {
            let quick = self.compare_plans(Plans {
                played: self.quick_plan(self.guess)?,
                best: self.quick_plan(self.best.guess)?,
                are_optimal: false,
                noise: if self.are_twins() { count } else { count / QUICK_NOISE },
            });
            Comparison { extra_guesses: by_parts.extra_guesses, ..quick }
        } else {
            by_parts
        };
        comparison.more_in_time = comparison.more_in_time.or(by_parts.more_in_time);
        if self.parts.tells_nothing() {
            comparison.extra_guesses = by_parts.extra_guesses;
        }

        // Counting the misses may be out of reach, but whether there are any is quicker to prove.
        let sure = InTime::Exactly(count);
        if self.best.in_time == sure && comparison.in_time != sure && !comparison.is_exact {
            match self.prove_sure()? {
                Some(true) => {
                    comparison.in_time = sure;
                    comparison.more_in_time = None;
                }
                Some(false) => comparison.more_in_time = Some(sure),
                None => {}
            }
        }
        Ok(comparison)
    }

    fn compare_per_peg(&self, by_parts: Comparison) -> Result<Comparison, SolveError> {
        let guesses = [self.guess, self.best.guess].map(Packed::from);
        let Some(([played, best], are_optimal)) =
            per_peg::play_out(self.candidates, guesses, self.stop)?
        else {
            return Ok(by_parts);
        };
        let noise = if are_optimal { 0 } else { self.candidates.count() / NARROW_NOISE };
        let mut comparison = self.compare_plans(Plans { played, best, are_optimal, noise });
        if self.parts.tells_nothing() {
            comparison.extra_guesses = by_parts.extra_guesses;
        }
        Ok(comparison)
    }

    /// Whether the played guess can still find every code in time, if the budget shows it.
    fn prove_sure(&self) -> Result<Option<bool>, SolveError> {
        if !self.can_search {
            return Ok(None);
        }
        let workspace = &self.workspace();
        let search = Search { workspace, width: Width::All, memo: &Memo::new() };
        let left = self.candidates.guesses_left();
        let node = Node::new(workspace, &self.candidates.packed(), &self.symmetry, left);
        let finished = within_budget(search.try_guess(&node, self.guess.into(), MISS))?;
        Ok(finished.map(|plan| plan.is_some()))
    }

    fn compare_plans(&self, plans: Plans) -> Comparison {
        let Plans { played, best, are_optimal, noise } = plans;
        let left = self.candidates.guesses_left();
        let in_time =
            |parts, plan: Plan| InTime::from_misses(parts, left, plan.misses(), are_optimal);
        let extra_total =
            if played.cost <= best.cost { 0 } else { played.total().saturating_sub(best.total()) };
        let is_fewer = played.misses() > best.misses() + noise;
        Comparison {
            extra_guesses: f64::from(extra_total) / f64::from(self.candidates.count()),
            in_time: in_time(&self.parts, played),
            more_in_time: is_fewer.then(|| in_time(&self.best.parts, best)),
            is_exact: are_optimal && self.best.basis == Basis::Proven,
        }
    }
}
