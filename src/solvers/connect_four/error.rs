//! Why a question about a position has no answer.

use crate::rules::connect_four::{MoveError, Position};
use crate::solvers::Stop;

/// Why a level has no move to play, or the coach nothing to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The game is won or drawn, so there is no move to look for.
    #[error("the game is already over")]
    GameOver,
    /// The move that was asked about cannot be played.
    #[error(transparent)]
    Illegal(MoveError),
    /// The [`Stop`] was raised before the answer was known.
    #[error("the search was stopped")]
    Stopped,
    /// The system refused the memory for a table.
    #[error("there is too little memory to search")]
    OutOfMemory,
}

impl SearchError {
    /// Refuses a finished game.
    pub(crate) fn unless_in_progress(position: &Position) -> Result<(), Self> {
        if position.is_over() { Err(Self::GameOver) } else { Ok(()) }
    }

    /// The `answer` of a search in an unfinished game, or why there is none. An answer that was
    /// reached after `stop` was raised may rest on a search that was cut short, so it is dropped.
    pub(crate) fn check<T>(answer: Option<T>, stop: &Stop) -> Result<T, Self> {
        if stop.is_raised() { Err(Self::Stopped) } else { answer.ok_or(Self::OutOfMemory) }
    }
}

impl From<MoveError> for SearchError {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::GameOver => Self::GameOver,
            error => Self::Illegal(error),
        }
    }
}
