//! Ways to rate a guess by the sizes of its parts. Lower is better, and 0 cannot be beaten.
//!
//! All are whole numbers, so ties are exact and the same on every platform.

use std::sync::LazyLock;

use super::answers::PartSizes;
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
    #[inline]
    pub(super) fn weight(self, count: u32) -> u64 {
        let count = u64::from(count);
        let beyond_first = count.saturating_sub(1);
        match self {
            Self::Largest | Self::Parts => beyond_first,
            Self::Pairs => count * beyond_first / 2,
            Self::Entropy => count * log2(count),
            // Fitted to the optimal totals of sets of 2 to 1,000 codes.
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
        let weights = sizes.counts().iter().map(|&count| self.weight(count));
        match self {
            Self::Largest => weights.max().unwrap_or(0),
            _ => weights.sum::<u64>() + if sizes.can_win() { 0 } else { self.probe_cost() },
        }
    }

    /// A coarse form of this measure that fits in bytes and never exceeds it.
    pub(super) fn sieve(self) -> Sieve {
        let unit = if matches!(self, Self::Entropy | Self::Estimate) { ONE / 2 } else { 1 };
        let mut weights = Row::ZERO;
        for count in 0..16 {
            weights.0[count] = (self.weight(count as u32) / unit) as u8;
            weights.0[count + 16] = weights.0[count];
        }
        Sieve { measure: self, weights, unit_bits: unit.ilog2() }
    }
}

/// A measure in a form that rules out most guesses 32 at a time, before any is scored exactly.
#[derive(Clone, Copy)]
pub(super) struct Sieve {
    pub(super) measure: Measure,
    /// The weights of parts of 0 to 15 codes, shifted down by `unit_bits`, twice over. Each
    /// further code weighs at least one more.
    pub(super) weights: Row,
    pub(super) unit_bits: u32,
}

/// The binary logarithm in units of 1/[`ONE`], and 0 for 0.
#[inline]
fn log2(number: u64) -> u64 {
    static SMALL: LazyLock<Vec<u64>> = LazyLock::new(|| (0..4096).map(log2_by_factors).collect());
    SMALL.get(number as usize).copied().unwrap_or_else(|| log2_by_factors(number))
}

/// Only primes are rounded, so partitions with the same entropy get the very same sum.
fn log2_by_factors(mut number: u64) -> u64 {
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
