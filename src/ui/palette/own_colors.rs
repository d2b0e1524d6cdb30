//! The colors of someone's own set of pegs, by their names.

use ratatui::style::Color as Ansi;

use super::Role;
use crate::rules::mastermind::Color;

/// The English names, then German, French and Spanish ones.
pub(super) const NAMES: [(Role, &str); 22] = [
    (Role::Peg(Color::Red), "red scarlet crimson rot rouge rojo"),
    (Role::Peg(Color::Blue), "blue blau bleu azul"),
    (Role::Peg(Color::Green), "green grün vert verde"),
    (Role::Peg(Color::Yellow), "yellow lemon gelb jaune amarillo"),
    (Role::Peg(Color::Orange), "orange amber naranja"),
    (Role::Peg(Color::Purple), "purple violet lilac lavender lila violett morado"),
    (Role::Peg(Color::Cyan), "cyan turquoise aqua türkis"),
    (Role::Peg(Color::White), "white clear weiß weiss blanc blanco"),
    (Role::Peg(Color::Magenta), "magenta fuchsia"),
    (Role::Peg(Color::Silver), "silver lightgray lightgrey silber argent plata"),
    (Role::OwnPeg(Tint::Black), "black schwarz noir negro"),
    (Role::OwnPeg(Tint::Brown), "brown bronze braun marron marrón"),
    (Role::OwnPeg(Tint::Gray), "gray grey grau gris"),
    (Role::OwnPeg(Tint::Pink), "pink rose rosa"),
    (Role::OwnPeg(Tint::Beige), "beige tan cream ivory peach"),
    (Role::OwnPeg(Tint::Gold), "gold"),
    (Role::OwnPeg(Tint::LightGreen), "lightgreen lime mint hellgrün"),
    (Role::OwnPeg(Tint::DarkGreen), "darkgreen olive dunkelgrün"),
    (Role::OwnPeg(Tint::Teal), "teal"),
    (Role::OwnPeg(Tint::LightBlue), "lightblue skyblue sky hellblau"),
    (Role::OwnPeg(Tint::DarkBlue), "darkblue navy indigo dunkelblau"),
    (Role::OwnPeg(Tint::DarkRed), "darkred maroon burgundy"),
];

/// By the whole name, or else by its last word. An unknown name gets a plain peg, since a wrong
/// color would mislead.
pub fn peg_named(name: &str) -> Role {
    let find = |word: &str| NAMES.iter().find(|(_, names)| names.split(' ').any(|it| it == word));
    let found = find(&name.replace('-', "")).or_else(|| find(name.rsplit('-').next()?));
    found.map_or(Role::Peg(Color::Silver), |&(role, _)| role)
}

/// A peg's color that only other sets have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Black,
    Brown,
    Gray,
    Pink,
    Beige,
    Gold,
    LightGreen,
    DarkGreen,
    Teal,
    LightBlue,
    DarkBlue,
    DarkRed,
}

impl Tint {
    /// Whether the letter on it has to be light.
    pub fn is_dark(self) -> bool {
        use Tint::{Black, Brown, DarkBlue, DarkGreen, DarkRed};
        matches!(self, Black | Brown | DarkGreen | DarkBlue | DarkRed)
    }

    /// In 24 bits, among the 256 and among the 16.
    pub(super) fn shade(self) -> (u32, u8, Ansi) {
        match self {
            // True black would be lost on the tray.
            Self::Black => (0x4a4a4f, 239, Ansi::DarkGray),
            Self::Brown => (0x8f5a2b, 94, Ansi::Red),
            Self::Gray => (0x8c8f96, 245, Ansi::Gray),
            Self::Pink => (0xffa6c9, 218, Ansi::LightMagenta),
            Self::Beige => (0xe3c9a0, 180, Ansi::Gray),
            Self::Gold => (0xd4a72c, 178, Ansi::Yellow),
            Self::LightGreen => (0xa8e85a, 155, Ansi::LightGreen),
            Self::DarkGreen => (0x17703d, 22, Ansi::Green),
            Self::Teal => (0x1fa5a0, 37, Ansi::Cyan),
            Self::LightBlue => (0x9fd0ff, 153, Ansi::LightCyan),
            Self::DarkBlue => (0x2f48b8, 25, Ansi::Blue),
            Self::DarkRed => (0x9c2438, 88, Ansi::Red),
        }
    }
}
