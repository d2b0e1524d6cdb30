//! Codes as a head and a tail, so that 100 million are counted from twice 10,000.
//!
//! Whether a head and a tail fit the clues together depends only on the colors in each, and on how
//! many perfect matches each has with every guess. Halves that agree in all that form a group, and
//! either every pairing of two groups fits or none does.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::rules::mastermind::{Clue, Code, Feedback, Size};
use crate::solvers::Stop;
use crate::solvers::mastermind::error::{SolveError, check_stop};
use crate::solvers::mastermind::packed::{MAX_COLORS, MAX_PEGS, Packed};

/// How many pegs have each color, padded to the width of a vector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ColorCounts(pub(super) [u8; 16]);

impl ColorCounts {
    pub(super) fn of(code: Packed, slots: Range<usize>) -> Self {
        let mut counts = Self::default();
        for slot in slots {
            counts.0[code.color(slot)] += 1;
        }
        counts
    }

    /// No count can overflow its byte, so one wide addition adds them all.
    #[inline]
    pub(super) fn plus(self, other: Self) -> Self {
        Self((u128::from_ne_bytes(self.0) + u128::from_ne_bytes(other.0)).to_ne_bytes())
    }

    /// The correct colors between two codes, perfect matches included.
    #[inline]
    pub(super) fn shared(&self, other: &Self) -> usize {
        let mut shared = 0u8;
        for color in 0..self.0.len() {
            shared = shared.wrapping_add(self.0[color].min(other.0[color]));
        }
        shared.into()
    }

    pub(super) fn by_color(self) -> [u8; MAX_COLORS] {
        std::array::from_fn(|color| self.0[color])
    }

    #[inline]
    fn has_repeats(self) -> bool {
        u128::from_ne_bytes(self.0) & u128::from_ne_bytes([!1; 16]) != 0
    }
}

/// Halves that the clues cannot tell apart.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) colors: ColorCounts,
    /// Names the perfect matches, clue by clue, that a tail has or that a head still needs.
    matches: u32,
    halves: Range<usize>,
}

/// All the heads, or all the tails.
#[derive(Clone, Debug)]
pub(super) struct Side {
    pub(super) slots: Range<usize>,
    pub(super) groups: Vec<Group>,
    halves: Vec<Packed>,
}

impl Side {
    fn new(slots: Range<usize>, halves: Vec<(u32, Packed)>) -> Self {
        // One number to sort by: the name, and below it three bits for the count of each color.
        let colors_key =
            |half: Packed| slots.clone().map(|slot| 1 << (3 * half.color(slot))).sum::<u32>();
        let mut keyed: Vec<(u64, Packed)> = halves
            .into_iter()
            .map(|(matches, half)| (u64::from(matches) << 32 | u64::from(colors_key(half)), half))
            .collect();
        keyed.sort_unstable();
        let mut end = 0;
        let groups = keyed.chunk_by(|a, b| a.0 == b.0).map(|group| {
            let (key, half) = group[0];
            end += group.len();
            let colors = ColorCounts::of(half, slots.clone());
            Group { colors, matches: (key >> 32) as u32, halves: end - group.len()..end }
        });
        Self {
            groups: groups.collect(),
            halves: keyed.iter().map(|&(_, half)| half).collect(),
            slots,
        }
    }

    /// A group's halves, in color order.
    pub(super) fn halves(&self, group: impl Into<usize>) -> &[Packed] {
        &self.halves[self.groups[group.into()].halves.clone()]
    }
}

/// The codes that fit some clues, as pairs of a group of heads and a group of tails.
#[derive(Clone, Debug)]
pub(super) struct Joined {
    pub(super) heads: Side,
    pub(super) tails: Side,
    pub(super) pairs: Vec<(u16, u16)>,
}

pub(super) fn perfect_matches(half: Packed, guess: Packed, slots: &Range<usize>) -> usize {
    slots.clone().filter(|&slot| half.color(slot) == guess.color(slot)).count()
}

/// A bit for each of those matches, the first slot lowest.
fn perfect_slots(half: Packed, guess: Packed, slots: &Range<usize>) -> u8 {
    let perfect = slots.clone().filter(|&slot| half.color(slot) == guess.color(slot));
    perfect.fold(0, |bits, slot| bits | 1 << slot)
}

/// Every legal way to fill these slots, each with the name 0.
fn all_halves(size: Size, slots: &Range<usize>) -> Vec<(u32, Packed)> {
    let mut halves = vec![(0, Packed::default())];
    for slot in slots.clone() {
        let mut longer = Vec::with_capacity(halves.len() * size.colors());
        for (_, half) in halves {
            let is_legal = |&color: &usize| {
                size.repeats() || (slots.start..slot).all(|earlier| half.color(earlier) != color)
            };
            longer.extend((0..size.colors()).filter(is_legal).map(|c| (0, half.with(slot, c))));
        }
        halves = longer;
    }
    halves
}

pub(super) fn join(size: Size, clues: &[Clue], stop: &Stop) -> Result<Joined, SolveError> {
    let head_slots = 0..size.pegs() / 2;
    let tail_slots = size.pegs() / 2..size.pegs();
    let mut heads = all_halves(size, &head_slots);
    let mut tails = all_halves(size, &tail_slots);
    // A per-peg answer says where its perfect matches are, which each half can check by itself.
    let with_slots = |clue: &Clue| Some((*clue, clue.feedback.perfect_slots()?));
    let per_peg: Vec<(Clue, u8)> = clues.iter().filter_map(with_slots).collect();
    for &(clue, marked) in &per_peg {
        let guess = Packed::from(clue.guess);
        for (halves, slots) in [(&mut heads, &head_slots), (&mut tails, &tail_slots)] {
            let wanted = marked & perfect_slots(guess, guess, slots);
            halves.retain(|&(_, half)| perfect_slots(half, guess, slots) == wanted);
        }
    }
    // A half's name stands for its perfect matches with all the guesses so far. A head takes the name
    // of the tails that make up the rest, so a head and a tail can fit only if their names are equal.
    let mut name_count = 1;
    for clue in clues {
        check_stop(stop)?;
        let guess = Packed::from(clue.guess);
        let perfect = clue.feedback.perfect();
        // A new name for each old name and number of matches with this guess.
        let mut names = vec![[None; MAX_PEGS + 1]; name_count as usize];
        name_count = 0;
        tails.retain_mut(|(name, tail)| {
            let matches = perfect_matches(*tail, guess, &tail_slots);
            *name = *names[*name as usize][matches].get_or_insert_with(|| {
                name_count += 1;
                name_count - 1
            });
            matches <= perfect
        });
        heads.retain_mut(|(name, head)| {
            let needed = perfect.checked_sub(perfect_matches(*head, guess, &head_slots));
            let renamed = needed.and_then(|needed| *names[*name as usize].get(needed)?);
            *name = renamed.unwrap_or(*name);
            renamed.is_some()
        });
    }

    let heads = Side::new(head_slots, heads);
    let tails = Side::new(tail_slots, tails);
    let wanted = |clue: &Clue| {
        let shared = clue.feedback.perfect() + clue.feedback.other();
        (ColorCounts::of(clue.guess.into(), 0..size.pegs()), shared)
    };
    let wanted: Vec<(ColorCounts, usize)> = clues.iter().map(wanted).collect();
    let mut pairs = Vec::new();
    for (head_index, head) in heads.groups.iter().enumerate() {
        check_stop(stop)?;
        let first = tails.groups.partition_point(|tail| tail.matches < head.matches);
        let partners = tails.groups[first..].iter().take_while(|tail| tail.matches == head.matches);
        for (offset, tail) in partners.enumerate() {
            let colors = head.colors.plus(tail.colors);
            if (size.repeats() || !colors.has_repeats())
                && wanted.iter().all(|(guess, shared)| colors.shared(guess) == *shared)
                && per_peg.iter().all(|&(clue, marked)| {
                    Feedback::per_peg(clue.guess, marked, colors.by_color()) == clue.feedback
                })
            {
                pairs.push((head_index as u16, (first + offset) as u16));
            }
        }
    }
    Ok(Joined { heads, tails, pairs })
}

type SharedColors = [u8; MAX_COLORS];
/// How many halves have each set of perfect slots, whose bits start at the half's first slot.
type BySlots = [u32; 1 << (MAX_PEGS / 2)];

/// How many codes give each per-peg answer. Such an answer follows from the slots that are perfect,
/// and from how many pegs of each color the code shares with the guess.
pub(super) fn per_peg_parts(
    Joined { heads, tails, pairs }: &Joined,
    guess: Code,
) -> Vec<(Feedback, u32)> {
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
