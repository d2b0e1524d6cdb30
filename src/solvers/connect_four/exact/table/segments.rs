//! How the table's memory is divided, and how much of it is in use.
//!
//! The memory is cut into equal *segments*, each with its share of the sets and of every log. A table
//! starts in one, and doubles their number as a search grows. So a short search stays in the caches,
//! and touches no memory that it does not need.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::super::cpu::DIGESTS;

/// The unit of memory, which holds one set.
pub type Block = [AtomicU64; DIGESTS];

pub const LOGS: usize = 3;
/// A thread takes this many blocks of a log at a time.
pub const BATCH_BLOCKS: usize = 8;
/// A segment has between one mebibyte and two, which is one huge page.
const FEWEST_SEGMENT_BLOCKS: usize = (1 << 20) / size_of::<Block>();
/// The sets take one part in this many of a segment.
const SETS_SHARE: usize = 10;
/// Where in the rest each log begins, in sixteenths. The one for the cheapest proofs is first.
const LOG_STARTS: [usize; LOGS + 1] = [0, 8, 14, 16];
/// Earlier searches count this many times less towards the room that a search needs.
const FORGETTING: u64 = 8;

/// The first block holds what the threads share. It starts with the batches that each log has handed out.
const ALL_BATCHES: usize = LOGS;
/// The segments in use, less one. Every look-up reads it, so it has a cache line with no counter on it.
const SEGMENT_MASK: usize = DIGESTS / 2;
/// What that will be once a thread has finished doubling them.
const NEXT_SEGMENT_MASK: usize = SEGMENT_MASK + 1;

/// A view of a table's memory, for one search.
#[derive(Clone, Copy)]
pub struct Segments<'a> {
    shared: &'a Block,
    pub blocks: &'a [Block],
    count: usize,
    /// The blocks of one segment, and how many at its start are sets.
    length: usize,
    sets: usize,
    /// The batches that were handed out before this search, as far as they no longer count.
    forgotten_batches: u64,
}

impl<'a> Segments<'a> {
    pub fn new(words: &'a [AtomicU64]) -> Self {
        let (shared, blocks) = words.as_chunks().0.split_first().expect("a table is not empty");
        let count = 1 << (blocks.len() / FEWEST_SEGMENT_BLOCKS).max(1).ilog2();
        let length = blocks.len() / count;
        let earlier = shared[ALL_BATCHES].load(Relaxed);
        let forgotten_batches = earlier - earlier / FORGETTING;
        Self { shared, blocks, count, length, sets: length / SETS_SHARE, forgotten_batches }
    }

    /// Lets the earlier searches count in full.
    pub fn forget_nothing(&mut self) {
        self.forgotten_batches = 0;
    }

    #[inline(always)]
    fn used(&self) -> usize {
        self.shared[SEGMENT_MASK].load(Relaxed) as usize + 1
    }

    /// The block of the set for `hash`. Bits 22 to 41 choose its segment, and the highest its place.
    #[inline(always)]
    pub fn set(&self, hash: u64) -> &'a Block {
        let segment = (hash >> 22) as usize & (self.used() - 1);
        let place = (u128::from(hash) * self.sets as u128) >> 64;
        &self.blocks[segment * self.length + place as usize]
    }

    /// The batches that the logs before `log` have in each segment.
    fn batches_before(&self, log: usize) -> usize {
        (self.length - self.sets) / BATCH_BLOCKS * LOG_STARTS[log] / 16
    }

    fn batches_of(&self, log: usize) -> usize {
        self.batches_before(log + 1) - self.batches_before(log)
    }

    /// The first block of the batch of `log` that is to be written next.
    #[inline(never)]
    pub fn take_batch(&self, log: usize) -> usize {
        let written = self.shared[ALL_BATCHES].fetch_add(1, Relaxed) - self.forgotten_batches;
        let used = self.used();
        // Most proofs are needed again soon or never, so a search may write more than fits.
        let room = used * self.batches_before(LOGS) * 3 / 2;
        if used < self.count && written > room as u64 {
            self.double(used);
        }
        let (used, batches) = (self.used(), self.batches_of(log));
        let batch = (self.shared[log].fetch_add(1, Relaxed) % (used * batches) as u64) as usize;
        let place = self.sets + (self.batches_before(log) + batch % batches) * BATCH_BLOCKS;
        batch / batches * self.length + place
    }

    /// Takes twice the `used` segments, unless another thread is doing so. Each new set starts as a
    /// copy of the one that its heights led to before. A digest decides nothing, so the spare ones do no harm.
    fn double(&self, used: usize) {
        let mask = 2 * used as u64 - 1;
        if self.shared[NEXT_SEGMENT_MASK].fetch_max(mask, Relaxed) >= mask {
            return;
        }
        let sets_of =
            |segment: usize| self.blocks[segment * self.length..][..self.sets].as_flattened();
        for segment in 0..used {
            for (new, old) in sets_of(used + segment).iter().zip(sets_of(segment)) {
                new.store(old.load(Relaxed), Relaxed);
            }
        }
        self.shared[SEGMENT_MASK].store(mask, Relaxed);
        // Each log goes on in the new half.
        for log in 0..LOGS {
            self.shared[log].store((used * self.batches_of(log)) as u64, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::super::super::bits::SCRAMBLE;
    use super::super::super::memory::Memory;
    use super::*;

    #[test]
    fn a_table_grows_with_its_search_and_keeps_its_sets() {
        let memory = Memory::zeroed(12 << 20).unwrap();
        let segments = Segments::new(memory.words());
        let hashes = (1..=200).map(|number: u64| number.wrapping_mul(SCRAMBLE));
        hashes.clone().for_each(|hash| segments.set(hash)[3].store(hash, Relaxed));
        let first_words = || hashes.clone().map(|hash| segments.set(hash)[3].load(Relaxed));
        let before: Vec<u64> = first_words().collect();

        let batches: Vec<usize> =
            (0..90_000).map(|turn| segments.take_batch(turn % LOGS)).collect();
        assert!(batches[..1000].iter().all(|&block| block < segments.length));
        assert_eq!((segments.used(), first_words().collect()), (8, before));

        let blocks: HashSet<usize> = batches.iter().flat_map(|&it| it..it + BATCH_BLOCKS).collect();
        assert!(blocks.iter().all(|block| block % segments.length >= segments.sets));
        assert!(blocks.len() > segments.blocks.len() * 89 / 100, "the logs get all the rest");
    }

    #[test]
    fn short_searches_grow_it_far_less_than_one_long_one_unless_they_are_a_series() {
        let used_after = |searches: usize, batches: usize, is_series: bool| {
            let memory = Memory::zeroed(64 << 20).unwrap();
            for _ in 0..searches {
                let mut segments = Segments::new(memory.words());
                if is_series {
                    segments.forget_nothing();
                }
                (0..batches).for_each(|_| _ = segments.take_batch(0));
            }
            Segments::new(memory.words()).used()
        };
        assert_eq!([used_after(400, 100, false), used_after(1, 40_000, false)], [2, 16]);
        assert_eq!(used_after(400, 100, true), 16);
    }
}
