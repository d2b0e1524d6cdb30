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
    /// A guess that cannot be the secret tells more than any that can.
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
            Self::WeakSplit => "Narrow test",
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
            Self::KnownAlready => "Testing what the clues have settled brings no news.",
            Self::WeakSplit => {
                "A narrow test tells little, since many codes give it the same answer."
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

    /// What a puzzle on this idea turns on, as a phrase.
    pub(crate) fn gist(self) -> &'static str {
        match self {
            Self::Contradiction => "rule out what breaks a clue",
            Self::KnownAlready => "cross off what is settled",
            Self::WeakSplit => "test what is still open",
            Self::Probe => "test first, then win",
            Self::GuessLimit => "tell the codes apart",
        }
    }

    /// A sentence that a player can go by next time.
    pub fn rule(self) -> &'static str {
        match self {
            Self::Contradiction => "Before you play a guess, check it against each earlier answer.",
            Self::KnownAlready => "Cross off what is settled, and test only what is not.",
            Self::WeakSplit => {
                "Change more from guess to guess, and try what you have not tried yet."
            }
            Self::Probe => {
                "When the codes left are nearly alike, test their differences in one guess, even \
                 if it cannot win."
            }
            Self::GuessLimit => {
                "Near the limit, first tell the codes apart, and make the last guess one that fits."
            }
        }
    }
}
