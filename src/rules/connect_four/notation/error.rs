use crate::rules::connect_four::MoveError;
use crate::rules::words::{counted, quoted};

/// Why some text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The text is blank.
    #[error("there are no moves: write columns such as 4453, or - for the empty board")]
    Empty,
    /// A line ends inside the text, so it may be several positions.
    #[error("there is a line break among the moves: give one position a line, ended by LF or CRLF")]
    LineBreak,
    /// Two items with only space between them, as in a list of scored positions.
    #[error(
        "{} looks like moves followed by a score: give the moves alone, or put a comma between two columns",
        quoted(.0)
    )]
    MovesAndScore(String),
    /// An item names no column.
    #[error("move {number}: {} is not a column: {}", quoted(.item), accepted_columns(*.width))]
    NotAColumn {
        /// Which move, from 1.
        number: usize,
        /// What was written.
        item: String,
        /// The board's width.
        width: usize,
    },
    /// A move cannot be played.
    #[error("move {number}: {cause}")]
    Illegal {
        /// Which move, from 1.
        number: usize,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// An item names no column, where columns count from 0.
    #[error("move {number}: {} is not a column: from zero, the columns are 0 to {}", quoted(.item), .width - 1)]
    #[non_exhaustive]
    NotAColumnFromZero {
        /// Which move, from 1.
        number: usize,
        /// What was written.
        item: String,
        /// The board's width.
        width: usize,
    },
    /// A move such as `d3` names a row that its disc does not land in.
    #[error("move {number}: {} names the wrong row: that disc lands in row {}", quoted(.item), .row + 1)]
    #[non_exhaustive]
    WrongRow {
        /// Which move, from 1.
        number: usize,
        /// What was written.
        item: String,
        /// Where the disc lands, from 0 at the bottom.
        row: usize,
    },
    /// Among moves such as `d1`, an item is not one.
    #[error("move {number}: {} is not a column letter and a row, as in d1: write every move the same way", quoted(.item))]
    #[non_exhaustive]
    NotACell {
        /// Which move, from 1.
        number: usize,
        /// What was written.
        item: String,
    },
    /// A move number does not fit the moves before it.
    #[error(
        "the move number {} comes after {}: a move is missing, or there is one too many",
        quoted(.item), counted(*.moves_before, "move", "moves")
    )]
    #[non_exhaustive]
    Misnumbered {
        /// What was written.
        item: String,
        /// How many moves stand before it.
        moves_before: usize,
    },
    /// A link has no `pos=`, or several.
    #[error("the link does not give one position: it needs one pos=, as in ?pos=4453")]
    Link,
}

fn accepted_columns(width: usize) -> String {
    let letters = match width {
        10 => " (a for 10)",
        11 => " (a and b for 10 and 11)",
        12 => " (a, b and c for 10, 11 and 12)",
        _ => "",
    };
    format!("the columns are 1 to {width}{letters}")
}
