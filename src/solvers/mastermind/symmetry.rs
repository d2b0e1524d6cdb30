//! Guesses that the clues cannot tell apart.
//!
//! Colors that no guess has used are interchangeable, and so are colors that no remaining code has.
//! Some reorderings of the slots, with a matching exchange of colors, also leave every earlier guess
//! as it was. A guess is skipped only if one of these turns it into a lower guess. That one has the
//! same parts and is as possible, so no strategy's choice changes.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::packed::{MAX_COLORS, MAX_PEGS, Packed};
use crate::rules::mastermind::{Clue, Size};

/// Up to this many pegs every reordering is tried. Beyond it, only those that swap pairs of slots.
const PEGS_WITH_ALL_ORDERS: usize = 5;
/// For a smaller set, rating a guess costs less than looking for its images.
const FEWEST_CODES_TO_REORDER: usize = 24;

/// Takes slot `i` from slot `slots[i]`, and then turns each color `c` into `colors[c]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Reordering {
    slots: [u8; MAX_PEGS],
    colors: [u8; MAX_COLORS],
}

/// What the guesses so far have left interchangeable.
#[derive(Clone)]
pub(super) struct Symmetry {
    size: Size,
    /// A bit for each color that no guess has used.
    unused: u16,
    reorderings: Vec<Reordering>,
}

impl Symmetry {
    pub(super) fn new(size: Size, clues: &[Clue]) -> Self {
        let colors = std::array::from_fn(|color| color as u8);
        let reorderings = slot_orders(size.pegs()).map(|slots| Reordering { slots, colors });
        let start =
            Self { size, unused: all_colors(size), reorderings: reorderings.skip(1).collect() };
        clues.iter().fold(start, |symmetry, clue| symmetry.after(clue.guess.into()))
    }

    /// All that remains after a per-peg answer, which tells the slots apart.
    pub(super) fn of_colors_alone(self) -> Self {
        Self { reorderings: Vec::new(), ..self }
    }

    /// What remains once `guess` has been made, whatever its answer.
    pub(super) fn after(&self, guess: Packed) -> Self {
        let extend = |&(mut reordering): &Reordering| {
            let mut unmapped = self.unused;
            for slot in 0..self.size.pegs() {
                let from = guess.color(reordering.slots[slot].into());
                let to = guess.color(slot);
                if unmapped >> from & 1 == 1 {
                    unmapped ^= 1 << from;
                    reordering.colors[from] = to as u8;
                } else if usize::from(reordering.colors[from]) != to {
                    return None;
                }
            }
            Some(reordering)
        };
        Self {
            size: self.size,
            unused: self.unused & !guess.color_bits(self.size.pegs()),
            reorderings: self.reorderings.iter().filter_map(extend).collect(),
        }
    }

    /// The guesses worth rating when the secret is one of `codes`.
    pub(super) fn guesses_for(&self, codes: &[Packed]) -> DistinctGuesses {
        let present = codes.iter().fold(0, |bits, code| bits | code.color_bits(self.size.pegs()));
        self.guesses(present, codes.len())
    }

    /// The guesses worth rating for `count` codes that have the colors in `present` between them.
    pub(super) fn guesses(&self, present: u16, count: usize) -> DistinctGuesses {
        let several = |colors: u16| if colors.count_ones() > 1 { colors } else { 0 };
        let reorder = count >= FEWEST_CODES_TO_REORDER;
        DistinctGuesses {
            size: self.size,
            unused: several(self.unused & present),
            absent: several(all_colors(self.size) & !present),
            reorderings: if reorder { self.reorderings.clone() } else { Vec::new() },
        }
    }
}

fn all_colors(size: Size) -> u16 {
    (1 << size.colors()) - 1
}

/// Orders of the slots, the unchanged one first, and then those that move fewest.
pub(super) fn slot_orders(pegs: usize) -> impl Iterator<Item = [u8; MAX_PEGS]> {
    let unchanged: [u8; MAX_PEGS] = std::array::from_fn(|slot| slot as u8);
    let mut orders = vec![unchanged];
    for slot in 1..pegs {
        for (index, other) in (0..orders.len()).cartesian_product(0..slot) {
            let mut order = orders[index];
            if pegs <= PEGS_WITH_ALL_ORDERS || usize::from(order[other]) == other {
                order.swap(slot, other);
                orders.push(order);
            }
        }
    }
    orders.sort_by_key(|order| order.iter().zip(unchanged).filter(|&(&a, b)| a != b).count());
    orders.into_iter()
}

/// The legal guesses, less those that are known to equal a lower one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct DistinctGuesses {
    size: Size,
    /// A bit for each interchangeable color that no guess has used.
    unused: u16,
    /// A bit for each interchangeable color that no code has.
    absent: u16,
    reorderings: Vec<Reordering>,
}

/// The interchangeable colors that a partly built guess has not brought in yet.
#[derive(Clone, Copy)]
struct Waiting {
    unused: u16,
    absent: u16,
}

impl Waiting {
    /// Brings in the lowest color that is as good as `color`, and returns it.
    fn bring_in(&mut self, color: usize, guesses: &DistinctGuesses) -> usize {
        let is_absent = guesses.absent >> color & 1 == 1;
        let class = if is_absent { &mut self.absent } else { &mut self.unused };
        let lowest = class.trailing_zeros() as usize;
        // An absent color is a mere blank, and with repeats one blank serves for every slot.
        if !(is_absent && guesses.size.repeats()) {
            *class &= *class - 1;
        }
        lowest
    }
}

impl DistinctGuesses {
    /// How many guesses differ by more than colors. Reorderings may leave fewer.
    pub(super) fn count_at_most(&self) -> u64 {
        fn ways(slots: usize, named: u32, unused: u32, absent: u32, repeats: bool) -> u64 {
            let Some(rest) = slots.checked_sub(1) else { return 1 };
            // Without repeats, a color that has been placed is not there for the later slots.
            let kept = u32::from(repeats);
            let spent = u32::from(!repeats);
            let mut total = 0;
            if named > 0 {
                total += u64::from(named) * ways(rest, named - spent, unused, absent, repeats);
            }
            if unused > 0 {
                total += ways(rest, named + kept, unused - 1, absent, repeats);
            }
            if absent > 0 {
                total += ways(rest, named, unused, absent - spent, repeats);
            }
            total
        }
        let unused = self.unused.count_ones();
        let absent = self.absent.count_ones();
        let named = self.size.colors() as u32 - unused - absent;
        ways(self.size.pegs(), named, unused, absent, self.size.repeats())
    }

    /// The guesses in color order.
    pub(super) fn to_vec(&self) -> Vec<Packed> {
        let mut guesses = Vec::new();
        let _ = self.try_for_each(&mut |guess| {
            guesses.push(guess);
            ControlFlow::<()>::Continue(())
        });
        guesses
    }

    /// Visits the guesses in color order, for lists that are too long to hold.
    pub(super) fn try_for_each<B>(
        &self,
        visit: &mut impl FnMut(Packed) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.complete(Packed::default(), 0, all_colors(self.size), self.all_waiting(), visit)
    }

    fn all_waiting(&self) -> Waiting {
        Waiting { unused: self.unused, absent: self.absent }
    }

    /// Visits every way to fill `start` from `slot` on, with the colors that have a bit in `legal`.
    fn complete<B>(
        &self,
        start: Packed,
        slot: usize,
        legal: u16,
        waiting: Waiting,
        visit: &mut impl FnMut(Packed) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let above_lowest = |colors: u16| colors & colors.wrapping_sub(1);
        let mut choices = legal & !above_lowest(waiting.unused) & !above_lowest(waiting.absent);
        while choices != 0 {
            let color = choices.trailing_zeros() as usize;
            choices = above_lowest(choices);
            let guess = start.with(slot, color);
            if slot + 1 < self.size.pegs() {
                let mut waiting = waiting;
                if (waiting.unused | waiting.absent) >> color & 1 == 1 {
                    waiting.bring_in(color, self);
                }
                let legal = if self.size.repeats() { legal } else { legal ^ 1 << color };
                self.complete(guess, slot + 1, legal, waiting, visit)?;
            } else if !self.reorderings.iter().any(|reordering| self.lowers(reordering, guess)) {
                visit(guess)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether the reordering, with the best choice of interchangeable colors, lowers `guess`.
    fn lowers(&self, reordering: &Reordering, guess: Packed) -> bool {
        let mut waiting = self.all_waiting();
        let mut to_rename = self.unused | self.absent;
        let mut colors = reordering.colors;
        for slot in 0..self.size.pegs() {
            let from = guess.color(reordering.slots[slot].into());
            if to_rename >> from & 1 == 1 {
                to_rename ^= 1 << from;
                colors[from] = waiting.bring_in(from, self) as u8;
            }
            if usize::from(colors[from]) != guess.color(slot) {
                return usize::from(colors[from]) < guess.color(slot);
            }
        }
        false
    }
}
