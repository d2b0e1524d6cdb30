//! Bounds from the follow-up strategy. `docs/connect-four-engine.md` has the argument.
//!
//! The player to move *leads*. The other *follows*: the empty cells are paired, and when the leader
//! takes one cell of a pair the follower takes the other. If the leader can complete no line from
//! the cells that this leaves, the leader cannot win.

use super::bits::{Bits, Word};
use super::grid::Grid;
use super::lines;
use super::node::Node;

/// Who gets which empty cells, in a position in which neither player has a playable threat.
pub struct Pairing<B> {
    /// The cells that the leader may get.
    pub offered: B,
    /// The cells that the follower is sure to get.
    pub answers: B,
    /// The answers that are threats of the follower. Nothing above one is ever played.
    pub ceilings: B,
    /// A guard bit if the cells cannot be paired.
    unpaired: B,
}

impl<B: Bits> Pairing<B> {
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
        let reached = grid.up_to(threats & upper_rows) & node.empty(grid);
        // A playable upper cell has no cell under it to pair with, so the leader may get it.
        let answers = reached & upper_rows & !node.playable(grid);
        Self { offered: reached ^ answers, answers, ceilings: answers & threats, unpaired }
    }
}

/// What the [`Pairing`] leaves each player.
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
        let Pairing { offered, answers, ceilings, unpaired } = Pairing::of(grid, node);
        let leader = node.mover | offered;
        let follower = node.waiter | answers;

        let [up, across, rising, falling] = grid.directions();
        let mut leader_lines = unpaired | lines::within(grid.line, leader, up);
        let mut follower_lines = ceilings;
        for step in [across, rising, falling] {
            leader_lines = leader_lines | lines::within(grid.line, leader, step);
            follower_lines = follower_lines | lines::within(grid.line, follower, step);
        }
        let spare = (offered | answers) & !(ceilings | (ceilings >> 1));
        Self { leader_lines, follower_lines, spare }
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
            Some(-self.win(grid, ply))
        }
    }

    /// The least that the follower scores, if only the follower gets a line.
    #[inline(always)]
    pub fn win(&self, grid: &Grid<W>, ply: i32) -> i32 {
        grid.win_score(grid.area().min(ply + self.spare.count() + 2))
    }
}
