//! What every argument works with: a row of the board, the notes, and a way to give its reason.

use itertools::{Either, Itertools};

use super::cells::Cells;
use super::notes::{Known, Notes};
use crate::coach::mastermind::deduction::{Deduction, clause};
use crate::coach::mastermind::voice::{Voice, capitalized, number, ordinal};
use crate::rules::mastermind::{Clue, Color};
use crate::rules::words::listed;

/// A clue, as the arguments read it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Row {
    /// Its place in the game, from 0.
    pub(super) place: usize,
    pub(super) clue: Clue,
    pub(super) places: Cells,
    pub(super) copies: Cells,
}

impl Row {
    pub(super) fn new(place: usize, clue: Clue) -> Self {
        let (places, copies) = (Cells::places_of(clue.guess), Cells::copies_of(clue.guess));
        Self { place, clue, places, copies }
    }

    /// How many of its places are true.
    pub(super) fn in_place(&self) -> usize {
        self.clue.feedback.perfect()
    }

    /// How many of its copies are true.
    pub(super) fn right(&self) -> usize {
        self.clue.feedback.perfect() + self.clue.feedback.other()
    }
}

/// What an argument comes to.
pub(super) struct Finding {
    /// What the notes did not have yet. With none, the argument shows that they cannot be true.
    pub(super) shows: Vec<Deduction>,
    /// The reason, as a clause. It is empty unless the reader has a voice.
    pub(super) because: String,
    /// A shorter way to say what it shows.
    pub(super) gist: Option<String>,
}

/// Holds clues against some notes. Each argument is a method, with its reason beside its logic.
pub(super) struct Reader<'a> {
    pub(super) notes: &'a Notes,
    pub(super) places: Known,
    pub(super) copies: Known,
    /// A search has none, and so spends no time on words.
    voice: Option<&'a Voice>,
    /// What the sentence before has said, which a reason need not repeat.
    pub(super) just_said: &'a [Deduction],
}

impl<'a> Reader<'a> {
    pub(super) fn silent(notes: &'a Notes) -> Self {
        Self { notes, places: notes.places(), copies: notes.copies(), voice: None, just_said: &[] }
    }

    pub(super) fn aloud(notes: &'a Notes, voice: &'a Voice, just_said: &'a [Deduction]) -> Self {
        Self { voice: Some(voice), just_said, ..Self::silent(notes) }
    }

    pub(super) fn pegs(&self) -> usize {
        self.notes.size.pegs()
    }

    /// A finding of those `deductions` that are new, if any is.
    pub(super) fn shows(
        &self,
        deductions: impl IntoIterator<Item = Deduction>,
        because: impl FnOnce(&Voice) -> String,
    ) -> Option<Finding> {
        let shows = deductions.into_iter().filter(|&it| !self.notes.show(it)).collect_vec();
        if shows.is_empty() {
            return None;
        }
        Some(Finding { shows, ..self.breaks(because)? })
    }

    /// The finding that the notes cannot be true.
    pub(super) fn breaks(&self, because: impl FnOnce(&Voice) -> String) -> Option<Finding> {
        let because = self.voice.map(because).unwrap_or_default();
        Some(Finding { shows: Vec::new(), because, gist: None })
    }

    /// The finding, with a shorter way to say what it shows.
    pub(super) fn in_short(
        &self,
        finding: Option<Finding>,
        gist: impl FnOnce(&Voice) -> String,
    ) -> Option<Finding> {
        let finding = finding?;
        Some(Finding { gist: self.voice.map(gist), ..finding })
    }

    /// Recalls `premises` from the notes, after a `joint` such as `, but `. It is empty if there are
    /// none, or if they have just been said.
    pub(super) fn recall(
        &self,
        joint: &str,
        premises: impl IntoIterator<Item = Deduction>,
        voice: &Voice,
    ) -> String {
        let premises = premises.into_iter().unique().collect_vec();
        if premises.iter().all(|it| self.just_said.contains(it)) {
            return String::new();
        }
        // A limit that no step has named comes from the slots that are left.
        let (cramped, plain): (Vec<_>, Vec<_>) =
            premises.into_iter().partition_map(|premise| match premise {
                Deduction::AtMost { color, pegs }
                    if self.places.possible.of(color).len() == pegs =>
                {
                    let room = voice.counted_pegs(pegs, color);
                    Either::Left(format!("there is room for only {room}"))
                }
                _ => Either::Right(premise),
            });
        let plain = (!plain.is_empty()).then(|| clause(&plain, voice));
        let all = plain.into_iter().chain(cramped).join(" and ");
        format!("{joint}{all}")
    }

    /// A comparison of two rows, led by the `premises` that it needs, if there are any.
    pub(super) fn after_recalling(
        &self,
        premises: impl IntoIterator<Item = Deduction>,
        comparison: String,
        voice: &Voice,
    ) -> String {
        match self.recall("", premises, voice) {
            known if known.is_empty() => comparison,
            known => format!("{known}. {}", capitalized(&comparison)),
        }
    }

    /// The plainest reasons in the notes why these places are false.
    pub(super) fn against_places(&self, cells: Cells) -> impl Iterator<Item = Deduction> {
        cells.iter().map(|(slot, color)| match self.notes.color_in(slot) {
            _ if self.notes.most_of(color) == 0 => Deduction::Absent { color },
            Some(color) => Deduction::SlotIs { slot, color },
            None => Deduction::SlotIsNot { slot, color },
        })
    }
}

/// That these places are true.
pub(super) fn placed(cells: Cells) -> impl Iterator<Item = Deduction> {
    cells.iter().map(|(slot, color)| Deduction::SlotIs { slot, color })
}

/// That these places are false.
pub(super) fn crossed(cells: Cells) -> impl Iterator<Item = Deduction> {
    cells.iter().map(|(slot, color)| Deduction::SlotIsNot { slot, color })
}

/// That these copies are true. Those of one color must be in a run.
pub(super) fn present(cells: Cells) -> impl Iterator<Item = Deduction> {
    let pegs = move |color| cells.of(color).first_row() + cells.of(color).len();
    cells.colors().map(move |color| Deduction::AtLeast { color, pegs: pegs(color) })
}

/// That these copies are false.
pub(super) fn lacking(cells: Cells) -> impl Iterator<Item = Deduction> {
    cells.colors().map(move |color| Deduction::at_most(color, cells.of(color).first_row()))
}

/// `a red, two blues and a second green`, or if they are `known`, `the red, …`.
pub(super) fn copies_in_words(cells: Cells, are_known: bool, voice: &Voice) -> String {
    let of_color = |color: Color| {
        let (first, count) = (cells.of(color).first_row(), cells.of(color).len());
        let name = voice.name(color);
        match (first, count, are_known) {
            (0, 1, true) => format!("the {name}"),
            (0, _, true) => format!("the {}", voice.pegs(count, color)),
            (0, ..) => voice.pegs(count, color),
            (_, 1, true) => format!("the {} {name}", ordinal(first)),
            (_, 1, false) => format!("a {} {name}", ordinal(first)),
            _ => format!("{} more {}", number(count), voice.plural(color)),
        }
    };
    listed(cells.colors().map(of_color), "and")
}

/// What the change from one guess to a later one did to a count: `gained one bull`, `cost no bull`.
pub(super) fn effect(is_gain: bool, change: usize, count: impl Fn(usize) -> String) -> String {
    // Where the count stays, what matters is that the change did not do the opposite.
    format!("{} {}", if is_gain == (change > 0) { "gained" } else { "cost" }, count(change))
}

/// `only one peg in place`, or `no peg in place`, given the count and its words.
pub(super) fn only(count: usize, words: String) -> String {
    if count == 0 { words } else { format!("only {words}") }
}
