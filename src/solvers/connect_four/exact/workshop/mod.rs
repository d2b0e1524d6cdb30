//! What the programs in `examples/` and the tests need from inside the solver.
//! No part of the library's interface.

mod book_solver;
mod sample;
mod sampler;

pub use super::book::Book;
pub use super::interval::Interval;
pub use super::order::features::INPUTS;
pub use super::order::network::Network;
pub use super::row::HIDDEN;
pub use book_solver::{BookSolver, Proof};
pub use sample::{Sample, SampleInputs, Trial};
pub use sampler::Sampler;

use super::children::Choice;
use super::cpu::{Cpu, Portable};
use super::engine::{grid_of, node_of};
use super::follow_up::FollowUp;
use super::knowledge::Standard;
use super::search::{Interrupted, Search, Watcher};
use super::table::Table;
use crate::rules::connect_four::Position;

/// The most that follow-up lets the player to move score. `None` if it sets no limit, or if either
/// player has a playable threat.
pub fn follow_up_bound(position: &Position) -> Option<i32> {
    let grid = grid_of(position.rules());
    let node = node_of(&grid, position);
    let is_quiet = (node.mover_threats | node.waiter_threats) & node.playable(&grid) == 0;
    FollowUp::of(&grid, &node).upper_bound(&grid, node.ply).filter(|_| is_quiet)
}

/// One search of 7x6 on the fastest instructions there are.
struct Searcher<'a, W> {
    knowledge: Standard<'a>,
    table: Table<'a>,
    watcher: W,
    nodes: u64,
}

impl<W: Watcher<u64> + Default> Searcher<'_, W> {
    /// [`Search::probe_child`], with its nodes added to `self.nodes`.
    fn probe(&mut self, ply: i32, choice: &Choice<u64>, target: i32) -> Result<i32, Interrupted> {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::avx2::Avx2::detect() {
            return self.probe_on(avx2, ply, choice, target);
        }
        self.probe_on(Portable, ply, choice, target)
    }

    fn probe_on(
        &mut self,
        cpu: impl Cpu<u64>,
        ply: i32,
        choice: &Choice<u64>,
        target: i32,
    ) -> Result<i32, Interrupted> {
        let mut search =
            Search::new(self.knowledge, cpu, self.table, std::mem::take(&mut self.watcher));
        search.nodes = self.nodes;
        let bound = search.probe_child(ply, choice, target);
        self.watcher = search.watcher;
        self.nodes = search.nodes;
        bound
    }
}
