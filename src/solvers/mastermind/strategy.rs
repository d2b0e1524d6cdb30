//! The ways to choose a guess: the solver's strategies, and the computer's strengths as a player.

use std::str::FromStr;

use rand::RngExt;
use strum::{Display, IntoStaticStr, VariantArray};

use super::candidates::Candidates;
use super::error::SolveError;
use super::measure::Measure;
use super::plan::GuessesLeft;
use crate::rules::mastermind::{Clue, Code};
use crate::rules::words::{listed, quoted};
use crate::rules::{SeededRng, seeded_rng};
use crate::solvers::Stop;

/// A way to choose the next guess.
///
/// All but `Simple` may choose any legal code, possible or not. Except in `Best`, ties go to a code
/// that is still possible, and then to the lowest in color order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Strategy {
    /// The lowest possible code.
    Simple,
    /// The smallest largest part (Knuth).
    Minimax,
    /// The most parts (Kooi).
    Parts,
    /// The least sum of squared part sizes (Irving).
    Expected,
    /// The most information.
    Entropy,
    /// The best chance of finishing in time, and then the fewest guesses on average, proven. Only
    /// for the smaller sizes.
    Optimal,
    /// Optimal where that is quick, and otherwise the strongest search that fits a hint's budget.
    #[default]
    Best,
}

/// A name that no strategy has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a strategy: use {}", quoted(.0), listed(Strategy::ALL, "or"))]
pub struct UnknownStrategy(String);

impl Strategy {
    /// Every strategy.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it can choose a guess under per-peg feedback.
    pub const fn plays_per_peg(self) -> bool {
        matches!(self, Self::Best | Self::Simple)
    }

    /// What the strategy minimizes, if it looks no further than the next answer.
    pub(super) fn measure(self) -> Option<Measure> {
        match self {
            Self::Minimax => Some(Measure::Largest),
            Self::Parts => Some(Measure::Parts),
            Self::Expected => Some(Measure::Pairs),
            Self::Entropy => Some(Measure::Entropy),
            Self::Simple | Self::Optimal | Self::Best => None,
        }
    }
}

impl FromStr for Strategy {
    type Err = UnknownStrategy;

    fn from_str(name: &str) -> Result<Self, UnknownStrategy> {
        let found = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| UnknownStrategy(name.to_owned()))
    }
}

/// How well the computer breaks a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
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
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        self.into()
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
