//! The small pegs that answer a guess, in sizes to go with the large ones.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::rules::mastermind::Pin;
use crate::ui::{Canvas, Pixels, Role, Theme, blend};

/// The side of a round feedback peg, in pixels.
const ROUND_SIDE: u16 = 4;

/// How feedback pegs are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A disc or a ring, two rows high.
    Round,
    /// A sign on a colored square.
    Chip,
    Sign,
    /// Signs with no space between them.
    Tight,
}

pub fn sign(pin: Pin) -> &'static str {
    match pin {
        Pin::Perfect => "●",
        Pin::Other => "○",
        Pin::Miss => "·",
    }
}

fn role(pin: Pin) -> Role {
    match pin {
        Pin::Perfect => Role::Perfect,
        Pin::Other => Role::TrayText,
        Pin::Miss => Role::TrayFaint,
    }
}

impl Look {
    /// From one feedback peg to the next.
    pub(super) fn pitch(self) -> u16 {
        match self {
            Self::Round => ROUND_SIDE + 1,
            Self::Chip => 3,
            Self::Sign => 2,
            Self::Tight => 1,
        }
    }

    /// Draws one in `place`, which is a pitch wide and as high as the row.
    pub(super) fn draw(self, canvas: &mut Canvas, place: Rect, pin: Pin) {
        let theme = canvas.theme;
        let middle = Rect { y: place.y + place.height / 2, height: 1, ..place };
        match self {
            // Without color, a socket cannot be told from a peg.
            Self::Round if pin == Pin::Miss && !theme.has_color() => {
                canvas.line(middle, chip(&theme, pin));
            }
            Self::Round => draw_round(canvas, place, pin),
            Self::Chip => canvas.line(middle, chip(&theme, pin)),
            _ if pin == Pin::Miss => canvas.put(place.x, middle.y, sign(pin), theme.ink(role(pin))),
            _ => canvas.put(place.x, middle.y, sign(pin), theme.strong(role(pin))),
        }
    }
}

fn chip(theme: &Theme, pin: Pin) -> Vec<Span<'static>> {
    let ink = theme.ink(role(pin));
    if pin == Pin::Miss {
        vec![Span::styled(" · ", ink)]
    } else if theme.has_color() && theme.has_background(theme.color(role(pin))) {
        let middle = Span::styled(sign(pin), theme.badge(role(pin)));
        vec![Span::styled("▐", ink), middle, Span::styled("▌", ink)]
    } else {
        vec![Span::styled(format!("({})", sign(pin)), theme.strong(role(pin)))]
    }
}

fn draw_round(canvas: &mut Canvas, place: Rect, pin: Pin) {
    let theme = canvas.theme;
    let color = theme.color(if pin == Pin::Miss { Role::Socket } else { role(pin) });
    let ground = canvas.buffer.cell(place.as_position()).map(|cell| cell.bg).unwrap_or_default();
    // A row has two pixels, so the middle of the place is as many down as the place has rows.
    let top = place.height - ROUND_SIDE / 2;
    let is_outer = |along: u16| along == 0 || along == ROUND_SIDE - 1;
    let mut pixels = Pixels::new(ROUND_SIDE, 2 * place.height);
    for y in 0..ROUND_SIDE {
        for x in 0..ROUND_SIDE {
            let is_corner = is_outer(x) && is_outer(y);
            let is_rim = is_outer(x) || is_outer(y);
            let is_painted = match pin {
                Pin::Perfect => true,
                Pin::Other => is_rim,
                Pin::Miss => !is_rim,
            };
            let shade = if is_corner { blend(ground, color, 0.25) } else { color };
            if is_painted && !(is_corner && shade == ground) {
                pixels.set(x, top + y, shade);
            }
        }
    }
    pixels.draw(canvas, place.x, place.y);
}
