use itertools::Itertools;

use crate::rules::mastermind::{Clue, Code, Size};
use crate::solvers::mastermind::packed::{MAX_PEGS, Packed};
use crate::solvers::mastermind::symmetry::slot_orders;

/// A way to rewrite codes: slot `i` comes from `slots[i]`, and color `colors[i]` becomes `i`.
pub(super) struct Renaming {
    size: Size,
    slots: [u8; MAX_PEGS],
    colors: Vec<usize>,
}

impl Renaming {
    /// The renaming that makes the clues' guesses lowest.
    pub(super) fn standardizing(size: Size, clues: &[Clue]) -> Self {
        let renamings = slot_orders(size.pegs()).map(|slots| {
            let pegs = clues.iter().cartesian_product(&slots[..size.pegs()]);
            let met = pegs.map(|(clue, &slot)| clue.guess.colors()[usize::from(slot)].index());
            Self { size, slots, colors: met.chain(0..size.colors()).unique().collect() }
        });
        let guesses = |renaming: &Self| clues.iter().map(|c| renaming.apply(c.guess)).collect_vec();
        renamings.min_by_key(guesses).expect("the slots have an order")
    }

    pub(super) fn apply(&self, code: Code) -> Code {
        let color = |&slot: &u8| {
            let old = code.colors()[usize::from(slot)].index();
            self.colors.iter().position(|&color| color == old).expect("every color is listed")
        };
        Packed::from_colors(self.slots[..self.size.pegs()].iter().map(color)).unpack(self.size)
    }

    pub(super) fn undo(&self, code: Code) -> Packed {
        let pegs = self.slots.iter().zip(code.colors());
        pegs.fold(Packed::default(), |old, (&slot, new)| {
            old.with(slot.into(), self.colors[new.index()])
        })
    }
}
