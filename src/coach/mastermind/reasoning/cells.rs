//! Sets of yes-or-no questions about the secret, of which each count in an answer is a sum.

use std::ops::{BitAnd, BitOr, Sub};

use crate::rules::mastermind::{Code, Color};

/// A set of cells in a grid that has a column for each color. There are two such grids.
///
/// Among the *places*, row 0 of red asks whether the first slot is red, and the perfect matches of a
/// guess count its true cells. Among the *copies*, row 0 of red asks whether there is a red and row
/// 1 whether there is a second, and the right colors of a guess count its true cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Cells(u128);

const ROW_BITS: usize = 16;
const FIRST_COLUMN: u128 = 0x0001_0001_0001_0001_0001_0001_0001_0001;

impl Cells {
    /// The cells of one row, given a bit for each color.
    pub(super) fn in_row(row: usize, colors: u16) -> Self {
        Self(u128::from(colors) << (ROW_BITS * row))
    }

    /// The first `count` copies of a color.
    pub(super) fn first(count: usize, color: Color) -> Self {
        let rows = FIRST_COLUMN.checked_shr(u128::BITS - (ROW_BITS * count) as u32);
        Self(rows.unwrap_or(0) << color.index())
    }

    pub(super) fn places_of(code: Code) -> Self {
        let pegs = code.colors().iter().enumerate();
        pegs.map(|(slot, color)| Self::in_row(slot, 1 << color.index())).collect()
    }

    pub(super) fn copies_of(code: Code) -> Self {
        let places = Self::places_of(code);
        code.colors().iter().map(|&color| Self::first(places.of(color).len(), color)).collect()
    }

    /// Those of one color.
    pub(super) fn of(self, color: Color) -> Self {
        Self(self.0 & FIRST_COLUMN << color.index())
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each cell's row and color, row by row.
    pub(super) fn iter(mut self) -> impl Iterator<Item = (usize, Color)> {
        std::iter::from_fn(move || {
            let bit = (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some((bit / ROW_BITS, Color::ALL[bit % ROW_BITS]))
        })
    }

    /// The rows that have a cell, in order.
    pub(super) fn rows(self) -> Vec<usize> {
        let mut rows: Vec<usize> = self.iter().map(|(row, _)| row).collect();
        rows.dedup();
        rows
    }

    /// The colors that have a cell, in order.
    pub(super) fn colors(self) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().filter(move |&color| !self.of(color).is_empty())
    }

    /// The lowest row that has a cell, or 0.
    pub(super) fn first_row(self) -> usize {
        self.iter().next().map_or(0, |(row, _)| row)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Cells> for Cells {
    fn from_iter<I: IntoIterator<Item = Cells>>(sets: I) -> Self {
        sets.into_iter().fold(Self::default(), BitOr::bitor)
    }
}
