//! Entries for keys of 64 bits.
//!
//! An entry is one word: 48 bits of the hash, the work, and the score in 12 bits. With 2^16 buckets
//! or more, the hashes of a bucket span at most 2^48, so bucket and entry determine the key.

use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::{Interval, Key, MIN_WORDS, SCRAMBLE, WORK_BITS, bucket_of, work};

const SCORE_WIDTH: u32 = 6;
const WORK_SHIFT: u32 = 2 * SCORE_WIDTH;
const DATA_BITS: u32 = WORK_SHIFT + WORK_BITS;
const WORK_MASK: u64 = ((1 << WORK_BITS) - 1) << WORK_SHIFT;
const _: () = assert!(MIN_WORDS / 2 >= 1 << DATA_BITS);

/// Whether `entry`, from the bucket of `hash`, belongs to that hash.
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
        let bucket = bucket_of::<2>(table, hash);
        let first = bucket[0].load(Relaxed);
        let second = bucket[1].load(Relaxed);
        let otherwise = select_unpredictable(holds(second, hash), second, 0);
        let entry = select_unpredictable(holds(first, hash), first, otherwise);
        Interval::unpack(entry, SCORE_WIDTH)
    }

    #[inline(always)]
    fn record(self, table: &[AtomicU64], score: Interval, nodes: u64) {
        let hash = self.wrapping_mul(SCRAMBLE);
        let bucket = bucket_of::<2>(table, hash);
        let first = bucket[0].load(Relaxed);
        let second = bucket[1].load(Relaxed);
        let second_is_cheaper = (second & WORK_MASK) < (first & WORK_MASK);
        // `&` and `|` do not branch, as `&&` and `||` would.
        let use_second = !holds(first, hash) & (holds(second, hash) | second_is_cheaper);
        let old = select_unpredictable(use_second, second, first);
        let known = select_unpredictable(holds(old, hash), old, 0);
        let score = score.meet(Interval::unpack(known, SCORE_WIDTH)).pack(SCORE_WIDTH);
        let work = (work(nodes) << WORK_SHIFT).max(known & WORK_MASK);
        bucket[usize::from(use_second)].store(hash << DATA_BITS | work | score, Relaxed);
    }
}
