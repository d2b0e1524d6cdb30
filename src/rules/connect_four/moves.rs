//! The two players, and the moves that they can make.

use std::fmt;

use super::Column;

/// A side. Red always moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Player {
    /// The first player.
    Red,
    /// The second player.
    Yellow,
}

impl Player {
    /// Both players, in the order that they move.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Yellow];

    /// The other player.
    pub const fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            Self::Yellow => Self::Red,
        }
    }

    /// The place in [`Player::BOTH`].
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// A move under any rules. It displays as `4`, `p4` or `=`, with columns counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Drops a disc into the column.
    Drop(Column),
    /// In PopOut, takes the mover's own disc out of the bottom of the column.
    Pop(Column),
    /// In PopOut, ends the game on a full board.
    TakeDraw,
}

impl Move {
    /// Where it is made. Taking the draw has no column.
    pub const fn column(self) -> Option<Column> {
        match self {
            Self::Drop(column) | Self::Pop(column) => Some(column),
            Self::TakeDraw => None,
        }
    }

    /// The move in compact notation, where the columns from 10 are letters: `4`, `pa`.
    pub fn symbol(self) -> String {
        let mut symbol = String::new();
        self.append_to(&mut symbol);
        symbol
    }

    /// Adds its symbol to `text`. A string for each move would slow the printing of many games.
    pub(super) fn append_to(self, text: &mut String) {
        match self {
            Self::Drop(column) => text.push(column.symbol()),
            Self::Pop(column) => text.extend(['p', column.symbol()]),
            Self::TakeDraw => text.push('='),
        }
    }

    /// The move as the subject of a sentence: `column 4`, `popping column 4`.
    pub(crate) fn words(self) -> String {
        match self {
            Self::Drop(column) => format!("column {column}"),
            Self::Pop(column) => format!("popping column {column}"),
            Self::TakeDraw => "taking the draw".to_owned(),
        }
    }

    /// The move at the start of a sentence: `Column 4`.
    pub(crate) fn opening_words(self) -> String {
        let mut words = self.words();
        words[..1].make_ascii_uppercase();
        words
    }

    /// The move as a thing that a player has: `column 4`, `pop of column 4`.
    pub(crate) fn noun(self) -> String {
        match self {
            Self::Drop(column) => format!("column {column}"),
            Self::Pop(column) => format!("pop of column {column}"),
            Self::TakeDraw => "taking the draw".to_owned(),
        }
    }

    /// This kind of move in the column that `change` gives.
    pub(crate) fn map_column(self, change: impl FnOnce(Column) -> Column) -> Self {
        match self {
            Self::Drop(column) => Self::Drop(change(column)),
            Self::Pop(column) => Self::Pop(change(column)),
            Self::TakeDraw => Self::TakeDraw,
        }
    }
}

impl From<Column> for Move {
    fn from(column: Column) -> Self {
        Self::Drop(column)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Drop(column) => column.fmt(f),
            Self::Pop(column) => f.pad(&format!("p{column}")),
            Self::TakeDraw => f.pad("="),
        }
    }
}
