//! Answers a long run of small questions, without the cost of setting up a search for each.

use super::bits::Word;
use super::children::{Child, ChoicePoint};
use super::cpu::Cpu;
use super::grid::Grid;
use super::knowledge::Knowledge;
use super::node::Node;
use super::search::{Interrupted, Search, Watcher};
use super::shape::Shape;
use super::table::ProofTable;
use crate::solvers::Stop;

/// Tells which positions are won, on one thread.
pub trait Oracle {
    /// Whether the player who has just moved scores at least `score`. The first `discs` are those
    /// of the player to move, who has no win in one. `None` if it takes over `nodes` or is stopped.
    fn waiter_scores(&mut self, discs: [u128; 2], score: i32, nodes: u64) -> Option<bool>;

    /// The nodes that all questions have taken.
    fn nodes(&self) -> u64;
}

/// The oracle of one compiled copy of the search.
pub(super) struct SearchOracle<'a, S: Shape, C: Cpu<S::Word>> {
    grid: Grid<S::Word>,
    search: Search<'a, S, C, &'a Stop>,
}

impl<'a, S: Shape, C: Cpu<S::Word>> SearchOracle<'a, S, C> {
    pub fn new(
        knowledge: Knowledge<'a, S>,
        cpu: C,
        table: ProofTable<'a, S::Word>,
        stop: &'a Stop,
    ) -> Self {
        let search = Search::new(knowledge, cpu, table, stop);
        Self { grid: knowledge.grid(), search }
    }
}

impl<S: Shape, C: Cpu<S::Word>> Oracle for SearchOracle<'_, S, C> {
    fn waiter_scores(&mut self, discs: [u128; 2], score: i32, nodes: u64) -> Option<bool> {
        let grid = &self.grid;
        let node = Node::new(grid, S::Word::truncate(discs[0]), S::Word::truncate(discs[1]));
        let safe_moves = node.safe_moves(grid);
        let start = Child::after_forced_moves(grid, S::Word::NONE, node, safe_moves, node.ply);
        let enough_for_mover = 1 - score;
        let bound = match start.score.decides(enough_for_mover) {
            Some(bound) => bound,
            None => {
                self.search.limit = self.search.nodes.saturating_add(nodes);
                self.search.probe(node.ply, &start.choice, enough_for_mover).ok()?
            }
        };
        Some(bound < enough_for_mover)
    }

    fn nodes(&self) -> u64 {
        self.search.nodes
    }
}

impl<W: Word> Watcher<W> for &Stop {
    #[inline(always)]
    fn enter(&mut self, _: &ChoicePoint<W>, _: i32, _: u64) -> Result<(), Interrupted> {
        if self.is_raised() { Err(Interrupted) } else { Ok(()) }
    }
}
