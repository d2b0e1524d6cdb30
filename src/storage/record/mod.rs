//! A game as the program holds it. The files' layout is apart from this, in `format`.

mod aids;
mod breaker;
mod connect_four;
mod mastermind;
mod origin;
mod review;
mod words;

use jiff::Timestamp;

pub use aids::Aids;
pub use breaker::BreakerPlay;
pub use connect_four::{ConnectFourPlay, Seat, Tally};
pub use mastermind::{Maker, MastermindPlay, Notes};
pub(super) use origin::{Origin, Progress};
pub use review::{GradeCounts, ReviewSummary, SideSummary};

use super::GameId;
use crate::rules::mastermind::Outcome;

/// One game, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The name of its file.
    pub id: GameId,
    /// When it began.
    pub started: Timestamp,
    /// When it was last played.
    pub updated: Timestamp,
    /// The help that was used.
    pub aids: Aids,
    /// What the review found, once it has run to the end.
    pub review: Option<ReviewSummary>,
    /// A new game took its place before it ended, so the menu no longer offers it.
    pub abandoned: bool,
    /// The players and the moves.
    pub play: Play,
    pub(super) origin: Origin,
}

/// The players and the moves of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    /// Connect Four.
    ConnectFour(ConnectFourPlay),
    /// Mastermind, with a person guessing.
    Mastermind(MastermindPlay),
    /// Mastermind, with the computer guessing.
    Breaker(BreakerPlay),
}

/// The kinds of game. One of each can be under way at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// See [`Play::ConnectFour`].
    ConnectFour,
    /// See [`Play::Mastermind`].
    Mastermind,
    /// See [`Play::Breaker`].
    Breaker,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::ConnectFour, Self::Mastermind, Self::Breaker];

    /// The word for it in folder names and in `pegfall history`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::ConnectFour => "connect4",
            Self::Mastermind => "mastermind",
            Self::Breaker => "breaker",
        }
    }
}

impl Record {
    /// A game that begins `now`, with an id of its own.
    pub fn new(play: Play, now: Timestamp) -> Self {
        Self {
            id: GameId::new(now),
            started: now,
            updated: now,
            aids: Aids::default(),
            review: None,
            abandoned: false,
            play,
            origin: Origin::new(None),
        }
    }

    /// Notes that a move was made or taken back `now`, which puts any review out of date.
    pub fn moved(&mut self, now: Timestamp) {
        self.updated = now;
        self.review = None;
        self.abandoned = false;
    }

    /// Whether the menu may offer to continue it.
    pub fn is_under_way(&self) -> bool {
        !self.abandoned && !self.play.is_finished()
    }

    /// The accuracy that the review gave to one of [`ReviewSummary::sides`].
    pub fn accuracy(&self, side: usize) -> Option<u8> {
        self.review.as_ref()?.sides.get(side)?.accuracy
    }

    /// Whether it was abandoned before its first move. Such a game is not kept.
    pub(super) fn is_void(&self) -> bool {
        self.abandoned && self.play.turns() == 0
    }
}

impl Play {
    /// Which kind of game it is.
    pub const fn kind(&self) -> Kind {
        match self {
            Self::ConnectFour(_) => Kind::ConnectFour,
            Self::Mastermind(_) => Kind::Mastermind,
            Self::Breaker(_) => Kind::Breaker,
        }
    }

    /// Whether the game has ended.
    pub fn is_finished(&self) -> bool {
        match self {
            Self::ConnectFour(play) => play.game.position().is_over(),
            Self::Mastermind(play) => play.given_up || play.game.outcome() != Outcome::InProgress,
            Self::Breaker(play) => play.outcome() != Outcome::InProgress,
        }
    }

    /// The number of discs dropped or guesses answered.
    pub fn turns(&self) -> usize {
        match self {
            Self::ConnectFour(play) => play.game.moves().len(),
            Self::Mastermind(play) => play.game.clues().len(),
            Self::Breaker(play) => play.clues.len(),
        }
    }
}
