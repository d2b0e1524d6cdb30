//! The two innermost loops: a block's answers to one code, and a count of many such answers.

use super::{Lanes, Repeated, Row};
use crate::solvers::mastermind::answers::{Answers, MAX_ANSWERS};
use crate::solvers::mastermind::packed::{MAX_COLORS, Packed};

/// The most rows that [`tally`] takes, as it counts in bytes.
pub(super) const MAX_TALLY: usize = u8::MAX as usize;
/// The answers counted in one pass. Their counters and bytes fill 14 of AVX2's 16 registers.
const GROUP: usize = 7;

/// One peg of the single code that a block is scored against.
#[derive(Clone, Copy, Default)]
pub(super) struct Peg {
    color: Repeated,
    /// How many pegs before this one have its color. The peg is a correct color in every code
    /// that has more of that color.
    earlier: Repeated,
}

/// Codes made ready to be scored one at a time against blocks.
pub(in crate::solvers::mastermind) struct Secrets {
    pub(super) pegs: Vec<Peg>,
    len: usize,
}

impl Secrets {
    pub(in crate::solvers::mastermind) fn new(codes: &[Packed], pegs: usize) -> Self {
        let mut prepared = vec![Peg::default(); codes.len() * pegs];
        for (code, prepared) in codes.iter().zip(prepared.chunks_exact_mut(pegs)) {
            let mut seen = [0; MAX_COLORS];
            for (slot, peg) in prepared.iter_mut().enumerate() {
                let color = code.color(slot);
                *peg =
                    Peg { color: Repeated::new(color as u8), earlier: Repeated::new(seen[color]) };
                seen[color] += 1;
            }
        }
        Self { pegs: prepared, len: codes.len() }
    }

    pub(in crate::solvers::mastermind) fn len(&self) -> usize {
        self.len
    }
}

/// The answer byte of `code` with each code of `block`.
#[inline(always)]
pub(super) fn answers<L: Lanes, const PEGS: usize>(block: &[Row], code: &[Peg; PEGS]) -> L {
    let (slots, counts) = block.split_at(PEGS);
    let (mut perfect, mut shared) = (L::splat(0), L::splat(0));
    for slot in 0..PEGS {
        let Peg { color, earlier } = code[slot];
        perfect = perfect.sub(L::load(&slots[slot]).equals(L::spread(color)));
        shared =
            shared.sub(L::load(&counts[usize::from(color.0 as u8)]).exceeds(L::spread(earlier)));
    }
    perfect.times_16().add(shared)
}

/// Counts, lane by lane, how often each answer stands in `rows`.
#[inline(always)]
pub(super) fn tally<L: Lanes>(rows: &[Row], answers: &Answers, counts: &mut [Row; MAX_ANSWERS]) {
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
