//! The settings, and the TOML file that people may also edit.

mod file;
mod key;

pub use file::Mistake;
pub(super) use file::{edited, load, read_text};

use super::Name;

/// What the settings screen changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The first and the second player's names.
    pub names: [Option<Name>; 2],
    /// The colors.
    pub theme: ThemeChoice,
    /// Red and yellow discs differ in shape too.
    pub disc_shapes: bool,
    /// How fast things move.
    pub animation: Animation,
    /// The mouse can be used.
    pub mouse: bool,
    /// Mastermind shows how many codes are still possible.
    pub show_count: bool,
    /// Mastermind warns when a guess contradicts a clue.
    pub warn_contradictions: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            names: [None, None],
            theme: ThemeChoice::Classic,
            disc_shapes: false,
            animation: Animation::Normal,
            mouse: true,
            show_count: true,
            warn_contradictions: false,
        }
    }
}

/// A set of colors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeChoice {
    /// The colors of the boxed games.
    Classic,
    /// Stronger differences in brightness.
    HighContrast,
    /// Colors that stay apart with any kind of color vision.
    ColorBlind,
}

impl ThemeChoice {
    /// Every theme.
    pub const ALL: [Self; 3] = [Self::Classic, Self::HighContrast, Self::ColorBlind];

    /// The word for it in the file.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::HighContrast => "high-contrast",
            Self::ColorBlind => "color-blind",
        }
    }
}

/// How fast things move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    /// Nothing moves.
    Off,
    /// Quicker than normal.
    Fast,
    /// A disc falls in about a third of a second.
    Normal,
    /// Slower than normal.
    Slow,
}

impl Animation {
    /// Every speed.
    pub const ALL: [Self; 4] = [Self::Off, Self::Fast, Self::Normal, Self::Slow];

    /// The word for it in the file.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Fast => "fast",
            Self::Normal => "normal",
            Self::Slow => "slow",
        }
    }
}
