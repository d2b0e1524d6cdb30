use super::{Name, Seat};

/// What the settings screen changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The first and the second player's names.
    pub names: [Option<Name>; 2],
    pub theme: ColorScheme,
    /// Red and yellow discs differ in shape too.
    pub disc_shapes: bool,
    pub animation: Animation,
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
            theme: ColorScheme::Classic,
            disc_shapes: false,
            animation: Animation::Normal,
            mouse: true,
            show_count: true,
            warn_contradictions: false,
        }
    }
}

impl Settings {
    /// Gives each person here without a name the usual one: the first person gets the first.
    pub fn with_usual_names(&self, mut seats: [Seat; 2]) -> [Seat; 2] {
        for (seat, usual) in seats.iter_mut().filter(|seat| seat.is_here()).zip(&self.names) {
            if seat.name().is_none() {
                *seat = Seat::Here(usual.clone());
            }
        }
        seats
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColorScheme {
    #[default]
    Classic,
    HighContrast,
    ColorBlind,
}

impl ColorScheme {
    pub const ALL: [Self; 3] = [Self::Classic, Self::HighContrast, Self::ColorBlind];

    /// The word for it, on the screen and in the settings file.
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
    Off,
    Fast,
    Normal,
    Slow,
}

impl Animation {
    pub const ALL: [Self; 4] = [Self::Off, Self::Fast, Self::Normal, Self::Slow];

    /// The word for it, on the screen and in the settings file.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Fast => "fast",
            Self::Normal => "normal",
            Self::Slow => "slow",
        }
    }
}
