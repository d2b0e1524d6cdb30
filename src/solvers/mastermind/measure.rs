//! Ways to rate a guess by the sizes of its parts. Lower is better, and 0 cannot be beaten.
//!
//! All are whole numbers, so ties are exact and the same on every platform.

use std::sync::OnceLock;

use super::answers::{MAX_ANSWERS, PartSizes};
use super::kernel::Row;

/// One bit, or one guess, in the measures that have fractions.
pub(super) const ONE: u64 = 1 << 30;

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
    /// At least how many more, if no later guess has more than `branching` losing answers.
    Bound { branching: u32 },
}

impl Measure {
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
            Self::Bound { branching } => {
                // One code can be found by the first guess, `branching` by the second, and so on.
                let (mut extra, mut unfound, mut at_depth) = (0, beyond_first, 1);
                while unfound > 0 {
                    extra += unfound;
                    at_depth *= u64::from(branching);
                    unfound = unfound.saturating_sub(at_depth);
                }
                extra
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
    pub(super) fn sieve(self) -> &'static Sieve {
        static SIEVES: [OnceLock<Sieve>; 5 + MAX_ANSWERS] = [const { OnceLock::new() }; _];
        let place = match self {
            Self::Largest => 0,
            Self::Parts => 1,
            Self::Pairs => 2,
            Self::Entropy => 3,
            Self::Estimate => 4,
            Self::Bound { branching } => 5 + branching as usize,
        };
        SIEVES[place].get_or_init(|| Sieve::new(self))
    }
}

/// A measure as tables. The coarse one fits in bytes and never exceeds the exact one, so it can rule
/// out most guesses 32 at a time.
pub(super) struct Sieve {
    pub(super) measure: Measure,
    /// The weights of parts of 0 to 15 codes, shifted down by `unit_bits`, twice over. Each further
    /// code weighs at least one more.
    pub(super) coarse: Row,
    pub(super) unit_bits: u32,
    exact: Vec<u64>,
}

impl Sieve {
    fn new(measure: Measure) -> Self {
        let has_fractions = matches!(measure, Measure::Entropy | Measure::Estimate);
        let (unit_bits, tabled) = if has_fractions { (ONE.ilog2() - 1, 2048) } else { (0, 256) };
        let exact: Vec<u64> = (0..tabled).map(|count| measure.weight(count)).collect();
        let coarse = Row(std::array::from_fn(|lane| (exact[lane % 16] >> unit_bits) as u8));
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
    let (mut sum, mut factor) = (0, 2);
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
