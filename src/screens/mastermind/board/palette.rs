//! The colors with their numbers.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Action;
use crate::rules::mastermind::{Color, Size};
use crate::ui::{Canvas, Flow, Role, Spots, Theme, peg};

pub struct Palette {
    pub(super) size: Size,
    /// The colors that are crossed off where the cursor is.
    pub(super) crossed: Vec<Color>,
}

impl Palette {
    /// A heading and two columns of colors, spaced out if that leaves `keep_free` rows.
    pub fn draw_panel<A: Copy + From<Action>>(
        &self,
        canvas: &mut Canvas,
        flow: &mut Flow,
        keep_free: u16,
        spots: &mut Spots<A>,
    ) {
        let theme = canvas.theme;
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
                let mut name = Span::raw(color.name());
                if self.crossed.contains(&color) {
                    name.style = Style::new().dim().crossed_out();
                }
                let peg = self.peg(&theme, color);
                canvas.line(place, vec![number(&theme, color), " ".into(), peg, " ".into(), name]);
                spots.click(place, Action::Choose(color).into());
            }
        }
        flow.take(u16::from(!is_roomy));
    }

    /// All the colors in one row.
    pub fn draw_strip<A: Copy + From<Action>>(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        spots: &mut Spots<A>,
    ) {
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
            spots.click(place, Action::Choose(color).into());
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
