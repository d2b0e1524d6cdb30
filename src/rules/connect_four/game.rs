//! A game with its moves, and the part of its past that a search needs.

use std::fmt;

use itertools::Itertools;

use super::{Cell, Move, MoveError, Position, Rules, Size};

/// A board and the moves that were played on it.
///
/// It displays as its moves in compact notation, such as `4453`, or `-` if there are none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    moves: Vec<Move>,
}

impl Game {
    /// A game of PopOut is drawn after this many moves.
    pub const MOST_MOVES: usize = 1000;

    /// A game with no moves yet. A [`Size`] stands for the standard rules on that board.
    pub fn new(rules: impl Into<Rules>) -> Self {
        let position = Position::new(rules);
        Self { position, moves: Vec::with_capacity(position.size().cells()) }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// What is played.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The board as it is now.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where the latest disc landed, if the latest move was a drop.
    pub fn last_cell(&self) -> Option<Cell> {
        let &Move::Drop(column) = self.moves.last()? else { return None };
        Some(Cell { column, row: self.position.height_of(column) - 1 })
    }

    /// Makes a move, for which a [`Column`](super::Column) stands for a drop. An illegal move changes
    /// nothing. In PopOut, a position that then stands for the third time is a draw.
    pub fn play(&mut self, chosen: impl Into<Move>) -> Result<(), MoveError> {
        let chosen = chosen.into();
        self.position = self.position.play(chosen)?;
        self.moves.push(chosen);
        if self.rules().has_pops() && !self.position.is_over() {
            let times = self.positions_backward().filter(|&it| it == self.position).count();
            if times == 3 || self.moves.len() == Self::MOST_MOVES {
                self.position = self.position.drawn();
            }
        }
        Ok(())
    }

    /// Takes back the latest move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.position = self.position.before(last);
        Some(last)
    }

    /// Whether the game was drawn by a position that stood for the third time.
    pub(crate) fn is_drawn_by_repetition(&self) -> bool {
        self.moves.last() != Some(&Move::TakeDraw)
            && self.repeated_positions().iter().any(|it| it.drawn() == self.position)
    }

    /// The positions that have stood twice.
    fn repeated_positions(&self) -> Vec<Position> {
        if !self.rules().has_pops() {
            return Vec::new();
        }
        self.positions_backward().duplicates().collect()
    }

    /// The positions from the present one back to the empty board.
    fn positions_backward(&self) -> impl Iterator<Item = Position> {
        let earlier = self.moves.iter().rev().scan(self.position, |position, &last| {
            *position = position.before(last);
            Some(*position)
        });
        [self.position].into_iter().chain(earlier)
    }

    /// This game with left and right swapped.
    pub(crate) fn mirrored(&self) -> Self {
        let mut image = Self::new(self.rules());
        for &made in &self.moves {
            let mirrored = made.map_column(|column| self.size().mirror(column));
            image.play(mirrored).expect("a mirrored move is as legal");
        }
        image
    }

    /// The game as it stood after its first `count` moves.
    pub fn truncated(&self, count: usize) -> Self {
        let mut game = self.clone();
        while game.moves.len() > count {
            game.undo();
        }
        game
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut symbols = String::with_capacity(self.moves.len());
        for made in &self.moves {
            made.append_to(&mut symbols);
        }
        f.pad(if symbols.is_empty() { "-" } else { &symbols })
    }
}

/// A position, with all of its past that still matters: in PopOut, the positions that have stood
/// twice, and so draw the game if they come again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Situation {
    position: Position,
    repeated: Vec<Position>,
    moves_played: usize,
}

impl Situation {
    /// The board.
    pub fn position(&self) -> Position {
        self.position
    }

    /// How many moves led here.
    pub(crate) fn moves_played(&self) -> usize {
        self.moves_played
    }

    /// The positions that have stood twice.
    pub(crate) fn repeated(&self) -> &[Position] {
        &self.repeated
    }

    /// What `chosen` leads to. The new position is not counted among the repeated ones, so this is
    /// for lines that never come back to a position.
    pub(crate) fn after(&self, chosen: Move) -> Result<Self, MoveError> {
        let next = self.position.play(chosen)?;
        let position = if self.repeated.contains(&next) { next.drawn() } else { next };
        Ok(Self { position, repeated: self.repeated.clone(), moves_played: self.moves_played + 1 })
    }
}

/// The position as if none had stood before, and no disc had been popped.
impl From<&Position> for Situation {
    fn from(&position: &Position) -> Self {
        Self { position, repeated: Vec::new(), moves_played: position.moves_played() }
    }
}

impl From<&Game> for Situation {
    fn from(game: &Game) -> Self {
        Self {
            position: game.position(),
            repeated: game.repeated_positions(),
            moves_played: game.moves().len(),
        }
    }
}

impl From<&Self> for Situation {
    fn from(situation: &Self) -> Self {
        situation.clone()
    }
}
