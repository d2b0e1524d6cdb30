//! Answers a long run of small questions, without the cost of setting up a search for each.

use super::bits::Word;
use super::children::Child;
use super::cpu::Cpu;
use super::node::Node;
use super::search::{Search, Watcher};
use super::shape::Shape;

/// Tells which positions are won, on one thread.
pub trait Oracle {
    /// Whether the player who has just moved scores at least `score`. The first `discs` are those
    /// of the player to move, who has no win in one. `None` if it takes over `nodes` or is stopped.
    fn waiter_scores(&mut self, discs: [u128; 2], score: i32, nodes: u64) -> Option<bool>;

    /// The nodes that all questions have taken.
    fn nodes(&self) -> u64;
}

impl<S: Shape, C: Cpu<S::Word>, W: Watcher<S::Word>> Oracle for Search<'_, S, C, W> {
    fn waiter_scores(&mut self, discs: [u128; 2], score: i32, nodes: u64) -> Option<bool> {
        let grid = &self.knowledge.grid();
        let node = Node::new(grid, S::Word::truncate(discs[0]), S::Word::truncate(discs[1]));
        let safe_moves = node.safe_moves(grid);
        let start = Child::after_forced_moves(grid, S::Word::NONE, node, safe_moves, node.ply);
        let enough_for_mover = 1 - score;
        let bound = match start.score.decides(enough_for_mover) {
            Some(bound) => bound,
            None => {
                self.limit = self.nodes.saturating_add(nodes);
                self.probe(node.ply, &start.choice, enough_for_mover).ok()?
            }
        };
        Some(bound < enough_for_mover)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
