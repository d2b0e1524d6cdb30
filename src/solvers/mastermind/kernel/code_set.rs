//! Codes laid out in blocks, and their answers to a guess.

use super::lanes::{LANES, Lanes, Vector, VectorLoop};
use super::{Path, run};
use crate::rules::mastermind::{Code, Size};
use crate::solvers::mastermind::answers::{Answers, MAX_ANSWERS, PartSizes, WIN};
use crate::solvers::mastermind::packed::{MAX_COLORS, MAX_PEGS, Packed};

/// Below this many codes, adding up the lanes' counts costs more than counting one by one.
const FEW_CODES: usize = 256;

/// Codes laid out in blocks for scoring.
pub struct CodeSet {
    pub(super) size: Size,
    pub(super) path: Path,
    pub(super) codes: Vec<Packed>,
    /// For each block, a row per slot and then a row per color. Unused lanes are zero.
    rows: Vec<Vector>,
}

/// A set's codes, grouped by their answer to a guess and otherwise in the set's order.
pub struct Partition {
    /// How many codes gave each answer.
    pub sizes: PartSizes,
    codes: Vec<Packed>,
}

impl CodeSet {
    pub(in crate::solvers::mastermind) fn new(size: Size, codes: Vec<Packed>) -> Self {
        let rows_per_block = size.pegs() + size.colors();
        let mut rows = vec![Vector::ZERO; codes.len().div_ceil(LANES) * rows_per_block];
        for (block, codes) in rows.chunks_exact_mut(rows_per_block).zip(codes.chunks(LANES)) {
            let (slots, counts) = block.split_at_mut(size.pegs());
            for (slot, row) in slots.iter_mut().enumerate() {
                for (lane, code) in codes.iter().enumerate().take(LANES) {
                    row.0[lane] = code.color(slot) as u8;
                    counts[code.color(slot)].0[lane] += 1;
                }
            }
        }
        Self { size, path: Path::Fastest, codes, rows }
    }

    /// These codes, which must be of this size, to be scored on `path`.
    #[cfg(feature = "training")]
    pub fn from_codes(size: Size, codes: impl IntoIterator<Item = Code>, path: Path) -> Self {
        Self { path, ..Self::new(size, codes.into_iter().map(Packed::from).collect()) }
    }

    pub(in crate::solvers::mastermind) fn codes(&self) -> &[Packed] {
        &self.codes
    }

    #[inline(always)]
    pub(super) fn blocks(&self) -> std::slice::ChunksExact<'_, Vector> {
        self.rows.chunks_exact(self.size.pegs() + self.size.colors())
    }

    /// How many of the codes give each answer to `guess`.
    pub fn part_sizes(&self, guess: Code) -> PartSizes {
        self.count(&self.answers(guess.into()))
    }

    /// The codes grouped by their answer to `guess`.
    #[cfg(feature = "training")]
    pub fn partition(&self, guess: Code) -> Partition {
        self.split(guess.into())
    }

    pub(in crate::solvers::mastermind) fn split(&self, guess: Packed) -> Partition {
        let rows = self.answers(guess);
        let sizes = self.count(&rows);
        let mut next_by_byte = [0; 256];
        let mut start = 0;
        for (&byte, count) in Answers::of(self.size.pegs()).bytes.iter().zip(sizes.counts()) {
            next_by_byte[usize::from(byte)] = start;
            start += count;
        }
        let mut grouped = vec![Packed::default(); self.codes.len()];
        for (row, codes) in rows.iter().zip(self.codes.chunks(LANES)) {
            let (fours, rest) = codes.as_chunks::<4>();
            for (bytes, codes) in row.0.as_chunks::<4>().0.iter().zip(fours) {
                for (place, &code) in take_places(&mut next_by_byte, bytes).into_iter().zip(codes) {
                    grouped[place as usize] = code;
                }
            }
            for (&byte, &code) in row.0[4 * fours.len()..].iter().zip(rest) {
                let [place] = take_places(&mut next_by_byte, &[byte]);
                grouped[place as usize] = code;
            }
        }
        Partition { sizes, codes: grouped }
    }

    fn answers(&self, guess: Packed) -> Vec<Vector> {
        run(AnswerAll { set: self, guess }, self.path, self.size.pegs())
    }

    fn count(&self, rows: &[Vector]) -> PartSizes {
        let mut sizes = PartSizes::empty(self.size);
        let full_rows = if self.codes.len() < FEW_CODES { 0 } else { self.codes.len() / LANES };
        if full_rows > 0 {
            run(
                CountAll { rows: &rows[..full_rows], sizes: &mut sizes },
                self.path,
                self.size.pegs(),
            );
        }
        let answers = Answers::of(self.size.pegs());
        for (row, codes) in rows.iter().zip(self.codes.chunks(LANES)).skip(full_rows) {
            for &byte in &row.0[..codes.len()] {
                sizes.counts[answers.number_of_byte(byte)] += 1;
            }
        }
        sizes
    }
}

/// The next free place for each of these answers. Taken one at a time, each read of a counter waits
/// for the write before it, so four are read before any is written.
#[inline(always)]
fn take_places<const N: usize>(next_by_byte: &mut [u32; 256], bytes: &[u8; N]) -> [u32; N] {
    let mut places = [0; N];
    for (index, &byte) in bytes.iter().enumerate() {
        let equal_before: u32 = bytes[..index].iter().map(|&other| u32::from(other == byte)).sum();
        places[index] = next_by_byte[usize::from(byte)] + equal_before;
    }
    for (&byte, place) in bytes.iter().zip(places) {
        next_by_byte[usize::from(byte)] = place + 1;
    }
    places
}

impl Partition {
    /// Each losing answer's number with the codes that give it, if any do.
    pub(in crate::solvers::mastermind) fn parts(&self) -> impl Iterator<Item = (usize, &[Packed])> {
        let mut rest = &self.codes[..];
        self.sizes.counts().iter().enumerate().filter_map(move |(answer, &count)| {
            let part = rest.split_off(..count as usize)?;
            (answer != WIN && count > 0).then_some((answer, part))
        })
    }
}

struct AnswerAll<'a> {
    set: &'a CodeSet,
    guess: Packed,
}

impl VectorLoop for AnswerAll<'_> {
    type Output = Vec<Vector>;

    #[inline(always)]
    fn run<L: Lanes, const PEGS: usize>(self) -> Vec<Vector> {
        let pegs = Peg::all_of(self.guess, PEGS);
        let mut rows = Vec::with_capacity(self.set.blocks().len());
        for block in self.set.blocks() {
            let mut answers = L::splat(0);
            for peg in &pegs[..PEGS] {
                answers = answers.add(peg.answers::<L, PEGS>(block));
            }
            rows.push(answers.store());
        }
        rows
    }
}

struct CountAll<'a> {
    rows: &'a [Vector],
    sizes: &'a mut PartSizes,
}

impl VectorLoop for CountAll<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes, const PEGS: usize>(self) {
        let answers = Answers::of(PEGS);
        let mut counts = [Vector::ZERO; MAX_ANSWERS];
        for rows in self.rows.chunks(MAX_TALLY) {
            tally::<L>(rows, answers, &mut counts);
            for (size, lanes) in self.sizes.counts.iter_mut().zip(&counts[..answers.count]) {
                *size += lanes.0.iter().map(|&count| u32::from(count)).sum::<u32>();
            }
        }
    }
}

/// The most rows that [`tally`] takes, as it counts in bytes.
pub(super) const MAX_TALLY: usize = u8::MAX as usize;
/// The answers counted in one pass. Their counters and bytes fill 14 of AVX2's 16 registers.
const GROUP: usize = 7;

/// One peg of a code that a block is scored against. A code's answer is the sum of its pegs'.
#[derive(Clone, Copy, Default)]
pub(super) struct Peg {
    slot: u8,
    color: u8,
    /// How many pegs before this one have its color.
    earlier: u8,
}

impl Peg {
    /// A code's pegs. Only the first `pegs` entries mean anything.
    #[inline(always)]
    pub(super) fn all_of(code: Packed, pegs: usize) -> [Self; MAX_PEGS] {
        let mut all = [Self::default(); MAX_PEGS];
        let mut seen = [0; 16];
        for (slot, peg) in all.iter_mut().enumerate().take(pegs) {
            let color = code.color(slot);
            *peg = Self { slot: slot as u8, color: color as u8, earlier: seen[color] };
            seen[color] += 1;
        }
        all
    }

    /// What the peg adds to the answer byte of each code in a block: 16 where it is a perfect match,
    /// and 1 where the code has more of its color than the earlier pegs account for.
    #[inline(always)]
    pub(super) fn answers<L: Lanes, const PEGS: usize>(self, block: &[Vector]) -> L {
        let is_perfect = L::load(&block[usize::from(self.slot)]).equals(L::splat(self.color));
        let count = L::load(&block[PEGS + usize::from(self.color)]);
        is_perfect.min(L::splat(16)).sub(count.exceeds(L::splat(self.earlier)))
    }
}

/// Codes made ready to be scored against blocks. However many they are, they have only a few dozen
/// different pegs, so each of those is scored once and a code is then a sum of rows.
pub(in crate::solvers::mastermind) struct Secrets {
    pub(super) distinct: Vec<Peg>,
    /// For each peg of each code, its place in `distinct`.
    pub(super) places: Vec<u16>,
    len: usize,
}

impl Secrets {
    pub(in crate::solvers::mastermind) fn new(codes: &[Packed], pegs: usize) -> Self {
        const UNSEEN: u16 = u16::MAX;
        let mut known = [[[UNSEEN; MAX_COLORS]; MAX_PEGS]; MAX_PEGS];
        let mut distinct = Vec::with_capacity(pegs * MAX_COLORS);
        let mut places = Vec::with_capacity(codes.len() * pegs);
        for &code in codes {
            for &peg in &Peg::all_of(code, pegs)[..pegs] {
                let Peg { slot, color, earlier } = peg;
                let place = &mut known[usize::from(earlier)][usize::from(slot)][usize::from(color)];
                if *place == UNSEEN {
                    *place = distinct.len() as u16;
                    distinct.push(peg);
                }
                places.push(*place);
            }
        }
        Self { distinct, places, len: codes.len() }
    }

    pub(in crate::solvers::mastermind) fn len(&self) -> usize {
        self.len
    }
}

/// Counts, lane by lane, how often each answer stands in `rows`.
#[inline(always)]
pub(super) fn tally<L: Lanes>(
    rows: &[Vector],
    answers: &Answers,
    counts: &mut [Vector; MAX_ANSWERS],
) {
    for first in (0..answers.count).step_by(GROUP) {
        let mut wanted = [L::splat(0); GROUP];
        for (wanted, &byte) in wanted.iter_mut().zip(&answers.bytes[first..first + GROUP]) {
            *wanted = L::splat(byte);
        }
        let mut found = [L::splat(0); GROUP];
        for row in rows {
            let row = L::load(row);
            for index in 0..GROUP {
                found[index] = found[index].sub(row.equals(wanted[index]));
            }
        }
        for (count, found) in counts[first..first + GROUP].iter_mut().zip(found) {
            *count = found.store();
        }
    }
}
