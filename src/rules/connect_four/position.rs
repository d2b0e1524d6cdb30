//! The discs on a board, the moves that are legal there, and how the game stands.

use std::fmt;

use super::bitboard::{bit, column_mask, completing, has_line, lines};
use super::{Cell, Column, Line, Move, Player, Rules, Size};

/// The discs on a board, as reached by legal moves.
///
/// It displays as the board, top row first, with cells `R`, `Y` or `.` joined by spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    discs: [u128; 2],
    /// Whether a game of PopOut has ended here in a draw, which the discs alone do not show.
    is_drawn: bool,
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
    /// The rules have no pops, and no draw to take.
    #[error("that is a move of PopOut, and this game is not")]
    NotPopOut,
    /// The column is empty, or its bottom disc is the opponent's.
    #[error("{player} has no disc at the bottom of column {column}")]
    NothingToPop {
        /// The player to move.
        player: Player,
        /// The column asked for.
        column: Column,
    },
    /// A draw was asked for too soon.
    #[error("a draw can be taken only on a full board")]
    BoardNotFull,
}

impl Position {
    /// The empty board. A [`Size`] stands for the standard rules on that board.
    pub fn new(rules: impl Into<Rules>) -> Self {
        Self { rules: rules.into(), discs: [0; 2], is_drawn: false }
    }

    /// What is played.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.rules.size()
    }

    /// The number of discs on the board. In PopOut the moves may be more.
    pub const fn moves_played(&self) -> usize {
        self.occupied().count_ones() as usize
    }

    /// Whose turn it is, or would be if the game were not over. Taking a draw passes no turn.
    pub const fn to_move(&self) -> Player {
        // A pop changes the number of discs by one, as a drop does.
        Player::BOTH[self.moves_played() % 2]
    }

    /// The disc in `cell`, if the board has that cell and it holds one.
    pub fn at(&self, cell: Cell) -> Option<Player> {
        if cell.column.index() >= self.size().width() || cell.row >= self.size().height() {
            return None;
        }
        Player::BOTH.into_iter().find(|&player| self.bits(player) & bit(self.size(), cell) != 0)
    }

    /// The number of discs in `column`.
    pub fn height_of(&self, column: Column) -> usize {
        if column.index() >= self.size().width() {
            return 0;
        }
        (self.occupied() & column_mask(self.size(), column)).count_ones() as usize
    }

    /// The cell in which a disc dropped in `column` would land.
    pub fn landing(&self, column: Column) -> Result<Cell, MoveError> {
        let row = self.height_of(column);
        if column.index() >= self.size().width() {
            Err(MoveError::NoSuchColumn { column, width: self.size().width() })
        } else if self.is_over() {
            Err(MoveError::GameOver)
        } else if row == self.size().height() {
            Err(MoveError::ColumnFull(column))
        } else {
            Ok(Cell { column, row })
        }
    }

    /// The position after a move, for which a [`Column`] stands for a drop. Only a
    /// [`Game`](super::Game) knows of repetitions.
    #[inline]
    pub fn play(&self, chosen: impl Into<Move>) -> Result<Self, MoveError> {
        match chosen.into() {
            Move::Drop(column) => {
                let mut next = *self;
                next.discs[self.to_move().index()] |= bit(self.size(), self.landing(column)?);
                Ok(next)
            }
            _ if !self.rules.has_pops() => Err(MoveError::NotPopOut),
            _ if self.is_over() => Err(MoveError::GameOver),
            Move::Pop(column) if column.index() >= self.size().width() => {
                Err(MoveError::NoSuchColumn { column, width: self.size().width() })
            }
            Move::Pop(column) if self.is_at_bottom(self.to_move(), column) => {
                Ok(self.without_bottom_disc(column))
            }
            Move::Pop(column) => Err(MoveError::NothingToPop { player: self.to_move(), column }),
            Move::TakeDraw if self.is_full() => Ok(self.drawn()),
            Move::TakeDraw => Err(MoveError::BoardNotFull),
        }
    }

    /// Every legal move: the drops and then the pops from left to right, and last the draw.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        let position = *self;
        let pops = self.size().columns().map(Move::Pop).chain([Move::TakeDraw]);
        let legal_pops = pops.filter(move |&pop| position.play(pop).is_ok());
        self.legal_columns().map(Move::Drop).chain(legal_pops)
    }

    /// The columns that can be played, from left to right. None once the game is over.
    pub fn legal_columns(&self) -> impl Iterator<Item = Column> + Clone + use<> {
        let position = *self;
        let is_open = !self.is_over();
        let has_room =
            move |&column: &Column| position.height_of(column) < position.size().height();
        self.size().columns().filter(move |column| is_open && has_room(column))
    }

    /// Who has a line. If a pop made one for both, it is the player who popped.
    pub fn winner(&self) -> Option<Player> {
        let last_mover = self.to_move().opponent();
        if has_line(self.rules, self.bits(last_mover)) {
            return Some(last_mover);
        }
        let was_given = self.rules.has_pops() && has_line(self.rules, self.bits(self.to_move()));
        was_given.then_some(self.to_move())
    }

    /// Whether the game is won or drawn.
    pub fn is_over(&self) -> bool {
        let can_pop = || {
            self.rules.has_pops()
                && self.size().columns().any(|column| self.is_at_bottom(self.to_move(), column))
        };
        self.is_drawn || (self.is_full() && !can_pop()) || self.winner().is_some()
    }

    /// How the game stands: `red to move`, `yellow wins` or `draw`.
    pub(crate) fn status(&self) -> String {
        match self.winner() {
            Some(winner) => format!("{winner} wins"),
            None if self.is_over() => "draw".to_owned(),
            None => format!("{} to move", self.to_move()),
        }
    }

    /// How the game stands. A win with the last free cell is a win.
    pub fn outcome(&self) -> Outcome {
        match self.winner() {
            Some(by) => Outcome::Won { by, lines: lines(self.rules, self.bits(by)) },
            None if self.is_over() => Outcome::Draw,
            None => Outcome::InProgress,
        }
    }

    /// The empty cells that would complete a line for `player`, playable now or not.
    /// None once the game is over.
    pub fn threats(&self, player: Player) -> Vec<Cell> {
        if self.is_over() {
            return Vec::new();
        }
        let empty_cells = self.size().columns().flat_map(|column| {
            (self.height_of(column)..self.size().height()).map(move |row| Cell { column, row })
        });
        let completing = completing(self.rules, self.bits(player));
        empty_cells.filter(|&cell| completing & bit(self.size(), cell) != 0).collect()
    }

    /// Each move by which `player` would win at once if it were their turn, with the board after
    /// it. None once the game is over.
    pub(crate) fn wins_at_once(&self, player: Player) -> Vec<(Move, Self)> {
        let mut wins = Vec::new();
        for cell in self.threats(player) {
            if cell.row == self.height_of(cell.column) {
                let mut after = *self;
                after.discs[player.index()] |= bit(self.size(), cell);
                wins.push((Move::Drop(cell.column), after));
            }
        }
        if self.rules.has_pops() && !self.is_over() {
            for column in self.size().columns().filter(|&it| self.is_at_bottom(player, it)) {
                let after = self.without_bottom_disc(column);
                if has_line(self.rules, after.bits(player)) {
                    wins.push((Move::Pop(column), after));
                }
            }
        }
        wins
    }

    /// This position with left and right swapped.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let size = self.size();
        let shift = |column: Column| column.index() * (size.height() + 1);
        let mirror = |discs: u128| {
            let moved = |column| {
                (discs & column_mask(size, column)) >> shift(column) << shift(size.mirror(column))
            };
            size.columns().map(moved).sum()
        };
        Self { discs: self.discs.map(mirror), ..*self }
    }

    /// Whether no column has room.
    pub(crate) const fn is_full(&self) -> bool {
        self.moves_played() == self.size().cells()
    }

    /// This board in a game of PopOut that has been drawn.
    pub(super) const fn drawn(self) -> Self {
        Self { is_drawn: true, ..self }
    }

    /// The discs of `player`, one bit each at `column × (height + 1) + row`.
    pub(crate) const fn bits(&self, player: Player) -> u128 {
        self.discs[player.index()]
    }

    const fn occupied(&self) -> u128 {
        self.discs[0] | self.discs[1]
    }

    fn is_at_bottom(&self, player: Player, column: Column) -> bool {
        self.bits(player) & bit(self.size(), Cell { column, row: 0 }) != 0
    }

    fn without_bottom_disc(&self, column: Column) -> Self {
        let cells = column_mask(self.size(), column);
        let slide = |discs: u128| (discs & !cells) | ((discs >> 1) & cells);
        Self { discs: self.discs.map(slide), ..*self }
    }

    /// The position before `last` was made.
    pub(super) fn before(&self, last: Move) -> Self {
        let mut discs = self.discs;
        match last {
            Move::Drop(column) => {
                let top = bit(self.size(), Cell { column, row: self.height_of(column) - 1 });
                discs = discs.map(|discs| discs & !top);
            }
            Move::Pop(column) => {
                let cells = column_mask(self.size(), column);
                discs = discs.map(|discs| (discs & !cells) | ((discs & cells) << 1));
                let bottom = bit(self.size(), Cell { column, row: 0 });
                discs[self.to_move().opponent().index()] |= bottom;
            }
            Move::TakeDraw => {}
        }
        Self { rules: self.rules, discs, is_drawn: false }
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
            let cells = self.size().columns().map(|column| letter(Cell { column, row }));
            cells.collect::<Vec<_>>().join(" ")
        };
        let rows: Vec<String> = (0..self.size().height()).rev().map(row_text).collect();
        f.write_str(&rows.join("\n"))
    }
}

/// How a game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There are moves to make.
    InProgress,
    /// The last move made a line.
    Won {
        /// The winner.
        by: Player,
        /// Every line that the move completed. Five in a row is one line.
        lines: Vec<Line>,
    },
    /// Nobody has won, and the board is full or a game of PopOut was drawn.
    Draw,
}
