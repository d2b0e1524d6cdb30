use serde::{Deserialize, Serialize};

use super::{Ending, Event, Guessing, Notes, Refusal, Seat};
use crate::rules::mastermind::{Code, Game, GuessError, Outcome, Rules};
use crate::solvers::Stop;
use crate::solvers::mastermind::Candidates;

/// A game of Mastermind in which a person guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MastermindPlay {
    pub game: Game,
    pub maker: Maker,
    pub notes: Notes,
    /// The places, in order and from 0, of the guesses for which a hint was asked. The last may be
    /// that of a guess which is yet to be made.
    pub hinted: Vec<usize>,
    /// Only a game from a match has them.
    pub players: Option<Players>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    pub maker: Seat,
    pub guesser: Seat,
}

/// Who chose a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Maker {
    Computer,
    Person,
    /// The computer, which chooses none. The game's secret is only a stand-in that fits the clues,
    /// and another takes its place with each guess.
    Evil,
}

impl MastermindPlay {
    pub fn new(game: Game, maker: Maker) -> Self {
        Self { game, maker, notes: Notes::default(), hinted: Vec::new(), players: None }
    }

    pub fn against_evil(rules: Rules) -> Self {
        let game = Game::new(rules, rules.size().code_at(0)).expect("the code has the game's size");
        Self::new(game, Maker::Evil)
    }

    /// What the guesser may see, if the game has this `ending`.
    pub fn guessing(&self, ending: Option<Ending>) -> Guessing<'_> {
        let ending = ending.filter(|&ending| ending != Ending::Abandoned);
        Guessing {
            rules: self.game.rules(),
            clues: self.game.clues(),
            is_against_evil: self.maker == Maker::Evil,
            open_guess: None,
            notes: self.notes,
            hinted: &self.hinted,
            ending,
            revealed: ending.map(|_| self.game.secret()),
        }
    }

    /// Whether the guesser is the one person at this keyboard.
    pub fn is_own(&self) -> bool {
        let is_against_a_friend = |players: &Players| !players.maker.is_here();
        self.maker != Maker::Person || self.players.as_ref().is_some_and(is_against_a_friend)
    }

    /// Marks the next guess as made with a hint.
    pub(super) fn note_hint(&mut self) {
        if !self.guessing(None).is_next_guess_hinted() {
            self.hinted.push(self.game.clues().len());
        }
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        match self.game.outcome() {
            Outcome::InProgress => None,
            Outcome::Solved => Some(Ending::Solved),
            Outcome::OutOfGuesses => Some(Ending::OutOfGuesses),
        }
    }

    pub(super) fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        let size = self.game.rules().size();
        match *event {
            Event::Undo | Event::Redo => return Err(Refusal::AnswerSeen),
            _ if self.ending().is_some() => return Err(Refusal::GameOver),
            Event::Guess(guess) => self.guess(guess)?,
            Event::CrossOff(color, slot) => self.notes.cross_off(size, color, slot)?,
            _ => return Err(Refusal::NotInThisGame),
        }
        Ok(())
    }

    /// The evil codemaker's search has a budget that is small enough for the drawing thread.
    fn guess(&mut self, guess: Code) -> Result<(), GuessError> {
        if self.maker == Maker::Evil {
            let rules = self.game.rules();
            let guess = rules.size().code(guess.colors())?;
            let stop = &Stop::new();
            let stand_in = Candidates::with_rules(rules, self.game.clues(), stop)
                .and_then(|codes| codes.evil_stand_in(guess, stop));
            self.game
                .swap_secret(stand_in.expect("the last stand-in fits, and nothing stops this"));
        }
        self.game.guess(guess).map(drop)
    }
}
