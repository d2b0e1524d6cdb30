//! What the coach asks of PopOut's solver, each within a budget.

use std::collections::BTreeMap;

use crate::coach::connect_four::evaluation::Evaluation;
use crate::coach::connect_four::tactics::natural_moves;
use crate::rules::connect_four::{Move, Situation};
use crate::solvers::Stop;
use crate::solvers::connect_four::{
    Aim, Bounds, Limits, PopOutEngine, Score, Solver, pop_out_estimates,
};

/// For first estimates, to show at once, and for those of a review.
pub const GLANCE_NODES: u64 = 20_000;
/// For better estimates of the moves that are not proven.
const ESTIMATE_NODES: u64 = 200_000;
/// For the short proofs, which are shown before the long ones.
const QUICK_NODES: u64 = 50_000;
/// For the best move. It is enough for the empty 7x6 board.
pub const PROOF_NODES: u64 = 1_500_000;

pub struct Analyst<'s> {
    solver: &'s mut PopOutEngine,
    pub stop: &'s Stop,
}

impl<'s> Analyst<'s> {
    pub fn new(solver: &'s mut Solver, stop: &'s Stop) -> Self {
        Self { solver: solver.fresh_pop_out(), stop }
    }

    /// The bounds of each of `moves`, as far as `nodes` go.
    pub fn score(
        &mut self,
        situation: &Situation,
        moves: &[Move],
        aim: Aim,
        nodes: u64,
    ) -> Vec<(Move, Bounds)> {
        let limits = Limits::until(self.stop).with_nodes(nodes);
        moves.iter().copied().zip(self.solver.score_moves(situation, moves, aim, &limits)).collect()
    }

    /// The same with ever larger budgets, each round reported, until `is_done` says that it is
    /// enough, the search can go no deeper, or it is stopped.
    pub fn deepen(
        &mut self,
        situation: &Situation,
        moves: &[Move],
        aim: Aim,
        mut is_done: impl FnMut(&mut Self, Vec<(Move, Bounds)>) -> bool,
    ) {
        let mut nodes = PROOF_NODES;
        loop {
            nodes = nodes.saturating_mul(3);
            let start = self.solver.nodes();
            let scores = self.score(situation, moves, aim, nodes);
            let could_go_on = self.solver.nodes() - start >= nodes / 2;
            if self.stop.is_raised() || is_done(self, scores) || !could_go_on {
                return;
            }
        }
    }

    /// The fastest win against the longest defense, as far as it is proven, or a move that draws.
    pub fn line(&mut self, start: &Situation) -> Vec<Move> {
        let mut situation = start.clone();
        let mut line = Vec::new();
        while let Some((best, score)) = self.best_move(&situation) {
            line.push(best);
            match situation.after(best) {
                Ok(next) if score != Score::DRAW => situation = next,
                _ => break,
            }
        }
        line
    }

    fn best_move(&mut self, situation: &Situation) -> Option<(Move, Score)> {
        let moves = natural_moves(&situation.position());
        let scores = self.score(situation, &moves, Aim::Best, PROOF_NODES);
        let best = scores.iter().map(|(_, bounds)| bounds.upper()).max()?;
        let (first, _) = scores.iter().find(|(_, bounds)| bounds.exact() == Some(best))?;
        Some((*first, best))
    }
}

/// Every move's score or estimate, each reported as it arrives. `None` if `stop` was raised.
pub fn evaluate_moves(
    solver: &mut Solver,
    situation: &Situation,
    stop: &Stop,
    on_move: &mut dyn FnMut(Move, Evaluation),
) -> Option<BTreeMap<Move, Evaluation>> {
    let position = situation.position();
    let moves = natural_moves(&position);
    let mut analyst = Analyst::new(solver, stop);
    let mut known = BTreeMap::new();
    let mut add = |known: &mut BTreeMap<Move, Evaluation>, made, evaluation| {
        if known.get(&made).is_none_or(|earlier| earlier.score().is_none()) {
            known.insert(made, evaluation);
            on_move(made, evaluation);
        }
    };
    let rounds = [
        (Aim::Every, QUICK_NODES, Some(GLANCE_NODES)),
        (Aim::Best, PROOF_NODES, None),
        (Aim::Every, PROOF_NODES, Some(ESTIMATE_NODES)),
    ];
    for (aim, proof_nodes, estimate_nodes) in rounds {
        let scores = analyst.score(situation, &moves, aim, proof_nodes);
        for &(made, bounds) in &scores {
            if let Some(score) = bounds.exact() {
                add(&mut known, made, Evaluation::proven(score, &position));
            }
        }
        if scores.iter().all(|(_, bounds)| bounds.exact().is_some()) {
            break;
        }
        if let Some(nodes) = estimate_nodes {
            for (made, estimate) in pop_out_estimates(situation, nodes, stop)? {
                add(&mut known, made, Evaluation::Estimated(estimate));
            }
        }
    }
    (!stop.is_raised()).then_some(known)
}
