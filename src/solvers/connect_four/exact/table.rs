//! The transposition table, which holds proofs and is shared between threads.
//!
//! Positions with the same heights share a bucket of sixteen words, each as wide as a board:
//!
//! | Words | Content |
//! | --- | --- |
//! | 1 | The header: an [`EntryHeader`] for each of three entries, and a count of writes |
//! | 3 | For each entry the discs of its zone, with a bit on top of each column |
//! | 3 × 4 | For each entry the blocked lines of its zone |
//!
//! Heights and zones are stored whole, so a hit is never false. The count is a sequence lock, and is
//! odd during a write. A reader that finds it odd or changed has a miss, and a second writer stores
//! nothing.

use std::io;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use memmap2::{MmapMut, MmapRaw};

use super::bits::{LANES, Lanes, SCRAMBLE, Word};
use super::bounds::{Claim, Side};
use super::cpu::Cpu;
use super::node::Node;
use super::proof::{Proof, Zone, ZoneFinder};
use crate::rules::connect_four::Rules;

const ENTRIES: usize = 3;
const BUCKET_WORDS: usize = 16;
const ENTRY_HEADER_BITS: usize = 12;
/// The lowest bit of the count of writes.
const WRITING: u64 = 1 << (ENTRIES * ENTRY_HEADER_BITS);

/// An entry's claim in 8 bits, and above them its priority for staying. Zero is an empty entry.
#[derive(Clone, Copy)]
struct EntryHeader(u64);

impl EntryHeader {
    /// This is added to a stored score, so that an empty entry claims less than any score.
    const SCORE_OFFSET: i32 = 64;
    const MAX_PRIORITY: u64 = 15;

    #[inline(always)]
    fn new(claim: Claim, priority: u64) -> Self {
        let score = (claim.score + Self::SCORE_OFFSET) as u64;
        Self(priority << 8 | score << 1 | u64::from(claim.prover.0))
    }

    #[inline(always)]
    fn of(header: u64, entry: usize) -> Self {
        Self(header >> (entry * ENTRY_HEADER_BITS) & ((1 << ENTRY_HEADER_BITS) - 1))
    }

    #[inline(always)]
    fn claim(self) -> Claim {
        let score = (self.0 >> 1 & 127) as i32 - Self::SCORE_OFFSET;
        Claim { prover: Side(self.0 & 1 == 1), score }
    }

    #[inline(always)]
    fn priority(self) -> u64 {
        self.0 >> 8
    }
}

/// How many atomics a word of a board takes.
const fn parts<W>() -> usize {
    size_of::<W>() / size_of::<u64>()
}

#[inline(always)]
fn read<W: Word>(bucket: &[AtomicU64], word: usize) -> W {
    let mut bits = 0;
    for part in 0..parts::<W>() {
        bits |= u128::from(bucket[word * parts::<W>() + part].load(Relaxed)) << (64 * part);
    }
    W::truncate(bits)
}

#[inline(always)]
fn write<W: Word>(bucket: &[AtomicU64], word: usize, value: W) {
    for part in 0..parts::<W>() {
        bucket[word * parts::<W>() + part].store((value.into() >> (64 * part)) as u64, Relaxed);
    }
}

const fn discs_word(entry: usize) -> usize {
    1 + entry
}

const fn blocked_word(entry: usize, lane: usize) -> usize {
    1 + ENTRIES + entry * LANES + lane
}

/// A view of some memory as buckets of proofs. Each thread has a copy.
#[derive(Clone, Copy)]
pub struct ProofTable<'a> {
    words: &'a [AtomicU64],
}

impl<'a> ProofTable<'a> {
    pub fn new(words: &'a [AtomicU64]) -> Self {
        Self { words }
    }

    /// The atomics that hold what is known of positions with these cells filled.
    #[inline(always)]
    pub fn bucket<W: Word>(&self, filled: W) -> &'a [AtomicU64] {
        let filled: u128 = filled.into();
        let high = ((filled >> 64) as u64).wrapping_mul(SCRAMBLE).rotate_left(32);
        let hash = (high ^ filled as u64).wrapping_mul(SCRAMBLE);
        let hash = (hash ^ hash >> 32).wrapping_mul(SCRAMBLE);
        let length = BUCKET_WORDS * parts::<W>();
        let index = (u128::from(hash) * (self.words.len() / length) as u128) >> 64;
        &self.words[index as usize * length..][..length]
    }

    /// Rehashes the table after only its first `words` were in use. Each of those buckets is copied
    /// to all the buckets that now share its range of hashes.
    pub fn rehash<W: Word>(&self, words: usize) {
        let length = BUCKET_WORDS * parts::<W>();
        let (old_count, new_count) = (words / length, self.words.len() / length);
        for (index, bucket) in self.words.chunks_exact(length).enumerate().rev() {
            let old_index = (index as u64 * old_count as u64 / new_count as u64) as usize;
            for (word, old) in bucket.iter().zip(&self.words[old_index * length..]) {
                word.store(old.load(Relaxed), Relaxed);
            }
        }
    }

    #[inline(always)]
    pub fn prefetch<W: Word>(&self, node: &Node<W>) {
        for cache_line in self.bucket(node.filled()).chunks(8) {
            prefetch(&cache_line[0]);
        }
    }

    /// A proof that holds in `node` and settles `question`.
    #[inline(always)]
    pub fn look_up<W: Word, C: Cpu<W>>(
        &self,
        zones: &ZoneFinder<W, C>,
        node: &Node<W>,
        question: Claim,
    ) -> Option<Proof<W, C>> {
        let bucket = self.bucket(node.filled());
        let heights = zones.grid.heights(node.filled());
        let header = bucket[0].load(Acquire);
        for entry in 0..ENTRIES {
            let claim = EntryHeader::of(header, entry).claim();
            let own = node.discs_of(claim.prover);
            let marked: W = read(bucket, discs_word(entry));
            // `&` does not branch, as `&&` would.
            if !(claim.settles(question) & (marked & !own == heights)) {
                continue;
            }
            let blocked = std::array::from_fn(|lane| read(bucket, blocked_word(entry, lane)));
            let blocked = zones.cpu.load(blocked);
            if !blocked.meets(zones.lines_clear_of(own)) {
                fence(Acquire);
                let is_whole = bucket[0].load(Relaxed) == header & !WRITING;
                let zone = Zone { discs: marked ^ heights, blocked };
                return is_whole.then_some(Proof { claim, zone });
            }
        }
        None
    }

    /// Stores a proof of `node` that took `nodes` to prove.
    #[inline(always)]
    pub fn store<W: Word, C: Cpu<W>>(
        &self,
        zones: &ZoneFinder<W, C>,
        node: &Node<W>,
        proof: &Proof<W, C>,
        nodes: u64,
    ) {
        let bucket = self.bucket(node.filled());
        let header = bucket[0].fetch_or(WRITING, Acquire);
        if header & WRITING != 0 {
            return;
        }
        fence(Release);
        let (entry, entry_headers) = replace(header, proof.claim, nodes);
        let heights = zones.grid.heights(node.filled());
        write(bucket, discs_word(entry), proof.zone.discs | heights);
        for (lane, lines) in proof.zone.blocked.words().into_iter().enumerate() {
            write(bucket, blocked_word(entry, lane), lines);
        }
        let count = (header & !(WRITING - 1)).wrapping_add(2 * WRITING);
        bucket[0].store(count | entry_headers, Release);
    }
}

/// The replacement policy. Returns the entry with the lowest priority, and the bucket's entry headers
/// once `claim` has replaced it. Priority grows with a proof's cost, and ages with each write.
#[inline(always)]
fn replace(header: u64, claim: Claim, nodes: u64) -> (usize, u64) {
    let mut least = u64::MAX;
    let mut entry_headers = 0;
    for entry in 0..ENTRIES {
        let entry_header = EntryHeader::of(header, entry);
        least = least.min(entry_header.priority() << 2 | entry as u64);
        entry_headers |=
            EntryHeader::new(entry_header.claim(), entry_header.priority().saturating_sub(1)).0
                << (entry * ENTRY_HEADER_BITS);
    }
    let entry = (least & 3) as usize;
    let priority = (u64::from((nodes | 1).ilog2()) + 2).min(EntryHeader::MAX_PRIORITY);
    entry_headers ^= (EntryHeader::of(entry_headers, entry).0
        ^ EntryHeader::new(claim, priority).0)
        << (entry * ENTRY_HEADER_BITS);
    (entry, entry_headers)
}

/// The part of a table that is used at first, in words of 64 bits: 4 MiB.
const SMALL_WORDS: usize = 1 << 19;
/// The nodes that are searched with that part before the table grows.
const SMALL_TABLE_NODES: u64 = 250_000;
/// Growing writes the whole table and cannot be stopped, so a larger one is whole from the start.
const MOST_WORDS_TO_GROW: usize = 1 << 23;

/// The memory of an engine's table, of which only a small part is used at first.
///
/// The system clears each page when it is first used, and a few hundred nodes touch them all. That
/// takes longer than solving an easy position.
#[derive(Debug)]
pub struct TableMemory {
    /// The rules that its scores belong to.
    pub rules: Rules,
    memory: Memory,
    /// The nodes that are left before it grows. `None` once it is whole.
    nodes_until_growth: Option<u64>,
}

impl TableMemory {
    pub fn new(rules: Rules, memory: Memory) -> Self {
        let starts_small = (SMALL_WORDS + 1..=MOST_WORDS_TO_GROW).contains(&memory.words().len());
        Self { rules, memory, nodes_until_growth: starts_small.then_some(SMALL_TABLE_NODES) }
    }

    /// The table to search with now, and the nodes after which it should be asked for again.
    pub fn usable_part<W: Word>(&mut self) -> (ProofTable<'_>, u64) {
        let whole = ProofTable::new(self.memory.words());
        match self.nodes_until_growth {
            None => (whole, u64::MAX),
            Some(0) => {
                whole.rehash::<W>(SMALL_WORDS);
                self.nodes_until_growth = None;
                (whole, u64::MAX)
            }
            Some(nodes) => (ProofTable::new(&self.memory.words()[..SMALL_WORDS]), nodes),
        }
    }

    /// The whole table, for work that cannot come back for it.
    pub fn whole<W: Word>(&mut self) -> ProofTable<'_> {
        self.count(u64::MAX);
        self.usable_part::<W>().0
    }

    /// Notes that `nodes` have been searched with it.
    pub fn count(&mut self, nodes: u64) {
        self.nodes_until_growth = self.nodes_until_growth.map(|left| left.saturating_sub(nodes));
    }
}

/// Zeroed memory. Pages come straight from the system, so that a refusal is an error and not an abort, and a
/// page costs nothing until it is used.
#[derive(Debug)]
pub struct Memory(MmapRaw);

impl Memory {
    pub fn zeroed(bytes: usize) -> io::Result<Self> {
        let map = MmapMut::map_anon(bytes)?;
        // This is only a hint. Without huge pages the table works, but more slowly.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self(map.into()))
    }

    /// Whether the system would grant this much now. Asking touches no memory.
    pub fn is_available(bytes: usize) -> bool {
        MmapMut::map_anon(bytes).is_ok()
    }

    pub fn words(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is writable, aligned to a page, zeroed and lives as long as `self`.
        // It is only ever reached through this slice of atomics.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / 8) }
    }
}

/// Starts to load the cache line of `value`.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that can be observed.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
