//! One reader for whatever people paste: moves, a link, a board or a record.
//!
//! It accounts for all of a board's text. `lists` and `drawing` find the rows and refuse any line
//! that has no place, `symbols` tells the discs from the empty cells, and `captions` holds the
//! remaining words against the position.

#[allow(missing_docs, reason = "it serves only the program")]
mod annotated;
#[allow(missing_docs, reason = "it serves only the program")]
mod archive;
mod captions;
mod drawing;
mod lists;
mod record;
mod symbols;
mod table;
mod text;

use itertools::Itertools;

pub use annotated::{Annotated, AnnotationError};
pub use archive::{ArchiveError, Archived, Concession};
pub use record::Transcript;

use super::{
    Cell, Counting, Game, Grid, NotationError, Player, Rules, RulesError, Size, SizeError, notation,
};
use crate::rules::name::NameError;
use crate::rules::words::{counted, grouped, quoted};
use table::Table;
use text::{Line, lines_of, without_colors};

/// What a text cannot say for itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conventions<'a> {
    /// How its moves count the columns.
    pub counting: Counting,
    /// Which disc moved first on its board. That disc becomes red.
    pub first_disc: FirstDisc<'a>,
}

/// Which of a pasted board's two discs moved first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FirstDisc<'a> {
    /// Red before yellow, `X` before `O` and `1` before `2`. With other symbols the counts tell,
    /// or a caption, or custom.
    #[default]
    Usual,
    /// The one that is usually second, such as yellow, `O` or `2`.
    Swapped,
    /// The one with this symbol or color, such as `⚫` or `black`.
    Named(&'a str),
}

/// What some text turned out to be.
///
/// ```
/// use pegfall::rules::connect_four::{Game, Grid, Pasted, Size};
///
/// let text = "array([[0, 0, 0, 0],
///                    [0, 0, 0, 0],
///                    [0,-1, 0, 0],
///                    [0, 1, 1, 0]], dtype=int8)";
/// let game = Game::parse(Size::new(4, 4)?, "223")?;
/// assert_eq!(Pasted::read(text, Size::STANDARD)?, Pasted::Board(Grid::from(game.position())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    /// Moves, a link or a record. Only a record has names.
    Game(Transcript),
    /// A board, which may be impossible, and still needs
    /// [an order of moves](crate::solvers::connect_four::find_order).
    Board(Grid),
}

impl Pasted {
    /// The longest text that is read.
    pub const MAX_BYTES: usize = MAX_BYTES;

    /// Reads `text`, line breaks and all, without any search. Rows of cells and records have a
    /// size of their own, a record has its variant too, and `rules` are for the rest.
    pub fn read(text: &str, rules: impl Into<Rules>) -> Result<Self, PasteError> {
        Self::read_with(text, rules, Conventions::default())
    }

    /// Reads a text that counts its columns from 0, or whose board began with another disc.
    pub fn read_with(
        text: &str,
        rules: impl Into<Rules>,
        conventions: Conventions,
    ) -> Result<Self, PasteError> {
        let rules = rules.into();
        if text.len() > Self::MAX_BYTES {
            return Err(PasteError::TooLong);
        }
        let plain = without_colors(text);
        let lines = lines_of(&plain);
        if lines.is_empty() {
            return Err(PasteError::Empty);
        }
        let board = || read_board(&lines, rules, conventions.first_disc);
        if record::is_record(&lines) {
            return record::read(&lines, rules).map(Self::Game).or_else(|cause| {
                let board = board().and_then(Result::ok);
                board.filter(|it| record::only_counts(&lines, it)).map(Self::Board).ok_or(cause)
            });
        }
        let not_moves = match read_moves(&lines, rules, conventions.counting) {
            Ok(game) => return Ok(Self::Game(game.into())),
            Err(cause) => PasteError::Moves(cause),
        };
        let grid = board().unwrap_or(Err(not_moves))?;
        let [red, yellow] = Player::BOTH.map(|player| grid.count(player));
        if plain != text && red.min(yellow) == 0 && red + yellow != 1 {
            return Err(PasteError::OnlyColors);
        }
        Ok(Self::Board(grid))
    }
}

/// The board among `lines`, or `None` if they are not meant as one.
fn read_board(lines: &[Line], rules: Rules, first: FirstDisc) -> Option<Result<Grid, PasteError>> {
    let table = read_table(lines, rules.size())?;
    // Any other code may move the cursor, so that the terminal showed another board.
    Some(match lines.iter().find(|line| line.text.contains('\u{1b}')) {
        Some(line) => Err(PasteError::ControlCode { line: line.number }),
        None => table.and_then(|table| table.grid(rules.variant(), first)),
    })
}

/// Moves in any notation, and also in brackets, one to a line, or as a link among words.
fn read_moves(lines: &[Line], rules: Rules, counting: Counting) -> Result<Game, NotationError> {
    let text = lines.iter().map(|line| &line.text).join("\n");
    let text = text.trim_matches(['`', '"', '\'']);
    let is_one_move = |line: &str| line.strip_prefix(['p', 'P']).unwrap_or(line).len() == 1;
    let moves = match text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some("") => "-".to_owned(),
        Some(list) => list.replace(['\n', '"', '\''], ","),
        None if text.lines().all(is_one_move) => text.replace('\n', ","),
        None => notation::link_in_sentence(text).unwrap_or(text).to_owned(),
    };
    notation::parse(rules, &moves, counting)
}

/// The rows among `lines`, however they are laid out.
fn read_table(lines: &[Line], size: Size) -> Option<Result<Table, PasteError>> {
    let unwrapped = match lists::unwrapped(lines) {
        Ok(unwrapped) => unwrapped,
        Err(cause) => return Some(Err(cause)),
    };
    let drawn = drawing::read(&unwrapped, size);
    // The rows of a data set look like a drawing that is far too wide.
    let is_a_board = |table: &Table| table.rows[0].cells.len() < lists::FEWEST_CELLS;
    if drawn.as_ref().is_some_and(|drawn| drawn.as_ref().is_ok_and(is_a_board)) {
        return drawn;
    }
    match lists::read_flat(&unwrapped, size) {
        // One pair of brackets may also hold the rows of a board of another size.
        Some(Err(cause @ PasteError::ListLength { cells, .. })) => {
            let has_every_cell =
                |table: &Table| table.rows.len() * table.rows[0].cells.len() == cells;
            let rows = drawing::read(lines, size).and_then(Result::ok).filter(is_a_board);
            Some(rows.filter(has_every_cell).ok_or(cause))
        }
        None => drawn,
        flat => flat,
    }
}

const MAX_BYTES: usize = 16 * 1024;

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
    #[error(
        "line {line}: with blank cells, the rows do not show how many columns they have: write . for an empty cell, or give the board's size"
    )]
    BlankCells { line: usize },
    #[error("line {line} has a terminal's control code: give the board as plain text")]
    ControlCode { line: usize },
    #[error(
        "without its color codes, the board does not show two kinds of disc: give each its own symbol"
    )]
    OnlyColors,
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
    #[error("line {line}: {} may mean that {second} moved first: replace it by who is to move", quoted(.text))]
    UnclearCaption { line: usize, text: String, second: String },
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
fn shown(symbol: &str) -> String {
    let quoted = quoted(symbol);
    quoted[1..quoted.len() - 1].to_owned()
}
