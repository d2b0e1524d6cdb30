use std::fmt;

/// A peg's color. A game of N colors uses the first N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

const NAMES: [&str; 10] =
    ["red", "blue", "green", "yellow", "orange", "purple", "cyan", "white", "magenta", "silver"];

impl Color {
    /// Every color, in order.
    pub const ALL: [Self; 10] = [
        Self::Red,
        Self::Blue,
        Self::Green,
        Self::Yellow,
        Self::Orange,
        Self::Purple,
        Self::Cyan,
        Self::White,
        Self::Magenta,
        Self::Silver,
    ];

    /// The place in [`Color::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// The name's first letter, which no other color has.
    pub const fn letter(self) -> char {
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

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
