//! Entries for keys of 128 bits.
//!
//! A bucket is one cache line: a header with the data of three entries, then their whole keys.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::{Interval, Key, SCRAMBLE, WORK_BITS, bucket_of, work};

const SCORE_WIDTH: u32 = 7;
const WORK_SHIFT: u32 = 2 * SCORE_WIDTH;
const DATA_BITS: usize = (WORK_SHIFT + WORK_BITS) as usize;
const DATA_MASK: u64 = (1 << DATA_BITS) - 1;
const ENTRIES: usize = 3;

struct Bucket<'a> {
    words: &'a [AtomicU64],
    header: u64,
}

impl<'a> Bucket<'a> {
    fn new(words: &'a [AtomicU64]) -> Self {
        Self { words, header: words[0].load(Relaxed) }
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
        self.words[0].store(self.header, Relaxed);
    }
}

impl Key for u128 {
    fn bucket(self, table: &[AtomicU64]) -> &[AtomicU64] {
        let high = ((self >> 64) as u64).wrapping_mul(SCRAMBLE).rotate_left(32);
        bucket_of::<8>(table, (high ^ self as u64).wrapping_mul(SCRAMBLE))
    }

    fn look_up(self, table: &[AtomicU64]) -> Interval {
        let bucket = Bucket::new(self.bucket(table));
        let data = bucket.find(self).map(|entry| bucket.data(entry));
        Interval::unpack(data.unwrap_or(0), SCORE_WIDTH)
    }

    fn record(self, table: &[AtomicU64], score: Interval, nodes: u64) {
        let mut bucket = Bucket::new(self.bucket(table));
        let found = bucket.find(self);
        let known = found.map_or(0, |entry| bucket.data(entry));
        let cheapest = (0..ENTRIES).min_by_key(|&entry| bucket.data(entry) >> WORK_SHIFT);
        let score = score.meet(Interval::unpack(known, SCORE_WIDTH)).pack(SCORE_WIDTH);
        let work = work(nodes).max(known >> WORK_SHIFT);
        bucket.write(found.or(cheapest).unwrap_or(0), self, work << WORK_SHIFT | score);
    }
}
