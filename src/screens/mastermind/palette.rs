//! The colors with their numbers, and the key to the feedback pegs.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{OTHER, PERFECT};
use crate::rules::mastermind::{Color, Size};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Flow;
use crate::ui::peg;
use crate::ui::spots::Spots;
use crate::ui::theme::{Role, Theme};

/// The rows that [`draw_legend`] takes.
pub const LEGEND_ROWS: u16 = 4;

pub struct Palette<A> {
    pub size: Size,
    /// The colors that are crossed off where the cursor is.
    pub crossed: Vec<Color>,
    /// What a click on a color does.
    pub action: fn(Color) -> A,
}

impl<A: Copy> Palette<A> {
    /// A heading and two columns of colors, spaced out if that leaves `keep_free` rows.
    pub fn draw_panel(
        &self,
        canvas: &mut Canvas,
        flow: &mut Flow,
        keep_free: u16,
        spots: &mut Spots<A>,
    ) {
        let rows = self.size.colors().div_ceil(2) as u16;
        if flow.free.height <= rows {
            return self.draw_strip(canvas, flow.take(1), spots);
        }
        let is_roomy = flow.free.height >= 2 * rows + 2 + keep_free;
        flow.heading(canvas, "Colors");
        flow.take(u16::from(is_roomy));
        for pair in self.size.palette().chunks(2) {
            let row = flow.take(1 + u16::from(is_roomy));
            for (side, &color) in (0..).zip(pair) {
                let place = Rect::new(row.x + side * row.width / 2, row.y, row.width / 2, 1);
                let theme = canvas.theme;
                let name_style = if self.crossed.contains(&color) {
                    Style::new().dim().crossed_out()
                } else {
                    Style::new()
                };
                let name = Span::styled(color.name(), name_style);
                canvas.line(
                    place,
                    vec![
                        number(&theme, color),
                        " ".into(),
                        self.peg(&theme, color),
                        " ".into(),
                        name,
                    ],
                );
                spots.click(place, (self.action)(color));
            }
        }
        flow.take(u16::from(!is_roomy));
    }

    /// All the colors in one row.
    pub fn draw_strip(&self, canvas: &mut Canvas, row: Rect, spots: &mut Spots<A>) {
        let theme = canvas.theme;
        let pitch = ((row.width + 1) / self.size.colors() as u16).min(6);
        let left = row.x + (row.width + 1 - pitch * self.size.colors() as u16) / 2;
        for (index, &color) in (0..).zip(self.size.palette()) {
            let mut peg = self.peg(&theme, color);
            if pitch < 5 {
                peg.content = peg.content.chars().skip(1).take(1).collect();
            }
            let place = Rect { x: left + index * pitch, width: pitch, ..row };
            canvas.line(place, vec![number(&theme, color), peg]);
            spots.click(place, (self.action)(color));
        }
    }

    fn peg(&self, theme: &Theme, color: Color) -> Span<'static> {
        if self.crossed.contains(&color) {
            Span::styled(" × ", theme.faint())
        } else {
            peg::span(theme, color)
        }
    }
}

fn number(theme: &Theme, color: Color) -> Span<'static> {
    Span::styled(color.digit().to_string(), theme.strong(Role::Accent))
}

/// Says what the feedback pegs mean, if there is room for all of it.
pub fn draw_legend(canvas: &mut Canvas, flow: &mut Flow) {
    let theme = canvas.theme;
    if flow.free.height >= LEGEND_ROWS {
        flow.heading(canvas, "Feedback");
        flow.line(
            canvas,
            vec![
                Span::styled(PERFECT, theme.strong(Role::Good)),
                " right color, right place".into(),
            ],
        );
        flow.line(
            canvas,
            vec![Span::styled(OTHER, Style::new().bold()), " right color, wrong place".into()],
        );
        flow.line(canvas, Line::styled("Their order tells you nothing.", theme.faint()));
    }
}
