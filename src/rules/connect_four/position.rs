use std::fmt;

use super::bitboard::{bit, column_mask, completing, has_four, lines};
use super::{Cell, Column, Outcome, Player, Size};

/// The discs on a board, as reached by legal moves.
///
/// It displays as the board, top row first, with cells `R`, `Y` or `.` joined by spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    discs: [u128; 2],
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The board is not that wide.
    #[error("there is no column {column}: the columns are 1 to {width}")]
    NoSuchColumn {
        /// The column asked for.
        column: Column,
        /// The board's width.
        width: usize,
    },
    /// The column has no room.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// Someone has won, or the board is full.
    #[error("the game is already over")]
    GameOver,
}

impl Position {
    /// The empty board.
    pub const fn new(size: Size) -> Self {
        Self { size, discs: [0; 2] }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The number of discs on the board.
    pub const fn moves_played(&self) -> usize {
        self.occupied().count_ones() as usize
    }

    /// Whose turn it is, or would be if the game were not over.
    pub const fn to_move(&self) -> Player {
        Player::BOTH[self.moves_played() % 2]
    }

    /// The disc in `cell`, if the board has that cell and it holds one.
    pub fn at(&self, cell: Cell) -> Option<Player> {
        if cell.column.index() >= self.size.width() || cell.row >= self.size.height() {
            return None;
        }
        Player::BOTH.into_iter().find(|&player| self.bits(player) & bit(self.size, cell) != 0)
    }

    /// The number of discs in `column`.
    pub fn height_of(&self, column: Column) -> usize {
        if column.index() >= self.size.width() {
            return 0;
        }
        (self.occupied() & column_mask(self.size, column)).count_ones() as usize
    }

    /// The cell in which a disc dropped in `column` would land.
    pub fn landing(&self, column: Column) -> Result<Cell, MoveError> {
        let row = self.height_of(column);
        if column.index() >= self.size.width() {
            Err(MoveError::NoSuchColumn { column, width: self.size.width() })
        } else if self.is_over() {
            Err(MoveError::GameOver)
        } else if row == self.size.height() {
            Err(MoveError::ColumnFull(column))
        } else {
            Ok(Cell { column, row })
        }
    }

    /// The position after the player to move drops a disc in `column`.
    pub fn play(&self, column: Column) -> Result<Self, MoveError> {
        let mut next = *self;
        next.discs[self.to_move().index()] |= bit(self.size, self.landing(column)?);
        Ok(next)
    }

    /// The columns that can be played, from left to right. None once the game is over.
    pub fn legal_columns(&self) -> impl Iterator<Item = Column> + Clone + use<> {
        let position = *self;
        let is_open = !self.is_over();
        let has_room = move |&column: &Column| position.height_of(column) < position.size.height();
        self.size.columns().filter(move |column| is_open && has_room(column))
    }

    /// Who has four in a row.
    pub fn winner(&self) -> Option<Player> {
        let last_mover = self.to_move().opponent();
        has_four(self.size, self.bits(last_mover)).then_some(last_mover)
    }

    /// Whether the game is won or drawn.
    pub fn is_over(&self) -> bool {
        self.moves_played() == self.size.cells() || self.winner().is_some()
    }

    /// How the game stands. A win with the last free cell is a win.
    pub fn outcome(&self) -> Outcome {
        match self.winner() {
            Some(by) => Outcome::Won { by, lines: lines(self.size, self.bits(by)) },
            None if self.is_over() => Outcome::Draw,
            None => Outcome::InProgress,
        }
    }

    /// The empty cells that would complete four for `player`, playable now or not.
    /// None once the game is over.
    pub fn threats(&self, player: Player) -> Vec<Cell> {
        if self.is_over() {
            return Vec::new();
        }
        let empty_cells = self.size.columns().flat_map(|column| {
            (self.height_of(column)..self.size.height()).map(move |row| Cell { column, row })
        });
        let completing = completing(self.size, self.bits(player));
        empty_cells.filter(|&cell| completing & bit(self.size, cell) != 0).collect()
    }

    /// The discs of `player`, one bit each at `column × (height + 1) + row`.
    pub(crate) const fn bits(&self, player: Player) -> u128 {
        self.discs[player.index()]
    }

    const fn occupied(&self) -> u128 {
        self.discs[0] | self.discs[1]
    }

    /// The position before the top disc of `column` was dropped.
    pub(super) fn without_top_disc(&self, column: Column) -> Self {
        let top = bit(self.size, Cell { column, row: self.height_of(column) - 1 });
        Self { size: self.size, discs: self.discs.map(|discs| discs & !top) }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |cell: Cell| match self.at(cell) {
            Some(Player::Red) => "R",
            Some(Player::Yellow) => "Y",
            None => ".",
        };
        let row_text = |row: usize| {
            let cells = self.size.columns().map(|column| letter(Cell { column, row }));
            cells.collect::<Vec<_>>().join(" ")
        };
        let rows: Vec<String> = (0..self.size.height()).rev().map(row_text).collect();
        f.write_str(&rows.join("\n"))
    }
}
