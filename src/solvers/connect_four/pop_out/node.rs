//! A position of PopOut as the searches see it.
//!
//! A move is one cell: the empty cell that a disc drops into, or the bottom cell that is popped.
//!
//! A *gap* is a cell, taken or not, that makes four with three discs in other columns. A pop wins
//! if the player has a disc right above a gap in that column, so one mask finds every winning pop.

use crate::rules::connect_four::Position;
use crate::solvers::connect_four::exact::{Grid, Word, lines};

/// One player's discs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Side<W> {
    pub discs: W,
    /// The cells, taken or not, that make four with three of the discs in other columns. So a move
    /// in a column changes nothing about the gaps in that column.
    pub gaps: W,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Node<W> {
    pub mover: Side<W>,
    pub waiter: Side<W>,
}

impl<W: Word> Side<W> {
    #[inline(always)]
    pub fn new(grid: &Grid<W>, discs: W) -> Self {
        Self { discs, gaps: lines::crossing_gaps(grid, discs) & grid.cells }
    }

    /// The cells in which a dropped disc would make four, if they are empty.
    #[inline(always)]
    pub fn threats(&self) -> W {
        self.gaps | lines::on_top_of_three(self.discs)
    }

    /// The pops, by either player, that slide one of these discs into a gap.
    #[inline(always)]
    pub fn lining_pops(&self, grid: &Grid<W>) -> W {
        grid.columns_of(self.gaps & (self.discs >> 1)) & grid.bottom
    }

    /// The moves that would win at once, if it were this player's turn.
    #[inline(always)]
    pub fn wins(&self, grid: &Grid<W>, playable: W) -> W {
        (self.threats() & playable) | (self.lining_pops(grid) & self.discs)
    }

    pub fn has_four(&self) -> bool {
        !(self.threats() & self.discs).is_empty()
    }
}

impl<W: Word> Node<W> {
    #[inline(always)]
    pub fn new(grid: &Grid<W>, mover: W, waiter: W) -> Self {
        Self { mover: Side::new(grid, mover), waiter: Side::new(grid, waiter) }
    }

    pub fn of(grid: &Grid<W>, position: &Position) -> Self {
        let discs = |player| W::truncate(position.bits(player));
        Self::new(grid, discs(position.to_move()), discs(position.to_move().opponent()))
    }

    #[inline(always)]
    pub fn filled(&self) -> W {
        self.mover.discs | self.waiter.discs
    }

    #[inline(always)]
    pub fn playable(&self, grid: &Grid<W>) -> W {
        (self.filled() + grid.bottom) & grid.cells
    }

    /// A number that only this position has: the mover's discs, and a bit on top of each column.
    #[inline(always)]
    pub fn key(&self, grid: &Grid<W>) -> W {
        self.mover.discs | (self.filled() + grid.bottom)
    }

    #[inline(always)]
    pub fn can_win(&self, grid: &Grid<W>) -> bool {
        !self.mover.wins(grid, self.playable(grid)).is_empty()
    }

    /// The pops that do not make four for the opponent.
    #[inline(always)]
    pub fn pops(&self, grid: &Grid<W>) -> W {
        self.mover.discs & grid.bottom & !self.waiter.lining_pops(grid)
    }

    /// The drops after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe_drops(&self, grid: &Grid<W>) -> W {
        let playable = self.playable(grid);
        let wins = self.waiter.wins(grid, playable);
        if wins.has_several() {
            return W::NONE;
        }
        // No drop stops a pop: its cell is taken, and so not among the playable ones.
        let candidates = if wins.is_empty() { playable } else { playable & wins };
        candidates & !(self.waiter.gaps >> 1)
    }

    /// The position after a move that ends nothing.
    #[inline(always)]
    pub fn after(&self, grid: &Grid<W>, cell: W) -> Self {
        if (cell & self.mover.discs).is_empty() {
            return Self { mover: self.waiter, waiter: Side::new(grid, self.mover.discs | cell) };
        }
        let column = grid.columns_of(cell);
        let slide = |discs: W| (discs & !column) | ((discs >> 1) & column);
        Self::new(grid, slide(self.waiter.discs), slide(self.mover.discs))
    }
}

/// The cells of a set, one by one.
#[inline(always)]
pub fn each<W: Word>(mut cells: W) -> impl Iterator<Item = W> {
    std::iter::from_fn(move || {
        let cell = cells.lowest();
        cells = cells ^ cell;
        (!cell.is_empty()).then_some(cell)
    })
}
