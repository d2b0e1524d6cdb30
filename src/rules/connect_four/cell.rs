use std::fmt;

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
