//! Opening guesses for the presets, found by a longer search than a hint can afford.
//!
//! A line of `assets/mastermind-book.txt` is a preset and some clues, and after a colon the guess,
//! its basis, and the total that the search reached with it. Clues are stored in one standard form
//! for all orders of slots and names of colors.

mod writer;

use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::best::Found;
use super::packed::{MAX_PEGS, Packed};
use super::symmetry::slot_orders;
use super::{Basis, Candidates};
use crate::rules::mastermind::{Clue, Code, Preset, Size};
pub use writer::write_book;

/// The most clues that an entry has.
const MAX_CLUES: usize = 2;

/// Each entry's text after the clues, by its preset and clues.
static ENTRIES: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../../../../assets/mastermind-book.txt").lines();
    lines.filter_map(|line| line.split_once(": ")).collect()
});

/// A way to rewrite codes: slot `i` comes from `slots[i]`, and color `colors[i]` becomes `i`.
struct Renaming {
    size: Size,
    slots: [u8; MAX_PEGS],
    colors: Vec<usize>,
}

impl Renaming {
    /// The renaming that makes the clues' guesses lowest.
    fn standardizing(size: Size, clues: &[Clue]) -> Self {
        let renamings = slot_orders(size.pegs()).map(|slots| {
            let pegs = clues.iter().cartesian_product(&slots[..size.pegs()]);
            let met = pegs.map(|(clue, &slot)| clue.guess.colors()[usize::from(slot)].index());
            Self { size, slots, colors: met.chain(0..size.colors()).unique().collect() }
        });
        let guesses = |renaming: &Self| clues.iter().map(|c| renaming.apply(c.guess)).collect_vec();
        renamings.min_by_key(guesses).expect("the slots have an order")
    }

    fn apply(&self, code: Code) -> Code {
        let color = |&slot: &u8| {
            let old = code.colors()[usize::from(slot)].index();
            self.colors.iter().position(|&color| color == old).expect("every color is listed")
        };
        Packed::from_colors(self.slots[..self.size.pegs()].iter().map(color)).unpack(self.size)
    }

    fn undo(&self, code: Code) -> Packed {
        let pegs = self.slots.iter().zip(code.colors());
        pegs.fold(Packed::default(), |old, (&slot, new)| {
            old.with(slot.into(), self.colors[new.index()])
        })
    }

    fn key(&self, preset: Preset, clues: &[Clue]) -> String {
        let clues = clues.iter().map(|&clue| Clue { guess: self.apply(clue.guess), ..clue });
        std::iter::once(preset.name().to_owned()).chain(clues.map(|c| c.to_string())).join(" ")
    }
}

pub(super) fn preset_of(size: Size) -> Option<Preset> {
    Preset::ALL.iter().copied().find(|preset| preset.rules().size() == size)
}

pub(super) fn look_up(candidates: &Candidates) -> Option<Found> {
    let (size, clues) = (candidates.size(), candidates.clues());
    let preset = preset_of(size)?;
    if clues.len() > MAX_CLUES {
        return None;
    }
    let renaming = Renaming::standardizing(size, clues);
    let entry = ENTRIES.get(renaming.key(preset, clues).as_str())?;
    let (guess, basis, total) = entry.split(' ').collect_tuple()?;
    Some(Found {
        guess: renaming.undo(size.parse_code(guess).ok()?),
        total: total.parse().ok(),
        basis: if basis == Basis::Proven.name() { Basis::Proven } else { Basis::Searched },
    })
}
