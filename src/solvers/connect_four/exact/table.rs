//! The transposition table: proven bounds by position, shared between threads.
//!
//! A hit is never false. A new entry takes the place of the one in its bucket that cost least.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::interval::Interval;
use super::memory::prefetch;

/// An odd multiplier, so that different keys have different products.
pub const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;

/// The fewest words that a table may have: 1 MiB.
pub const MIN_WORDS: usize = 1 << 17;

const WORK_BITS: u32 = 4;

/// Positions with at most this many empty cells are quick to solve again and soon out of date.
const LATE_CELLS: i32 = 15;

/// Memory of at least [`MIN_WORDS`], split so that late positions have a small part of their own.
/// That part stays in the processor's cache.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    early: &'a [AtomicU64],
    late: &'a [AtomicU64],
    first_late_ply: i32,
}

impl<'a> Table<'a> {
    pub fn new(words: &'a [AtomicU64], area: i32) -> Self {
        let first_late_ply = area - LATE_CELLS;
        match words.split_at(MIN_WORDS) {
            (late, early) if early.len() >= MIN_WORDS => Self { early, late, first_late_ply },
            _ => Self { early: words, late: words, first_late_ply },
        }
    }

    /// The part for positions with this many discs.
    #[inline(always)]
    pub fn part(&self, ply: i32) -> &'a [AtomicU64] {
        std::hint::select_unpredictable(ply >= self.first_late_ply, self.late, self.early)
    }
}

/// A key that the table can hold.
pub trait Key: Copy {
    /// The words that hold this key if any do.
    fn bucket(self, table: &[AtomicU64]) -> &[AtomicU64];

    /// What the table knows of this position.
    fn look_up(self, table: &[AtomicU64]) -> Interval;

    /// Adds `score`, which took `nodes` to prove, to what the table knows.
    fn record(self, table: &[AtomicU64], score: Interval, nodes: u64);

    #[inline(always)]
    fn prefetch(self, table: &[AtomicU64]) {
        prefetch(&self.bucket(table)[0]);
    }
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

/// An entry is one word: 48 bits of the hash, the work, and the score in 12 bits. With 2^16 buckets
/// or more, the hashes of a bucket span at most 2^48, so bucket and entry determine the key.
mod narrow {
    use super::*;

    const SCORE_WIDTH: u32 = 6;
    const WORK_SHIFT: u32 = 2 * SCORE_WIDTH;
    const DATA_BITS: u32 = WORK_SHIFT + WORK_BITS;
    const WORK_MASK: u64 = ((1 << WORK_BITS) - 1) << WORK_SHIFT;
    const _: () = assert!(MIN_WORDS / 2 >= 1 << DATA_BITS);

    #[inline(always)]
    fn holds(entry: u64, hash: u64) -> bool {
        (entry ^ (hash << DATA_BITS)) >> DATA_BITS == 0
    }

    impl Key for u64 {
        #[inline(always)]
        fn bucket(self, table: &[AtomicU64]) -> &[AtomicU64] {
            bucket_of::<2>(table, self.wrapping_mul(SCRAMBLE))
        }

        #[inline(always)]
        fn look_up(self, table: &[AtomicU64]) -> Interval {
            let hash = self.wrapping_mul(SCRAMBLE);
            let [first, second] = bucket_of(table, hash);
            let (first, second) = (first.load(Relaxed), second.load(Relaxed));
            let otherwise = std::hint::select_unpredictable(holds(second, hash), second, 0);
            let entry = std::hint::select_unpredictable(holds(first, hash), first, otherwise);
            Interval::unpack(entry, SCORE_WIDTH)
        }

        #[inline(always)]
        fn record(self, table: &[AtomicU64], score: Interval, nodes: u64) {
            let hash = self.wrapping_mul(SCRAMBLE);
            let bucket = bucket_of::<2>(table, hash);
            let (first, second) = (bucket[0].load(Relaxed), bucket[1].load(Relaxed));
            let cheaper = second & WORK_MASK < first & WORK_MASK;
            let use_second = !holds(first, hash) & (holds(second, hash) | cheaper);
            let old = std::hint::select_unpredictable(use_second, second, first);
            let known = std::hint::select_unpredictable(holds(old, hash), old, 0);
            let score = score.meet(Interval::unpack(known, SCORE_WIDTH)).pack(SCORE_WIDTH);
            let work = (work(nodes) << WORK_SHIFT).max(known & WORK_MASK);
            bucket[usize::from(use_second)].store(hash << DATA_BITS | work | score, Relaxed);
        }
    }
}

/// A bucket is one cache line: a header with a lock and the data of three entries, then their
/// whole keys. A thread that finds the bucket locked does without it.
mod wide {
    use super::*;

    const SCORE_WIDTH: u32 = 7;
    const WORK_SHIFT: u32 = 2 * SCORE_WIDTH;
    const DATA_BITS: usize = (WORK_SHIFT + WORK_BITS) as usize;
    const DATA_MASK: u64 = (1 << DATA_BITS) - 1;
    const ENTRIES: usize = 3;
    const LOCKED: u64 = 1 << 63;

    /// A locked bucket, which is unlocked when this is dropped.
    struct Locked<'a> {
        words: &'a [AtomicU64],
        header: u64,
    }

    impl<'a> Locked<'a> {
        fn try_new(words: &'a [AtomicU64]) -> Option<Self> {
            let header = words[0].fetch_or(LOCKED, Acquire);
            (header & LOCKED == 0).then(|| Self { words, header })
        }

        fn find(&self, key: u128) -> Option<usize> {
            (0..ENTRIES).find(|entry| {
                self.words[1 + 2 * entry].load(Relaxed) == key as u64
                    && self.words[2 + 2 * entry].load(Relaxed) == (key >> 64) as u64
            })
        }

        fn data(&self, entry: usize) -> u64 {
            self.header >> (entry * DATA_BITS) & DATA_MASK
        }

        fn write(&mut self, entry: usize, key: u128, data: u64) {
            self.words[1 + 2 * entry].store(key as u64, Relaxed);
            self.words[2 + 2 * entry].store((key >> 64) as u64, Relaxed);
            self.header ^= (self.data(entry) ^ data) << (entry * DATA_BITS);
        }
    }

    impl Drop for Locked<'_> {
        fn drop(&mut self) {
            self.words[0].store(self.header, Release);
        }
    }

    impl Key for u128 {
        fn bucket(self, table: &[AtomicU64]) -> &[AtomicU64] {
            let high = ((self >> 64) as u64).wrapping_mul(SCRAMBLE).rotate_left(32);
            bucket_of::<8>(table, (high ^ self as u64).wrapping_mul(SCRAMBLE))
        }

        fn look_up(self, table: &[AtomicU64]) -> Interval {
            let data = Locked::try_new(self.bucket(table))
                .and_then(|bucket| bucket.find(self).map(|entry| bucket.data(entry)));
            Interval::unpack(data.unwrap_or(0), SCORE_WIDTH)
        }

        fn record(self, table: &[AtomicU64], score: Interval, nodes: u64) {
            let Some(mut bucket) = Locked::try_new(self.bucket(table)) else { return };
            let found = bucket.find(self);
            let known = found.map_or(0, |entry| bucket.data(entry));
            let cheapest = (0..ENTRIES).min_by_key(|&entry| bucket.data(entry) >> WORK_SHIFT);
            let score = score.meet(Interval::unpack(known, SCORE_WIDTH)).pack(SCORE_WIDTH);
            let work = work(nodes).max(known >> WORK_SHIFT);
            bucket.write(found.or(cheapest).unwrap_or(0), self, work << WORK_SHIFT | score);
        }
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

    #[test]
    fn threads_that_fight_over_a_wide_bucket_never_mix_entries() {
        let bucket = zeroed(8);
        let key = |index: i32| (index as u128 / 3 + 1) << 64 | (index as u128 % 3);
        let fight = |stride: i32| {
            for index in (0..200_000).map(|round| round * stride % 9) {
                key(index).record(&bucket, Interval::exactly(index), 1);
                let found = key(8 - index).look_up(&bucket);
                assert!(is_miss(found) || found == Interval::exactly(8 - index));
            }
        };
        std::thread::scope(|scope| {
            scope.spawn(|| fight(1));
            fight(2);
        });
    }
}
