//! One proof in the table's memory.

use std::marker::PhantomData;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use super::super::bits::{Lanes, Word};
use super::super::bounds::{Claim, Side};
use super::super::cpu::Cpu;
use super::super::proof::{Proof, Zone};
use super::super::spare_pair::EarlyCells;

/// Eight fields, each as wide as a board. Heights and zones are stored whole, so a hit is never false.
///
/// The first field has the claim in its low byte, and above it a count of writes. The count is a
/// sequence lock, and is odd during a write. A reader that finds it odd or changed has a miss, and a
/// second writer stores nothing.
#[derive(Clone, Copy)]
pub struct Entry<'a, W>(&'a [AtomicU64], PhantomData<W>);

/// What a reader found in an entry.
pub struct Stored<W: Word, C: Cpu<W>> {
    /// The filled cells of the positions that the proof is for.
    pub filled: W,
    pub proof: Proof<W, C>,
    /// Whether no write came in between. If one did, the rest means nothing.
    pub is_whole: bool,
}

const FILLED: usize = 1;
const DISCS: usize = 2;
const EARLY: usize = 3;
/// The first of four, one for each direction.
const BLOCKED: usize = 4;

/// The lowest bit of the count of writes.
const WRITING: u64 = 1 << 8;
/// This is added to a stored score, so that an empty entry claims less than any score.
const SCORE_OFFSET: i32 = 64;

impl<'a, W: Word> Entry<'a, W> {
    const FIELD_WORDS: usize = size_of::<W>() / size_of::<u64>();
    pub const WORDS: usize = 8 * Self::FIELD_WORDS;

    /// The entry with this `number` among those in `words`.
    #[inline(always)]
    pub fn at(words: &'a [AtomicU64], number: usize) -> Self {
        Self(&words[number * Self::WORDS..][..Self::WORDS], PhantomData)
    }

    #[inline(always)]
    fn field(self, field: usize) -> W {
        let mut bits = 0;
        for part in 0..Self::FIELD_WORDS {
            let word = self.0[field * Self::FIELD_WORDS + part].load(Relaxed);
            bits |= u128::from(word) << (64 * part);
        }
        W::truncate(bits)
    }

    #[inline(always)]
    fn set_field(self, field: usize, value: W) {
        for part in 0..Self::FIELD_WORDS {
            let word = (value.into() >> (64 * part)) as u64;
            self.0[field * Self::FIELD_WORDS + part].store(word, Relaxed);
        }
    }

    #[inline(always)]
    pub fn read<C: Cpu<W>>(self, cpu: C) -> Stored<W, C> {
        let header = self.0[0].load(Acquire);
        let claim = Claim {
            prover: Side(header & 1 == 1),
            score: (header >> 1 & 127) as i32 - SCORE_OFFSET,
        };
        let filled = self.field(FILLED);
        let zone = Zone {
            discs: self.field(DISCS),
            early: EarlyCells(self.field(EARLY)),
            blocked: cpu.load(std::array::from_fn(|lane| self.field(BLOCKED + lane))),
        };
        fence(Acquire);
        let is_whole = self.0[0].load(Relaxed) == header & !WRITING;
        Stored { filled, proof: Proof { claim, zone }, is_whole }
    }

    #[inline(always)]
    pub fn write<C: Cpu<W>>(self, filled: W, Proof { claim, zone }: &Proof<W, C>) {
        let header = self.0[0].fetch_or(WRITING, Acquire);
        if header & WRITING != 0 {
            return;
        }
        fence(Release);
        self.set_field(FILLED, filled);
        self.set_field(DISCS, zone.discs);
        self.set_field(EARLY, zone.early.0);
        for (lane, lines) in zone.blocked.words().into_iter().enumerate() {
            self.set_field(BLOCKED + lane, lines);
        }
        let count = (header & !(WRITING - 1)).wrapping_add(2 * WRITING);
        let score = (claim.score + SCORE_OFFSET) as u64;
        self.0[0].store(count | score << 1 | u64::from(claim.prover.0), Release);
    }
}
