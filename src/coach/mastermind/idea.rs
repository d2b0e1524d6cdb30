//! The ideas that reviews, lessons and puzzles share.

use strum::{Display, IntoStaticStr, VariantArray};

/// What a guess turns on. A review names one for a weak guess, and for a good one that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Idea {
    /// The guess breaks a clue, and gains nothing by it.
    Contradiction,
    /// It tests what the clues had settled.
    KnownAlready,
    /// Too many codes would give it the same answer.
    WeakSplit,
    /// A guess that cannot be the secret was needed, or was wasted.
    Probe,
    /// Few guesses were left.
    GuessLimit,
}

impl Idea {
    /// Every idea.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// The name for programs: `known-already`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The name for people: `Known already`.
    pub fn title(self) -> &'static str {
        match self {
            Self::Contradiction => "Contradiction",
            Self::KnownAlready => "Known already",
            Self::WeakSplit => "Weak split",
            Self::Probe => "Probe",
            Self::GuessLimit => "Guess limit",
        }
    }

    /// A sentence on what it means.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Contradiction => {
                "A contradiction is a guess that an earlier answer rules out, so it cannot win."
            }
            Self::KnownAlready => "A peg that tests what the clues have settled brings no news.",
            Self::WeakSplit => {
                "A guess splits the codes by the answers they would give, and a weak split leaves \
                 many together."
            }
            Self::Probe => {
                "A probe is a guess that cannot be the secret, made to tell the possible codes \
                 apart."
            }
            Self::GuessLimit => {
                "With few guesses left, finishing in time counts for more than finishing early."
            }
        }
    }

    /// A sentence that a player can go by next time.
    pub fn rule(self) -> &'static str {
        match self {
            Self::Contradiction => {
                "Pretend that your guess is the secret, and check that each row gets its answer."
            }
            Self::KnownAlready => "Cross off what is settled, and spend each peg on what is not.",
            Self::WeakSplit => "Choose a guess that the possible codes answer in many ways.",
            Self::Probe => "Probe only when no code that fits tells the others apart as well.",
            Self::GuessLimit => {
                "Near the limit, first tell the codes apart, and make the last guess one that fits."
            }
        }
    }
}
