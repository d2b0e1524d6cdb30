//! What the programs in `examples/` and the tests need from inside the solver.
//! No part of the library's interface.
//!
//! Functions that search are `#[inline]`, so that only a program that calls them compiles them.

mod book_solver;
mod collector;
mod example;
mod sample;

pub use super::book::Book;
pub use super::interval::Interval;
pub use super::order::features::INPUTS;
pub use super::order::network::Network;
pub use super::row::HIDDEN;
pub use book_solver::{BookSolver, Proof};
pub use collector::Collector;
pub use example::{Attempt, Example, SampleInputs};
pub use sample::{Sample, Sampler, Trial};

use super::follow_up::FollowUp;
use super::node::Node;
use super::shape::grid_of;
use crate::rules::connect_four::Position;

/// The most that follow-up lets the player to move score. `None` if it sets no limit, or if either
/// player has a playable threat.
pub fn follow_up_bound(position: &Position) -> Option<i32> {
    let grid = grid_of(position.rules());
    let node = Node::of(&grid, position);
    let is_quiet = (node.mover_threats | node.waiter_threats) & node.playable(&grid) == 0;
    FollowUp::of(&grid, &node).upper_bound(&grid, node.ply).filter(|_| is_quiet)
}
