//! Takes a list such as `1. d1 d2 2. e1!` apart into its moves and their numbers.

use super::error::NotationError;

/// What people write after a move, to praise it, doubt it or say that it wins.
pub(super) const MARKS: [char; 7] = ['!', '?', '‼', '⁇', '⁉', '⁈', '#'];
/// The hyphen, and what word processors make of it.
pub(super) const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
const AFTER_A_NUMBER: [char; 4] = ['.', ')', ':', '…'];

/// A move number, such as `2.` or `2...`.
struct Number<'a> {
    text: &'a str,
    value: Option<usize>,
    /// Dots say that the second move of a pair follows.
    has_dots: bool,
    moves_before: usize,
}

/// The moves of a list as they were written, each still to be read.
#[derive(Default)]
pub(super) struct List<'a> {
    pub(super) moves: Vec<&'a str>,
    numbers: Vec<Number<'a>>,
}

impl<'a> List<'a> {
    pub(super) fn of(words: &[&'a str]) -> Self {
        // In `1 d1 d2 2 e1`, a number needs no dot to be told from a move.
        let has_bare_numbers = matches!(words, ["1", second, ..] if is_cell(second));
        let mut list = Self::default();
        for &word in words {
            let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
            let after_number = after_digits.trim_start_matches(AFTER_A_NUMBER);
            let has_digits = after_digits.len() < word.len();
            let has_ending = after_number.len() < after_digits.len();
            if has_digits && (has_ending || has_bare_numbers && after_digits.is_empty()) {
                list.add_number(&word[..word.len() - after_number.len()]);
                list.add_moves(after_number);
            } else if let (Some(number), "..." | "…") = (list.numbers.last_mut(), word) {
                number.has_dots = true;
            } else {
                list.add_moves(word);
            }
        }
        list
    }

    fn add_number(&mut self, text: &'a str) {
        self.numbers.push(Number {
            text,
            value: text.trim_end_matches(AFTER_A_NUMBER).parse().ok(),
            has_dots: text.contains("..") || text.contains('…'),
            moves_before: self.moves.len(),
        });
    }

    fn add_moves(&mut self, word: &'a str) {
        let is_signed = word.starts_with(DASHES) && !word.trim_matches(DASHES).is_empty();
        let is_leading_dash = word.starts_with(DASHES) && self.moves.is_empty();
        if is_signed || is_leading_dash {
            // `-2` is a score and `-` the empty board. They stay whole, to be refused.
            self.moves.push(word);
            return;
        }
        for part in word.split(DASHES).flat_map(|part| part.split(MARKS)) {
            match cells_in(part) {
                Some(cells) => self.moves.extend(cells),
                None => self.moves.push(part),
            }
        }
    }

    /// Whether the list starts with a move number.
    pub(super) fn is_numbered(&self) -> bool {
        self.numbers.first().is_some_and(|number| number.moves_before == 0)
    }

    /// Whether the moves are written as `d1` is.
    pub(super) fn is_of_cells(&self) -> bool {
        self.moves.first().is_some_and(|first| is_cell(first))
    }

    /// Checks that the numbers count either every move or every pair, so that none was lost.
    pub(super) fn check_numbers(&self) -> Result<(), NotationError> {
        let counts_moves =
            |number: &Number| number.value == Some(number.moves_before + 1) && !number.has_dots;
        if self.numbers.len() >= self.moves.len() && self.numbers.iter().all(counts_moves) {
            return Ok(());
        }
        let counts_pairs = |number: &Number| {
            let is_mid_pair = number.moves_before % 2 == 1;
            number.value == Some(number.moves_before / 2 + 1) && number.has_dots == is_mid_pair
        };
        let first_misfit =
            |fits: &dyn Fn(&Number) -> bool| self.numbers.iter().position(|number| !fits(number));
        let Some(as_pairs) = first_misfit(&counts_pairs) else {
            return Ok(());
        };
        // The way of counting that holds for longer is the one that was meant.
        let number = &self.numbers[as_pairs.max(first_misfit(&counts_moves).unwrap_or(0))];
        Err(NotationError::Misnumbered {
            item: number.text.to_owned(),
            moves_before: number.moves_before,
        })
    }
}

/// Whether `word` is one or more moves such as `d1`, perhaps with marks after it.
pub(super) fn is_cell(word: &str) -> bool {
    cells_in(word.trim_end_matches(MARKS)).is_some_and(|cells| !cells.is_empty())
}

/// The moves of `d1d2`, if `word` holds nothing but letters that are each followed by a row.
fn cells_in(mut word: &str) -> Option<Vec<&str>> {
    let mut cells = Vec::new();
    while !word.is_empty() {
        let row_on = word.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
        let rest = row_on.trim_start_matches(|c: char| c.is_ascii_digit());
        if rest.len() == row_on.len() {
            return None;
        }
        cells.push(&word[..word.len() - rest.len()]);
        word = rest;
    }
    Some(cells)
}
