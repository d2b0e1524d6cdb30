//! A Mastermind peg, in any of its sizes.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::Canvas;
use super::pixels::{Oval, Pixels};
use super::theme::{ColorDepth, Role, Theme, blend};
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
    fn role(self) -> Role {
        match self {
            Self::Peg(color) => Role::Peg(color),
            Self::Covered => Role::Cover,
            Self::Empty => Role::Socket,
        }
    }

    fn letter(self) -> char {
        match self {
            Self::Peg(color) => color.letter().to_ascii_uppercase(),
            Self::Covered => '?',
            Self::Empty => '·',
        }
    }
}

/// A peg three cells wide, for text.
pub fn span(theme: &Theme, color: Color) -> Span<'static> {
    flat(theme, Face::Peg(color), 3)
}

/// Draws a peg that fills `area`, whose sides are odd: round if it has three rows or more.
pub fn draw(canvas: &mut Canvas, area: Rect, face: Face) {
    let theme = canvas.theme;
    let middle_row = Rect { y: area.y + area.height / 2, height: 1, ..area };
    if area.width == 1 && face != Face::Empty && theme.has_color() && !theme.ascii {
        // Half a cell on each side makes a peg of a letter, and still leaves a gap to the next.
        canvas.put(area.x - 1, area.y, "▐ ▌", theme.ink(face.role()));
    }
    if area.height < 3 || (face == Face::Empty && !theme.has_color()) {
        canvas.line(middle_row, flat(&theme, face, area.width));
        return;
    }
    draw_circle(canvas, area, face);
    if face != Face::Empty {
        let letter = face.letter().to_string();
        canvas.put(area.x + area.width / 2, middle_row.y, &letter, letter_style(&theme, face));
    }
}

/// Points at the letter of the peg that was drawn in `area`, from both sides.
pub fn mark(canvas: &mut Canvas, area: Rect) {
    let x = area.x + area.width / 2;
    let y = area.y + area.height / 2;
    let Some(style) = canvas.buffer.cell((x, y)).map(|letter| letter.style()) else { return };
    canvas.put(x - 1, y, "▸", style);
    canvas.put(x + 1, y, "◂", style);
}

/// A peg that is one row high.
fn flat(theme: &Theme, face: Face, width: u16) -> Span<'static> {
    let letter = face.letter();
    let width = usize::from(width);
    if face == Face::Empty {
        return Span::styled(format!("{letter:^width$}"), theme.ink(Role::TrayFaint));
    }
    let is_console = theme.depth == ColorDepth::LinuxConsole;
    let has_parentheses = width >= 3 && (!theme.has_color() || (is_console && theme.ascii));
    if has_parentheses {
        let text = format!("({letter})");
        Span::styled(format!("{text:^width$}"), theme.ink(face.role()))
    } else if is_console {
        Span::styled(format!("{letter:█^width$}"), letter_style(theme, face))
    } else {
        Span::styled(format!("{letter:^width$}"), letter_style(theme, face))
    }
}

fn letter_style(theme: &Theme, face: Face) -> Style {
    if theme.depth == ColorDepth::LinuxConsole {
        // Eight backgrounds are too few for ten pegs, so the color goes to the letter.
        theme.ink(face.role()).bg(theme.color(Role::Tray)).not_bold()
    } else {
        theme.badge(face.role())
    }
}

fn draw_circle(canvas: &mut Canvas, area: Rect, face: Face) {
    let color = canvas.theme.color(face.role());
    let ground = canvas.buffer.cell(area.as_position()).map(|cell| cell.bg).unwrap_or_default();
    // An empty slot is a small hole, as on a real board.
    let inset = if face == Face::Empty { f32::from(area.width) / 6.0 } else { 0.0 };
    // These count pixels, of which a row has two.
    let height = area.width - 1;
    let top = area.height - height / 2;
    let oval = Oval::new(area.width, height, inset);
    let mut pixels = Pixels::new(area.width, 2 * area.height);
    for y in 0..height {
        for x in 0..area.width {
            let shade = blend(ground, color, oval.at(x, y));
            if oval.holds(x, y) || shade != ground {
                pixels.set(x, top + y, shade);
            }
        }
    }
    pixels.draw(canvas, area.x, area.y);
}
