//! A game against a known secret.

use super::{Clue, Code, CodeError, Feedback, Rules};

/// A secret and the guesses made at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    secret: Code,
    clues: Vec<Clue>,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There are guesses to make.
    InProgress,
    /// The last guess was the secret.
    Solved,
    /// The limit was reached first.
    OutOfGuesses,
}

/// Why a guess was refused. It costs no turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GuessError {
    /// The code belongs to a game of another size.
    #[error(transparent)]
    Illegal(#[from] CodeError),
    /// The code is solved, or the guesses are used up.
    #[error("the game is already over")]
    GameOver,
}

impl Game {
    /// A game with no guesses yet, if `secret` is legal under `rules`.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, CodeError> {
        Ok(Self { rules, secret: rules.size().code(secret.colors())?, clues: Vec::new() })
    }

    /// The game's rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The code to be found.
    pub fn secret(&self) -> Code {
        self.secret
    }

    /// The guesses so far, with their answers.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Makes a guess and returns its answer.
    pub fn guess(&mut self, guess: Code) -> Result<Feedback, GuessError> {
        if self.outcome() != Outcome::InProgress {
            return Err(GuessError::GameOver);
        }
        let feedback = self.rules.answer(self.secret, self.rules.size().code(guess.colors())?);
        self.clues.push(Clue { guess, feedback });
        Ok(feedback)
    }

    /// Puts another code in the secret's place. The caller vouches that it fits every clue.
    pub(crate) fn swap_secret(&mut self, secret: Code) {
        debug_assert!(self.clues.iter().all(|clue| clue.allows(secret)));
        self.secret = secret;
    }

    /// How the game stands.
    pub fn outcome(&self) -> Outcome {
        if self.clues.last().is_some_and(Clue::is_win) {
            Outcome::Solved
        } else if Some(self.clues.len()) == self.rules.guess_limit() {
            Outcome::OutOfGuesses
        } else {
            Outcome::InProgress
        }
    }
}
