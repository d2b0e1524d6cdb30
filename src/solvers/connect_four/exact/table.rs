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
