//! The terms of one game: what its rows, its pegs and its answers are called.

use super::words::numbered;
use crate::rules::mastermind::{Color, PegNames};

/// What the rows of a board are called.
#[derive(Clone, Copy, Debug)]
pub(super) enum RowName {
    /// The rows of a game.
    Guess,
    /// The rows of a puzzle, which nobody guessed.
    Clue,
}

/// Counts are spelled out, so that they stand apart from rows, slots and pegs that are digits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Voice {
    pub(super) names: PegNames,
    row: RowName,
}

impl Voice {
    pub(super) fn new(names: PegNames, row: RowName) -> Self {
        Self { names, row }
    }

    fn has_digits(&self) -> bool {
        self.names == PegNames::Digits
    }

    /// `guess 2`, for a place from 0.
    pub(super) fn row(&self, place: usize) -> String {
        self.rows(&[place])
    }

    /// `guess 2` or `clues 1 and 3`, for places from 0.
    pub(super) fn rows(&self, places: &[usize]) -> String {
        match self.row {
            RowName::Guess => numbered(places, "guess", "guesses"),
            RowName::Clue => numbered(places, "clue", "clues"),
        }
    }

    /// `peg` or `digit`.
    pub(super) fn peg(&self) -> &'static str {
        if self.has_digits() { "digit" } else { "peg" }
    }

    /// `color` or `digit`.
    pub(super) fn color(&self) -> &'static str {
        self.names.noun()
    }

    /// `red` or `3`.
    pub(super) fn name(&self, color: Color) -> String {
        self.names.name(color)
    }

    /// What a slot is: `red` or `a 3`.
    pub(super) fn filling(&self, color: Color) -> String {
        if self.has_digits() { self.pegs(1, color) } else { self.name(color) }
    }

    /// What several slots are: `red` or `3s`.
    pub(super) fn fillings(&self, color: Color) -> String {
        if self.has_digits() { self.plural(color) } else { self.name(color) }
    }

    /// `reds`. Someone's own name may have no plural in s.
    pub(super) fn plural(&self, color: Color) -> String {
        let ending = if let PegNames::Own(_) = self.names { " pegs" } else { "s" };
        self.name(color) + ending
    }

    /// `a red`, `an 8` or `two reds`.
    pub(super) fn pegs(&self, count: usize, color: Color) -> String {
        let name = self.name(color);
        match count {
            1 if name.starts_with(['a', 'e', 'i', 'o', 'u', '8']) => format!("an {name}"),
            1 => format!("a {name}"),
            _ => self.counted_pegs(count, color),
        }
    }

    /// `one red` or `two reds`.
    pub(super) fn counted_pegs(&self, count: usize, color: Color) -> String {
        spelled(count, &self.name(color), &self.plural(color))
    }

    /// `one peg` or `two digits`.
    pub(super) fn any_pegs(&self, count: usize) -> String {
        spelled(count, self.peg(), &format!("{}s", self.peg()))
    }

    /// The perfect matches of an answer: `no peg in place` or `two bulls`.
    pub(super) fn in_place(&self, count: usize) -> String {
        if self.has_digits() {
            spelled(count, "bull", "bulls")
        } else {
            spelled(count, "peg in place", "pegs in place")
        }
    }

    /// The rest of an answer: `no misplaced peg` or `two cows`.
    pub(super) fn misplaced(&self, count: usize) -> String {
        if self.has_digits() {
            spelled(count, "cow", "cows")
        } else {
            spelled(count, "misplaced peg", "misplaced pegs")
        }
    }

    /// Both counts together: `no mark` or `two right digits`. Two reds would not be "two colors".
    pub(super) fn right(&self, count: usize) -> String {
        if self.has_digits() {
            spelled(count, "right digit", "right digits")
        } else {
            spelled(count, "mark", "marks")
        }
    }
}

/// `two`, or in figures from eleven on.
pub(super) fn number(count: usize) -> String {
    const NUMBERS: [&str; 11] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    NUMBERS.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// `no bull`, `one bull`, `two bulls`.
pub(super) fn spelled(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", number(count), if count <= 1 { one } else { many })
}

/// `second`, for the peg at place 1 of at most eight.
pub(super) fn ordinal(place: usize) -> &'static str {
    let words = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
    words.get(place).unwrap_or(&"further")
}

/// `slot 2` or `slots 1 and 3`, for slots from 0.
pub(super) fn slots_in_words(slots: &[usize]) -> String {
    numbered(slots, "slot", "slots")
}

/// The word for one thing or the word for several.
pub(super) fn by_count<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// The words as the start of a sentence.
pub(super) fn capitalized(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
