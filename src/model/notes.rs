use super::Refusal;
use crate::rules::mastermind::{Color, Size};

/// The colors crossed off for each slot, as a note to self. Slots count from 0, and `None` in place
/// of one means all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes([[bool; Color::ALL.len()]; Size::MAX_PEGS]);

impl Notes {
    pub fn is_crossed(&self, size: Size, color: Color, slot: Option<usize>) -> bool {
        slots(size, slot).all(|slot| self.0[slot][color.index()])
    }

    /// The colors crossed off for `slot`, in order.
    pub fn crossed(&self, slot: usize) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().filter(move |color| self.0[slot][color.index()])
    }

    /// Toggles `color`, unless the game lacks it or the slot.
    pub(super) fn cross_off(
        &mut self,
        size: Size,
        color: Color,
        slot: Option<usize>,
    ) -> Result<(), Refusal> {
        if !size.palette().contains(&color) || slot.is_some_and(|slot| slot >= size.pegs()) {
            return Err(Refusal::NotInThisGame);
        }
        self.toggle(size, color, slot);
        Ok(())
    }

    /// Crosses `color` off, or brings it back if it already was.
    pub fn toggle(&mut self, size: Size, color: Color, slot: Option<usize>) {
        let was_crossed = self.is_crossed(size, color, slot);
        for slot in slots(size, slot) {
            self.0[slot][color.index()] = !was_crossed;
        }
    }
}

fn slots(size: Size, slot: Option<usize>) -> std::ops::Range<usize> {
    slot.map_or(0..size.pegs(), |slot| slot..slot + 1)
}
