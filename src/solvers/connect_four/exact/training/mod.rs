//! What the trainers and the tests need from inside the exact solver.
//!
//! Functions that search are `#[inline]`, so that only a program that calls them compiles them.

pub mod book;
pub mod guide;
pub mod move_order;

use super::book::Book;
use super::bounds::Interval;
use super::cpu::portable::Portable;
use super::follow_up::FollowUp;
use super::grid::grid_of;
use super::knowledge::Knowledge;
use super::memory::Memory;
use super::node::Node;
use super::root::Root;
use super::search::{Search, Watcher};
use super::table::ProofTable;
use crate::rules::connect_four::Position;

/// The most that follow-up lets the player to move score. `None` if it sets no limit, or if either
/// player has a playable threat.
pub fn follow_up_bound(position: &Position) -> Option<i32> {
    let grid = grid_of(position.rules());
    let node = Node::of(&grid, position);
    let is_quiet = (node.mover_threats | node.waiter_threats) & node.playable(&grid) == 0;
    FollowUp::of(&grid, &node).upper_bound(&grid, node.ply).filter(|_| is_quiet)
}

/// Each bound that a spare pair sets on the score of the player to move in one of `positions`.
/// They are unfinished, have the same rules, and share a table.
#[inline]
pub fn spare_pair_bounds(positions: &[Position]) -> Vec<(Position, i32)> {
    let grid = grid_of(positions[0].rules());
    let memory = Memory::zeroed(1 << 20).expect("a mebibyte");
    let knowledge = Knowledge::new(grid, None, Book::EMPTY);
    let mut search = Search::new(knowledge, Portable, ProofTable::new(memory.words()), Unwatched);
    let mut bounds = Vec::new();
    for &position in positions {
        let node = Node::of(&grid, &position);
        let root = Root::new(&grid, node, node.ply, Interval::ANY);
        if !root.is_done() && root.choice.node == node {
            for target in root.score.lower + 1..=root.score.upper {
                let found = search.spare_pair_bounds(&root.choice, target);
                bounds.extend(found.into_iter().map(|bound| (position, bound)));
            }
        }
    }
    bounds
}

struct Unwatched;

impl Watcher<u128> for Unwatched {}
