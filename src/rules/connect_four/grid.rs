//! Discs on a board, whether or not legal moves lead there.

use super::bitboard::{bit, has_line, lines};
use super::{Cell, Column, Player, Position, Rules, Size};
use crate::rules::words::counted;

/// Discs in any cells, as typed or pasted. Unlike a [`Position`], it may be impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rules: Rules,
    discs: [u128; 2],
}

/// What shows, without a search, that no game leads to a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// These discs have an empty cell right below them. There is at least one.
    #[error("the disc in {} is floating: the cell below it is empty", .0[0].words())]
    Floating(Vec<Cell>),
    /// The players cannot have taken turns, red first.
    #[error("wrong counts: {}", wrong_counts(*.red, *.yellow))]
    Counts {
        /// The number of red discs.
        red: usize,
        /// The number of yellow discs.
        yellow: usize,
    },
    /// Both players have won, with these cells.
    #[error("no game reaches this board: both red and yellow have a winning line")]
    TwoWinners(Vec<Cell>),
    /// The counts say that the loser moved last.
    #[error(
        "no game reaches this board: {winner} has a winning line from {}, yet {} moved last",
        .cells[0].words(), .winner.opponent()
    )]
    LoserMovedLast {
        /// Who has a line.
        winner: Player,
        /// The cells of the winner's lines.
        cells: Vec<Cell>,
    },
    /// The winner has a line whichever top disc is taken back.
    #[error(
        "no game reaches this board: {winner} had a winning line before the last move, from {}",
        .cells[0].words()
    )]
    WonEarlier {
        /// Who has a line.
        winner: Player,
        /// The cells of the winner's lines.
        cells: Vec<Cell>,
    },
}

fn wrong_counts(red: usize, yellow: usize) -> String {
    let advice = if yellow == red + 1 {
        "red moves first, so swap the colors if yellow started"
    } else {
        "red must have as many as yellow, or one more"
    };
    format!("red has {} and yellow has {yellow}, but {advice}", counted(red, "disc", "discs"))
}

impl GridError {
    /// The cells to point at.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Counts { .. } => &[],
            Self::Floating(cells)
            | Self::TwoWinners(cells)
            | Self::LoserMovedLast { cells, .. }
            | Self::WonEarlier { cells, .. } => cells,
        }
    }
}

impl Grid {
    /// The empty board. A [`Size`] stands for the standard rules on that board.
    pub fn new(rules: impl Into<Rules>) -> Self {
        Self { rules: rules.into(), discs: [0; 2] }
    }

    /// What is played on it.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.rules.size()
    }

    /// The disc in `cell`, if the board has that cell and it holds one.
    pub fn at(&self, cell: Cell) -> Option<Player> {
        let is_there = |player: &Player| self.discs[player.index()] & self.bit(cell) != 0;
        Player::BOTH.into_iter().find(is_there)
    }

    /// Puts a disc in `cell`, or empties it. A cell outside the board is ignored.
    pub fn set(&mut self, cell: Cell, disc: Option<Player>) {
        let bit = self.bit(cell);
        self.discs = self.discs.map(|discs| discs & !bit);
        if let Some(player) = disc {
            self.discs[player.index()] |= bit;
        }
    }

    /// Every disc, column by column from the bottom left.
    pub fn discs(&self) -> impl Iterator<Item = (Cell, Player)> + use<> {
        let grid = *self;
        self.size().all_cells().filter_map(move |cell| Some((cell, grid.at(cell)?)))
    }

    /// The number of discs that `player` has.
    pub const fn count(&self, player: Player) -> usize {
        self.discs[player.index()].count_ones() as usize
    }

    /// Whose turn it is, going by the number of discs.
    pub const fn to_move(&self) -> Player {
        Player::BOTH[(self.count(Player::Red) + self.count(Player::Yellow)) % 2]
    }

    /// Who has a line. Of two such players, red.
    pub fn winner(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.has_line(player))
    }

    /// Whether someone has a line, or the board is full.
    pub fn is_over(&self) -> bool {
        self.winner().is_some() || self.discs().count() == self.size().cells()
    }

    /// How the game stands: `red to move`, `yellow wins` or `draw`.
    pub(crate) fn status(&self) -> String {
        match self.winner() {
            Some(winner) => format!("{winner} wins"),
            None if self.is_over() => "draw".to_owned(),
            None => format!("{} to move", self.to_move()),
        }
    }

    /// The lowest empty cell of `column`.
    pub fn landing(&self, column: Column) -> Option<Cell> {
        let mut cells = (0..self.size().height()).map(|row| Cell { column, row });
        cells.find(|&cell| self.bit(cell) != 0 && self.at(cell).is_none())
    }

    /// This board with red and yellow exchanged.
    pub const fn with_colors_swapped(&self) -> Self {
        Self { rules: self.rules, discs: [self.discs[1], self.discs[0]] }
    }

    /// The discs that fit on the board of `rules`, counted from the bottom left.
    pub fn resized(&self, rules: Rules) -> Self {
        let mut resized = Self::new(rules);
        for (cell, player) in self.discs() {
            resized.set(cell, Some(player));
        }
        resized
    }

    /// Looks for all that is wrong at a glance. A grid that passes may still have no order of
    /// moves, which takes [a search](crate::solvers::connect_four::find_order).
    pub fn check(&self) -> Result<(), GridError> {
        let floats =
            |cell: &Cell| cell.row > 0 && self.at(Cell { row: cell.row - 1, ..*cell }).is_none();
        let floating: Vec<Cell> = self.discs().map(|(cell, _)| cell).filter(floats).collect();
        if !floating.is_empty() {
            return Err(GridError::Floating(floating));
        }
        // Pops leave any number of discs, and can make a line for both players at once.
        if self.rules.has_pops() {
            return Ok(());
        }
        let red = self.count(Player::Red);
        let yellow = self.count(Player::Yellow);
        if red != yellow && red != yellow + 1 {
            return Err(GridError::Counts { red, yellow });
        }
        self.check_lines()
    }

    fn check_lines(&self) -> Result<(), GridError> {
        let winners: Vec<Player> =
            Player::BOTH.into_iter().filter(|&player| self.has_line(player)).collect();
        let cells = winners.iter().flat_map(|&winner| self.cells_in_lines(winner)).collect();
        match winners[..] {
            [] => Ok(()),
            [winner] if winner == self.to_move() => {
                Err(GridError::LoserMovedLast { winner, cells })
            }
            [winner] if self.winning_moves().is_empty() => {
                Err(GridError::WonEarlier { winner, cells })
            }
            [_] => Ok(()),
            _ => Err(GridError::TwoWinners(cells)),
        }
    }

    /// The top discs that can have won the game: without one, the last mover has no line.
    pub(crate) fn winning_moves(&self) -> Vec<Cell> {
        let last_mover = self.to_move().opponent();
        if !self.has_line(last_mover) {
            return Vec::new();
        }
        let is_on_top = |cell: Cell| self.at(Cell { row: cell.row + 1, ..cell }).is_none();
        let is_in_every_line =
            |cell: Cell| !has_line(self.rules, self.discs[last_mover.index()] & !self.bit(cell));
        self.size().all_cells().filter(|&cell| is_on_top(cell) && is_in_every_line(cell)).collect()
    }

    fn has_line(&self, player: Player) -> bool {
        has_line(self.rules, self.discs[player.index()])
    }

    fn cells_in_lines(&self, player: Player) -> Vec<Cell> {
        lines(self.rules, self.discs[player.index()]).into_iter().flat_map(|line| line.0).collect()
    }

    /// The bit of `cell`, or no bit if it is outside the board.
    fn bit(&self, cell: Cell) -> u128 {
        let is_inside =
            cell.column.index() < self.size().width() && cell.row < self.size().height();
        if is_inside { bit(self.size(), cell) } else { 0 }
    }
}

impl From<Position> for Grid {
    fn from(position: Position) -> Self {
        Self { rules: position.rules(), discs: Player::BOTH.map(|player| position.bits(player)) }
    }
}
