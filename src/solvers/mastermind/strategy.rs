//! The ways to choose a guess: the solver's strategies, and the computer's strengths as a player.

use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use super::measure::Measure;
use crate::rules::words::{listed, quoted};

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
