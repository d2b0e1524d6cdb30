//! What the trainers and the tests need from inside the exact solver.
//!
//! Functions that search are `#[inline]`, so that only a program that calls them compiles them.

pub mod book;
pub mod guide;
pub mod move_order;

use super::follow_up::FollowUp;
use super::grid::grid_of;
use super::node::Node;
use crate::rules::connect_four::Position;

/// The most that follow-up lets the player to move score. `None` if it sets no limit, or if either
/// player has a playable threat.
pub fn follow_up_bound(position: &Position) -> Option<i32> {
    let grid = grid_of(position.rules());
    let node = Node::of(&grid, position);
    let is_quiet = (node.mover_threats | node.waiter_threats) & node.playable(&grid) == 0;
    FollowUp::of(&grid, &node).upper_bound(&grid, node.ply).filter(|_| is_quiet)
}
