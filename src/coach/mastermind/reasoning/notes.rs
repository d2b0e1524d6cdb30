//! What a person writes down while reasoning.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::cells::Cells;
use crate::coach::mastermind::deduction::Deduction;
use crate::coach::mastermind::voice::{RowName, Voice};
use crate::rules::mastermind::{Code, Color, PegNames, Size};
use crate::rules::words::listed;

pub(super) const MAX_COLORS: usize = *Size::COLORS.end();

/// A number of pegs for each color.
pub(super) type PerColor = [u8; MAX_COLORS];

/// Which colors each slot may have, and how many pegs each color may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notes {
    pub(super) size: Size,
    /// For each slot, a bit for each color that it may have.
    pub(super) slots: [u16; Size::MAX_PEGS],
    pub(super) fewest: PerColor,
    pub(super) most: PerColor,
}

/// Why notes that rest on a supposition cannot be true.
#[derive(Clone, Copy)]
pub(super) enum Flaw {
    NoColorFor(usize),
    NoSlotFor(Color),
    TooMany(Color),
    Overfull,
}

/// The cells of one grid that are known to be true, and those that may be, which include the first.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub(super) sure: Cells,
    pub(super) possible: Cells,
}

impl Notes {
    /// Notes with nothing crossed off.
    pub fn blank(size: Size) -> Self {
        let none = [0; MAX_COLORS];
        let mut notes = Self { size, slots: [0; Size::MAX_PEGS], fewest: none, most: none };
        notes.slots[..size.pegs()].fill((1 << size.colors()) - 1);
        notes.most[..size.colors()].fill(if size.repeats() { size.pegs() as u8 } else { 1 });
        notes
    }

    /// The size of the codes.
    pub fn size(self) -> Size {
        self.size
    }

    /// Whether `slot`, counted from 0, may have this color.
    pub fn allows(self, slot: usize, color: Color) -> bool {
        self.slots.get(slot).is_some_and(|colors| colors >> color.index() & 1 == 1)
    }

    /// The colors that `slot` may have, in order.
    pub fn colors_in(self, slot: usize) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().filter(move |&color| self.allows(slot, color))
    }

    /// From the fewest to the most pegs that this color may have.
    pub fn pegs_of(self, color: Color) -> RangeInclusive<usize> {
        self.fewest_of(color)..=self.most_of(color)
    }

    /// The code, once each slot has one color left.
    pub fn code(self) -> Option<Code> {
        let pegs: Option<Vec<Color>> = (0..self.size.pegs()).map(|it| self.color_in(it)).collect();
        self.size.code(&pegs?).ok()
    }

    /// Whether every peg's color is known, wherever it may stand.
    pub(crate) fn has_every_color(self) -> bool {
        self.copies().sure.len() == self.size.pegs()
    }

    /// `a red and two blues`: the pegs that are known to be in the code, but not where.
    pub(crate) fn unplaced_in_words(self, names: PegNames) -> Option<String> {
        let voice = Voice::new(names, RowName::Guess);
        let unplaced = self.size.palette().iter().filter_map(|&color| {
            let pegs = self.fewest_of(color) - self.places().sure.of(color).len();
            (pegs > 0).then(|| voice.pegs(pegs, color))
        });
        Some(listed(unplaced, "and")).filter(|words| !words.is_empty())
    }

    pub(super) fn color_in(self, slot: usize) -> Option<Color> {
        self.colors_in(slot).exactly_one().ok()
    }

    pub(super) fn fewest_of(&self, color: Color) -> usize {
        self.fewest[color.index()].into()
    }

    pub(super) fn most_of(&self, color: Color) -> usize {
        self.most[color.index()].into()
    }

    pub(super) fn places(&self) -> Known {
        let slots = || self.slots[..self.size.pegs()].iter().enumerate();
        let cells = |(slot, &colors): (usize, &u16)| Cells::in_row(slot, colors);
        Known {
            sure: slots().filter(|(_, colors)| colors.is_power_of_two()).map(cells).collect(),
            possible: slots().map(cells).collect(),
        }
    }

    pub(super) fn copies(&self) -> Known {
        let colors = || self.size.palette().iter().copied();
        Known {
            sure: colors().map(|color| Cells::first(self.fewest_of(color), color)).collect(),
            possible: colors().map(|color| Cells::first(self.most_of(color), color)).collect(),
        }
    }

    /// Whether the notes say this already.
    pub(crate) fn show(&self, deduction: Deduction) -> bool {
        let mut with_it = *self;
        with_it.write(deduction);
        with_it == *self
    }

    /// The notes with these deductions, and with what goes without saying: a color that is out is
    /// in no slot, a count agrees with its slots, and without repeats a color is in one slot only.
    pub(crate) fn with(mut self, deductions: &[Deduction]) -> Self {
        deductions.iter().for_each(|&deduction| self.write(deduction));
        loop {
            let before = self;
            let Known { sure, possible } = self.places();
            for &color in self.size.palette() {
                let placed = sure.of(color);
                let is_out = self.most_of(color) == 0;
                if is_out || !(self.size.repeats() || placed.is_empty()) {
                    let others =
                        possible.of(color) - if is_out { Cells::default() } else { placed };
                    others.iter().for_each(|(slot, _)| self.slots[slot] &= !(1 << color.index()));
                }
                if !is_out {
                    self.write(Deduction::AtLeast { color, pegs: placed.len() });
                    self.write(Deduction::AtMost { color, pegs: possible.of(color).len() });
                }
            }
            if self == before || self.flaw().is_some() {
                return self;
            }
        }
    }

    fn write(&mut self, deduction: Deduction) {
        let bit = |color: Color| 1u16 << color.index();
        let mut bound = |color: Color, fewest: usize, most: usize| {
            self.fewest[color.index()] = self.fewest[color.index()].max(fewest as u8);
            self.most[color.index()] = self.most[color.index()].min(most as u8);
        };
        match deduction {
            Deduction::Absent { color } => bound(color, 0, 0),
            Deduction::Exactly { color, pegs } => bound(color, pegs, pegs),
            Deduction::AtLeast { color, pegs } => bound(color, pegs, Size::MAX_PEGS),
            Deduction::AtMost { color, pegs } => bound(color, 0, pegs),
            Deduction::SlotIs { slot, color } => self.slots[slot] &= bit(color),
            Deduction::SlotIsNot { slot, color } => self.slots[slot] &= !bit(color),
            Deduction::SlotIsEither { slot, colors: [a, b] } => self.slots[slot] &= bit(a) | bit(b),
        }
    }

    pub(super) fn flaw(&self) -> Option<Flaw> {
        if let Some(slot) = self.slots[..self.size.pegs()].iter().position(|&colors| colors == 0) {
            return Some(Flaw::NoColorFor(slot));
        }
        let mut colors = self.size.palette().iter().copied();
        if let Some(color) = colors.find(|&it| self.fewest_of(it) > self.most_of(it)) {
            let has_room = self.places().possible.of(color).len() >= self.fewest_of(color);
            return Some(if has_room { Flaw::TooMany(color) } else { Flaw::NoSlotFor(color) });
        }
        (usize::from(self.fewest.iter().sum::<u8>()) > self.size.pegs()).then_some(Flaw::Overfull)
    }

    /// Roughly how many bits of the code are still open. A peg whose color is known counts for one.
    /// A limit on a color counts for nothing, since it helps only by what follows from it.
    pub(super) fn doubt(&self) -> f64 {
        let slots = self.slots[..self.size.pegs()].iter();
        let choices: f64 = slots.map(|colors| f64::from(colors.count_ones())).product();
        choices.log2() + (self.size.pegs() - self.copies().sure.len()) as f64
    }
}
