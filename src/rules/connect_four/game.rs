use std::fmt;

use super::{Cell, Column, MoveError, Position, Size};

/// A board and the moves that were played on it.
///
/// It displays as its moves in compact notation, such as `4453`, or `-` if there are none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    moves: Vec<Column>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(size: Size) -> Self {
        Self { position: Position::new(size), moves: Vec::new() }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// The board as it is now.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The columns played so far.
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// Where the latest disc landed.
    pub fn last_cell(&self) -> Option<Cell> {
        let &column = self.moves.last()?;
        Some(Cell { column, row: self.position.height_of(column) - 1 })
    }

    /// Drops a disc and says where it landed. An illegal move changes nothing.
    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        let cell = self.position.landing(column)?;
        self.position = self.position.play(column)?;
        self.moves.push(column);
        Ok(cell)
    }

    /// Takes back the latest move and returns it.
    pub fn undo(&mut self) -> Option<Column> {
        let column = self.moves.pop()?;
        self.position = self.position.without_top_disc(column);
        Some(column)
    }

    /// The same game with left and right swapped.
    pub(crate) fn mirrored(&self) -> Self {
        let mut image = Self::new(self.size());
        for &column in &self.moves {
            image.play(self.size().mirror(column)).expect("a mirrored move is as legal");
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
        let symbols: String = self.moves.iter().map(|column| column.symbol()).collect();
        f.pad(if symbols.is_empty() { "-" } else { &symbols })
    }
}
