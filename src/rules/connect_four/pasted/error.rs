//! Why pasted text is refused.

use crate::rules::connect_four::{Cell, NotationError, Player, RulesError, Size, SizeError};
use crate::rules::name::NameError;
use crate::rules::words::{counted, grouped, quoted};

pub(super) const MAX_BYTES: usize = 16 * 1024;

/// Why some text is neither a game nor a board. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum PasteError {
    #[error("the text is longer than {} bytes: give one game or one board", grouped(MAX_BYTES as u64))]
    TooLong,
    #[error("there is nothing to read: give moves such as 4453, a link, a board or a record")]
    Empty,
    #[error(transparent)]
    Moves(#[from] NotationError),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Rules(RulesError),

    #[error("line {line}: {} is not a row, a frame, column labels or a caption", quoted(.text))]
    StrayLine { line: usize, text: String },
    #[error("line {line} has {}, but the board has {width} columns", counted(*.cells, "cell", "cells"))]
    UnevenRow { line: usize, cells: usize, width: usize },
    #[error("line {line} labels {labels} columns, but the rows have {width}")]
    Labels { line: usize, labels: usize, width: usize },
    #[error(
        "line {line} could be the top row or a frame: give the size, {width}x{rows} or {width}x{}",
        .rows - 1
    )]
    RowOrFrame { line: usize, width: usize, rows: usize },
    #[error("line {line} begins a second board: give one at a time")]
    SecondBoard { line: usize },
    #[error("the list has {cells} cells, but a {size} board has {}: give one whole board, and its size", .size.cells())]
    ListLength { cells: usize, size: Size },
    #[error(
        "line {line}: {} is not a cell: the discs are {} and {}, and one more symbol is the empty cell",
        quoted(.symbol), shown(&.discs[0]), shown(&.discs[1])
    )]
    NotACell { line: usize, symbol: String, discs: [String; 2] },

    #[error(
        "either {one} or {other} may have moved first: add a line such as \"{one} to move\"",
        one = shown(&.0[0]), other = shown(&.0[1])
    )]
    WhoBegan([String; 2]),
    #[error("{} is neither of the board's discs", quoted(.0))]
    NoSuchDisc(String),
    /// With `fits_swapped`, the caption is true if the other disc moved first.
    #[error(
        "line {line} says {}, but the discs say \"{found}\", with {first} moving first{}",
        quoted(.stated),
        if *.fits_swapped { ": for that turn, swap the colors" } else { "" }
    )]
    WrongCaption { line: usize, stated: String, found: String, first: String, fits_swapped: bool },
    #[error("line {line} has moves that do not lead to the board: give the moves or the board")]
    OtherMoves { line: usize },
    #[error("the text is of a game in which a line of {length} wins: choose those rules")]
    OtherLine { length: usize },

    #[error("the name of {player}: {cause}")]
    Name { player: Player, cause: NameError },
    #[error("line {line} is a second \"{label}\": give one record at a time")]
    Repeated { line: usize, label: &'static str },
    #[error("the record has no line such as \"Moves: 4453\"")]
    NoMoves,
    #[error("the record is of a {stated} board, but its diagram is {drawn}")]
    DiagramSize { stated: Size, drawn: Size },
    #[error("the record's moves and its diagram disagree in {}", .0.words())]
    DiagramDiffers(Cell),
}

impl From<RulesError> for PasteError {
    fn from(cause: RulesError) -> Self {
        match cause {
            RulesError::Size(cause) => Self::Size(cause),
            cause => Self::Rules(cause),
        }
    }
}

/// A symbol, made safe and short enough to stand in a message.
pub(super) fn shown(symbol: &str) -> String {
    let quoted = quoted(symbol);
    quoted[1..quoted.len() - 1].to_owned()
}
