//! One reader for whatever people paste: moves, a link, a board or a record.
//!
//! It accounts for all of a board's text. `lists` and `drawing` find the rows and refuse any line
//! that has no place, `symbols` tells the discs from the empty cells, and `captions` holds the
//! remaining words against the position.

mod captions;
mod drawing;
mod error;
mod lists;
mod record;
mod symbols;
mod table;
mod text;

pub use error::PasteError;
use itertools::Itertools;
pub use record::Transcript;
use table::Table;
use text::{Line, lines_of};

use super::{Counting, Game, Grid, NotationError, Rules, Size, notation};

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
    pub const MAX_BYTES: usize = error::MAX_BYTES;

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
        let lines = lines_of(text);
        if lines.is_empty() {
            return Err(PasteError::Empty);
        }
        if record::is_record(&lines) {
            return record::read(&lines, rules).map(Self::Game);
        }
        let not_moves = match read_moves(&lines, rules, conventions.counting) {
            Ok(game) => return Ok(Self::Game(game.into())),
            Err(cause) => PasteError::Moves(cause),
        };
        let table = read_table(&lines, rules.size()).unwrap_or(Err(not_moves))?;
        table.grid(rules.variant(), conventions.first_disc).map(Self::Board)
    }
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

/// The board among `lines`, or `None` if they are not meant as one.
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
        Some(Err(cause @ PasteError::ListLength { .. })) => {
            let rows = drawing::read(lines, size).and_then(Result::ok).filter(is_a_board);
            Some(rows.ok_or(cause))
        }
        None => drawn,
        flat => flat,
    }
}
