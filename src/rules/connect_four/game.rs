use std::fmt;

use itertools::Itertools;

use super::{Cell, Column, Move, MoveError, Position, Rules, Size};

/// A board and the moves that were played on it.
///
/// It displays as its moves in compact notation, such as `4453`, or `-` if there are none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    played: Vec<Move>,
    /// Where those moves were made, which is all that there is to a game without pops.
    columns: Vec<Column>,
}

impl Game {
    /// A game of PopOut is drawn after this many moves.
    pub const MOST_MOVES: usize = 1000;

    /// A game with no moves yet.
    pub fn new(size: Size) -> Self {
        Self::under(size.into())
    }

    /// The same for any variant.
    pub fn under(rules: Rules) -> Self {
        let cells = rules.size().cells();
        let (played, columns) = (Vec::with_capacity(cells), Vec::with_capacity(cells));
        Self { position: Position::under(rules), played, columns }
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

    /// The columns played so far. Only [`Game::played`] tells a pop from a drop.
    pub fn moves(&self) -> &[Column] {
        &self.columns
    }

    /// The moves so far.
    pub fn played(&self) -> &[Move] {
        &self.played
    }

    /// Where the latest disc landed, if the latest move was a drop.
    pub fn last_cell(&self) -> Option<Cell> {
        let &Move::Drop(column) = self.played.last()? else { return None };
        Some(Cell { column, row: self.position.height_of(column) - 1 })
    }

    /// Drops a disc and says where it landed. An illegal move changes nothing.
    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        let cell = self.position.landing(column)?;
        self.make(Move::Drop(column))?;
        Ok(cell)
    }

    /// Makes any move. An illegal one changes nothing. In PopOut, a position that then stands for
    /// the third time is a draw.
    pub fn make(&mut self, chosen: Move) -> Result<(), MoveError> {
        self.position = self.position.make(chosen)?;
        self.played.push(chosen);
        self.columns.extend(chosen.column());
        if self.rules().has_pops() && !self.position.is_over() {
            let times = self.positions_backward().filter(|&it| it == self.position).count();
            if times == 3 || self.played.len() == Self::MOST_MOVES {
                self.position = self.position.drawn();
            }
        }
        Ok(())
    }

    /// Takes back the latest move and returns its column. PopOut takes [`Game::take_back`], since
    /// taking the draw has none.
    pub fn undo(&mut self) -> Option<Column> {
        self.take_back()?.column()
    }

    /// Takes back the latest move and returns it.
    pub fn take_back(&mut self) -> Option<Move> {
        let last = self.played.pop()?;
        self.position = self.position.before(last);
        if last.column().is_some() {
            self.columns.pop();
        }
        Some(last)
    }

    /// Whether the game was drawn by a position that stood for the third time.
    pub(crate) fn is_drawn_by_repetition(&self) -> bool {
        self.played.last() != Some(&Move::TakeDraw)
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
        let earlier = self.played.iter().rev().scan(self.position, |position, &last| {
            *position = position.before(last);
            Some(*position)
        });
        [self.position].into_iter().chain(earlier)
    }

    /// The same game with left and right swapped.
    pub(crate) fn mirrored(&self) -> Self {
        let mut image = Self::under(self.rules());
        for &made in &self.played {
            let mirrored = made.map_column(|column| self.size().mirror(column));
            image.make(mirrored).expect("a mirrored move is as legal");
        }
        image
    }

    /// The game as it stood after its first `count` moves.
    pub fn truncated(&self, count: usize) -> Self {
        let mut game = self.clone();
        while game.played.len() > count {
            game.take_back();
        }
        game
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols: String = if self.rules().has_pops() {
            self.played.iter().map(|made| made.symbol()).collect()
        } else {
            self.columns.iter().map(|column| column.symbol()).collect()
        };
        f.pad(if symbols.is_empty() { "-" } else { &symbols })
    }
}
