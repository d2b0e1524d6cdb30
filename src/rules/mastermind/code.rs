//! Colors, the codes that are made of them, and which codes a game has.

use std::fmt;
use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::rules::words::{listed, quoted};

/// A peg's color. A game of N colors uses the first N.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Color {
    Red,
    Blue,
    Green,
    Yellow,
    Orange,
    Purple,
    Cyan,
    White,
    Magenta,
    Silver,
}

impl Color {
    /// Every color, in order.
    pub const ALL: [Self; 10] = *Self::VARIANTS.first_chunk().unwrap();

    /// The place in [`Color::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The name's first letter, which no other color has.
    pub fn letter(self) -> char {
        self.name().as_bytes()[0] as char
    }

    /// The color's number as one digit: `1` for the first and `0` for the tenth.
    pub const fn digit(self) -> char {
        b"1234567890"[self.index()] as char
    }

    /// The color with this letter, in either case, or this digit.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = symbol.to_ascii_lowercase();
        Self::ALL.into_iter().find(|color| color.letter() == symbol || color.digit() == symbol)
    }
}

/// The length of the longest code.
const MAX_PEGS: usize = 8;

/// A row of pegs: a secret or a guess. [`Size::code`] and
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

/// Which codes there are: how many pegs, how many colors, and whether a color may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pegs: u8,
    colors: u8,
    repeats: bool,
}

/// Why there is no such game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// Too few or too many pegs.
    #[error("a code has 2 to 8 pegs, not {0}")]
    Pegs(usize),
    /// Too few or too many colors.
    #[error("a game has 2 to 10 colors, not {0}")]
    Colors(usize),
    /// Without repeats, each peg needs a color of its own.
    #[error("without repeats, {pegs} pegs need at least {pegs} colors, not {colors}")]
    TooFewColors {
        /// The number of pegs.
        pegs: usize,
        /// The number of colors.
        colors: usize,
    },
    /// The limit on guesses is out of range.
    #[error("a game allows 1 to 99 guesses or is unlimited, not {0}")]
    Guesses(usize),
}

impl Size {
    pub(crate) const MAX_PEGS: usize = MAX_PEGS;
    /// The numbers of pegs that a code may have.
    pub const PEGS: RangeInclusive<usize> = 2..=Self::MAX_PEGS;
    /// The numbers of colors that a game may have.
    pub const COLORS: RangeInclusive<usize> = 2..=Color::ALL.len();

    /// Codes of `pegs` pegs in the first `colors` colors. Without `repeats`, neither the secret
    /// nor a guess may use a color twice.
    pub fn new(pegs: usize, colors: usize, repeats: bool) -> Result<Self, RulesError> {
        if !Self::PEGS.contains(&pegs) {
            Err(RulesError::Pegs(pegs))
        } else if !Self::COLORS.contains(&colors) {
            Err(RulesError::Colors(colors))
        } else if !repeats && colors < pegs {
            Err(RulesError::TooFewColors { pegs, colors })
        } else {
            Ok(Self { pegs: pegs as u8, colors: colors as u8, repeats })
        }
    }

    /// The number of pegs in a code.
    pub const fn pegs(self) -> usize {
        self.pegs as usize
    }

    /// The number of colors.
    pub const fn colors(self) -> usize {
        self.colors as usize
    }

    /// Whether a code may use a color more than once.
    pub const fn repeats(self) -> bool {
        self.repeats
    }

    /// The game's colors, in order.
    pub fn palette(self) -> &'static [Color] {
        &Color::ALL[..self.colors()]
    }

    /// The code with these pegs, if it is legal.
    pub fn code(self, pegs: &[Color]) -> Result<Code, CodeError> {
        if let Some(&color) = pegs.iter().find(|color| color.index() >= self.colors()) {
            return Err(CodeError::ColorNotInGame { color, colors: self.colors() });
        }
        if pegs.len() != self.pegs() {
            return Err(CodeError::WrongLength { expected: self.pegs(), found: pegs.len() });
        }
        if !self.repeats
            && let Some(slot) = (1..pegs.len()).find(|&slot| pegs[..slot].contains(&pegs[slot]))
        {
            return Err(CodeError::Repeated(pegs[slot]));
        }
        Ok(Code::from_legal(pegs))
    }

    /// How many codes there are.
    pub fn code_count(self) -> u32 {
        (0..self.pegs()).map(|slot| self.choices_for(slot)).product()
    }

    /// Every code, in color order.
    pub fn codes(self) -> impl ExactSizeIterator<Item = Code> + Clone {
        (0..self.code_count()).map(move |rank| self.code_at(rank))
    }

    /// A code drawn so that each is equally likely.
    pub fn random_code<R: Rng + ?Sized>(self, rng: &mut R) -> Code {
        self.code_at(rng.random_range(0..self.code_count()))
    }

    /// How many colors `slot` can take once those to its left are filled.
    fn choices_for(self, slot: usize) -> u32 {
        let used_up = if self.repeats { 0 } else { slot };
        (self.colors() - used_up) as u32
    }

    /// The code with `rank` others before it in color order.
    pub(crate) fn code_at(self, mut rank: u32) -> Code {
        // The rank is a number with a digit for each slot: its choice among the available colors.
        let mut choices = [0; Self::MAX_PEGS];
        for slot in (0..self.pegs()).rev() {
            choices[slot] = (rank % self.choices_for(slot)) as usize;
            rank /= self.choices_for(slot);
        }
        let mut available = Color::ALL;
        let pegs = choices.map(|choice| {
            let color = available[choice];
            if !self.repeats {
                // Moves the color to the end, out of reach of later choices.
                available[choice..].rotate_left(1);
            }
            color
        });
        Code::from_legal(&pegs[..self.pegs()])
    }
}
