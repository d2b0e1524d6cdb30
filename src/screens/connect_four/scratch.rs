//! A board to try moves on, which nothing stores: the common part of puzzles and reviews.

use super::board::{Board, Falls, Mark};
use crate::rules::connect_four::{Cell, Column, Game, MoveError, Position};
use crate::screens::Context;

/// A line that ends the game within this many moves is shown whole. Of any other, only the start.
const WHOLE_LINE: usize = 15;
const START_OF_LINE: usize = 7;

pub struct Scratch {
    pub game: Game,
    pub cursor: Column,
    pub falls: Falls,
    /// The moves to come in a line that is being shown.
    line: Vec<Column>,
}

impl Scratch {
    pub fn new(game: Game) -> Self {
        let cursor = Column::new((game.size().width() - 1) / 2);
        Self { game, cursor, falls: Falls::default(), line: Vec::new() }
    }

    pub fn move_cursor(&mut self, step: isize) {
        let last = self.game.size().width() - 1;
        self.cursor = Column::new(self.cursor.index().saturating_add_signed(step).min(last));
    }

    pub fn show_line(&mut self, line: Vec<Column>) {
        self.line = line;
    }

    /// The next move of the line that is being shown.
    pub fn next_in_line(&self) -> Option<Column> {
        self.line.first().copied()
    }

    /// Drops a disc. The line goes on if this was its next move, and is forgotten otherwise.
    pub fn drop_in(&mut self, column: Column, cx: &Context) -> Result<(), MoveError> {
        let cell = self.game.play(column)?;
        self.falls.add(cell, self.game.size(), cx);
        let passed = if self.next_in_line() == Some(column) { 1 } else { self.line.len() };
        self.line.drain(..passed);
        Ok(())
    }

    /// Goes back to the position after `count` moves.
    pub fn rewind(&mut self, count: usize) {
        self.game = self.game.truncated(count);
        self.falls.clear();
        self.line.clear();
    }

    /// The board with its line, but without the cursor.
    pub fn board(&self) -> Board<'_> {
        let mut board = Board::new(self.game.position());
        board.last = self.game.last_cell();
        board.falls = Some(&self.falls);
        let shown = if self.line.len() <= WHOLE_LINE { WHOLE_LINE } else { START_OF_LINE };
        board.marks = ghosts(self.game.position(), &self.line).take(shown).collect();
        board
    }

    /// The same, with a disc in hand over the cursor.
    pub fn board_with_cursor(&self) -> Board<'_> {
        let (mut board, position) = (self.board(), self.game.position());
        if !position.is_over() {
            (board.cursor, board.in_hand) = (Some(self.cursor), Some(position.to_move()));
        }
        board
    }
}

/// The numbered discs of `line`, played from `position`.
pub fn ghosts(mut position: Position, line: &[Column]) -> impl Iterator<Item = (Cell, Mark)> {
    (1..).zip(line).map_while(move |(number, &column)| {
        let ghost = (position.landing(column).ok()?, Mark::Ghost(position.to_move(), number));
        position = position.play(column).ok()?;
        Some(ghost)
    })
}
