//! The masks that describe a board.
//!
//! Column `c` takes the bits from `c * (height + 1)` up, bottom cell first. The bit above its top
//! cell is a guard that belongs to no cell, so that no line runs from one column into the next.

use super::bits::{Bits, Word};
use super::cpu::Cpu;
use crate::rules::connect_four::Rules;

/// The most columns that a board has. It is a multiple of the number of lanes.
pub const MAX_WIDTH: usize = 12;
/// The most rows that a board has.
pub const MAX_HEIGHT: usize = 9;

/// The shape of a board, in sets of cells of type `B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid<B> {
    pub width: u32,
    pub height: u32,
    /// How many discs in a row win.
    pub line: u32,
    /// Every cell.
    pub cells: B,
    /// The bottom cell of each column.
    pub bottom: B,
    /// The top row and every second row below it.
    pub upper_rows: B,
}

/// The 7x6 board.
#[cfg(any(target_arch = "x86_64", test))]
pub const STANDARD: Grid<u64> = Grid::new(7, 6, 4).narrow().unwrap();

/// The grid of the board and the length of line in `rules`.
pub fn grid_of(rules: Rules) -> Grid<u128> {
    let size = rules.size();
    Grid::new(size.width() as u32, size.height() as u32, rules.line_length() as u32)
}

impl Grid<u128> {
    pub const fn new(width: u32, height: u32, line: u32) -> Self {
        // All ones, divided by a column of ones, leaves a one at the foot of each column.
        let bottom = ((1 << (width * (height + 1))) - 1) / ((1 << (height + 1)) - 1);
        let column = (1 << height) - 1;
        let alternate = if height.is_multiple_of(2) { 0xAAA } else { 0x555 };
        Self {
            width,
            height,
            line,
            cells: bottom * column,
            bottom,
            upper_rows: bottom * (column & alternate),
        }
    }

    /// This board in 64 bits, if it fits.
    pub const fn narrow(self) -> Option<Grid<u64>> {
        if self.width * (self.height + 1) > u64::BITS {
            return None;
        }
        Some(Grid {
            width: self.width,
            height: self.height,
            line: self.line,
            cells: self.cells as u64,
            bottom: self.bottom as u64,
            upper_rows: self.upper_rows as u64,
        })
    }
}

impl<B: Bits> Grid<B> {
    #[inline(always)]
    pub fn area(&self) -> i32 {
        (self.width * self.height) as i32
    }

    /// The score of a win by the `disc`-th disc on the board. Zero if there is no such disc.
    #[inline(always)]
    pub fn win_score(&self, disc: i32) -> i32 {
        (self.area() + 2 - disc).max(0) >> 1
    }

    /// How many moves are left for a win of `target` at `ply`: the mover's if `target` is a win, or
    /// else the opponent's.
    #[inline(always)]
    pub fn moves_to_win(&self, ply: i32, target: i32) -> i32 {
        if target > 0 {
            self.win_score(ply + 1) + 1 - target
        } else {
            self.win_score(ply + 2) + target
        }
    }

    /// The shifts that step along a line: up, right, up and right, down and right.
    #[inline(always)]
    pub fn directions(&self) -> [u32; 4] {
        [1, self.height + 1, self.height + 2, self.height]
    }

    /// The empty set.
    #[inline(always)]
    pub fn no_cells(&self) -> B {
        self.cells & !self.cells
    }

    /// A bit right above the top disc of each column.
    #[inline(always)]
    pub fn heights(&self, filled: B) -> B {
        filled + self.bottom
    }

    /// The lowest empty cell of each column.
    #[inline(always)]
    pub fn playable(&self, filled: B) -> B {
        self.heights(filled) & self.cells
    }

    /// The bit above each column.
    #[inline(always)]
    pub fn guards(&self) -> B {
        self.bottom << self.height
    }

    /// In each column, the lowest of `marks` and all below it. A column without one is whole,
    /// guard included.
    #[inline(always)]
    pub fn up_to(&self, marks: B) -> B {
        let marks = marks | self.guards();
        marks ^ (marks - self.bottom)
    }

    /// The cells of every column that holds one of `marks`.
    #[inline(always)]
    pub fn columns_of(&self, marks: B) -> B {
        // A mark makes its column carry into the guard.
        let guards = (marks + self.cells) & self.guards();
        guards - (guards >> self.height)
    }
}

impl<W: Word> Grid<W> {
    /// This board in every lane.
    #[inline(always)]
    pub fn splat<C: Cpu<W>>(&self, cpu: C) -> Grid<C::Lanes> {
        Grid {
            width: self.width,
            height: self.height,
            line: self.line,
            cells: cpu.splat(self.cells),
            bottom: cpu.splat(self.bottom),
            upper_rows: cpu.splat(self.upper_rows),
        }
    }

    /// The cells of a column, and none for a column past the last.
    #[inline(always)]
    pub fn column(&self, index: u32) -> W {
        if index < self.width {
            W::truncate((1 << self.height) - 1) << (index * (self.height + 1))
        } else {
            W::NONE
        }
    }

    /// The column that holds `cell`.
    #[inline(always)]
    pub fn column_index(&self, cell: W) -> usize {
        (cell.first_index() / (self.height + 1)) as usize
    }

    /// `bits` with left and right exchanged, guards included.
    #[inline(always)]
    pub fn mirror(&self, bits: W) -> W {
        let stride = self.height + 1;
        let first = W::truncate((1 << stride) - 1);
        let mut image = W::NONE;
        for column in 0..self.width {
            image = (image << stride) | ((bits >> (column * stride)) & first);
        }
        image
    }
}
