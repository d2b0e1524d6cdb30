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
    pub(super) fn repeated_positions(&self) -> Vec<Position> {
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
        let symbols: String = self.moves.iter().map(|made| made.symbol()).collect();
        f.pad(if symbols.is_empty() { "-" } else { &symbols })
    }
}
