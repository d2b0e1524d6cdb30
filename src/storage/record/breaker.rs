use std::ops::RangeInclusive;

use crate::rules::mastermind::{Clue, Code, Outcome, Rules};

/// A game of Mastermind in which the computer guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BreakerPlay {
    /// The codes and the limit on guesses.
    pub rules: Rules,
    /// One of [`BreakerPlay::STRENGTHS`].
    pub strength: u8,
    /// What the computer's choices follow from.
    pub seed: u64,
    /// The code, unless the person keeps it in their head.
    pub secret: Option<Code>,
    /// The guesses with the answers that were given, which may conflict.
    pub clues: Vec<Clue>,
}

impl BreakerPlay {
    /// The computer's strengths, from the weakest.
    pub const STRENGTHS: RangeInclusive<u8> = 1..=3;

    /// How the game stands. A win that contradicts an earlier answer waits to be corrected.
    pub fn outcome(&self) -> Outcome {
        let is_at_limit = self.rules.guess_limit().is_some_and(|limit| self.clues.len() >= limit);
        match self.clues.last().filter(|last| last.is_win()) {
            Some(win) if self.clues.iter().all(|clue| clue.allows(win.guess)) => Outcome::Solved,
            None if is_at_limit => Outcome::OutOfGuesses,
            _ => Outcome::InProgress,
        }
    }
}
