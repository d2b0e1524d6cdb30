use super::dispatch::{Path, run};
use super::lanes::{Lanes, VectorLoop};
use super::score::{MAX_TALLY, Peg, tally};
use crate::rules::mastermind::{Code, Size};
use crate::solvers::mastermind::answers::{Answers, MAX_ANSWERS, PartSizes, WIN};
use crate::solvers::mastermind::packed::Packed;
use crate::solvers::mastermind::row::{LANES, Row};

/// Below this many codes, adding up the lanes' counts costs more than counting one by one.
const FEW_CODES: usize = 256;

/// Codes laid out in blocks for scoring.
pub struct CodeSet {
    pub(super) size: Size,
    pub(super) path: Path,
    pub(super) codes: Vec<Packed>,
    /// For each block, a row per slot and then a row per color. Unused lanes are zero.
    rows: Vec<Row>,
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
        let mut rows = vec![Row::ZERO; codes.len().div_ceil(LANES) * rows_per_block];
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
    pub fn from_codes(size: Size, codes: impl IntoIterator<Item = Code>, path: Path) -> Self {
        Self { path, ..Self::new(size, codes.into_iter().map(Packed::from).collect()) }
    }

    pub(in crate::solvers::mastermind) fn codes(&self) -> &[Packed] {
        &self.codes
    }

    #[inline(always)]
    pub(super) fn blocks(&self) -> std::slice::ChunksExact<'_, Row> {
        self.rows.chunks_exact(self.size.pegs() + self.size.colors())
    }

    /// How many of the codes give each answer to `guess`.
    pub fn part_sizes(&self, guess: Code) -> PartSizes {
        self.count(&self.answers(guess.into()))
    }

    /// The codes grouped by their answer to `guess`.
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

    fn answers(&self, guess: Packed) -> Vec<Row> {
        run(AnswerAll { set: self, guess }, self.path, self.size.pegs())
    }

    fn count(&self, rows: &[Row]) -> PartSizes {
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
    type Output = Vec<Row>;

    #[inline(always)]
    fn run<L: Lanes, const PEGS: usize>(self) -> Vec<Row> {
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
    rows: &'a [Row],
    sizes: &'a mut PartSizes,
}

impl VectorLoop for CountAll<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes, const PEGS: usize>(self) {
        let answers = Answers::of(PEGS);
        let mut counts = [Row::ZERO; MAX_ANSWERS];
        for rows in self.rows.chunks(MAX_TALLY) {
            tally::<L>(rows, answers, &mut counts);
            for (size, lanes) in self.sizes.counts.iter_mut().zip(&counts[..answers.count]) {
                *size += lanes.0.iter().map(|&count| u32::from(count)).sum::<u32>();
            }
        }
    }
}
