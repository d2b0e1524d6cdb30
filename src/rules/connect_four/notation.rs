use super::{Column, Game, MoveError, Size};
use crate::rules::words::{items, quoted};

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

impl Game {
    /// Plays `moves`, written as `4453`, `4,4,5,3`, `4 4 5 3`, or `-` for none.
    pub fn parse(size: Size, moves: &str) -> Result<Self, NotationError> {
        if moves.trim().contains(['\r', '\n']) {
            return Err(NotationError::LineBreak);
        }
        let first_items: Vec<&str> = items(moves).take(3).collect();
        match first_items[..] {
            [] => Err(NotationError::Empty),
            ["-"] => Ok(Self::new(size)),
            [compact] => play_all(size, characters(compact)),
            [_, _] if !moves.contains([',', ';']) => {
                Err(NotationError::MovesAndScore(moves.trim().to_owned()))
            }
            _ => play_all(size, items(moves)),
        }
    }
}

/// Each character, as a text of its own.
fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

fn play_all<'a>(size: Size, moves: impl Iterator<Item = &'a str>) -> Result<Game, NotationError> {
    let mut game = Game::new(size);
    for (number, item) in (1..).zip(moves) {
        let column = column_named(item).ok_or_else(|| NotationError::NotAColumn {
            number,
            item: item.to_owned(),
            width: size.width(),
        })?;
        game.play(column).map_err(|cause| NotationError::Illegal { number, cause })?;
    }
    Ok(game)
}

fn column_named(item: &str) -> Option<Column> {
    match item {
        "10" => Some(Column::new(9)),
        "11" => Some(Column::new(10)),
        "12" => Some(Column::new(11)),
        symbol => Column::from_symbol(symbol.parse().ok()?),
    }
}
