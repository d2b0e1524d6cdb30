//! Maps: whole winning strategies that need no search. Start at [`find`].

mod changes;
mod digits;
mod essence;
mod find;
mod gist;
mod graph;
mod proof;
mod search;
mod text;
mod tidy;
#[cfg(feature = "training")]
pub mod training;
mod trial;

pub use proof::Proof;

use super::Limits;
use crate::rules::connect_four::{Cell, Column, Player, Position, Size};
use digits::{BLANK, Digits};

/// A digit on some empty cells of a position. To follow it: win if you can; otherwise block;
/// otherwise play the lowest digit that stands on exactly one playable cell.
///
/// It displays as its rows from the top, with `/` between them, `#` for a disc and `.` for no digit.
///
/// ```
/// use pegfall::rules::connect_four::{Game, Size};
/// use pegfall::solvers::connect_four::{Limits, Map, Solver, Verdict};
///
/// let mut game = Game::parse(Size::STANDARD, "4544445423233153")?;
/// let map = Map::find(&mut Solver::default(), &game.position(), 0, &Limits::default())?;
/// assert_eq!(map.prove(&Limits::default())?.verdict(), Verdict::Win);
///
/// while let Some(step) = map.step(&game.position()) {
///     game.play(step.column())?;
///     if let Some(reply) = game.position().legal_columns().next() {
///         game.play(reply)?;
///     }
/// }
/// assert_eq!(game.position().winner(), Some(map.player()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    start: Position,
    player: Player,
    /// The cells that have a disc at the start are blank.
    digits: Digits,
}

/// The move that a [`Map`] makes, by the part of the rule that chooses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It completes a line.
    Win(Cell),
    /// The opponent would complete a line there.
    Block(Cell),
    /// It has this digit, the lowest that stands on exactly one playable cell.
    Digit(Cell, u8),
}

impl Step {
    /// Where the disc lands.
    pub const fn cell(self) -> Cell {
        match self {
            Self::Win(cell) | Self::Block(cell) | Self::Digit(cell, _) => cell,
        }
    }

    /// The column to play.
    pub const fn column(self) -> Column {
        self.cell().column
    }
}

/// Why there is no map, or no proof of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// The game is won or drawn.
    #[error("the game is already over")]
    GameOver,
    /// A pop would move the discs from under the digits.
    #[error("PopOut has no maps")]
    PopOut,
    /// The position is a draw or a loss.
    #[error("the player to move does not win")]
    NotWon,
    /// A limit was reached first, or the memory for a table was refused.
    #[error("the search ended without an answer")]
    Unknown,
    /// Against some defense the map loses, or has no move.
    #[error("the map fails against some defense")]
    Fails,
    /// The text has other rows than this board.
    #[error("a map of {0} has {rows} rows of {cells} cells", rows = .0.height(), cells = .0.width())]
    Shape(Size),
    /// The text has no `#` where the position has a disc.
    #[error("{} has a disc, so a map has # there", .0.words())]
    Filled(Cell),
    /// The text has neither a digit nor a blank in an empty cell.
    #[error("{} is empty, so a map has 1 to 9 or a dot there", .0.words())]
    Empty(Cell),
}

impl Map {
    /// How to follow any map.
    pub const RULE: &str = "Win if you can; otherwise block; otherwise play the lowest digit that \
                            stands on exactly one playable cell.";

    /// The map of `player` that has no digits.
    fn blank(start: &Position, player: Player) -> Result<Self, MapError> {
        if start.rules().has_pops() {
            Err(MapError::PopOut)
        } else if start.is_over() {
            Err(MapError::GameOver)
        } else {
            Ok(Self { start: *start, player, digits: Digits::NONE })
        }
    }

    /// The map of `player` with these digits on empty cells of an open game without pops.
    pub(crate) fn with_digits(
        start: &Position,
        player: Player,
        marked: impl IntoIterator<Item = (Cell, u8)>,
    ) -> Self {
        let mut digits = Digits::NONE;
        for (cell, digit) in marked {
            digits.0[index_of(start.size(), cell)] = digit;
        }
        Self { start: *start, player, digits }
    }

    /// The position from which it is followed.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// Who follows it.
    pub const fn player(&self) -> Player {
        self.player
    }

    /// The digit in `cell`, from 1 to 9, if it has one.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        let size = self.start.size();
        let is_on_board = cell.column.index() < size.width() && cell.row < size.height();
        is_on_board.then(|| self.digits.0[index_of(size, cell)]).filter(|&digit| digit != BLANK)
    }

    /// Every cell that has a digit, with it, column by column from the bottom up.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, u8)> + use<> {
        let size = self.start.size();
        let marked = self.digits.0.into_iter().enumerate().filter(|&(_, digit)| digit != BLANK);
        marked.map(move |(index, digit)| (cell_at(size, index), digit))
    }

    /// The map's move in `position`. `None` if the game is over, it is the opponent's turn, or no
    /// digit stands alone. A proof covers only the positions that following the map leads to.
    pub fn step(&self, position: &Position) -> Option<Step> {
        if position.to_move() != self.player || position.rules() != self.start.rules() {
            return None;
        }
        let size = position.size();
        let playable = position.legal_columns().filter_map(|column| position.landing(column).ok());
        let threat_of = |player: Player| {
            let threats = position.threats(player);
            playable.clone().find(|cell| threats.contains(cell))
        };
        let by_digit = || {
            let index = self.digits.choose(playable.clone().map(|cell| index_of(size, cell)))?;
            Some(Step::Digit(cell_at(size, index), self.digits.0[index]))
        };
        threat_of(self.player)
            .map(Step::Win)
            .or_else(|| threat_of(self.player.opponent()).map(Step::Block))
            .or_else(by_digit)
    }

    /// Follows the map against every defense. It uses no solver, and each position is a node of `limits`.
    pub fn prove(&self, limits: &Limits) -> Result<Proof, MapError> {
        Proof::of(self, limits)
    }

    /// The digits that are left in `position`, as a map that starts there. It is as good as this
    /// one if following this one has led there. `None` if the game is over, or has other rules.
    pub fn continued_from(&self, position: &Position) -> Option<Self> {
        let filled = position.bits(Player::Red) | position.bits(Player::Yellow);
        (position.rules() == self.start.rules() && !position.is_over()).then(|| Self {
            start: *position,
            digits: self.digits.on(!filled),
            ..*self
        })
    }

    /// This map with left and right swapped.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let size = self.start.size();
        let mirror =
            |(cell, digit): (Cell, u8)| (Cell { column: size.mirror(cell.column), ..cell }, digit);
        Self::with_digits(&self.start.mirrored(), self.player, self.digits().map(mirror))
    }
}

/// The number of a cell's bit.
fn index_of(size: Size, cell: Cell) -> usize {
    cell.column.index() * (size.height() + 1) + cell.row
}

fn cell_at(size: Size, index: usize) -> Cell {
    Cell { column: Column::new(index / (size.height() + 1)), row: index % (size.height() + 1) }
}
