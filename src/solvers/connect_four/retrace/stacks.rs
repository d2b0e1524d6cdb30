//! Searches for an order by taking discs off the columns in alternating colors, until none is left.

use rand::RngExt;
use rustc_hash::FxHashSet;

use crate::rules::connect_four::{Column, Grid, Player, Size};
use crate::rules::{SeededRng, seeded_rng};

const MOST_COLUMNS: usize = *Size::WIDTHS.end();

/// Which end of the game a search starts from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Backward,
}

/// How one run of the search ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchResult {
    Found,
    Impossible,
    OutOfNodes,
}

/// A depth-first search that can be restarted, and remembers its dead ends when it is.
pub(super) struct StackSearch {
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

impl StackSearch {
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

    /// Searches from the start, for at most `nodes`.
    pub(super) fn restart(&mut self, nodes: u64) -> SearchResult {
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

    fn take(&mut self, mover: Player, discs_left: usize) -> SearchResult {
        if discs_left == 0 {
            return SearchResult::Found;
        }
        let key = self.key();
        if self.dead_ends.contains(&key) {
            return SearchResult::Impossible;
        }
        if self.nodes_left == 0 {
            return SearchResult::OutOfNodes;
        }
        self.nodes_left -= 1;
        for column in self.choices(mover, discs_left) {
            let stack = self.stacks[column];
            self.stacks[column] = stack.without_next();
            let result = self.take(mover.opponent(), discs_left - 1);
            self.stacks[column] = stack;
            if result == SearchResult::Found {
                self.found.push(Column::new(column));
            }
            if result != SearchResult::Impossible {
                return result;
            }
        }
        self.dead_ends.insert(key);
        SearchResult::Impossible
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
                // A little noise sends each restart another way.
                choices[count] = (needed + self.rng.random_range(0..3), column);
                count += 1;
            }
        }
        choices[..count].sort_unstable();
        choices.into_iter().take(count).rev().map(|(_, column)| column)
    }
}

/// The discs of a column that are still to be taken: a bit each, the next one lowest, 1 for
/// yellow, and one more 1 above them all to mark their end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stack(u16);

impl Stack {
    const EMPTY: Self = Self(1);
    /// Nine discs and the mark.
    const BITS: u32 = 10;

    /// The stack with a disc that is taken before all the others.
    fn with_next(self, disc: Player) -> Self {
        Self(self.0 << 1 | disc.index() as u16)
    }

    fn next(self) -> Option<Player> {
        (self != Self::EMPTY).then(|| Player::BOTH[usize::from(self.0 & 1)])
    }

    fn without_next(self) -> Self {
        Self(self.0 >> 1)
    }

    fn len(self) -> usize {
        self.0.ilog2() as usize
    }

    /// The fewest moves that take the whole stack, if `mover` is to move. Between two discs of one
    /// color, the other player must move in another column.
    fn moves_needed(self, mover: Player) -> usize {
        let disc_before = self.0 << 1 | mover.opponent().index() as u16;
        let repeats = !(self.0 ^ disc_before) & ((1 << self.len()) - 1);
        self.len() + repeats.count_ones() as usize
    }

    /// Up to twelve stacks as one number.
    fn key(stacks: &[Self]) -> u128 {
        stacks.iter().fold(0, |key, stack| key << Self::BITS | u128::from(stack.0))
    }
}
