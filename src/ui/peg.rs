//! A Mastermind peg, in any of its sizes.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::Canvas;
use super::pixels::{Oval, Pixels};
use super::theme::{Role, Theme, blend};
use crate::rules::mastermind::Color;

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
    fn role_and_letter(self) -> (Role, char) {
        match self {
            Self::Peg(color) => (Role::Peg(color), color.letter().to_ascii_uppercase()),
            Self::Covered => (Role::Cover, '?'),
            Self::Empty => (Role::Socket, '·'),
        }
    }
}

/// A peg three cells wide, for text.
pub fn span(theme: &Theme, color: Color) -> Span<'static> {
    flat(theme, Face::Peg(color), 3)
}

fn flat(theme: &Theme, face: Face, width: u16) -> Span<'static> {
    let (role, letter) = face.role_and_letter();
    let width = usize::from(width);
    match face {
        Face::Empty => Span::styled(format!("{letter:^width$}"), theme.ink(Role::TrayFaint)),
        _ if !theme.has_color() && width >= 3 => {
            Span::raw(format!("{:^width$}", format!("({letter})")))
        }
        _ => Span::styled(format!("{letter:^width$}"), theme.badge(role)),
    }
}

/// Draws a peg that fills `area`, whose sides are odd: round if it has three rows or more.
pub fn draw(canvas: &mut Canvas, area: Rect, face: Face) {
    let theme = canvas.theme;
    let middle = Rect { y: area.y + area.height / 2, height: 1, ..area };
    if area.width == 1 && face != Face::Empty && theme.has_color() && !theme.ascii {
        // Half a cell on each side makes a peg of a letter, and still leaves a gap to the next.
        let ink = theme.ink(face.role_and_letter().0);
        canvas.put(area.x - 1, area.y, "▐ ▌", ink);
    }
    if area.height < 3 || (face == Face::Empty && !theme.has_color()) {
        return canvas.line(middle, flat(&theme, face, area.width));
    }
    let (role, letter) = face.role_and_letter();
    let ground = canvas.buffer.cell(area.as_position()).map(|cell| cell.bg).unwrap_or_default();
    // An empty slot is a small hole, as on a real board.
    let inset = if face == Face::Empty { f32::from(area.width) / 6.0 } else { 0.0 };
    let height = area.width - 1;
    let (oval, top) = (Oval::new(area.width, height, inset), area.height - height / 2);
    let color = theme.color(role);
    let mut pixels = Pixels::new(area.width, 2 * area.height);
    for (x, y) in (0..height).flat_map(|y| (0..area.width).map(move |x| (x, y))) {
        let shade = blend(ground, color, oval.at(x, y));
        if oval.holds(x, y) || shade != ground {
            pixels.set(x, top + y, shade);
        }
    }
    pixels.draw(canvas, area.x, area.y);
    if face != Face::Empty {
        canvas.put(area.x + area.width / 2, middle.y, &letter.to_string(), theme.badge(role));
    }
}
