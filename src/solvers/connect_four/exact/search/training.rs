//! The ways into a search that only the trainers and the tests need.

use super::super::bounds::Claim;
use super::super::children::{Child, ChoicePoint};
use super::super::cpu::Cpu;
use super::super::root::Root;
use super::super::shape::Shape;
use super::{Search, Watcher};

impl<S: Shape, C: Cpu<S::Word>, W: Watcher<S::Word>> Search<'_, S, C, W> {
    /// Probes `root` until it is done, or until the search has taken `budget` nodes in all.
    pub fn narrow(&mut self, root: &mut Root<S::Word>, budget: u64) {
        while !root.is_done() && self.nodes < budget {
            let (probe, start) = (root.next_probe(), self.nodes);
            self.limit = budget.min(start + probe.nodes);
            let finding = self.find_out(root.ply, &root.choice, probe.target);
            root.report(probe, finding, self.nodes - start);
        }
    }

    /// The children that a search of `choice` for `target` would try, in its order.
    pub fn children_in_order(
        &mut self,
        choice: &ChoicePoint<S::Word>,
        target: i32,
    ) -> Vec<Child<S::Word>> {
        let claim = Claim { prover: choice.node.turn(), score: target };
        self.make_frames(choice);
        let known = self.cpu.run(
            #[inline(always)]
            || self.expand(choice, claim),
        );
        if known.is_some() {
            return Vec::new();
        }
        let mut queue = self.queue(choice, target);
        let children = &self.frames[self.level(choice)].children;
        std::iter::from_fn(|| queue.pop()).map(|index| children[index]).collect()
    }

    /// For each move that refutes `target` in `choice` all by itself, the bound that this gives.
    pub fn spare_pair_bounds(&mut self, choice: &ChoicePoint<S::Word>, target: i32) -> Vec<i32> {
        let claim = Claim { prover: choice.node.turn(), score: target };
        let children = self.children_in_order(choice, target);
        let cutoff = |child: Child<S::Word>| {
            let known = self.search(&child.choice, claim).ok()?;
            self.absorb_child(choice, child.cell, known)
        };
        let bounds =
            children.into_iter().filter_map(cutoff).map(|it| it.claim.bound_for(claim.prover));
        bounds.filter(|&bound| bound < target).collect()
    }
}
