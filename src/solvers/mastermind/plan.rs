//! What a way of playing comes to: the guesses that it takes, and the codes that it finds in time.
//! A [`Choice`] is a guess with its plan.

use super::answers::{Answers, PartSizes};
use super::packed::Packed;
use crate::rules::mastermind::{Rules, Size};

/// The guesses made over all the codes of a set, plus [`MISS`] for each code not found in time.
pub(super) type Cost = u64;

/// More than any number of guesses, so that the chance of finishing in time comes first.
pub(super) const MISS: Cost = 1 << 32;
/// A cutoff that every cost is below.
pub(super) const NO_CUTOFF: Cost = Cost::MAX / 2;

/// What one way of playing out a set of codes comes to.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) cost: Cost,
    /// The most guesses that it makes for one code.
    pub(super) worst: u32,
}

impl Plan {
    /// Guessing the codes one by one, which is the best for up to two codes and for a last guess.
    #[inline]
    pub(super) fn one_by_one(codes: usize, left: GuessesLeft) -> Self {
        let codes = codes as Cost;
        if left == GuessesLeft::ONE {
            Self { cost: codes + (codes - 1) * MISS, worst: 1 }
        } else {
            debug_assert!(codes <= 2);
            Self { cost: 2 * codes - 1, worst: codes as u32 }
        }
    }

    /// One guess for each of the codes. The plans for its parts are still to be added.
    #[inline]
    pub(super) fn first_guess(codes: u32) -> Self {
        Self { cost: codes.into(), worst: 1 }
    }

    #[inline]
    pub(super) fn add_part(&mut self, part: Self) {
        self.cost += part.cost;
        self.worst = self.worst.max(1 + part.worst);
    }

    pub(super) fn total(self) -> u32 {
        (self.cost % MISS) as u32
    }

    pub(super) fn misses(self) -> u32 {
        (self.cost / MISS) as u32
    }
}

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

    /// What a guess finds, given a way to play on that misses so many codes.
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

/// A guess that a search has chosen.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) guess: Packed,
    /// What follows from it, if the search got as far as playing it out.
    pub(super) plan: Option<Plan>,
    pub(super) basis: Basis,
}

impl Choice {
    /// A guess that has not been played out.
    pub(super) fn new(guess: Packed, basis: Basis) -> Self {
        Self { guess, plan: None, basis }
    }

    /// The cost that another guess has to beat.
    pub(super) fn cost(self) -> Cost {
        self.plan.map_or(NO_CUTOFF, |plan| plan.cost)
    }

    /// Whether it has a plan that makes no more guesses than are left.
    pub(super) fn keeps_to(self, left: GuessesLeft) -> bool {
        self.plan.is_some_and(|plan| left.allows(plan.worst))
    }
}

/// What a suggestion rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Basis {
    /// No guess is more likely to find the code in time, and none that is as likely takes fewer
    /// guesses on average.
    Proven,
    /// Every guess was rated against every possible code, but there is no proof.
    Searched,
    /// There were too many to rate, so only a sample of the codes or of the guesses was.
    Sampled,
    /// No guess was rated: [`Strategy::Simple`](super::Strategy::Simple) takes the first that fits.
    Unrated,
}

impl Basis {
    /// The basis as one lower-case word.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
