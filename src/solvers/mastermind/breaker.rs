use rand::RngExt;

use super::candidates::Candidates;
use super::error::SolveError;
use super::limit::GuessesLeft;
use super::strategy::Strategy;
use crate::rules::mastermind::{Clue, Code};
use crate::rules::{SeededRng, seeded_rng};
use crate::solvers::Stop;

/// How well the computer breaks a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// Like a beginner: opens with two colors, minds the last answer, and overlooks older ones,
    /// except for the last guess that the limit allows.
    Casual,
    /// Like a careful player: any code that fits every answer.
    Careful,
    /// [`Strategy::Best`].
    Expert,
}

impl Strength {
    /// Every strength, the weakest first.
    pub const ALL: &'static [Self] = &[Self::Casual, Self::Careful, Self::Expert];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Casual => "casual",
            Self::Careful => "careful",
            Self::Expert => "expert",
        }
    }
}

impl Candidates {
    /// The computer's next guess. The same clues and seed give the same guess, and one seed serves
    /// for a whole game. No strength repeats a guess that has lost.
    pub fn breaker_guess(
        &self,
        strength: Strength,
        seed: u64,
        stop: &Stop,
    ) -> Result<Code, SolveError> {
        let turn = self.clues().len() as u64;
        let rng = &mut seeded_rng(seed ^ turn.rotate_right(16));
        let fitting = self.random(rng).ok_or(SolveError::NoCodeFits)?;
        match strength {
            Strength::Casual if self.guesses_left() == GuessesLeft::ONE => Ok(fitting),
            Strength::Casual => Ok(self.casual_guess(rng, stop)?.unwrap_or(fitting)),
            Strength::Careful => Ok(fitting),
            Strength::Expert => Ok(self.suggest(Strategy::Best, stop)?.guess),
        }
    }

    fn casual_guess(&self, rng: &mut SeededRng, stop: &Stop) -> Result<Option<Code>, SolveError> {
        let size = self.size();
        let Some((&last, older)) = self.clues().split_last() else {
            let drawn = size.random_code(rng);
            let two_blocks = (0..size.pegs()).map(|slot| drawn.colors()[2 * slot / size.pegs()]);
            return Ok(size.code(&two_blocks.collect::<Vec<_>>()).ok());
        };
        let mut minded: Vec<Clue> =
            older.iter().copied().filter(|_| rng.random_ratio(3, 5)).collect();
        minded.push(last);
        let guess = Candidates::with_rules(self.rules(), &minded, stop)?.random(rng);
        Ok(guess.filter(|&guess| self.clues().iter().all(|clue| clue.guess != guess)))
    }
}
