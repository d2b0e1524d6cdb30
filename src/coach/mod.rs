//! Hints, reviews and puzzles: what the solvers know, put in words.

pub mod connect_four;
pub mod mastermind;

use std::fmt;

/// How good a move or a guess was. Each game's review states its thresholds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Nothing was better.
    Best,
    /// Nearly as good as the best.
    Good,
    /// Clearly weaker than the best.
    Inaccuracy,
    /// It gave up much.
    Mistake,
    /// It gave up the most that a move can.
    Blunder,
    /// The search proved too little to say.
    Unknown,
}

impl Grade {
    /// The grade as one lower-case word.
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
            Self::Unknown => "unknown",
        }
    }

    /// Whether this is an inaccuracy, a mistake or a blunder.
    pub fn is_fault(self) -> bool {
        matches!(self, Self::Inaccuracy | Self::Mistake | Self::Blunder)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
