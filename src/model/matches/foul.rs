use crate::model::{NameError, Refusal};
use crate::rules::mastermind::Feedback;

/// What a copy did wrong. It displays as the end of a sentence that begins "Their copy".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("made an illegal move: {0}")]
    Illegal(#[from] Refusal),
    #[error("moved out of turn")]
    OutOfTurn,
    #[error("moved before its own offer was answered")]
    OfferOpen,
    #[error("tells of other past moves than this one")]
    RewrittenPast,
    #[error("tells of moves of yours that you never made")]
    InventedPast,
    #[error("gave a false answer to guess {number}: {given}, where its code {code} gives {truth}")]
    FalseAnswer { number: usize, given: Feedback, code: String, truth: Feedback },
    #[error("showed another code than the one it hid")]
    SwappedCode,
    #[error("sent a name that is refused: {0}")]
    Name(#[from] NameError),
    #[error("sent a message that is too long")]
    Oversized,
    #[error("sent an endless stream of messages")]
    Flood,
    #[error("sent something that is no move of this game")]
    Garbled,
    #[error("played on in a match that is full")]
    Full,
}

impl Foul {
    /// How it is put to the player here, who only pressed a key at the wrong time.
    pub(super) fn into_refusal(self) -> Refusal {
        match self {
            Self::Illegal(refusal) => refusal,
            Self::OfferOpen => Refusal::OfferOpen,
            Self::Full => Refusal::MatchFull,
            _ => Refusal::OutOfTurn { whose: "your friend's" },
        }
    }
}
