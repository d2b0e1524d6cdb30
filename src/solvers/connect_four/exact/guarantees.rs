//! The table of guarantees, shared between threads.
//!
//! Positions with the same heights share a bucket of sixteen words, each as wide as a board:
//!
//! | Words | Content |
//! | --- | --- |
//! | 1 | The header: a [`Label`] for each of three entries, and a count of writes |
//! | 3 | For each entry the discs of its grounds, with a bit on top of each column |
//! | 3 × 4 | For each entry the closed lines of its grounds |
//!
//! Heights and grounds are stored whole, so a hit is never false. The count is odd during a write.
//! A reader that finds it odd or changed does without the bucket, as does a second writer.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use super::bits::{LANES, Lanes, SCRAMBLE, Word};
use super::cpu::Cpu;
use super::grounds::{Grounds, Surveyor};
use super::guarantee::Guarantee;
use super::memory::prefetch;
use super::node::Node;
use super::side::{Claim, Side};

const ENTRIES: usize = 3;
const BUCKET_WORDS: usize = 16;
const LABEL_BITS: usize = 12;
/// The lowest bit of the count of writes.
const WRITING: u64 = 1 << (ENTRIES * LABEL_BITS);

/// An entry's claim in 8 bits, and above them its worth. Zero is an empty entry.
#[derive(Clone, Copy)]
struct Label(u64);

impl Label {
    /// Added to a score. An empty entry thus claims less than any score.
    const SCORE_OFFSET: i32 = 64;
    const MOST_WORTH: u64 = 15;

    #[inline(always)]
    fn new(claim: Claim, worth: u64) -> Self {
        let score = (claim.score + Self::SCORE_OFFSET) as u64;
        Self(worth << 8 | score << 1 | u64::from(claim.prover.0))
    }

    #[inline(always)]
    fn of(header: u64, entry: usize) -> Self {
        Self(header >> (entry * LABEL_BITS) & ((1 << LABEL_BITS) - 1))
    }

    #[inline(always)]
    fn claim(self) -> Claim {
        let score = (self.0 >> 1 & 127) as i32 - Self::SCORE_OFFSET;
        Claim { prover: Side(self.0 & 1 == 1), score }
    }

    #[inline(always)]
    fn worth(self) -> u64 {
        self.0 >> 8
    }
}

#[derive(Clone, Copy)]
pub struct Guarantees<'a> {
    words: &'a [AtomicU64],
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

const fn closed_word(entry: usize, lane: usize) -> usize {
    1 + ENTRIES + entry * LANES + lane
}

impl<'a> Guarantees<'a> {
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

    /// Takes over what was stored while only its first `words` were in use. Each of those buckets
    /// is copied to all that now share its range of hashes.
    pub fn spread<W: Word>(&self, words: usize) {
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

    /// A guarantee that holds in `node` and settles `question`.
    #[inline(always)]
    pub fn look_up<W: Word, C: Cpu<W>>(
        &self,
        surveyor: &Surveyor<W, C>,
        node: &Node<W>,
        question: Claim,
    ) -> Option<Guarantee<W, C>> {
        let bucket = self.bucket(node.filled());
        let heights = surveyor.grid.heights(node.filled());
        let header = bucket[0].load(Acquire);
        for entry in 0..ENTRIES {
            let claim = Label::of(header, entry).claim();
            let own = node.discs_of(claim.prover);
            let marked: W = read(bucket, discs_word(entry));
            // `&` does not branch, as `&&` would.
            if !(claim.settles(question) & (marked & !own == heights)) {
                continue;
            }
            let closed = std::array::from_fn(|lane| read(bucket, closed_word(entry, lane)));
            let closed = surveyor.cpu.load(closed);
            if !closed.meets(surveyor.lines_clear_of(own)) {
                fence(Acquire);
                let is_whole = bucket[0].load(Relaxed) == header & !WRITING;
                let grounds = Grounds { discs: marked ^ heights, closed };
                return is_whole.then_some(Guarantee { claim, grounds });
            }
        }
        None
    }

    /// Keeps a guarantee of `node` that took `nodes` to prove.
    #[inline(always)]
    pub fn record<W: Word, C: Cpu<W>>(
        &self,
        surveyor: &Surveyor<W, C>,
        node: &Node<W>,
        guarantee: &Guarantee<W, C>,
        nodes: u64,
    ) {
        let bucket = self.bucket(node.filled());
        let header = bucket[0].fetch_or(WRITING, Acquire);
        if header & WRITING != 0 {
            return;
        }
        fence(Release);
        let (entry, labels) = relabel(header, guarantee.claim, nodes);
        let heights = surveyor.grid.heights(node.filled());
        write(bucket, discs_word(entry), guarantee.grounds.discs | heights);
        for (lane, lines) in guarantee.grounds.closed.words().into_iter().enumerate() {
            write(bucket, closed_word(entry, lane), lines);
        }
        let count = (header & !(WRITING - 1)).wrapping_add(2 * WRITING);
        bucket[0].store(count | labels, Release);
    }
}

/// The entry that makes way for `claim`, and all labels after that. It is the one of least worth.
/// Worth comes from the cost of a proof, and wears off with each write to the bucket.
#[inline(always)]
fn relabel(header: u64, claim: Claim, nodes: u64) -> (usize, u64) {
    let mut least = u64::MAX;
    let mut labels = 0;
    for entry in 0..ENTRIES {
        let label = Label::of(header, entry);
        least = least.min(label.worth() << 2 | entry as u64);
        labels |=
            Label::new(label.claim(), label.worth().saturating_sub(1)).0 << (entry * LABEL_BITS);
    }
    let entry = (least & 3) as usize;
    let worth = (u64::from((nodes | 1).ilog2()) + 2).min(Label::MOST_WORTH);
    labels ^= (Label::of(labels, entry).0 ^ Label::new(claim, worth).0) << (entry * LABEL_BITS);
    (entry, labels)
}
