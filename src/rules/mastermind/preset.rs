use std::ops::RangeInclusive;

use super::{RulesError, Size};

/// A game's codes, and how many guesses it allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    guess_limit: Option<usize>,
}

impl Rules {
    /// The limits on guesses that a game may have.
    pub const GUESS_LIMITS: RangeInclusive<usize> = 1..=99;

    /// Rules with a limit on guesses, or `None` to guess until the code is solved.
    pub fn new(size: Size, guess_limit: Option<usize>) -> Result<Self, RulesError> {
        match guess_limit {
            Some(limit) if !Self::GUESS_LIMITS.contains(&limit) => Err(RulesError::Guesses(limit)),
            _ => Ok(Self { size, guess_limit }),
        }
    }

    pub(crate) const fn unlimited(size: Size) -> Self {
        Self { size, guess_limit: None }
    }

    /// Which codes there are.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The most guesses allowed, if there is a limit.
    pub const fn guess_limit(self) -> Option<usize> {
        self.guess_limit
    }

    /// The preset with exactly these rules.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.rules() == self)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::Starter.rules()
    }
}

/// A well-known set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// 4 pegs, 4 colors, unlimited guesses.
    Starter,
    /// 4 pegs, 6 colors, 10 guesses.
    Classic,
    /// 5 pegs, 8 colors, 12 guesses.
    Super,
    /// Bulls and Cows: 4 pegs, 10 colors, 10 guesses, no repeats.
    Bulls,
}

impl Preset {
    /// Every preset.
    pub const ALL: &'static [Self] = &[Self::Starter, Self::Classic, Self::Super, Self::Bulls];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Starter => "starter",
            Self::Classic => "classic",
            Self::Super => "super",
            Self::Bulls => "bulls",
        }
    }

    /// The preset's rules.
    pub fn rules(self) -> Rules {
        let (pegs, colors, repeats, guess_limit) = match self {
            Self::Starter => (4, 4, true, None),
            Self::Classic => (4, 6, true, Some(10)),
            Self::Super => (5, 8, true, Some(12)),
            Self::Bulls => (4, 10, false, Some(10)),
        };
        Rules { size: Size::new(pegs, colors, repeats).expect("presets are legal"), guess_limit }
    }
}
