//! What the searches minimize.

use super::limit::GuessesLeft;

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
