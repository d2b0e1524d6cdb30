//! The color to draw for a name in someone's own palette.

use super::{Role, Tint};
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
