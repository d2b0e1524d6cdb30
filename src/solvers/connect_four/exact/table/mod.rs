//! The transposition table, which holds proofs and is shared between threads.
//!
//! Proofs are written one after another into *logs*, which start over when they are full. So all
//! of their memory gets used, however few heights there are. Cheap proofs and costly ones have
//! different logs, since the costly ones are few and should last. A [`Set`] leads to them.

mod entry;
mod segments;
mod set;

use std::marker::PhantomData;
use std::sync::atomic::AtomicU64;

use super::bits::{Lanes, SCRAMBLE, Word};
use super::bounds::Claim;
use super::cpu::{Cpu, DIGESTS};
use super::grid::Grid;
use super::memory::prefetch;
use super::node::Node;
use super::proof::{Proof, ZoneFinder};
use entry::{Entry, Stored};
use segments::{BATCH_BLOCKS, LOGS, Segments};
pub use set::{Set, Ways};

/// A proof gets a credit, and goes into the next log, for each of these that its nodes reach.
const COSTLY_NODES: [u64; 3] = [4, 128, 4096];

/// A view of some memory as a table. Each thread has a copy.
#[derive(Clone, Copy)]
pub struct ProofTable<'a, W> {
    segments: Segments<'a>,
    /// For each log, the entry that this thread writes next and the end of its batch.
    batches: [(usize, usize); LOGS],
    number_shift: u32,
    word: PhantomData<W>,
}

impl<'a, W: Word> ProofTable<'a, W> {
    const ENTRIES_PER_BLOCK: usize = DIGESTS / Entry::<W>::WORDS;

    /// The table in `words`, which are a mebibyte or more. They are zero, or were a table of this board.
    pub fn new(words: &'a [AtomicU64]) -> Self {
        let segments = Segments::new(words);
        let entries = segments.blocks.len() * Self::ENTRIES_PER_BLOCK;
        let number_shift = (entries as u64).leading_zeros();
        Self { segments, batches: [(0, 0); LOGS], number_shift, word: PhantomData }
    }

    /// The table for one of a series of searches, such as those of a review. They use each other's
    /// proofs, so it grows with all of them together.
    #[must_use]
    pub fn in_a_series(mut self) -> Self {
        self.segments.forget_nothing();
        self
    }

    /// The set for positions with these cells filled.
    #[inline(always)]
    pub fn set(&self, filled: W) -> Set<'a> {
        let filled: u128 = filled.into();
        let high = ((filled >> 64) as u64).wrapping_mul(SCRAMBLE).rotate_left(32);
        let hash = (high ^ filled as u64).wrapping_mul(SCRAMBLE);
        let hash = (hash ^ hash >> 32).wrapping_mul(SCRAMBLE);
        Set::new(self.segments.set(hash), hash, self.number_shift)
    }

    #[inline(always)]
    fn entry(&self, number: usize) -> Entry<'a, W> {
        Entry::at(self.segments.blocks.as_flattened(), number)
    }

    #[inline(always)]
    fn prefetch_entry(&self, number: usize) {
        let words = self.segments.blocks.as_flattened().as_ptr();
        prefetch(words.wrapping_add(number * Entry::<W>::WORDS), Entry::<W>::WORDS);
    }

    /// The number of the entry of `log` to write next.
    #[inline(always)]
    fn append(&mut self, log: usize) -> usize {
        let (next, end) = &mut self.batches[log];
        if next == end {
            *next = self.segments.take_batch(log) * Self::ENTRIES_PER_BLOCK;
            *end = *next + BATCH_BLOCKS * Self::ENTRIES_PER_BLOCK;
        }
        *next += 1;
        *next - 1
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
                self.entry(set.entry_number(ways)).read(zones.cpu);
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
        let number = self.append(credit.min(LOGS - 1));
        // A write takes a lock, and so has to wait for its cache line.
        self.prefetch_entry(number + 4);
        self.entry(number).write(node.filled(), proof);
        self.set(node.filled()).insert(grid, number, proof.claim, proof.zone.discs, credit);
    }
}
