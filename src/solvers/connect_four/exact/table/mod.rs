//! The transposition table, which holds proofs and is shared between threads.
//!
//! Proofs are written one after another into *logs*, which start over when they are full. So memory
//! is touched only as it is needed, and all of it gets used. Cheap proofs and costly ones have
//! different logs, since the costly ones are few and should last. A [`Set`] leads to them.

mod entry;
mod set;

use std::marker::PhantomData;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::bits::{Lanes, SCRAMBLE, Word};
use super::bounds::Claim;
use super::cpu::{Cpu, DIGESTS};
use super::grid::Grid;
use super::memory::prefetch;
use super::node::Node;
use super::proof::{Proof, ZoneFinder};
use entry::{Entry, Stored};
pub use set::{Set, Ways};

/// The sets take one part in this many of the memory.
const SETS_SHARE: usize = 10;
/// The sixteenths of the rest that each log has, the one for the cheapest proofs first.
const LOG_SHARES: [usize; 3] = [8, 6, 2];
/// A proof gets a credit, and goes into the next log, for each of these that its nodes reach.
const COSTLY_NODES: [u64; 3] = [4, 128, 4096];
/// A thread takes this many entries of a log at a time.
const BATCH: usize = 16;

/// One thread's place in a log.
#[derive(Clone, Copy)]
struct Log<'a> {
    /// The number of its first entry.
    first: usize,
    batches: usize,
    /// How many batches all threads have taken.
    taken: &'a AtomicU64,
    next: usize,
}

impl Log<'_> {
    /// The number of the entry to write next.
    #[inline(always)]
    fn append(&mut self) -> usize {
        if self.next.is_multiple_of(BATCH) {
            self.next = (self.taken.fetch_add(1, Relaxed) % self.batches as u64) as usize * BATCH;
        }
        self.next += 1;
        self.first + self.next - 1
    }
}

/// A view of some memory as a table. Each thread has a copy.
#[derive(Clone, Copy)]
pub struct ProofTable<'a, W> {
    sets: &'a [[AtomicU64; DIGESTS]],
    entries: &'a [AtomicU64],
    logs: [Log<'a>; LOG_SHARES.len()],
    number_shift: u32,
    word: PhantomData<W>,
}

impl<'a, W: Word> ProofTable<'a, W> {
    /// The table in `words`, which are a mebibyte or more. They are zero, or were a table of this board.
    pub fn new(words: &'a [AtomicU64]) -> Self {
        let (counts, words) = words.split_at(DIGESTS);
        let (sets, entries) = words.split_at(words.len() / SETS_SHARE / DIGESTS * DIGESTS);
        let all_batches = entries.len() / Entry::<W>::WORDS / BATCH;
        let mut end = 0;
        let logs = std::array::from_fn(|log| {
            let (first, batches) = (end, all_batches * LOG_SHARES[log] / 16);
            end += batches * BATCH;
            Log { first, batches, taken: &counts[log], next: 0 }
        });
        let number_shift = (end as u64).leading_zeros();
        Self { sets: sets.as_chunks().0, entries, logs, number_shift, word: PhantomData }
    }

    /// The set for positions with these cells filled.
    #[inline(always)]
    pub fn set(&self, filled: W) -> Set<'a> {
        let filled: u128 = filled.into();
        let high = ((filled >> 64) as u64).wrapping_mul(SCRAMBLE).rotate_left(32);
        let hash = (high ^ filled as u64).wrapping_mul(SCRAMBLE);
        let hash = (hash ^ hash >> 32).wrapping_mul(SCRAMBLE);
        let index = (u128::from(hash) * self.sets.len() as u128) >> 64;
        Set::new(&self.sets[index as usize], hash, self.number_shift)
    }

    #[inline(always)]
    fn prefetch_entry(&self, number: usize) {
        prefetch(self.entries.as_ptr().wrapping_add(number * Entry::<W>::WORDS), Entry::<W>::WORDS);
    }

    /// The ways of `set` whose proofs may settle `question` in `node`. It starts to load two of those.
    #[inline(always)]
    pub fn candidates<C: Cpu<W>>(
        &self,
        set: Set<'_>,
        zones: &ZoneFinder<W, C>,
        node: &Node<W>,
        question: Claim,
    ) -> Ways {
        let ways = set.candidates(zones.cpu, &zones.grid, node, question);
        self.prefetch_entry(set.entry_number(ways));
        self.prefetch_entry(set.entry_number(ways & ways.wrapping_sub(1)));
        ways
    }

    /// A proof in one of `ways` that holds in `node` and settles `question`.
    #[inline(always)]
    pub fn find<C: Cpu<W>>(
        &self,
        set: Set<'_>,
        mut ways: Ways,
        zones: &ZoneFinder<W, C>,
        node: &Node<W>,
        question: Claim,
    ) -> Option<Proof<W, C>> {
        while ways != 0 {
            let Stored { filled, proof, is_whole } =
                Entry::at(self.entries, set.entry_number(ways)).read(zones.cpu);
            let own = node.discs_of(proof.claim.prover);
            // `&` does not branch, as `&&` would.
            if is_whole
                & proof.claim.settles(question)
                & ((filled ^ node.filled()) | (proof.zone.discs & !own)).is_empty()
                & !proof.zone.blocked.meets(zones.lines_clear_of(own))
            {
                set.reward(ways);
                return Some(proof);
            }
            ways &= ways - 1;
        }
        None
    }

    /// A proof that holds in `node` and settles `question`.
    #[inline(always)]
    pub fn look_up<C: Cpu<W>>(
        &self,
        zones: &ZoneFinder<W, C>,
        node: &Node<W>,
        question: Claim,
    ) -> Option<Proof<W, C>> {
        let set = self.set(node.filled());
        self.find(set, self.candidates(set, zones, node, question), zones, node, question)
    }

    /// Stores a proof of `node` that took `nodes` to prove.
    #[inline(always)]
    pub fn store<C: Cpu<W>>(
        &mut self,
        grid: &Grid<W>,
        node: &Node<W>,
        proof: &Proof<W, C>,
        nodes: u64,
    ) {
        let credit = COSTLY_NODES.iter().filter(|&&costly| nodes >= costly).count();
        let number = self.logs[credit.min(LOG_SHARES.len() - 1)].append();
        // A write takes a lock, and so has to wait for its cache line.
        self.prefetch_entry(number + 4);
        Entry::at(self.entries, number).write(node.filled(), proof);
        self.set(node.filled()).insert(grid, number, proof.claim, proof.zone.discs, credit);
    }
}
