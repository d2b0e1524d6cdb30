use super::{Ending, Notes};
use crate::rules::mastermind::{Clue, Code, Rules};

/// What a person who breaks a code may see, in a game of their own or in a match.
#[derive(Clone, Copy)]
pub struct Guessing<'a> {
    pub rules: Rules,
    pub clues: &'a [Clue],
    /// Whether the maker has no code, so that `revealed` is only one that fits.
    pub is_against_evil: bool,
    /// A guess whose answer has yet to arrive.
    pub open_guess: Option<Code>,
    pub notes: Notes,
    /// As in [`super::MastermindPlay`].
    pub hinted: &'a [usize],
    pub ending: Option<Ending>,
    pub revealed: Option<Code>,
}

impl<'a> Guessing<'a> {
    /// Whether another guess may follow those that are made, answered or not.
    pub fn has_row_to_fill(&self) -> bool {
        let made = self.clues.len() + usize::from(self.open_guess.is_some());
        self.ending.is_none() && self.rules.guess_limit().is_none_or(|limit| made < limit)
    }

    pub fn is_next_guess_hinted(&self) -> bool {
        self.hinted.last() == Some(&self.clues.len())
    }

    /// The places of the answered guesses that were made with a hint.
    pub fn hinted_guesses(&self) -> &'a [usize] {
        &self.hinted[..self.hinted.partition_point(|&place| place < self.clues.len())]
    }
}
