//! The colors with their numbers.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Action;
use crate::rules::mastermind::{Color, PegNames, Size};
use crate::ui::{Canvas, Flow, Role, Spots, Theme, peg, text};

/// The cells for a color's number and peg.
const BEFORE_NAME: u16 = 6;

pub struct Palette {
    pub(super) size: Size,
    pub(super) names: PegNames,
    /// The colors that are crossed off where the cursor is.
    pub(super) crossed: Vec<Color>,
}

impl Palette {
    /// A heading and the colors with their names, spaced out if that leaves `keep_free` rows.
    pub fn draw_panel<A: Copy + From<Action>>(
        &self,
        canvas: &mut Canvas,
        flow: &mut Flow,
        keep_free: u16,
        spots: &mut Spots<A>,
    ) {
        let theme = canvas.theme;
        let columns = self.columns(flow.free);
        let rows = (self.size.colors() as u16).div_ceil(columns);
        if flow.free.height <= rows {
            return self.draw_strip(canvas, flow.take(1), spots);
        }
        if self.names == PegNames::Digits {
            flow.heading(canvas, "Digits");
            return self.draw_strip(canvas, Rect { height: 1, ..flow.take(2) }, spots);
        }
        let is_roomy = flow.free.height >= 2 * rows + 2 + keep_free;
        flow.heading(canvas, "Colors");
        flow.take(u16::from(is_roomy));
        for colors in self.size.palette().chunks(columns.into()) {
            let row = flow.take(1 + u16::from(is_roomy));
            for (side, &color) in (0..).zip(colors) {
                let place =
                    Rect::new(row.x + side * row.width / columns, row.y, row.width / columns, 1);
                let mut name = Span::raw(text::cut(
                    &self.names.name(color),
                    place.width.saturating_sub(BEFORE_NAME),
                ));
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

    /// Two, unless that would cut a name and there is room for one.
    fn columns(&self, room: Rect) -> u16 {
        let width_of = |&color: &Color| BEFORE_NAME + text::width(&self.names.name(color));
        let is_cut = self.size.palette().iter().any(|color| width_of(color) > room.width / 2);
        let is_own = matches!(self.names, PegNames::Own(_));
        if is_own && is_cut && usize::from(room.height) > self.size.colors() { 1 } else { 2 }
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
            // A digit needs no number beside it, which leaves it more room.
            let number = (self.names != PegNames::Digits).then(|| number(&theme, color));
            if pitch < 4 + u16::from(number.is_some()) {
                peg.content = peg.content.chars().skip(1).take(1).collect();
            }
            let place = Rect { x: left + index * pitch, width: pitch, ..row };
            canvas.line(place, Vec::from_iter(number.into_iter().chain([peg])));
            spots.click(place, Action::Choose(color).into());
        }
    }

    fn peg(&self, theme: &Theme, color: Color) -> Span<'static> {
        if self.crossed.contains(&color) {
            Span::styled(" × ", theme.faint())
        } else {
            peg::span(theme, color, &self.names)
        }
    }
}

fn number(theme: &Theme, color: Color) -> Span<'static> {
    Span::styled(color.digit().to_string(), theme.strong(Role::Accent))
}
