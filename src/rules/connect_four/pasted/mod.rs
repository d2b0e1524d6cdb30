//! One reader for whatever people paste: moves, a link, a board or a record.

mod error;
mod flat;
mod line;
mod record;
mod rows;
mod status;
mod symbols;

pub use error::PasteError;
use itertools::Itertools;
use line::{Line, lines_of};

use super::{Counting, Grid, Size, Transcript, notation};

/// What some text turned out to be.
///
/// ```
/// use pegfall::rules::connect_four::{Pasted, Size};
/// use pegfall::solvers::{Stop, connect_four::find_order};
///
/// let game = match Pasted::read("....\n....\n.O..\n.XX.", Size::STANDARD)? {
///     Pasted::Game(transcript) => transcript.game,
///     Pasted::Board(grid) => find_order(&grid, &Stop::new()).expect("nothing stops it")?,
/// };
/// assert_eq!(game.size().to_string(), "4x4");
/// assert_eq!(game.to_string(), "223");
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
    /// size of their own, and `size` is for the rest.
    pub fn read(text: &str, size: Size) -> Result<Self, PasteError> {
        Self::read_counting(text, size, Counting::FromOne)
    }

    /// The same, for moves whose columns may count from 0.
    pub fn read_counting(text: &str, size: Size, counting: Counting) -> Result<Self, PasteError> {
        if text.len() > Self::MAX_BYTES {
            return Err(PasteError::TooLong);
        }
        let lines = lines_of(text);
        if lines.is_empty() {
            return Err(PasteError::Empty);
        }
        if record::is_record(&lines) {
            return record::read(&lines, size).map(Self::Game);
        }
        let text = lines.iter().map(|line| line.text).join("\n");
        let text = text.trim_matches(['`', '"', '\'']);
        let list = only_list_in(text);
        let flat_board = flat::read(list.unwrap_or(text), size);
        // Such a list may be wrapped anywhere, so its lines need not be rows.
        if let (Some(_), Some(Ok(grid))) = (list, &flat_board) {
            return Ok(Self::Board(*grid));
        }
        if let Some(drawn_board) = read_rows(&lines) {
            return drawn_board.map(Self::Board);
        }
        if let Some(flat_board) = flat_board {
            return flat_board.map(Self::Board);
        }
        let is_list = text.starts_with('[') && text.ends_with(']');
        let moves = match list {
            // Where a program wrote the list, its lines mean nothing.
            Some(list) if is_list => list.replace('\n', " "),
            _ => text.to_owned(),
        };
        Ok(Self::Game(notation::parse(size, &moves, counting)?.into()))
    }
}

/// What stands in the brackets of `[0, 1]` or `{"board": [0, 1]}`, if there is just one pair.
fn only_list_in(text: &str) -> Option<&str> {
    let (_, from_list) = text.split_once('[')?;
    let (list, _) = from_list.split_once(']')?;
    (!from_list.contains('[')).then_some(list)
}

/// The board that `lines` draw, or `None` if they are not meant as one.
fn read_rows(lines: &[Line]) -> Option<Result<Grid, PasteError>> {
    let drawing = match lines {
        // A list of lists, which has a row in each.
        [only] => only.text.split(']').map(|text| Line { text, ..*only }).collect(),
        _ => rows::without_words_around(lines).to_vec(),
    };
    let stated = lines.iter().map(|line| line.text).find(|text| status::is_status(text));
    rows::is_board(&drawing).then(|| {
        let grid = rows::read(&drawing)?;
        status::check(stated.unwrap_or_default(), &grid)?;
        Ok(grid)
    })
}
