//! A chosen guess, and the grounds for it.

use super::limit::GuessesLeft;
use super::packed::Packed;
use super::plan::{Cost, NO_CUTOFF, Plan};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub const fn name(self) -> &'static str {
        match self {
            Self::Proven => "proven",
            Self::Searched => "searched",
            Self::Sampled => "sampled",
            Self::Unrated => "unrated",
        }
    }
}
