//! How many codes give each per-peg answer, counted by halves.
//!
//! Such an answer follows from the slots that are perfect, and from how many pegs of each color the
//! code shares with the guess.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::halves::{ColorCounts, Joined, Side, perfect_slots};
use crate::rules::mastermind::{Code, Feedback};
use crate::solvers::mastermind::packed::{MAX_COLORS, MAX_PEGS, Packed};

type SharedColors = [u8; MAX_COLORS];
/// How many halves have each set of perfect slots, whose bits start at the half's first slot.
type BySlots = [u32; 1 << (MAX_PEGS / 2)];

pub(super) fn count(Joined { heads, tails, pairs }: &Joined, guess: Code) -> Vec<(Feedback, u32)> {
    let pegs = guess.colors().len();
    let packed = Packed::from(guess);
    let in_guess = ColorCounts::of(packed, 0..pegs).by_color();
    let head_counts = by_slots(heads, packed);
    let tail_counts = by_slots(tails, packed);

    let mut totals: FxHashMap<SharedColors, Vec<u32>> = FxHashMap::default();
    let mut tails_by_shared: FxHashMap<SharedColors, BySlots> = FxHashMap::default();
    for with_one_head in pairs.chunk_by(|a, b| a.0 == b.0) {
        let head = usize::from(with_one_head[0].0);
        for tail in with_one_head.iter().map(|&(_, tail)| usize::from(tail)) {
            let in_code = heads.groups[head].colors.plus(tails.groups[tail].colors);
            let shared = std::array::from_fn(|color| in_code.0[color].min(in_guess[color]));
            let sums = tails_by_shared.entry(shared).or_default();
            sums.iter_mut().zip(tail_counts[tail]).for_each(|(sum, count)| *sum += count);
        }
        for (shared, tail_sums) in tails_by_shared.drain() {
            let totals = totals.entry(shared).or_insert_with(|| vec![0; 1 << pegs]);
            for in_head in head_counts[head].iter().positions(|&count| count > 0) {
                for in_tail in tail_sums.iter().positions(|&count| count > 0) {
                    totals[in_head | in_tail << tails.slots.start] +=
                        head_counts[head][in_head] * tail_sums[in_tail];
                }
            }
        }
    }

    let mut parts = Vec::new();
    for (shared, totals) in totals {
        for (perfect, count) in totals.into_iter().enumerate().filter(|&(_, count)| count > 0) {
            parts.push((Feedback::per_peg(guess, perfect as u8, shared), count));
        }
    }
    parts
}

fn by_slots(side: &Side, guess: Packed) -> Vec<BySlots> {
    let mut counts = vec![BySlots::default(); side.groups.len()];
    for (group, counts) in counts.iter_mut().enumerate() {
        for &half in side.halves(group) {
            counts[usize::from(perfect_slots(half, guess, &side.slots) >> side.slots.start)] += 1;
        }
    }
    counts
}
