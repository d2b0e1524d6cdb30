//! The two innermost loops: a block's answers to a code, and a count of many such answers.

use super::lanes::Lanes;
use crate::solvers::mastermind::answers::{Answers, MAX_ANSWERS};
use crate::solvers::mastermind::packed::{MAX_COLORS, MAX_PEGS, Packed};
use crate::solvers::mastermind::row::Row;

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
    pub(super) fn answers<L: Lanes, const PEGS: usize>(self, block: &[Row]) -> L {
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
