//! PopOut's table: proven bounds by position.
//!
//! A hit is never false. A new entry takes the place of the one in its bucket that cost least.

mod narrow;
mod wide;

use std::sync::atomic::AtomicU64;

use crate::solvers::connect_four::exact::{Interval, SCRAMBLE};

/// The fewest words that a table may have: 1 MiB.
const MIN_WORDS: usize = 1 << 17;

/// The bits of an entry that say what its proof cost.
const WORK_BITS: u32 = 4;

/// A key with its own layout of buckets.
pub trait Key: Copy {
    fn bucket(self, table: &[AtomicU64]) -> &[AtomicU64];

    /// What is known of the position.
    fn look_up(self, table: &[AtomicU64]) -> Interval;

    /// Adds bounds that took `nodes` to prove.
    fn record(self, table: &[AtomicU64], score: Interval, nodes: u64);
}

/// The cost of a proof, on a logarithmic scale from 1. An unused entry has 0.
#[inline(always)]
fn work(nodes: u64) -> u64 {
    u64::from((nodes | 1).ilog2() * 2 / 3 + 1).min((1 << WORK_BITS) - 1)
}

/// Splits the range of hashes evenly between buckets of `N` words.
#[inline(always)]
fn bucket_of<const N: usize>(table: &[AtomicU64], hash: u64) -> &[AtomicU64; N] {
    let buckets = table.as_chunks().0;
    &buckets[((u128::from(hash) * buckets.len() as u128) >> 64) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn zeroed(words: usize) -> Vec<AtomicU64> {
        (0..words).map(|_| AtomicU64::new(0)).collect()
    }

    fn is_miss(found: Interval) -> bool {
        found.lower <= -31 && found.upper >= 31
    }

    #[test]
    fn keys_whose_hashes_differ_in_one_bit_are_told_apart() {
        // Newton's method doubles the correct low bits of the inverse with each step.
        let step = |inverse: u64, _| {
            inverse.wrapping_mul(2_u64.wrapping_sub(SCRAMBLE.wrapping_mul(inverse)))
        };
        let key_of = |hash: u64| hash.wrapping_mul((0..6).fold(1, step));
        let hash = 0x0123_4567_89AB_CDEF;
        for words in [MIN_WORDS, 3 * MIN_WORDS] {
            let table = zeroed(words);
            key_of(hash).record(&table, Interval::exactly(5), 1);
            assert_eq!(key_of(hash).look_up(&table), Interval::exactly(5));
            assert!((0..64).all(|bit| is_miss(key_of(hash ^ 1 << bit).look_up(&table))));
        }
    }

    #[test]
    fn bounds_add_up_and_the_costly_entry_stays() {
        fn check<K: Key + From<u8>>(one_bucket: &[AtomicU64]) {
            K::from(1).record(one_bucket, Interval::proven_by(-3, -3), 1_000_000);
            K::from(1).record(one_bucket, Interval::proven_by(4, 5), 1);
            (2..9).for_each(|key| K::from(key).record(one_bucket, Interval::exactly(0), 10));
            assert_eq!(K::from(1).look_up(one_bucket), Interval { lower: -3, upper: 4 });
            assert_eq!(K::from(8).look_up(one_bucket), Interval::exactly(0));
        }
        check::<u64>(&zeroed(2));
        check::<u128>(&zeroed(8));
    }
}
