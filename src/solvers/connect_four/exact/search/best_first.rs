//! The best-first search, which works through [plans](Plan) where much is at stake and hands the
//! small parts to the depth-first search.

use super::super::bits::Word;
use super::super::bounds::Claim;
use super::super::children::{Child, ChoicePoint};
use super::super::cpu::Cpu;
use super::super::guide::forecast::{Forecast, log};
use super::super::plan::{Branch, Plan};
use super::super::proof::{Backup, Proof};
use super::super::shape::Shape;
use super::{Interrupted, Search, Watcher};

/// A branch is searched depth first if it is expected to take fewer nodes than this. Asking the
/// guide takes as long as about ten.
const CHEAP_NODES: u64 = 70;
/// It gets a plan after all if it takes this many.
const MOST_DEPTH_FIRST_NODES: u64 = 180;
/// The plans of one probe are pruned to this many, each time after so many nodes.
const MOST_PLANS: usize = 40_000;
const NODES_BETWEEN_PRUNING: u64 = 500_000;
/// The interrupted probes whose plans are kept: two for each column of the widest board.
const MOST_PAUSED_PROBES: usize = 24;

/// A proof, or `None` if the nodes ran out first.
type Progress<S, C> = Result<Option<Proof<<S as Shape>::Word, C>>, Interrupted>;

impl<S: Shape, C: Cpu<S::Word>, W: Watcher<S::Word>> Search<'_, S, C, W> {
    /// A proof that settles `claim`, which is that of the player to move. If it is interrupted, the
    /// same call goes on where this one left off.
    pub(super) fn search_best_first(
        &mut self,
        choice: &ChoicePoint<S::Word>,
        claim: Claim,
    ) -> Result<Proof<S::Word, C>, Interrupted> {
        let is_this = |root: &Branch<S::Word, C>| root.plan_for(choice, claim).is_some();
        let mut root = match self.paused.iter().position(is_this) {
            Some(index) => self.paused.remove(index),
            None => Branch::new(S::Word::NONE, 0.0, Forecast::COSTLY),
        };
        loop {
            let spent_before = root.spent;
            let until = self.nodes + NODES_BETWEEN_PRUNING - root.spent % NODES_BETWEEN_PRUNING;
            let progress = self.advance(&mut root, choice, claim, until);
            if let Some(plan) = &mut root.next
                && root.spent / NODES_BETWEEN_PRUNING > spent_before / NODES_BETWEEN_PRUNING
            {
                let mut nodes = 0;
                while plan.prune(nodes) > MOST_PLANS {
                    nodes = 16 + 4 * nodes;
                }
            }
            match progress {
                Ok(Some(proof)) => return Ok(proof),
                Ok(None) => {}
                Err(Interrupted) => {
                    if root.next.is_some() {
                        self.paused.truncate(MOST_PAUSED_PROBES - 1);
                        self.paused.insert(0, root);
                    }
                    return Err(Interrupted);
                }
            }
        }
    }

    /// Works on `branch`, which leads to `choice`, until `claim` is settled or the count of nodes
    /// has passed `until`.
    fn advance(
        &mut self,
        branch: &mut Branch<S::Word, C>,
        choice: &ChoicePoint<S::Word>,
        claim: Claim,
        until: u64,
    ) -> Progress<S, C> {
        let start = self.nodes;
        let own_claim = claim.made_by(choice.node.turn());
        // Since it was last here, another way to this position or another thread may have settled it.
        let known = self.cpu.run(
            #[inline(always)]
            || self.look_up(choice, own_claim),
        );
        let progress = match &mut branch.next {
            _ if known.is_some() => Ok(known),
            Some(plan) => self.follow(plan, branch.spent, until),
            None => self.cpu.run(
                #[inline(always)]
                || self.begin(branch, choice, own_claim),
            ),
        };
        branch.spent += self.nodes - start;
        if !matches!(progress, Ok(Some(_)))
            && let Some(plan) = &branch.next
        {
            let forecast = plan.forecast();
            branch.revise(if own_claim == claim { forecast } else { forecast.negation() });
        }
        progress
    }

    /// Settles a branch depth first if that is cheap, and else gives it a plan.
    #[inline(always)]
    fn begin(
        &mut self,
        branch: &mut Branch<S::Word, C>,
        choice: &ChoicePoint<S::Word>,
        claim: Claim,
    ) -> Progress<S, C> {
        if branch.forecast.cost() < log(CHEAP_NODES) {
            let limit = self.limit;
            self.limit = limit.min(self.nodes + MOST_DEPTH_FIRST_NODES);
            let proof = self.search(choice, claim);
            self.limit = limit;
            // If the whole search was ended, that shows again below.
            if let Ok(proof) = proof {
                return Ok(Some(proof));
            }
        }
        self.enter(choice, claim)?;
        self.nodes += 1;
        let known = self.expand(choice, claim);
        let count = self.frames[self.level(choice)].count;
        let proof = known.unwrap_or_else(|| self.refutation(choice, claim.negation()));
        if known.is_some() || count == 0 {
            self.store(choice, claim, &proof, 1);
            return Ok(Some(proof));
        }
        let children = &self.frames[self.level(choice)].children[..count];
        let branches = self.knowledge.branches(self.cpu, choice, claim.score, children);
        let mut plan = Plan::new(*choice, claim, proof, branches);
        self.watcher.after_planning(&mut plan);
        branch.next = Some(Box::new(plan));
        Ok(None)
    }

    /// Gives slices of nodes to the best move of `plan`, which has taken `spent` so far.
    fn follow(&mut self, plan: &mut Plan<S::Word, C>, spent: u64, until: u64) -> Progress<S, C> {
        let (choice, claim, start) = (plan.choice, plan.claim, self.nodes);
        self.enter(&choice, claim)?;
        let grid = self.knowledge.grid();
        let child_of = |cell| Child::of(&grid, &choice.node, cell).choice;
        let proof = loop {
            // Threads share a move that is likely to hold, and split up those that all have to fail.
            let splits = self.watcher.shares(choice.node.ply) && plan.forecast().odds < 0.0;
            let is_taken =
                |branch: &Branch<_, _>| splits && self.watcher.is_taken(&child_of(branch.cell));
            let Some(index) = plan.choose(is_taken) else { break plan.refutation };
            if self.nodes >= until {
                return Ok(None);
            }
            let branch = &mut plan.branches[index];
            let (cell, slice_end) = (branch.cell, until.min(self.nodes + branch.slice()));
            let child = branch.next.as_ref().map_or_else(|| child_of(cell), |next| next.choice);
            let Some(known) = self.advance(branch, &child, claim, slice_end)? else { continue };

            plan.settle(index, known.claim.prover == claim.prover);
            let zones = self.zones();
            let cutoff = self.cpu.run(
                #[inline(always)]
                || {
                    let next = choice.node.play(&grid, cell);
                    let backup = Backup::new(
                        zones,
                        known.claim,
                        &choice.node,
                        (next, next.safe_moves(&grid)),
                    );
                    plan.refutation.absorb(
                        &zones,
                        &choice.node,
                        cell,
                        backup.with_child_proof(known),
                    )
                },
            );
            if let Some(proof) = cutoff {
                break proof;
            }
        };
        self.watcher.before_plan_ends(plan, proof.claim.prover == claim.prover);
        self.cpu.run(
            #[inline(always)]
            || self.store(&choice, claim, &proof, spent + self.nodes - start),
        );
        Ok(Some(proof))
    }
}
