//! Opening guesses for the presets, found by a longer search than a hint can afford.
//!
//! A line of `assets/mastermind-book.txt` is a preset and some clues, and after a colon the guess,
//! its basis, and its plan's total, worst case and misses. Clues are stored in one standard form for
//! all orders of slots and names of colors. The lines of `assets/mastermind-book-limits.txt` each
//! hold for one number of guesses left, as in `classic in 5`.
//!
//! The book has the first guess, the second after any first guess, and the third after its own two.
//! A line is used if its worst case keeps to the limit. The totals serve only the progress screen.

use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::candidates::Candidates;
use super::packed::{MAX_PEGS, Packed};
use super::plan::{Basis, Choice, Cost, GuessesLeft, MISS, Plan};
use super::symmetry::slot_orders;
use crate::rules::mastermind::{Clue, Code, Preset, Rules, Size};

/// The most clues that a line has.
pub(super) const MAX_CLUES: usize = 2;

/// Each line's text after the colon, by its text before.
static LINES: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let without_limit = include_str!("../../../assets/mastermind-book.txt");
    let within_limits = include_str!("../../../assets/mastermind-book-limits.txt");
    let lines = without_limit.lines().chain(within_limits.lines());
    lines.filter_map(|line| line.split_once(": ")).collect()
});

pub(super) fn preset_of(size: Size) -> Option<Preset> {
    Preset::ALL.iter().copied().find(|preset| preset.rules().size() == size)
}

/// The book's guess, if it has one that minds the guesses left.
pub(super) fn look_up(candidates: &Candidates) -> Option<Choice> {
    let left = candidates.guesses_left();
    match look_up_without_limit(candidates) {
        Some(choice) if choice.keeps_to(left) => Some(choice),
        _ => read(candidates, left),
    }
}

pub(super) fn look_up_without_limit(candidates: &Candidates) -> Option<Choice> {
    read(candidates, GuessesLeft::UNLIMITED)
}

fn read(candidates: &Candidates, left: GuessesLeft) -> Option<Choice> {
    let (key, renaming) = key(candidates, left)?;
    let (guess, basis, total, worst, misses) =
        LINES.get(key.as_str())?.split(' ').collect_tuple()?;
    let cost = total.parse::<Cost>().ok()? + misses.parse::<Cost>().ok()? * MISS;
    Some(Choice {
        guess: renaming.undo(Rules::from(candidates.size()).parse_code(guess).ok()?),
        plan: Some(Plan { cost, worst: worst.parse().ok()? }),
        basis: if basis == Basis::Proven.name() { Basis::Proven } else { Basis::Searched },
    })
}

/// The line that records a choice, unless the book has no place for it.
#[cfg(feature = "training")]
pub(super) fn line(candidates: &Candidates, choice: Choice) -> Option<String> {
    let (key, renaming) = key(candidates, candidates.guesses_left())?;
    let guess = renaming.apply(choice.guess.unpack(candidates.size()));
    let basis = choice.basis.name();
    let plan = choice.plan?;
    Some(format!("{key}: {guess} {basis} {} {} {}", plan.total(), plan.worst, plan.misses()))
}

/// The text before the colon, and the renaming that puts the clues in its form.
fn key(candidates: &Candidates, left: GuessesLeft) -> Option<(String, Renaming)> {
    let mut key = preset_of(candidates.size())?.name().to_owned();
    if candidates.clues().len() > MAX_CLUES {
        return None;
    }
    if let Some(left) = left.count() {
        key += &format!(" in {left}");
    }
    let renaming = Renaming::standardizing(candidates.size(), candidates.clues());
    for &clue in candidates.clues() {
        key += &format!(" {}", Clue { guess: renaming.apply(clue.guess), ..clue });
    }
    Some((key, renaming))
}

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
}
