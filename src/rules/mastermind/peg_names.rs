use itertools::Itertools;

use super::{Clue, Code, Color, OwnPalette};

/// What a game's pegs are called, wherever a person reads or types them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum PegNames {
    Colors,
    /// The digits that also enter the colors.
    Digits,
    Own(OwnPalette),
}

impl PegNames {
    /// `color` or `digit`.
    pub fn noun(&self) -> &'static str {
        if *self == Self::Digits { "digit" } else { "color" }
    }

    /// `red`, `1` or `pink`.
    pub fn name(&self, color: Color) -> String {
        match self {
            Self::Colors => color.name().to_owned(),
            Self::Digits => color.digit().to_string(),
            Self::Own(palette) => match palette.names().nth(color.index()) {
                Some(name) => name.to_owned(),
                None => format!("color {}", color.index() + 1),
            },
        }
    }

    /// The one character that enters a color: a letter in lower case, or else its digit.
    pub fn key(&self, color: Color) -> char {
        match self {
            Self::Colors => color.letter(),
            Self::Digits => color.digit(),
            Self::Own(palette) => palette.letter(color).unwrap_or(color.digit()),
        }
    }

    /// The same as it stands on the peg.
    pub fn symbol(&self, color: Color) -> char {
        let key = self.key(color);
        key.to_uppercase().exactly_one().unwrap_or(key)
    }

    /// A code as one word that can be read back: `rrbg`, `1123` or `pink,pink,black,white`.
    pub fn code(&self, code: Code) -> String {
        match self {
            Self::Own(_) => self.joined(code, ","),
            _ => code.colors().iter().map(|&color| self.key(color)).collect(),
        }
    }

    /// `rrbg=1,2`, with the guess as [`PegNames::code`] writes it.
    pub fn clue(&self, clue: Clue) -> String {
        format!("{}={}", self.code(clue.guess), clue.feedback)
    }

    /// A code as it is read aloud: `red red blue green`, `1123`.
    pub fn in_full(&self, code: Code) -> String {
        self.joined(code, if *self == Self::Digits { "" } else { " " })
    }

    /// A code within a sentence. The letters of an own palette would mean little there.
    pub fn in_brief(&self, code: Code) -> String {
        if let Self::Own(_) = self { self.in_full(code) } else { self.code(code) }
    }

    fn joined(&self, code: Code, separator: &str) -> String {
        code.colors().iter().map(|&color| self.name(color)).join(separator)
    }
}
