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
    #[error(
        "line {line}: {} is not a cell: write R and Y, X and O, or 1 and 2, with . for an empty one",
        quoted(&.symbol.to_string())
    )]
    NotACell { line: usize, symbol: char },
    #[error("line {line} has {}, but the board has {width} columns", counted(*.cells, "cell", "cells"))]
    UnevenRow { line: usize, cells: usize, width: usize },
    #[error("the board mixes {0} and {1}: write its discs as R and Y, X and O, or 1 and 2")]
    MixedSymbols(char, char),
    #[error(
        "0 could be an empty cell or a disc here: write the second player's discs as the letter O"
    )]
    ZeroOrLetter,
    #[error("the list has {cells} cells, but a {size} board has {}: give one whole board, and its size", .size.cells())]
    ListLength { cells: usize, size: Size },
    #[error("cell {number} of the list is {}, which is none of {symbols}", quoted(.item))]
    NotInList { number: usize, item: String, symbols: &'static str },
    #[error("the text says {}, but the discs say \"{found}\", with red moving first", quoted(.stated))]
    WrongStatus { stated: String, found: String },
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
