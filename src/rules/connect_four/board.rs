//! The size of a board, and the places and lines on it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::rules::words::quoted;

/// A board's columns and rows, written `7x6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// Why there is no such board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is not two numbers around an `x`.
    #[error("{} is not a board size: write WIDTHxHEIGHT, from 4x4 to 12x9", quoted(.0))]
    Malformed(String),
    /// Too few or too many columns.
    #[error("a board has 4 to 12 columns, not {0}")]
    Width(usize),
    /// Too few or too many rows.
    #[error("a board has 4 to 9 rows, not {0}")]
    Height(usize),
}

impl Size {
    /// Seven columns and six rows.
    pub const STANDARD: Self = Self { width: 7, height: 6 };
    /// The numbers of columns that a board may have.
    pub const WIDTHS: RangeInclusive<usize> = 4..=12;
    /// The numbers of rows that a board may have.
    pub const HEIGHTS: RangeInclusive<usize> = 4..=9;

    /// A board of `width` columns and `height` rows.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if !Self::WIDTHS.contains(&width) {
            return Err(SizeError::Width(width));
        }
        if !Self::HEIGHTS.contains(&height) {
            return Err(SizeError::Height(height));
        }
        Ok(Self { width: width as u8, height: height as u8 })
    }

    /// Every legal size.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::WIDTHS
            .flat_map(|width| Self::HEIGHTS.flat_map(move |height| Self::new(width, height)))
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// The columns from left to right.
    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> + Clone {
        (0..self.width()).map(Column::new)
    }

    /// The column that is as far from the other edge.
    pub(crate) fn mirror(self, column: Column) -> Column {
        Column::new(self.width() - 1 - column.index())
    }

    /// `7×6`, where it is read and not typed.
    pub(crate) fn on_screen(self) -> String {
        format!("{}×{}", self.width(), self.height())
    }

    /// How far `column` is from the middle of the board, in half columns.
    pub(crate) fn off_center(self, column: Column) -> usize {
        (2 * column.index() + 1).abs_diff(self.width())
    }

    /// Every cell, column by column from the bottom left.
    pub(crate) fn all_cells(self) -> impl Iterator<Item = Cell> {
        self.columns()
            .flat_map(move |column| (0..self.height()).map(move |row| Cell { column, row }))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let malformed = || SizeError::Malformed(text.to_owned());
        let number = |part: &str| part.trim().parse().map_err(|_| malformed());
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or_else(malformed)?;
        Self::new(number(width)?, number(height)?)
    }
}

/// A column. Code counts columns from 0 and people from 1, so it displays as its number from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(usize);

impl Column {
    /// The column with `index` others to its left.
    pub const fn new(index: usize) -> Self {
        Self(index)
    }

    /// The column written `1` to `9` or `a` to `c`, in either case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        // In base 13, the digits after 9 are `a`, `b` and `c`.
        let number = symbol.to_digit(13)?;
        Some(Self(number.checked_sub(1)? as usize))
    }

    /// The place from the left, from 0.
    pub const fn index(self) -> usize {
        self.0
    }

    /// The place from the left, from 1.
    pub const fn number(self) -> usize {
        self.0.saturating_add(1)
    }

    /// The column in compact notation, `1` to `9` or `a` to `c`, or `?` if no board has it.
    pub fn symbol(self) -> char {
        b"123456789abc".get(self.0).map_or('?', |&byte| char::from(byte))
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Its column.
    pub column: Column,
    /// Its row, from 0 at the bottom.
    pub row: usize,
}

impl Cell {
    /// The cell as a message names it: `column 4, row 1`.
    pub(crate) fn words(self) -> String {
        format!("column {}, row {}", self.column, self.row + 1)
    }
}

/// Enough discs of one color in a row to win, or more, from one end to the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line(pub(super) Vec<Cell>);

impl Line {
    /// The cells from left to right, or upwards in a vertical line.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }
}
