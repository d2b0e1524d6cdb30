//! Takes discs off stacks in alternating colors, until none is left.

use rand::RngExt;
use rustc_hash::FxHashSet;

use super::stack::Stack;
use crate::rules::connect_four::{Column, Grid, Player, Size};
use crate::rules::{SeededRng, seeded_rng};

const MOST_COLUMNS: usize = *Size::WIDTHS.end();

/// Which end of the game a search starts from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Backward,
}

/// How an attempt ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Attempt {
    Found,
    Impossible,
    OutOfNodes,
}

/// A depth-first search that can be tried again, and remembers its dead ends when it is.
pub(super) struct Search {
    direction: Direction,
    stacks: [Stack; MOST_COLUMNS],
    width: usize,
    discs: usize,
    first_mover: Player,
    dead_ends: FxHashSet<u128>,
    /// Once the order is found, its columns, from the one taken last.
    found: Vec<Column>,
    nodes_left: u64,
    rng: SeededRng,
}

impl Search {
    /// A search of `grid`, which has right counts, no floating disc and no line.
    pub(super) fn new(grid: &Grid, direction: Direction) -> Self {
        let mut discs: Vec<_> = grid.discs().collect();
        let mut first_mover = grid.to_move().opponent();
        if direction == Direction::Forward {
            discs.reverse();
            first_mover = Player::Red;
        }
        let mut stacks = [Stack::EMPTY; MOST_COLUMNS];
        for &(cell, player) in &discs {
            stacks[cell.column.index()] = stacks[cell.column.index()].with_next(player);
        }
        Self {
            direction,
            stacks,
            width: grid.size().width(),
            discs: discs.len(),
            first_mover,
            dead_ends: FxHashSet::default(),
            found: Vec::new(),
            nodes_left: 0,
            rng: seeded_rng(0),
        }
    }

    pub(super) fn attempt(&mut self, nodes: u64) -> Attempt {
        self.nodes_left = nodes;
        self.take(self.first_mover, self.discs)
    }

    /// The order that was found, from the game's first move.
    pub(super) fn moves(&self) -> Vec<Column> {
        let mut moves = self.found.clone();
        if self.direction == Direction::Forward {
            moves.reverse();
        }
        moves
    }

    fn take(&mut self, mover: Player, discs_left: usize) -> Attempt {
        if discs_left == 0 {
            return Attempt::Found;
        }
        let key = self.key();
        if self.dead_ends.contains(&key) {
            return Attempt::Impossible;
        }
        if self.nodes_left == 0 {
            return Attempt::OutOfNodes;
        }
        self.nodes_left -= 1;
        for column in self.choices(mover, discs_left) {
            let stack = self.stacks[column];
            self.stacks[column] = stack.without_next();
            let attempt = self.take(mover.opponent(), discs_left - 1);
            self.stacks[column] = stack;
            if attempt == Attempt::Found {
                self.found.push(Column::new(column));
            }
            if attempt != Attempt::Impossible {
                return attempt;
            }
        }
        self.dead_ends.insert(key);
        Attempt::Impossible
    }

    /// It makes no difference which column holds which stack, so they are sorted.
    fn key(&self) -> u128 {
        let mut stacks = self.stacks;
        stacks[..self.width].sort_unstable();
        Stack::key(&stacks[..self.width])
    }

    /// The columns that `mover` can take from. The stack that needs the most moves comes first,
    /// since left to the end it would have no other stack to take turns with.
    fn choices(&mut self, mover: Player, discs_left: usize) -> impl Iterator<Item = usize> + use<> {
        let mut choices = [(0, 0); MOST_COLUMNS];
        let mut count = 0;
        for (column, stack) in self.stacks[..self.width].iter().enumerate() {
            let needed = stack.moves_needed(mover);
            if needed > discs_left {
                count = 0;
                break;
            }
            if stack.next() == Some(mover) {
                // A little chance sends each attempt another way.
                choices[count] = (needed + self.rng.random_range(0..3), column);
                count += 1;
            }
        }
        choices[..count].sort_unstable();
        choices.into_iter().take(count).rev().map(|(_, column)| column)
    }
}
