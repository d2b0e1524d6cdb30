//! A game of Mastermind in which the computer guesses.

use super::{Ending, Event, Refusal};
use crate::rules::mastermind::{Clue, Code, Rules};
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, Strength};

/// The computer's guesses at one code, and their answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BreakerPlay {
    pub rules: Rules,
    pub strength: Strength,
    /// What the computer's choices follow from.
    pub seed: u64,
    /// The code, unless the person keeps it in their head.
    pub secret: Option<Code>,
    /// Whether the person plays the guesses on a real board, and so does not know the code.
    pub is_at_real_board: bool,
    /// The guesses with the answers that were given, which may conflict.
    pub clues: Vec<Clue>,
    /// The clues that were taken back, the next to redo last. They are not stored.
    pub undone: Vec<Clue>,
}

impl BreakerPlay {
    pub fn new(rules: Rules, strength: Strength, seed: u64, secret: Option<Code>) -> Self {
        Self {
            rules,
            strength,
            seed,
            secret,
            is_at_real_board: false,
            clues: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// Whether the computer has been told the code, and so answers its own guesses.
    pub fn is_watched(&self) -> bool {
        self.secret.is_some()
    }

    /// The code, if the computer has been told it or has found it.
    pub fn known_code(&self) -> Option<Code> {
        let found = self.clues.last().filter(|_| self.ending() == Some(Ending::Solved));
        self.secret.or(found.map(|clue| clue.guess))
    }

    /// A win that contradicts an earlier answer is no ending: it waits to be corrected.
    pub(super) fn ending(&self) -> Option<Ending> {
        let last = self.clues.last()?;
        if last.is_win() {
            self.clues.iter().all(|clue| clue.allows(last.guess)).then_some(Ending::Solved)
        } else {
            self.is_at_limit().then_some(Ending::OutOfGuesses)
        }
    }

    pub(super) fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        match *event {
            Event::Answer(_) if self.ending().is_some() || self.is_at_limit() => {
                return Err(Refusal::GameOver);
            }
            Event::Answer(clue) => {
                self.clues.push(self.checked(clue)?);
                self.undone.clear();
            }
            Event::Correct(row, feedback) if row < self.clues.len() => {
                self.clues[row] = self.checked(Clue { feedback, ..self.clues[row] })?;
            }
            Event::Undo => {
                let clue = self.clues.pop().ok_or(Refusal::NothingToUndo { what: "answer" })?;
                self.undone.push(clue);
            }
            Event::Redo => {
                let clue = self.undone.pop().ok_or(Refusal::NothingToRedo { what: "answer" })?;
                self.clues.push(clue);
            }
            _ => return Err(Refusal::NotInThisGame),
        }
        Ok(())
    }

    fn is_at_limit(&self) -> bool {
        self.rules.guess_limit().is_some_and(|limit| self.clues.len() >= limit)
    }

    /// The clue, unless no code that the player may have in mind gives it. Counting the codes for
    /// one clue is quick enough for the drawing thread, on the largest size too.
    fn checked(&self, clue: Clue) -> Result<Clue, Refusal> {
        if clue.feedback.kind() != self.rules.feedback() {
            return Err(Refusal::NotInThisGame);
        }
        let clue = Clue { feedback: clue.feedback.marked_from_the_left(clue.guess), ..clue };
        let is_possible = match self.secret {
            Some(secret) => clue.allows(secret),
            None => Candidates::with_rules(self.rules, &[clue], &Stop::new())
                .is_ok_and(|codes| codes.count() > 0),
        };
        if is_possible { Ok(clue) } else { Err(Refusal::ImpossibleAnswer) }
    }
}
