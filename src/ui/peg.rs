//! A Mastermind peg, in any of its sizes.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::{Canvas, Oval, Pixels};
use super::palette::peg_named;
use super::theme::{ColorDepth, Role, Theme, blend};
use crate::rules::mastermind::{Color, PegNames};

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

/// A face as one game's names have it.
#[derive(Clone, Copy)]
struct Paint {
    role: Role,
    letter: char,
}

impl Paint {
    fn of(face: Face, names: &PegNames, theme: &Theme) -> Self {
        let color = match face {
            Face::Peg(color) => color,
            Face::Covered => return Self { role: Role::Cover, letter: '?' },
            Face::Empty => return Self { role: Role::Socket, letter: '·' },
        };
        let role = match names {
            PegNames::Colors => Role::Peg(color),
            PegNames::Digits => Role::Peg(Color::White),
            PegNames::Own(_) => peg_named(&names.name(color)),
        };
        // In ASCII, every letter of another alphabet would turn into the same question mark.
        let letter = Some(names.symbol(color)).filter(|it| it.is_ascii() || !theme.ascii);
        Self { role, letter: letter.unwrap_or(color.digit()) }
    }

    fn is_empty(self) -> bool {
        self.role == Role::Socket
    }
}

/// A peg three cells wide, for text.
pub fn span(theme: &Theme, color: Color, names: &PegNames) -> Span<'static> {
    flat(theme, Paint::of(Face::Peg(color), names, theme), 3)
}

/// Draws a peg that fills `area`, whose sides are odd: round if it has three rows or more.
pub fn draw(canvas: &mut Canvas, area: Rect, face: Face, names: &PegNames) {
    let theme = canvas.theme;
    let paint = Paint::of(face, names, &theme);
    let middle_row = Rect { y: area.y + area.height / 2, height: 1, ..area };
    if area.width == 1 && !paint.is_empty() && theme.has_color() && !theme.ascii {
        // Half a cell on each side makes a peg of a letter, and still leaves a gap to the next.
        canvas.put(area.x - 1, area.y, "▐ ▌", theme.ink(paint.role));
    }
    if area.height < 3 || (paint.is_empty() && !theme.has_color()) {
        canvas.line(middle_row, flat(&theme, paint, area.width));
        return;
    }
    draw_circle(canvas, area, paint);
    if !paint.is_empty() {
        let letter = paint.letter.to_string();
        canvas.put(area.x + area.width / 2, middle_row.y, &letter, letter_style(&theme, paint));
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
fn flat(theme: &Theme, paint: Paint, width: u16) -> Span<'static> {
    let letter = paint.letter;
    let width = usize::from(width);
    if paint.is_empty() {
        return Span::styled(format!("{letter:^width$}"), theme.ink(Role::TrayFaint));
    }
    let is_console = theme.depth == ColorDepth::LinuxConsole;
    let has_parentheses = width >= 3 && (!theme.has_color() || (is_console && theme.ascii));
    if has_parentheses {
        let text = format!("({letter})");
        Span::styled(format!("{text:^width$}"), theme.ink(paint.role))
    } else if is_console {
        Span::styled(format!("{letter:█^width$}"), letter_style(theme, paint))
    } else {
        Span::styled(format!("{letter:^width$}"), letter_style(theme, paint))
    }
}

fn letter_style(theme: &Theme, paint: Paint) -> Style {
    if theme.depth == ColorDepth::LinuxConsole {
        // Eight backgrounds are too few for ten pegs, so the color goes to the letter.
        theme.ink(paint.role).bg(theme.color(Role::Tray)).not_bold()
    } else if theme.has_color() && matches!(paint.role, Role::OwnPeg(tint) if tint.is_dark()) {
        theme.badge(paint.role).fg(theme.color(Role::Mark))
    } else {
        theme.badge(paint.role)
    }
}

fn draw_circle(canvas: &mut Canvas, area: Rect, paint: Paint) {
    let color = canvas.theme.color(paint.role);
    let ground = canvas.buffer.cell(area.as_position()).map(|cell| cell.bg).unwrap_or_default();
    // An empty slot is a small hole, as on a real board.
    let inset = if paint.is_empty() { f32::from(area.width) / 6.0 } else { 0.0 };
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
