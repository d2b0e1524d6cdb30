//! The codes of a Mastermind match, which the two hide by turns, each under a seal.

use jiff::Timestamp;

use super::act::{Foul, Mark, Seal, Secret, TurnAct};
use super::terms::{Side, Verdict};
use crate::model::{Ending, Guessing, Notes, Refusal};
use crate::rules::mastermind::{Clue, Code, Rules};

/// Without a limit on guesses, a code that is given up counts as if this were the limit.
const LIMIT_FOR_GIVING_UP: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Codes {
    pub rules: Rules,
    pub rounds: usize,
    first_maker: Side,
    hidden: Vec<HiddenCode>,
}

/// One code, and the guesses at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HiddenCode {
    pub rules: Rules,
    pub maker: Side,
    pub(super) seal: Seal,
    /// The maker's copy has it from the start, and the other once it is revealed.
    pub(super) secret: Option<Secret>,
    pub is_revealed: bool,
    pub clues: Vec<Clue>,
    /// A guess that waits for its answer.
    pub open_guess: Option<Code>,
    is_given_up: bool,
    pub notes: Notes,
    /// As in [`crate::model::MastermindPlay`].
    pub hinted: Vec<usize>,
    pub hints: u32,
    pub started: Timestamp,
    pub updated: Timestamp,
}

impl Codes {
    pub(super) fn new(rules: Rules, rounds: usize, first_maker: Side) -> Self {
        Self { rules, rounds, first_maker, hidden: Vec::new() }
    }

    /// From the first.
    pub fn hidden(&self) -> &[HiddenCode] {
        &self.hidden
    }

    /// How many codes the whole match has.
    pub fn total(&self) -> usize {
        2 * self.rounds
    }

    /// Who hides the code at this place, from 0.
    pub fn maker_of(&self, place: usize) -> Side {
        self.first_maker.after(place)
    }

    /// The code that is being broken.
    pub fn unrevealed(&self) -> Option<&HiddenCode> {
        self.hidden.last().filter(|code| !code.is_revealed)
    }

    /// The person who is waited for: a guesser, or else the next maker.
    pub(super) fn turn(&self) -> Side {
        self.unrevealed().map_or(self.maker_of(self.hidden.len()), |code| code.maker.other())
    }

    pub fn points(&self) -> [usize; 2] {
        Side::BOTH.map(|side| {
            let own = self.hidden.iter().filter(|code| code.maker == side);
            own.filter_map(HiddenCode::points).sum()
        })
    }

    pub(super) fn verdict(&self) -> Option<Verdict> {
        let last = self.hidden.get(self.total() - 1)?;
        last.points().map(|_| Verdict::by_points(self.points()))
    }

    /// The move that the maker's copy makes by itself, if it is the one that has the secret.
    pub(super) fn owed_move(&self, is_conceded: bool) -> Option<(Side, TurnAct)> {
        let code = self.unrevealed()?;
        let secret = code.secret?;
        if is_conceded || code.ending().is_some() {
            return Some((code.maker, TurnAct::Reveal(secret)));
        }
        Some((code.maker, TurnAct::Answer(self.rules.answer(secret.code, code.open_guess?))))
    }

    pub(super) fn play(
        &mut self,
        by: Side,
        turn: TurnAct,
        is_conceded: bool,
        at: Timestamp,
    ) -> Result<(), Foul> {
        if let TurnAct::Hide(seal) = turn {
            return self.hide(by, seal, at);
        }
        let code = self.hidden.last_mut().ok_or(Foul::OutOfTurn)?;
        if by == code.maker {
            code.take_from_maker(turn, is_conceded)?;
        } else {
            code.take_from_guesser(turn)?;
        }
        code.updated = at;
        Ok(())
    }

    fn hide(&mut self, by: Side, seal: Seal, at: Timestamp) -> Result<(), Foul> {
        if self.verdict().is_some() {
            return Err(Refusal::GameOver.into());
        }
        let is_last_done = self.hidden.last().is_none_or(|last| last.points().is_some());
        if by != self.maker_of(self.hidden.len()) || !is_last_done {
            return Err(Foul::OutOfTurn);
        }
        self.hidden.push(HiddenCode {
            rules: self.rules,
            maker: by,
            seal,
            secret: None,
            is_revealed: false,
            clues: Vec::new(),
            open_guess: None,
            is_given_up: false,
            notes: Notes::default(),
            hinted: Vec::new(),
            hints: 0,
            started: at,
            updated: at,
        });
        Ok(())
    }

    pub(super) fn mark(&mut self, mark: Mark) -> Result<(), Refusal> {
        let code = self.hidden.last_mut().filter(|it| !it.is_revealed).ok_or(Refusal::GameOver)?;
        match mark {
            Mark::Keep(secret) if secret.seal() == code.seal => code.secret = Some(secret),
            Mark::CrossOff(color, slot) => code.notes.cross_off(code.rules.size(), color, slot)?,
            Mark::Hint => {
                code.hints += 1;
                if !code.guessing().is_next_guess_hinted() {
                    code.hinted.push(code.clues.len());
                }
            }
            _ => return Err(Refusal::NotInThisGame),
        }
        Ok(())
    }
}

impl HiddenCode {
    /// The code, if this copy has it.
    pub fn known_code(&self) -> Option<Code> {
        self.secret.map(|secret| secret.code)
    }

    /// What the guesser may see.
    pub fn guessing(&self) -> Guessing<'_> {
        Guessing {
            rules: self.rules,
            clues: &self.clues,
            is_against_evil: false,
            open_guess: self.open_guess,
            notes: self.notes,
            hinted: &self.hinted,
            ending: self.ending().or(self.is_revealed.then_some(Ending::GivenUp)),
            revealed: self.known_code().filter(|_| self.is_revealed),
        }
    }

    /// What its maker scores: a point for each guess, and one over the limit if it stays unbroken.
    /// There is none until the answers have been checked, or if the match was conceded before.
    pub fn points(&self) -> Option<usize> {
        let guesses = self.clues.len();
        let limit = self.rules.guess_limit().unwrap_or(LIMIT_FOR_GIVING_UP.max(guesses));
        let ending = self.ending().filter(|_| self.is_revealed)?;
        Some(if ending == Ending::Solved { guesses } else { limit + 1 })
    }

    fn ending(&self) -> Option<Ending> {
        if self.clues.last().is_some_and(Clue::is_win) {
            Some(Ending::Solved)
        } else if Some(self.clues.len()) == self.rules.guess_limit() {
            Some(Ending::OutOfGuesses)
        } else {
            self.is_given_up.then_some(Ending::GivenUp)
        }
    }

    fn take_from_guesser(&mut self, turn: TurnAct) -> Result<(), Foul> {
        if self.ending().is_some() || self.open_guess.is_some() {
            return Err(Foul::OutOfTurn);
        }
        match turn {
            // It crossed the maker's resignation on the way, and gets no answer.
            TurnAct::Guess(_) if self.is_revealed => {}
            TurnAct::Guess(_) if !Rules::GUESS_LIMITS.contains(&(self.clues.len() + 1)) => {
                return Err(Refusal::TooManyGuesses.into());
            }
            TurnAct::Guess(guess) => self.open_guess = Some(guess),
            TurnAct::GiveUp => self.is_given_up = true,
            _ => return Err(Foul::OutOfTurn),
        }
        Ok(())
    }

    fn take_from_maker(&mut self, turn: TurnAct, is_conceded: bool) -> Result<(), Foul> {
        let may_reveal = !self.is_revealed && (is_conceded || self.ending().is_some());
        match (turn, self.open_guess) {
            (TurnAct::Answer(feedback), Some(guess)) => self.clues.push(Clue { guess, feedback }),
            (TurnAct::Reveal(secret), _) if may_reveal => {
                self.check(secret)?;
                self.secret = Some(secret);
                self.is_revealed = true;
            }
            _ => return Err(Foul::OutOfTurn),
        }
        self.open_guess = None;
        Ok(())
    }

    /// Holds the maker to the seal, and to every answer.
    fn check(&self, secret: Secret) -> Result<(), Foul> {
        if secret.seal() != self.seal {
            return Err(Foul::SwappedCode);
        }
        let code = secret.code;
        match self.clues.iter().zip(1..).find(|(clue, _)| !clue.allows(code)) {
            Some((&Clue { guess, feedback: given }, number)) => {
                let truth = self.rules.answer(code, guess);
                let code = self.rules.on_screen().names().in_brief(code);
                Err(Foul::FalseAnswer { number, given, code, truth })
            }
            None => Ok(()),
        }
    }
}
