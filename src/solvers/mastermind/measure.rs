//! Ways to rate a guess by the sizes of its parts. Lower is better, and 0 cannot be beaten.
//!
//! All are whole numbers, so ties are exact and the same on every platform.

use std::sync::OnceLock;

use super::answers::{MAX_ANSWERS, PartSizes};
use super::kernel::Vector;
use super::plan::{GuessesLeft, MISS};

/// One bit, or one guess, in the measures that have fractions.
const ONE: u64 = 1 << 30;
/// With more guesses left than this, the limit adds nothing worth a table of its own to a bound.
const MOST_LEFT_IN_BOUNDS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    /// The largest part, less one.
    Largest,
    /// The codes less the parts.
    Parts,
    /// The pairs of codes that share a part, which orders guesses as the sum of squares does.
    Pairs,
    /// The bits of information still missing, summed over the codes.
    Entropy,
    /// About how many more guesses the codes will take than the `2n - 1` of a perfect split.
    Estimate,
    /// At least how much more they will cost, if no later guess has more than `branching` losing
    /// answers and each part has `left` guesses.
    Bound { branching: u32, left: GuessesLeft },
}

impl Measure {
    /// The measure that tells best which guess is the best. With two guesses left it is exact, as
    /// the last guess finds one code of each part.
    pub(super) fn for_ranking(left: GuessesLeft) -> Self {
        if left == GuessesLeft::TWO { Self::Parts } else { Self::Estimate }
    }

    /// What a part of `count` codes adds to the score.
    pub(super) fn weight(self, count: u32) -> u64 {
        let count = u64::from(count);
        let beyond_first = count.saturating_sub(1);
        match self {
            Self::Largest | Self::Parts => beyond_first,
            Self::Pairs => count * beyond_first / 2,
            Self::Entropy => count * log2(count),
            // Exact for one code and for two. Beyond that, a guess tells about four bits.
            Self::Estimate => beyond_first * ONE / 2 + count * log2(count) / 4,
            Self::Bound { branching, mut left } => {
                // One code can be found by the first guess, `branching` by the second, and so on.
                let mut extra = 0;
                let mut unfound = beyond_first;
                let mut found_by_guess = 1;
                while unfound > 0 && left > GuessesLeft::ONE {
                    extra += unfound;
                    found_by_guess *= u64::from(branching);
                    unfound = unfound.saturating_sub(found_by_guess);
                    left = left.after_guess();
                }
                extra + unfound * MISS
            }
        }
    }

    /// What a guess pays for not being a possible secret.
    pub(super) fn probe_cost(self) -> u64 {
        match self {
            Self::Estimate => ONE,
            Self::Bound { .. } => 1,
            _ => 0,
        }
    }

    pub(super) fn score(self, sizes: &PartSizes) -> u64 {
        self.sieve().score(sizes)
    }

    /// This measure's tables, which are made when first needed.
    #[inline]
    pub(super) fn sieve(mut self) -> &'static Sieve {
        const BOUNDS: usize = (1 + MOST_LEFT_IN_BOUNDS) * MAX_ANSWERS;
        static SIEVES: [OnceLock<Sieve>; 5 + BOUNDS] = [const { OnceLock::new() }; _];
        let place = match &mut self {
            Self::Largest => 0,
            Self::Parts => 1,
            Self::Pairs => 2,
            Self::Entropy => 3,
            Self::Estimate => 4,
            Self::Bound { branching, left } => {
                if left.allows(MOST_LEFT_IN_BOUNDS as u32 + 1) {
                    *left = GuessesLeft::UNLIMITED;
                }
                5 + left.count().unwrap_or(0) as usize * MAX_ANSWERS + *branching as usize
            }
        };
        SIEVES[place].get_or_init(|| Sieve::new(self))
    }
}

/// A measure as tables. The coarse one fits in bytes and never exceeds the exact one, so it can rule
/// out most guesses 32 at a time.
pub(super) struct Sieve {
    pub(super) measure: Measure,
    /// The weights of parts of 0 to 15 codes, shifted down by `unit_bits`, once for each half of
    /// a vector. Each further code weighs at least one more.
    pub(super) coarse: Vector,
    pub(super) unit_bits: u32,
    exact: Vec<u64>,
}

impl Sieve {
    fn new(measure: Measure) -> Self {
        let has_fractions = matches!(measure, Measure::Entropy | Measure::Estimate);
        let unit_bits = match measure {
            _ if has_fractions => ONE.ilog2() - 1,
            Measure::Bound { left: GuessesLeft::ONE, .. } => MISS.ilog2(),
            _ => 0,
        };
        let tabled = if has_fractions { 2048 } else { 256 };
        let exact: Vec<u64> = (0..tabled).map(|count| measure.weight(count)).collect();
        let in_a_byte = |weight: u64| u8::try_from(weight >> unit_bits).unwrap_or(u8::MAX);
        let coarse = Vector(std::array::from_fn(|lane| in_a_byte(exact[lane % 16])));
        Self { measure, coarse, unit_bits, exact }
    }

    #[inline]
    pub(super) fn weight(&self, count: u32) -> u64 {
        self.exact.get(count as usize).copied().unwrap_or_else(|| self.measure.weight(count))
    }

    #[inline]
    pub(super) fn score(&self, sizes: &PartSizes) -> u64 {
        if self.measure == Measure::Largest {
            return self.weight(sizes.worst_case());
        }
        let weights: u64 = sizes.counts().iter().map(|&count| self.weight(count)).sum();
        weights + if sizes.can_win() { 0 } else { self.measure.probe_cost() }
    }
}

/// The binary logarithm in units of 1/[`ONE`], and 0 for 0. Only primes are rounded, so partitions
/// with the same entropy get the very same sum.
fn log2(mut number: u64) -> u64 {
    let mut sum = 0;
    let mut factor = 2;
    while number > 1 {
        if factor * factor > number {
            factor = number;
        }
        if number.is_multiple_of(factor) {
            number /= factor;
            sum += log2_by_squaring(factor);
        } else {
            factor += 1;
        }
    }
    sum
}

/// Squaring a number doubles its logarithm, which brings one more bit before the point.
fn log2_by_squaring(number: u64) -> u64 {
    let mut log = u64::from(number.ilog2());
    let mut mantissa = u128::from(number) << (62 - log);
    for _ in 0..ONE.ilog2() {
        mantissa = (mantissa * mantissa) >> 62;
        let carry = (mantissa >> 63) as u64;
        mantissa >>= carry;
        log = 2 * log + carry;
    }
    log
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn logarithms_match_floating_point() {
        for number in (1..5000).chain([99_999_989, 100_000_000]) {
            let error = log2(number) as f64 / ONE as f64 - (number as f64).log2();
            assert!(error.abs() < 1e-7, "{number}");
        }
    }

    #[test]
    fn equal_entropies_tie_exactly() {
        // 6^6 * 2^2 = 3^3 * 3^3 * 4^4
        let weight = |count| Measure::Entropy.weight(count);
        assert_eq!(weight(6) + weight(2), weight(3) + weight(3) + weight(4));
    }
}
