use strum::{Display, IntoStaticStr, VariantArray};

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
