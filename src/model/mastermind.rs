//! Games of Mastermind, whether a person or the computer guesses.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Ending, Event, Refusal, Seat};
use crate::coach::mastermind as coach;
use crate::rules::mastermind::{Clue, Code, Color, Game, GuessError, Outcome, Rules, Size};
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, Strength};

/// One game, with its secret and all that the guesser has done.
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

    /// A game against a secret drawn at random.
    pub fn solo(rules: Rules, rng: &mut impl Rng) -> Self {
        let game = Game::new(rules, rules.size().random_code(rng));
        Self::new(game.expect("the secret has the game's size"), Maker::Computer)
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

    /// Whether the guesser is the player whose record this is.
    pub fn is_own(&self) -> bool {
        let guesses = |players: &Players| players.guesser.is_own_beside(&players.maker);
        self.maker != Maker::Person || self.players.as_ref().is_some_and(guesses)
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
    /// See [`MastermindPlay::hinted`].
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

    /// Toggles `color`, unless the game lacks it or the slot.
    pub(super) fn cross_off(
        &mut self,
        size: Size,
        color: Color,
        slot: Option<usize>,
    ) -> Result<(), Refusal> {
        if !size.palette().contains(&color) || slot.is_some_and(|slot| slot >= size.pegs()) {
            return Err(Refusal::NotInThisGame);
        }
        self.toggle(size, color, slot);
        Ok(())
    }

    /// The colors to toggle, each for one slot or for all, so that these notes have what is
    /// `reasoned`. A color that is known to be in a slot is brought back there.
    pub fn toggles_for(&self, reasoned: coach::Notes) -> Vec<(Color, Option<usize>)> {
        let size = reasoned.size();
        let mut toggles = Vec::new();
        for &color in size.palette() {
            if *reasoned.pegs_of(color).end() == 0 {
                toggles.extend((!self.is_crossed(size, color, None)).then_some((color, None)));
                continue;
            }
            let is_amiss = |&slot: &usize| match self.is_crossed(size, color, Some(slot)) {
                true => reasoned.colors_in(slot).eq([color]),
                false => !reasoned.allows(slot, color),
            };
            toggles.extend((0..size.pegs()).filter(is_amiss).map(|slot| (color, Some(slot))));
        }
        toggles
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
