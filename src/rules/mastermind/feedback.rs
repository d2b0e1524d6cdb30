use std::fmt;

use super::{Code, Color, Size};
use crate::rules::words::counted;

/// The answer to a guess. It displays as `PERFECT,OTHER`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback {
    perfect: u8,
    other: u8,
}

/// Why no secret can give an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FeedbackError {
    /// More feedback pegs than the code has pegs.
    #[error("no code can give that: perfect and other add up to at most {pegs}")]
    TooMany {
        /// The number of pegs in a code.
        pegs: usize,
    },
    /// All pegs but one are perfect, and the last is said to be misplaced.
    #[error("no code can give that: with all other pegs perfect, the last cannot be misplaced")]
    OneMisplaced,
}

impl Feedback {
    /// The number of pegs that are right in color and place.
    pub const fn perfect(self) -> usize {
        self.perfect as usize
    }

    /// The number of further pegs that have a right color in a wrong place.
    pub const fn other(self) -> usize {
        self.other as usize
    }

    /// `2 perfect matches and 1 other correct color`.
    pub fn in_words(self) -> String {
        let perfect = counted(self.perfect(), "perfect match", "perfect matches");
        let other = counted(self.other(), "other correct color", "other correct colors");
        format!("{perfect} and {other}")
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.perfect, self.other)
    }
}

impl Size {
    /// The answer with these counts, unless this number of pegs rules it out for every guess.
    pub fn feedback(self, perfect: usize, other: usize) -> Result<Feedback, FeedbackError> {
        if perfect.saturating_add(other) > self.pegs() {
            Err(FeedbackError::TooMany { pegs: self.pegs() })
        } else if perfect == self.pegs() - 1 && other == 1 {
            Err(FeedbackError::OneMisplaced)
        } else {
            Ok(Feedback { perfect: perfect as u8, other: other as u8 })
        }
    }
}

/// The answer that `secret` gives to `guess`. Each peg of either counts at most once.
pub fn score(secret: Code, guess: Code) -> Feedback {
    let mut perfect = 0;
    let mut in_secret = [0u8; Color::ALL.len()];
    let mut in_guess = [0u8; Color::ALL.len()];
    for (hidden, guessed) in secret.colors().iter().zip(guess.colors()) {
        perfect += u8::from(hidden == guessed);
        in_secret[hidden.index()] += 1;
        in_guess[guessed.index()] += 1;
    }
    let shared: u8 = in_secret.into_iter().zip(in_guess).map(|(a, b)| a.min(b)).sum();
    Feedback { perfect, other: shared - perfect }
}

/// A guess and its answer. It displays as `rrbg=1,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    /// What was guessed.
    pub guess: Code,
    /// What was answered.
    pub feedback: Feedback,
}

impl Clue {
    /// Whether `secret` would have given this answer.
    pub fn allows(&self, secret: Code) -> bool {
        score(secret, self.guess) == self.feedback
    }

    /// Whether the guess was the secret.
    pub fn is_win(&self) -> bool {
        self.feedback.perfect() == self.guess.colors().len()
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.feedback)
    }
}
