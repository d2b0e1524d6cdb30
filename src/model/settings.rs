//! What the player has chosen for every screen.

use strum::{Display, VariantArray};

use super::{Name, Seat};
use crate::rules::mastermind::{OwnPalette, PegNames, Rules};

/// What the settings screen changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The player's own name, and that of their usual guest.
    pub names: [Option<Name>; 2],
    pub theme: ColorScheme,
    /// Red and yellow discs differ in shape too.
    pub disc_shapes: bool,
    pub graphics: Graphics,
    pub animation: Animation,
    pub mouse: bool,
    /// Mastermind shows how many codes are still possible.
    pub show_count: bool,
    /// Mastermind warns when a guess contradicts a clue.
    pub warn_contradictions: bool,
    /// The colors of the player's own set of Mastermind.
    pub palette: Option<OwnPalette>,
    /// The terminal's bell rings when a friend online has moved or asks something.
    pub bell: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            names: [None, None],
            theme: ColorScheme::Classic,
            disc_shapes: false,
            graphics: Graphics::Auto,
            animation: Animation::Normal,
            mouse: true,
            show_count: true,
            warn_contradictions: false,
            palette: None,
            bell: false,
        }
    }
}

impl Settings {
    /// Gives each person here without a name the usual one: the first person gets the first.
    pub fn with_usual_names(&self, mut seats: [Seat; 2]) -> [Seat; 2] {
        let people = seats.iter_mut().filter(|seat| matches!(seat, Seat::Here(_)));
        for (seat, usual) in people.zip(&self.names) {
            if seat.name().is_none() {
                *seat = Seat::Here(usual.clone());
            }
        }
        seats
    }

    /// Puts the player's own colors in place of the usual ones, if there are enough of them.
    pub fn with_own_colors(&self, rules: Rules) -> Rules {
        if rules.on_screen().names() == PegNames::Digits {
            return rules;
        }
        rules.with_names(self.palette.map_or(PegNames::Colors, PegNames::Own))
    }

    /// Puts in all the colors of the player's own set, unless `rules` were already chosen with it.
    pub fn with_whole_set(&self, rules: Rules) -> Rules {
        let own = self.with_own_colors(rules);
        match own.names() {
            PegNames::Own(palette) if own != rules => {
                own.with_colors(palette.count()).expect("more colors are always legal")
            }
            _ => own,
        }
    }
}

/// It displays as its word on the screen and in the settings file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ColorScheme {
    #[default]
    Classic,
    HighContrast,
    ColorBlind,
}

/// How boards are drawn. It displays as its word in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, clap::ValueEnum)]
#[strum(serialize_all = "lowercase")]
pub enum Graphics {
    Auto,
    Kitty,
    Sixel,
    Iterm2,
    Off,
}

/// How fast things move. It displays as its word on the screen and in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Animation {
    Off,
    Fast,
    Normal,
    Slow,
}
