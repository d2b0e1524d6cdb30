//! Bounds from the follow-up strategy. `docs/connect-four-engine.md` has the argument.
//!
//! The player to move *leads*. The other *follows*: the empty cells are paired, and when the leader
//! takes one cell of a pair the follower takes the other. If the leader can complete no line from
//! the cells that this leaves, the leader cannot win.

use super::bits::{Bits, Word};
use super::grid::Grid;
use super::lines;
use super::node::Node;

/// What follow-up makes of a position in which neither player has a playable threat.
#[derive(Clone, Copy, Debug, Default)]
pub struct FollowUp<B> {
    /// The lines that the leader could still complete. A guard bit stands in for them when
    /// the cells cannot be paired.
    pub leader_lines: B,
    /// The lines that the follower is sure to get.
    pub follower_lines: B,
    /// The cells that can be played before the leader has to play under a threat.
    pub spare: B,
}

impl<B: Bits> FollowUp<B> {
    #[inline(always)]
    pub fn of(grid: &Grid<B>, node: &Node<B>) -> Self {
        let threats = node.waiter_threats;
        let mut upper_rows = grid.upper_rows;
        let mut unpaired = grid.no_cells();
        if (grid.area() - node.ply) & 1 == 1 {
            // A threat on a lower row has an odd number of cells above it. Giving those up leaves
            // an even number, and that column is paired downward from the threat.
            let odd_threat = (threats & !upper_rows).lowest();
            upper_rows = upper_rows ^ grid.columns_of(odd_threat);
            unpaired = odd_threat.all_if_empty() & grid.guards().lowest();
        }
        let ceilings = threats & upper_rows;
        let reached = grid.up_to(ceilings) & node.empty(grid);
        // A playable upper cell has no cell under it to pair with, so the leader may get it.
        let answers = reached & upper_rows & !node.playable(grid);
        let leader = node.mover | (reached ^ answers);
        let follower = node.waiter | answers;

        let [up, across, rising, falling] = grid.directions();
        let mut leader_lines = unpaired | lines::within(grid, leader, up);
        let mut follower_lines = ceilings;
        for step in [across, rising, falling] {
            leader_lines = leader_lines | lines::within(grid, leader, step);
            follower_lines = follower_lines | lines::within(grid, follower, step);
        }
        Self { leader_lines, follower_lines, spare: reached & !(ceilings | (ceilings >> 1)) }
    }
}

impl<W: Word> FollowUp<W> {
    /// The most that the leader can score in a position of `ply` discs, if follow-up limits it.
    #[inline(always)]
    pub fn upper_bound(&self, grid: &Grid<W>, ply: i32) -> Option<i32> {
        if !self.leader_lines.is_empty() {
            None
        } else if self.follower_lines.is_empty() {
            Some(0)
        } else {
            Some(-grid.win_score(grid.area().min(ply + self.spare.count() + 2)))
        }
    }
}
