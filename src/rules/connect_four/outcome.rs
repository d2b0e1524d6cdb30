use super::{Cell, Player};

/// Enough discs of one color in a row to win, or more, from one end to the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line(pub(super) Vec<Cell>);

impl Line {
    /// The cells from left to right, or upwards in a vertical line.
    pub fn cells(&self) -> &[Cell] {
        &self.0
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
