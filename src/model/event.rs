//! What can happen in a game, why it may be refused, and how the game ends.

use super::ReviewSummary;
use crate::rules::connect_four::{Move, MoveError, Player};
use crate::rules::mastermind::{Clue, Code, Color, Feedback, GuessError};

/// Something that happens in a game. Nothing else changes one.
#[derive(Clone, Debug)]
pub enum Event {
    /// A person at this keyboard drops or pops a disc.
    Move(Move),
    /// The computer or a person elsewhere does.
    Reply(Move),
    Resign(Player),

    Guess(Code),
    /// Crosses a color off or brings it back, for one slot or else for all.
    CrossOff(Color, Option<usize>),
    GiveUp,

    /// A guess of the computer's gets its answer.
    Answer(Clue),
    /// The answer in an earlier row, from 0, is changed.
    Correct(usize, Feedback),

    Undo,
    Redo,
    Hint,
    ShowScores,
    ShowThreats,
    /// A game that would be rated is played unrated.
    DeclineRating,
    Abandon,
    Reviewed(ReviewSummary),
}

impl Event {
    /// Whether it only marks a game that has no result, and plays nothing in it.
    pub(super) fn is_a_mark(&self) -> bool {
        matches!(
            self,
            Self::Hint | Self::ShowScores | Self::ShowThreats | Self::DeclineRating | Self::Abandon
        )
    }

    pub(super) fn is_an_aid(&self) -> bool {
        matches!(self, Self::Hint | Self::ShowScores | Self::ShowThreats | Self::Undo)
    }
}

/// Why an event did not happen. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Guess(#[from] GuessError),
    #[error("the game is already over")]
    GameOver,
    #[error("the game is not over")]
    GameNotOver,
    #[error("wait: it is {whose} move")]
    OutOfTurn { whose: &'static str },
    #[error("there is no {what} to undo")]
    NothingToUndo { what: &'static str },
    #[error("there is no {what} to redo")]
    NothingToRedo { what: &'static str },
    #[error("a guess cannot be undone: you have seen its answer")]
    AnswerSeen,
    #[error("no code can give that answer to this guess")]
    ImpossibleAnswer,
    #[error("wait for the answer to your offer")]
    OfferOpen,
    #[error("there is no offer to answer")]
    NoOffer,
    #[error("aids are off in this match")]
    AidsOff,
    #[error("wait until you have reached your friend")]
    NotBegun,
    #[error("in a match, a code takes at most 99 guesses")]
    TooManyGuesses,
    #[error("this match has been ended")]
    MatchEnded,
    #[error("this game is too long to go on: resign it")]
    MatchFull,
    #[error("one game holds no more talk than this")]
    TalkFull,
    #[error("that is enough talk until the other side has said or played something")]
    TalkUnanswered,
    #[error("that cannot be done in this game")]
    NotInThisGame,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won {
        by: Player,
    },
    Drawn,
    Resigned {
        by: Player,
    },
    /// The code was found.
    Solved,
    OutOfGuesses,
    /// The guesser asked to see the code.
    GivenUp,
    /// A new game took its place. It has no result, and can be taken up again.
    Abandoned,
}

impl Ending {
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Won { by } => Some(by),
            Self::Resigned { by } => Some(by.opponent()),
            _ => None,
        }
    }
}
