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

use super::{Counting, Game, Grid, NotationError, Player, Rules, Size, Transcript, notation};

/// What a text cannot say for itself.
#[derive(Clone, Copy, Debug)]
pub struct Conventions {
    /// How its moves count the columns.
    pub counting: Counting,
    /// Who moved first on its board. If that is yellow, the colors are swapped.
    pub first_player: Player,
}

impl Default for Conventions {
    fn default() -> Self {
        Self { counting: Counting::FromOne, first_player: Player::Red }
    }
}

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
    /// size of their own, a record has its variant too, and `rules` are for the rest.
    pub fn read(text: &str, rules: impl Into<Rules>) -> Result<Self, PasteError> {
        Self::read_with(text, rules.into(), Conventions::default())
    }

    /// The same, for a text with other conventions.
    pub fn read_with(
        text: &str,
        rules: Rules,
        conventions: Conventions,
    ) -> Result<Self, PasteError> {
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
        let text = lines.iter().map(|line| line.text).join("\n");
        let text = text.trim_matches(['`', '"', '\'']);
        let not_moves = match read_moves(text, rules, conventions.counting) {
            Ok(game) => return Ok(Self::Game(game.into())),
            Err(cause) => PasteError::Moves(cause),
        };
        let grid = read_board(text, &lines, rules.size()).unwrap_or(Err(not_moves))?;
        let grid = grid.for_variant(rules.variant())?;
        if conventions.first_player == Player::Yellow {
            return Ok(Self::Board(grid.with_colors_swapped()));
        }
        if let Some(stated) = lines.iter().find(|line| status::is_status(line.text)) {
            status::check(stated.text, &grid)?;
        }
        Ok(Self::Board(grid))
    }
}

/// Moves in any notation, and also in brackets, one to a line, or as a link among words.
fn read_moves(text: &str, rules: Rules, counting: Counting) -> Result<Game, NotationError> {
    let is_one_move = |line: &str| line.strip_prefix(['p', 'P']).unwrap_or(line).len() == 1;
    let moves = match text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some("") => "-".to_owned(),
        Some(list) => list.replace('\n', ","),
        None if text.lines().all(is_one_move) => text.replace('\n', ","),
        None => notation::link_in_sentence(text).unwrap_or(text).to_owned(),
    };
    notation::parse(rules, &moves, counting)
}

/// The board in `text`, which has these `lines`, or `None` if it is not meant as one.
fn read_board(text: &str, lines: &[Line], size: Size) -> Option<Result<Grid, PasteError>> {
    let list = only_list_in(text);
    let flat_board = flat::read(list.unwrap_or(text), size);
    // A list in brackets may be wrapped anywhere, so its lines need not be rows.
    if list.is_some() && matches!(flat_board, Some(Ok(_))) {
        return flat_board;
    }
    let drawing: Vec<Line> = match lines {
        // A list of lists has a row in each.
        [only] => only.text.split(']').map(|text| Line { text, ..*only }).collect(),
        _ => lines.iter().copied().filter(|line| !status::is_status(line.text)).collect(),
    };
    rows::read(&drawing).or(flat_board)
}

/// What stands in the brackets of `[0, 1]` or `{"board": [0, 1]}`, if there is just one pair.
fn only_list_in(text: &str) -> Option<&str> {
    let (_, from_list) = text.split_once('[')?;
    let (list, _) = from_list.split_once(']')?;
    (!from_list.contains('[')).then_some(list)
}
