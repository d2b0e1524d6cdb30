use std::ops::RangeInclusive;

use super::halves::{Joined, Side};
use crate::rules::mastermind::Color;
use crate::solvers::mastermind::packed::{MAX_COLORS, MAX_PEGS};

/// What all the codes that fit some clues have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    /// For each slot, a bit for each color that some code has there.
    slots: [u16; MAX_PEGS],
    fewest: [u8; MAX_COLORS],
    most: [u8; MAX_COLORS],
}

impl Facts {
    pub(super) fn new(Joined { heads, tails, pairs }: &Joined) -> Self {
        let mut facts =
            Self { slots: [0; MAX_PEGS], fewest: [u8::MAX; MAX_COLORS], most: [0; MAX_COLORS] };
        let mut heads_used = vec![false; heads.groups.len()];
        let mut tails_used = vec![false; tails.groups.len()];
        for &(head, tail) in pairs {
            let head = usize::from(head);
            let tail = usize::from(tail);
            heads_used[head] = true;
            tails_used[tail] = true;
            let counts = heads.groups[head].colors.plus(tails.groups[tail].colors);
            for color in 0..MAX_COLORS {
                facts.fewest[color] = facts.fewest[color].min(counts.0[color]);
                facts.most[color] = facts.most[color].max(counts.0[color]);
            }
        }
        facts.note_slots(heads, &heads_used);
        facts.note_slots(tails, &tails_used);
        facts
    }

    fn note_slots(&mut self, side: &Side, used: &[bool]) {
        for half in (0..used.len()).filter(|&group| used[group]).flat_map(|g| side.halves(g)) {
            for slot in side.slots.clone() {
                self.slots[slot] |= 1 << half.color(slot);
            }
        }
    }

    /// Whether some code has `color` in `slot`, counted from 0.
    pub fn allows(&self, slot: usize, color: Color) -> bool {
        self.slots.get(slot).is_some_and(|colors| colors >> color.index() & 1 == 1)
    }

    /// From the fewest to the most pegs of this color that a code has. Empty if no code fits.
    pub fn pegs_of(&self, color: Color) -> RangeInclusive<usize> {
        self.fewest[color.index()].into()..=self.most[color.index()].into()
    }

    /// A bit for each color that some code has.
    pub(in crate::solvers::mastermind) fn present(&self) -> u16 {
        self.slots.iter().fold(0, |all, colors| all | colors)
    }
}
