use super::{Ending, Event, Refusal};
use crate::rules::mastermind::{Color, Game, Outcome, Size};

/// A game of Mastermind in which a person guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MastermindPlay {
    pub game: Game,
    pub maker: Maker,
    pub notes: Notes,
    /// The places, in order and from 0, of the guesses for which a hint was asked. The last may be
    /// that of a guess which is yet to be made.
    pub hinted: Vec<usize>,
}

/// Who chose a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maker {
    Computer,
    Person,
}

impl MastermindPlay {
    pub fn new(game: Game, maker: Maker) -> Self {
        Self { game, maker, notes: Notes::default(), hinted: Vec::new() }
    }

    pub fn is_next_guess_hinted(&self) -> bool {
        self.hinted.last() == Some(&self.game.clues().len())
    }

    /// Marks the next guess as made with a hint.
    pub(super) fn note_hint(&mut self) {
        if !self.is_next_guess_hinted() {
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
            Event::Guess(guess) => _ = self.game.guess(guess)?,
            Event::CrossOff(color, slot)
                if size.palette().contains(&color)
                    && slot.is_none_or(|slot| slot < size.pegs()) =>
            {
                self.notes.toggle(size, color, slot);
            }
            _ => return Err(Refusal::NotInThisGame),
        }
        Ok(())
    }
}

/// The colors crossed off for each slot, as a note to self. Slots count from 0, and `None` in place
/// of one means all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes([[bool; Color::ALL.len()]; Size::MAX_PEGS]);

impl Notes {
    pub fn is_crossed(&self, size: Size, color: Color, slot: Option<usize>) -> bool {
        slots(size, slot).all(|slot| self.0[slot][color.index()])
    }

    /// The colors crossed off for `slot`, in order.
    pub fn crossed(&self, slot: usize) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().filter(move |color| self.0[slot][color.index()])
    }

    /// Crosses `color` off, or brings it back if it already was.
    pub fn toggle(&mut self, size: Size, color: Color, slot: Option<usize>) {
        let was_crossed = self.is_crossed(size, color, slot);
        for slot in slots(size, slot) {
            self.0[slot][color.index()] = !was_crossed;
        }
    }
}

fn slots(size: Size, slot: Option<usize>) -> std::ops::Range<usize> {
    slot.map_or(0..size.pegs(), |slot| slot..slot + 1)
}
