//! PopOut's table: proven bounds by position.
//!
//! A hit is never false. A new entry takes the place of the one in its bucket that cost least.

use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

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

const NARROW_SCORE_WIDTH: u32 = 6;
const NARROW_WORK_SHIFT: u32 = 2 * NARROW_SCORE_WIDTH;
const NARROW_DATA_BITS: u32 = NARROW_WORK_SHIFT + WORK_BITS;
const NARROW_WORK_MASK: u64 = ((1 << WORK_BITS) - 1) << NARROW_WORK_SHIFT;
const _: () = assert!(MIN_WORDS / 2 >= 1 << NARROW_DATA_BITS);

/// Whether `entry`, from the bucket of `hash`, belongs to that hash.
#[inline(always)]
fn holds(entry: u64, hash: u64) -> bool {
    (entry ^ (hash << NARROW_DATA_BITS)) >> NARROW_DATA_BITS == 0
}

/// An entry is one word: 48 bits of the hash, the work, and the score in 12 bits. With 2^16 buckets
/// or more, the hashes of a bucket span at most 2^48, so bucket and entry determine the key.
impl Key for u64 {
    #[inline(always)]
    fn bucket(self, table: &[AtomicU64]) -> &[AtomicU64] {
        bucket_of::<2>(table, self.wrapping_mul(SCRAMBLE))
    }

    #[inline(always)]
    fn look_up(self, table: &[AtomicU64]) -> Interval {
        let hash = self.wrapping_mul(SCRAMBLE);
        let bucket = bucket_of::<2>(table, hash);
        let first = bucket[0].load(Relaxed);
        let second = bucket[1].load(Relaxed);
        let otherwise = select_unpredictable(holds(second, hash), second, 0);
        let entry = select_unpredictable(holds(first, hash), first, otherwise);
        Interval::unpack(entry, NARROW_SCORE_WIDTH)
    }

    #[inline(always)]
    fn record(self, table: &[AtomicU64], score: Interval, nodes: u64) {
        let hash = self.wrapping_mul(SCRAMBLE);
        let bucket = bucket_of::<2>(table, hash);
        let first = bucket[0].load(Relaxed);
        let second = bucket[1].load(Relaxed);
        let second_is_cheaper = (second & NARROW_WORK_MASK) < (first & NARROW_WORK_MASK);
        // `&` and `|` do not branch, as `&&` and `||` would.
        let use_second = !holds(first, hash) & (holds(second, hash) | second_is_cheaper);
        let old = select_unpredictable(use_second, second, first);
        let known = select_unpredictable(holds(old, hash), old, 0);
        let score =
            score.meet(Interval::unpack(known, NARROW_SCORE_WIDTH)).pack(NARROW_SCORE_WIDTH);
        let work = (work(nodes) << NARROW_WORK_SHIFT).max(known & NARROW_WORK_MASK);
        bucket[usize::from(use_second)].store(hash << NARROW_DATA_BITS | work | score, Relaxed);
    }
}

const WIDE_SCORE_WIDTH: u32 = 7;
const WIDE_WORK_SHIFT: u32 = 2 * WIDE_SCORE_WIDTH;
const WIDE_DATA_BITS: usize = (WIDE_WORK_SHIFT + WORK_BITS) as usize;
const WIDE_DATA_MASK: u64 = (1 << WIDE_DATA_BITS) - 1;
const WIDE_ENTRIES: usize = 3;

/// One cache line: a header with the data of three entries, and then their whole keys of 128 bits.
struct WideBucket<'a> {
    words: &'a [AtomicU64],
    header: u64,
}

impl<'a> WideBucket<'a> {
    fn new(words: &'a [AtomicU64]) -> Self {
        Self { words, header: words[0].load(Relaxed) }
    }

    fn find(&self, key: u128) -> Option<usize> {
        (0..WIDE_ENTRIES).find(|entry| {
            self.words[1 + 2 * entry].load(Relaxed) == key as u64
                && self.words[2 + 2 * entry].load(Relaxed) == (key >> 64) as u64
        })
    }

    fn data(&self, entry: usize) -> u64 {
        self.header >> (entry * WIDE_DATA_BITS) & WIDE_DATA_MASK
    }

    fn write(&mut self, entry: usize, key: u128, data: u64) {
        self.words[1 + 2 * entry].store(key as u64, Relaxed);
        self.words[2 + 2 * entry].store((key >> 64) as u64, Relaxed);
        self.header ^= (self.data(entry) ^ data) << (entry * WIDE_DATA_BITS);
        self.words[0].store(self.header, Relaxed);
    }
}

impl Key for u128 {
    fn bucket(self, table: &[AtomicU64]) -> &[AtomicU64] {
        let high = ((self >> 64) as u64).wrapping_mul(SCRAMBLE).rotate_left(32);
        bucket_of::<8>(table, (high ^ self as u64).wrapping_mul(SCRAMBLE))
    }

    fn look_up(self, table: &[AtomicU64]) -> Interval {
        let bucket = WideBucket::new(self.bucket(table));
        let data = bucket.find(self).map(|entry| bucket.data(entry));
        Interval::unpack(data.unwrap_or(0), WIDE_SCORE_WIDTH)
    }

    fn record(self, table: &[AtomicU64], score: Interval, nodes: u64) {
        let mut bucket = WideBucket::new(self.bucket(table));
        let found = bucket.find(self);
        let known = found.map_or(0, |entry| bucket.data(entry));
        let cheapest = (0..WIDE_ENTRIES).min_by_key(|&entry| bucket.data(entry) >> WIDE_WORK_SHIFT);
        let score = score.meet(Interval::unpack(known, WIDE_SCORE_WIDTH)).pack(WIDE_SCORE_WIDTH);
        let work = work(nodes).max(known >> WIDE_WORK_SHIFT);
        bucket.write(found.or(cheapest).unwrap_or(0), self, work << WIDE_WORK_SHIFT | score);
    }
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
