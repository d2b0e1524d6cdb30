//! A Mastermind peg: its color and its letter, on a board or in text.

use ratatui::text::Span;

use super::palette::peg_named;
use super::picture::{self, Medium, Peg, Place, Shape};
use super::theme::{Role, Theme};
use crate::rules::mastermind::{Color, PegNames, Pin};

/// What stands in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Peg(Color),
    /// A peg that must not be seen.
    Covered,
    Empty,
}

impl From<Option<Color>> for Face {
    fn from(color: Option<Color>) -> Self {
        color.map_or(Self::Empty, Self::Peg)
    }
}

impl Face {
    pub fn shape(self, place: Place, names: &PegNames, theme: &Theme, medium: Medium) -> Shape {
        let (role, letter) = match self {
            Self::Peg(color) => (role(color, names), letter(color, names, theme, medium)),
            Self::Covered => (Role::Cover, '?'),
            Self::Empty => return Shape::Socket(place),
        };
        Shape::Peg(Peg { place, role, letter, is_marked: false })
    }
}

fn role(color: Color, names: &PegNames) -> Role {
    match names {
        PegNames::Colors => Role::Peg(color),
        PegNames::Digits => Role::Peg(Color::White),
        PegNames::Own(_) => peg_named(&names.name(color)),
    }
}

/// The color's number stands in for a letter that would turn into a question mark, as all the
/// others of its alphabet would.
fn letter(color: Color, names: &PegNames, theme: &Theme, medium: Medium) -> char {
    let can_show = |&letter: &char| match medium {
        Medium::Pixels => picture::can_write(letter),
        _ => letter.is_ascii() || !theme.ascii,
    };
    Some(names.symbol(color)).filter(can_show).unwrap_or(color.digit())
}

/// A peg three cells wide, for text.
pub fn span(theme: &Theme, color: Color, names: &PegNames) -> Span<'static> {
    picture::flat_peg(theme, role(color, names), letter(color, names, theme, Medium::Letters), 3)
}

/// A feedback peg as it stands on the board, for text. It ends in a gap.
pub fn pin_spans(theme: &Theme, pin: Pin) -> Vec<Span<'static>> {
    let on_plate = theme.ink(Role::PegLetter).bg(theme.color(Role::Plate));
    let sign = Span::styled(picture::pin_sign(pin), on_plate);
    if !theme.has_color() || !theme.has_fine_blocks() {
        return vec![sign, " ".into()];
    }
    let [left, right] = ["▐", "▌"].map(|half| Span::styled(half, theme.ink(Role::Plate)));
    vec![left, sign, right]
}
