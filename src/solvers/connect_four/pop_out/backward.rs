//! Solves every position of a small board, by working backward from the wins. What no win reaches
//! is a draw, which no forward search can prove.

use std::collections::VecDeque;

use super::node::{Node, each};
use crate::rules::connect_four::{Position, Rules};
use crate::solvers::Stop;
use crate::solvers::connect_four::Score;
use crate::solvers::connect_four::exact::{Grid, grid_of};

/// The bits of a key on the largest boards that are solved so: 5x4 has 25, and 4x5 has 24.
const MOST_KEY_BITS: usize = 25;
/// The flag is looked at once in so many positions.
const POSITIONS_BETWEEN_LOOKS: usize = 1 << 14;

/// The result of every position, by its key.
#[derive(Debug)]
pub struct Results {
    grid: Grid<u64>,
    /// The moves of both players that the game lasts: odd for a win, and 0 for a draw.
    lengths: Vec<u8>,
}

impl Results {
    /// What solving the board costs, in nodes, unless it is too large.
    pub fn cost(rules: Rules) -> Option<u64> {
        let bits = rules.size().width() * (rules.size().height() + 1);
        (bits <= MOST_KEY_BITS).then(|| 1 << bits)
    }

    /// Solves the board, on which the `repeated` positions are draws. `None` if it is too large, or
    /// `stop` was raised.
    pub fn find(rules: Rules, repeated: &[Position], stop: &Stop) -> Option<Self> {
        let keys = Self::cost(rules)? as usize;
        let grid = grid_of(rules).narrow()?;
        let repeated: Vec<u64> = repeated.iter().map(|it| Node::of(&grid, it).key(&grid)).collect();
        let mut lengths = vec![0_u8; keys];
        // For each position that is still open, the moves that are not yet known to lose.
        let mut open_moves = vec![0_u8; keys];
        // The solved positions whose predecessors are still to hear of it, the shortest games first.
        let mut solved = VecDeque::new();
        for key in 0..keys {
            if key.is_multiple_of(POSITIONS_BETWEEN_LOOKS) && stop.is_raised() {
                return None;
            }
            let Some((mover, waiter)) = discs_of(&grid, key as u64) else { continue };
            let node = Node::new(&grid, mover, waiter);
            if node.mover.has_four() || node.waiter.has_four() || repeated.contains(&(key as u64)) {
                continue;
            }
            if node.can_win(&grid) {
                lengths[key] = 1;
                solved.push_back(key as u32);
            } else {
                let drops_or_the_draw = node.playable(&grid).count_ones().max(1);
                open_moves[key] = (drops_or_the_draw + node.pops(&grid).count_ones()) as u8;
            }
        }

        while let Some(key) = solved.pop_front() {
            if stop.is_raised() {
                return None;
            }
            let length = lengths[key as usize];
            let is_lost = length.is_multiple_of(2);
            for earlier in predecessors(&grid, key.into()).map(|earlier| earlier as usize) {
                if open_moves[earlier] == 0 {
                    continue;
                }
                open_moves[earlier] = if is_lost { 0 } else { open_moves[earlier] - 1 };
                if open_moves[earlier] == 0 {
                    lengths[earlier] = length + 1;
                    solved.push_back(earlier as u32);
                }
            }
        }
        Some(Self { grid, lengths })
    }

    /// The score of a position that is not over.
    pub fn score(&self, position: &Position) -> Score {
        let key = Node::of(&self.grid, position).key(&self.grid);
        match usize::from(self.lengths[key as usize]) {
            0 => Score::DRAW,
            length if length % 2 == 1 => Score::pop_out_win(length.div_ceil(2)),
            length => -Score::pop_out_win(length / 2),
        }
    }
}

/// The discs of the mover and of the waiter, if `key` is that of a position.
fn discs_of(grid: &Grid<u64>, key: u64) -> Option<(u64, u64)> {
    let stride = grid.height + 1;
    let mut filled = 0;
    for column in 0..grid.width {
        let discs = (key >> (column * stride) & ((1 << stride) - 1)).checked_ilog2()?;
        filled |= ((1 << discs) - 1) << (column * stride);
    }
    Some((key & filled, !key & filled))
}

/// The keys from which a move leads to `key`. Some are of games that were over.
fn predecessors(grid: &Grid<u64>, key: u64) -> impl Iterator<Item = u64> {
    let (mover, waiter) = discs_of(grid, key).expect("a solved key is a position's");
    let filled = mover | waiter;
    let above_the_discs = filled + grid.bottom;
    let before_drops = each(above_the_discs >> 1 & waiter)
        .map(move |top| (waiter ^ top) | ((filled ^ top) + grid.bottom));
    let before_pops = each(above_the_discs & grid.cells).map(move |landing| {
        let column = grid.columns_of(landing);
        let raised = (waiter & !column) | (waiter & column) << 1 | (column & grid.bottom);
        raised | ((filled | landing) + grid.bottom)
    });
    before_drops.chain(before_pops)
}
