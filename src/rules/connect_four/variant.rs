//! The variants, and the rules that a variant and a board make together.

use std::fmt;
use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use super::{Size, SizeError};
use crate::rules::words::quoted;

/// A way to play. It displays as its name, such as `PopOut` or `Connect 5`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray,
)]
#[non_exhaustive]
pub enum Variant {
    /// Four in a row.
    #[default]
    #[strum(serialize = "Connect Four")]
    Standard,
    /// Four in a row, and a player may pop a disc of their own out of the bottom row.
    PopOut,
    /// Five in a row.
    #[strum(serialize = "Connect 5")]
    Connect5,
    /// Six in a row.
    #[strum(serialize = "Connect 6")]
    Connect6,
    /// Three in a row.
    #[strum(serialize = "Connect 3")]
    Connect3,
}

/// A board and the way to play on it, written `7x6`, `7x6 PopOut` or `9x6 Connect 5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    variant: Variant,
}

/// Why there are no such rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There is no such board.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The words after the size name no variant.
    #[error("{} is not a way to play: write PopOut, or Connect 3, 5 or 6", quoted(.0))]
    NoSuchVariant(String),
    /// The board is too small for the line.
    #[error("a line of {length} does not fit on {size}: take {length} columns or rows, or more")]
    NoRoom {
        /// The board.
        size: Size,
        /// The discs in a winning line.
        length: usize,
    },
}

impl Variant {
    /// The most discs that a winning line needs.
    pub(crate) const LONGEST_LINE: usize = 6;

    /// Every variant, the standard game first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// The game without pops that is won by so many discs in a row.
    pub fn with_line(length: usize) -> Option<Self> {
        Self::all().find(|variant| variant.line_length() == length)
    }

    /// How many discs in a row win.
    pub const fn line_length(self) -> usize {
        match self {
            Self::Connect3 => 3,
            Self::Standard | Self::PopOut => 4,
            Self::Connect5 => 5,
            Self::Connect6 => 6,
        }
    }

    /// What the game is called.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its name as one word, for files and scripts: `popout`, `connect5`.
    pub(crate) fn word(self) -> String {
        self.name().replace(' ', "").to_lowercase()
    }

    /// The length of a line as a word: `four`.
    pub(crate) const fn line_word(self) -> &'static str {
        ["three", "four", "five", "six"][self.line_length() - 3]
    }
}

/// Reads a name in any case, with or without a space or a dash in it.
impl FromStr for Variant {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let word = text.trim().replace([' ', '-'], "").to_lowercase();
        let named = Self::all().find(|variant| variant.word() == word);
        named.ok_or_else(|| RulesError::NoSuchVariant(text.trim().to_owned()))
    }
}

impl Rules {
    /// Four in a row on 7x6.
    pub const STANDARD: Self = Self::plain(Size::STANDARD);

    /// Four in a row on a board of `size`.
    pub const fn plain(size: Size) -> Self {
        Self { size, variant: Variant::Standard }
    }

    /// `variant` on a board whose longer side has room for its line.
    pub fn new(size: Size, variant: Variant) -> Result<Self, RulesError> {
        let length = variant.line_length();
        if size.width().max(size.height()) < length {
            return Err(RulesError::NoRoom { size, length });
        }
        Ok(Self { size, variant })
    }

    /// The board.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The way to play on it.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// How many discs in a row win.
    pub const fn line_length(self) -> usize {
        self.variant.line_length()
    }

    /// Whether discs may be popped.
    pub const fn has_pops(self) -> bool {
        matches!(self.variant, Variant::PopOut)
    }
}

impl From<Size> for Rules {
    fn from(size: Size) -> Self {
        Self::plain(size)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.variant {
            Variant::Standard => self.size.fmt(f),
            variant => write!(f, "{} {variant}", self.size),
        }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let starts_a_name = |c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X');
        match text.find(starts_a_name) {
            Some(start) => Self::new(text[..start].parse()?, text[start..].parse()?),
            None => Ok(Self::plain(text.parse()?)),
        }
    }
}
