use std::fmt;

use super::Color;
use crate::rules::words::{listed, quoted};

/// The length of the longest code.
pub(super) const MAX_PEGS: usize = 8;

/// A row of pegs: a secret or a guess. [`Size::code`](super::Size::code) and
/// [`Rules::parse_code`](super::Rules::parse_code) make one.
///
/// Codes sort in color order, first slot first, and display as letters: `rrbg`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    slots: [Color; MAX_PEGS],
    pegs: u8,
}

/// Why some pegs are not a code of this game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// A word names no color.
    #[error("{} is not a color: use {}", quoted(.word), palette(*.colors))]
    UnknownColor {
        /// What was written.
        word: String,
        /// How many colors the game has.
        colors: usize,
    },
    /// The game has fewer colors.
    #[error("{color} is not in this game: use {}", palette(*.colors))]
    ColorNotInGame {
        /// The color that was asked for.
        color: Color,
        /// How many colors the game has.
        colors: usize,
    },
    /// Too few or too many pegs.
    #[error("a code has {expected} pegs, not {found}")]
    WrongLength {
        /// The game's number of pegs.
        expected: usize,
        /// The number given.
        found: usize,
    },
    /// A color stands twice where repeats are off.
    #[error("{0} is repeated: in this game each color is used at most once")]
    Repeated(Color),
}

fn palette(colors: usize) -> String {
    listed(Color::ALL.iter().take(colors), "or")
}

impl Code {
    /// The caller vouches that `colors` are a legal code.
    pub(crate) fn from_legal(colors: &[Color]) -> Self {
        let mut slots = [Color::Red; MAX_PEGS];
        slots[..colors.len()].copy_from_slice(colors);
        Self { slots, pegs: colors.len() as u8 }
    }

    /// The pegs from left to right.
    pub fn colors(&self) -> &[Color] {
        &self.slots[..usize::from(self.pegs)]
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.colors().iter().map(|color| color.letter()).collect::<String>())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}
