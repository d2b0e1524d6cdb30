//! The top of a search tree, which is kept in memory so that the search can change its mind.
//!
//! A depth-first search sees a poor move through to its refutation. A plan instead gives the most
//! promising move a slice of nodes, backs up what that has shown, and chooses again.

use super::bits::Word;
use super::bounds::Claim;
use super::children::ChoicePoint;
use super::cpu::Cpu;
use super::guide::forecast::{Forecast, log, log_sum};
use super::proof::Proof;

/// What a move's priority makes of its odds, of the cost of its proof, of its rank, and of the
/// nodes that it has already taken. The last lets the others have a turn if it disappoints for long.
const ODDS_WEIGHT: f32 = 1.35;
const PROOF_WEIGHT: f32 = 1.4;
const RANK_WEIGHT: f32 = 0.13;
const SPENT_WEIGHT: f32 = 0.2;
/// A move with lower odds than these is a lost cause, and its priority starts from this.
const LOST_CAUSE_ODDS: f32 = -3.5;
const LOST_CAUSE_PRIORITY: f32 = -100.0;
/// A move that another thread is in loses this much priority, and so comes after the lost causes.
const TAKEN_PENALTY: f32 = 200.0;
/// Before a proof of this cost is begun, each move within that much priority of it gets one slice.
const SECOND_OPINION_COST: f32 = 5.5;
const SECOND_OPINION_PRIORITY: f32 = 1.2;
/// Costs that are backed up are too low, since a plan picks the cheapest of many guesses. So the
/// guide's first forecast keeps this share.
const FIRST_FORECAST_SHARE: f32 = 0.25;
/// What a proof's cost makes of the tries that its best move is expected to need.
const TRIES_WEIGHT: f32 = 0.6;
/// Moves tend to hold or fail together, so the best one counts for more than in a plain sum of odds.
const ODDS_TEMPERATURE: f32 = 0.5;
/// A move's first slice, and the part of its nodes so far that later ones add.
const FIRST_SLICE_NODES: u64 = 60;
const SLICE_DIVISOR: u64 = 5;

/// A position whose claim is still open, with what is known and expected of its moves.
pub struct Plan<W: Word, C: Cpu<W>> {
    pub choice: ChoicePoint<W>,
    /// The claim of the player to move.
    pub claim: Claim,
    /// What is proven for the opponent after the moves that have failed so far.
    pub refutation: Proof<W, C>,
    /// The first `open` of these are not settled.
    pub branches: Vec<Branch<W, C>>,
    pub open: usize,
    /// Whether the trainer makes an example of it.
    #[cfg(feature = "training")]
    pub is_watched: bool,
}

/// One move of a plan.
pub struct Branch<W: Word, C: Cpu<W>> {
    pub cell: W,
    /// How the move order rates the move, as a logarithm of odds.
    pub rank: f32,
    /// The outlook for the plan's claim after this move.
    pub forecast: Forecast,
    first_forecast: Forecast,
    /// The nodes that it has taken so far.
    pub spent: u64,
    /// The plan for the next choice point, once there is one.
    pub next: Option<Box<Plan<W, C>>>,
    priority: f32,
}

impl<W: Word, C: Cpu<W>> Branch<W, C> {
    pub fn new(cell: W, rank: f32, forecast: Forecast) -> Self {
        let mut branch = Self {
            cell,
            rank,
            forecast,
            first_forecast: forecast,
            spent: 0,
            next: None,
            priority: 0.0,
        };
        branch.revise(forecast);
        branch
    }

    /// Takes a new forecast. A move comes first if it is likely to hold and its proof is cheap.
    pub fn revise(&mut self, backed_up: Forecast) {
        let blend = |cost: f32, first: f32| cost + FIRST_FORECAST_SHARE * (first - cost);
        self.forecast = Forecast {
            odds: backed_up.odds,
            proof: blend(backed_up.proof, self.first_forecast.proof),
            disproof: blend(backed_up.disproof, self.first_forecast.disproof),
        };
        let chance = -log_sum(0.0, -ODDS_WEIGHT * backed_up.odds);
        self.priority = if backed_up.odds < LOST_CAUSE_ODDS {
            // It has to be refuted anyway. One that is begun is finished first, so that the next can use its proofs.
            LOST_CAUSE_PRIORITY + log(self.spent + 1) + 0.1 * chance
        } else {
            chance - PROOF_WEIGHT * self.forecast.proof + RANK_WEIGHT * self.rank
                - SPENT_WEIGHT * log(self.spent + 20)
        };
    }

    /// Its next plan, if that is one for `question` or its negation in `choice`.
    pub fn plan_for(&self, choice: &ChoicePoint<W>, question: Claim) -> Option<&Plan<W, C>> {
        let claim = question.made_by(choice.node.turn());
        self.next.as_deref().filter(|plan| plan.choice.node == choice.node && plan.claim == claim)
    }

    /// The nodes that it gets before its plan chooses again.
    pub fn slice(&self) -> u64 {
        FIRST_SLICE_NODES + self.spent / SLICE_DIVISOR
    }
}

impl<W: Word, C: Cpu<W>> Plan<W, C> {
    pub fn new(
        choice: ChoicePoint<W>,
        claim: Claim,
        refutation: Proof<W, C>,
        branches: Vec<Branch<W, C>>,
    ) -> Self {
        Self {
            choice,
            claim,
            refutation,
            open: branches.len(),
            branches,
            #[cfg(feature = "training")]
            is_watched: false,
        }
    }

    /// The index of the open move to work on. `is_taken` says which have another thread.
    pub fn choose(&self, is_taken: impl Fn(&Branch<W, C>) -> bool) -> Option<usize> {
        let index = self.best(is_taken)?;
        let best = &self.branches[index];
        if best.forecast.odds < LOST_CAUSE_ODDS || best.forecast.proof < SECOND_OPINION_COST {
            return Some(index);
        }
        let is_untried_rival = |branch: &Branch<W, C>| {
            branch.spent == 0 && branch.priority > best.priority - SECOND_OPINION_PRIORITY
        };
        self.branches[..self.open].iter().position(is_untried_rival).or(Some(index))
    }

    fn best(&self, is_taken: impl Fn(&Branch<W, C>) -> bool) -> Option<usize> {
        let mut best = (f32::MIN, None);
        for (index, branch) in self.branches[..self.open].iter().enumerate() {
            let priority = branch.priority - if is_taken(branch) { TAKEN_PENALTY } else { 0.0 };
            if priority > best.0 {
                best = (priority, Some(index));
            }
        }
        best.1
    }

    /// Closes a move whose search has shown whether the claim `holds` after it.
    pub fn settle(&mut self, index: usize, holds: bool) {
        let branch = &mut self.branches[index];
        branch.next = None;
        branch.forecast.odds = if holds { f32::INFINITY } else { f32::NEG_INFINITY };
        self.open -= 1;
        self.branches.swap(index, self.open);
    }

    /// The outlook for the claim: one move has to hold for a proof, and all have to fail for a disproof.
    pub fn forecast(&self) -> Forecast {
        let open = &self.branches[..self.open];
        let sum = |part: fn(&Forecast) -> f32| {
            open.iter().fold(-1e9, |sum, branch| log_sum(sum, part(&branch.forecast)))
        };
        let proof_by =
            |Forecast { odds, proof, .. }| proof + TRIES_WEIGHT * log_sum(0.0, -odds).min(2.0);
        Forecast {
            odds: sum(|forecast| forecast.odds / ODDS_TEMPERATURE) * ODDS_TEMPERATURE,
            proof: self.best(|_| false).map_or(0.0, |index| proof_by(open[index].forecast)),
            disproof: sum(|forecast| forecast.disproof),
        }
    }

    /// Forgets the plans below that have taken fewer than `nodes`, and counts those that are left.
    pub fn prune(&mut self, nodes: u64) -> usize {
        let mut left = 1;
        for branch in &mut self.branches {
            branch.next.take_if(|_| branch.spent < nodes);
            left += branch.next.as_mut().map_or(0, |plan| plan.prune(nodes));
        }
        left
    }
}

#[cfg(test)]
mod tests {
    use super::super::bounds::Side;
    use super::super::cpu::portable::Portable;
    use super::super::grid::STANDARD;
    use super::super::proof::ZoneFinder;
    use super::*;

    fn branch(odds: f32, proof: f32) -> Branch<u64, Portable> {
        Branch::new(1, 0.0, Forecast { odds, proof, disproof: 5.0 })
    }

    fn plan(branches: Vec<Branch<u64, Portable>>) -> Plan<u64, Portable> {
        let claim = Claim { prover: Side(false), score: 0 };
        let refutation =
            Proof { claim, zone: ZoneFinder { cpu: Portable, grid: STANDARD }.empty() };
        Plan::new(ChoicePoint::default(), claim, refutation, branches)
    }

    #[test]
    fn a_likely_move_comes_first_and_of_those_the_cheapest() {
        let mut plan = plan(vec![branch(-6.0, 5.0), branch(3.0, 9.0), branch(3.0, 6.0)]);
        assert_eq!(plan.best(|_| false), Some(2));
        assert!((6.0..6.1).contains(&plan.forecast().proof));
        plan.settle(2, false);
        assert_eq!(plan.best(|_| false), Some(1));
        plan.settle(1, false);
        assert!(plan.forecast().odds < -5.9, "a settled move counts no more");
    }

    fn after(spent: u64, mut branch: Branch<u64, Portable>) -> Branch<u64, Portable> {
        branch.spent = spent;
        branch.revise(branch.forecast);
        branch
    }

    #[test]
    fn a_close_rival_of_a_costly_move_gets_one_slice() {
        let rivals = |spent| vec![after(60, branch(3.0, 9.0)), after(spent, branch(3.0, 9.5))];
        assert_eq!([0, 60].map(|spent| plan(rivals(spent)).choose(|_| false)), [Some(1), Some(0)]);
    }

    #[test]
    fn lost_causes_are_refuted_one_at_a_time_and_a_mirror_image_last() {
        let mirrored = Branch::new(1, 0.0, Forecast::MIRRORED);
        let plan = plan(vec![mirrored, branch(-4.0, 5.0), after(900, branch(-9.0, 5.0))]);
        assert_eq!(plan.choose(|_| false), Some(2));
        assert_eq!(plan.choose(|branch| branch.spent > 0), Some(1));
        assert_eq!(plan.choose(|branch| branch.forecast != Forecast::MIRRORED), Some(2));
    }

    #[test]
    fn pruning_keeps_the_plans_that_took_most() {
        let planned =
            |spent, below| Branch { spent, next: Some(Box::new(plan(below))), ..branch(0.0, 5.0) };
        let mut top = plan(vec![
            planned(900, vec![planned(800, vec![]), planned(9, vec![])]),
            planned(50, vec![]),
        ]);
        assert_eq!([0, 10, 100, 1000].map(|nodes| top.prune(nodes)), [5, 4, 3, 1]);
        assert_eq!(top.branches[0].spent, 900);
    }
}
