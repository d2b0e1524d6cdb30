//! The limit on guesses, and what it lets a guess achieve.

use super::answers::{Answers, PartSizes};
use crate::rules::mastermind::{Rules, Size};

/// A guess usually divides the codes by more than this.
const SAFE_DIVISOR: u32 = 6;

/// How many guesses may still be made, the next one included. Never 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct GuessesLeft(u32);

impl GuessesLeft {
    pub(super) const ONE: Self = Self(1);
    pub(super) const TWO: Self = Self(2);
    pub(super) const THREE: Self = Self(3);
    pub(super) const UNLIMITED: Self = Self(u32::MAX);

    /// Once the limit is used up it no longer applies, as there is nothing left to lose.
    pub(super) fn new(rules: Rules, guesses_made: usize) -> Self {
        match rules.guess_limit() {
            Some(limit) if guesses_made < limit => Self((limit - guesses_made) as u32),
            _ => Self::UNLIMITED,
        }
    }

    /// The number, unless there is no limit.
    #[inline]
    pub(super) fn count(self) -> Option<u32> {
        (self != Self::UNLIMITED).then_some(self.0)
    }

    #[inline]
    pub(super) fn after_guess(self) -> Self {
        match self {
            Self::ONE | Self::UNLIMITED => Self::UNLIMITED,
            Self(count) => Self(count - 1),
        }
    }

    #[inline]
    pub(super) fn allows(self, guesses: u32) -> bool {
        guesses <= self.0
    }

    /// The most codes that any strategy can find: one with the next guess, one for each of its
    /// losing answers with the guess after it, and so on.
    pub(super) fn capacity(self, size: Size) -> u32 {
        self.capacity_with(Answers::of(size.pegs()).count as u32 - 1)
    }

    fn capacity_with(self, losing_answers: u32) -> u32 {
        let Some(guesses) = self.count() else { return u32::MAX };
        (0..guesses).map(|made| losing_answers.saturating_pow(made)).fold(0, u32::saturating_add)
    }

    /// Whether this many codes may well need more guesses. It is a rule of thumb, for the sets that
    /// are too large for a search to tell.
    pub(super) fn is_tight_for(self, codes: u32) -> bool {
        codes > SAFE_DIVISOR.saturating_pow(self.0.saturating_sub(2))
    }
}

/// How many of the possible codes are found within the limit on guesses, if a guess is followed by
/// the best play. Without a limit, all are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InTime {
    /// No play finds more.
    Exactly(u32),
    /// A search found this many, and better play may find more.
    AtLeast(u32),
    /// The guess was not played out, but the sizes of its parts allow no more than this.
    AtMost(u32),
}

impl InTime {
    /// The number of codes.
    pub const fn codes(self) -> u32 {
        match self {
            Self::Exactly(codes) | Self::AtLeast(codes) | Self::AtMost(codes) => codes,
        }
    }

    /// What a guess's part sizes show by themselves.
    pub(super) fn from_parts(parts: &PartSizes, left: GuessesLeft) -> Self {
        let won_at_once = u32::from(parts.can_win());
        if left == GuessesLeft::ONE {
            return Self::Exactly(won_at_once);
        }
        let capacity = left.after_guess().capacity_with(parts.most_losing_answers());
        let most = parts.counts().iter().map(|&codes| codes.min(capacity)).sum();
        // At worst, the codes of a part are tried one by one.
        if left == GuessesLeft::TWO || left.after_guess().allows(parts.worst_case()) {
            Self::Exactly(most)
        } else {
            Self::AtMost(most)
        }
    }

    /// The same, given a way to play on that misses so many codes.
    pub(super) fn from_misses(
        parts: &PartSizes,
        left: GuessesLeft,
        misses: u32,
        is_proven: bool,
    ) -> Self {
        let found = parts.total() - misses;
        if is_proven || found == Self::from_parts(parts, left).codes() {
            Self::Exactly(found)
        } else {
            Self::AtLeast(found)
        }
    }
}
