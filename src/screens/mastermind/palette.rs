//! The colors with their numbers, as a list beside the board or as a strip under it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::rules::mastermind::{Color, PegNames, Size};
use crate::ui::{Canvas, Need, Panel, Role, Spots, Theme, panel, peg, text};

/// The cells for a color's number and peg.
const BEFORE_NAME: u16 = 6;

pub struct Palette {
    pub size: Size,
    pub names: PegNames,
    /// The colors that are crossed off where the cursor is.
    pub crossed: Vec<Color>,
}

impl Palette {
    /// Adds all the colors in one row. `choose` is what a click on one does.
    pub fn add_strip<A: Copy + 'static>(self, panel: &mut Panel<A>, choose: fn(Color) -> A) {
        panel.widget(Need::High, 1..=1, move |canvas, row, spots| {
            self.draw_strip(canvas, row, spots, choose);
        });
    }

    /// Adds a heading and the colors with their names, which shrink to a strip if they must.
    pub fn add_list<A: Copy + 'static>(
        self,
        panel: &mut Panel<A>,
        is_airy: bool,
        choose: fn(Color) -> A,
    ) {
        let rows = match self.names {
            PegNames::Digits => 2,
            _ if is_airy => 1 + 2 * self.rows(self.columns(panel.width)),
            _ => 1 + self.rows(self.columns(panel.width)),
        };
        panel.widget(Need::High, 1..=rows.into(), move |canvas, place, spots| {
            self.draw_list(canvas, place, spots, choose);
        });
        panel.line(Need::Extra, "");
    }

    fn draw_list<A: Copy>(
        &self,
        canvas: &mut Canvas,
        place: Rect,
        spots: &mut Spots<A>,
        choose: fn(Color) -> A,
    ) {
        let theme = canvas.theme;
        let row = |below: u16| Rect { y: place.y + below, height: 1, ..place };
        if place.height > 1 && self.names == PegNames::Digits {
            canvas.line(place, panel::heading("Digits", place.width, &theme));
            return self.draw_strip(canvas, row(1), spots, choose);
        }
        let fits = |&columns: &u16| self.rows(columns) < place.height;
        let Some(columns) = (self.columns(place.width)..=2).find(fits) else {
            return self.draw_strip(canvas, row(0), spots, choose);
        };
        canvas.line(place, panel::heading("Colors", place.width, &theme));
        let pitch = (place.height - 1) / self.rows(columns);
        let width = place.width / columns;
        for (index, &color) in (0..).zip(self.size.palette()) {
            let x = place.x + index % columns * place.width / columns;
            let cell = Rect { x, width, ..row((index / columns + 1) * pitch) };
            let name = text::cut(&self.names.name(color), width.saturating_sub(BEFORE_NAME));
            let mut name = Span::raw(name);
            if self.crossed.contains(&color) {
                name.style = Style::new().dim().crossed_out();
            }
            let peg = self.peg(&theme, color);
            canvas.line(cell, vec![number(&theme, color), " ".into(), peg, " ".into(), name]);
            spots.click(cell, choose(color));
        }
    }

    /// The columns that the list would like: two, unless that would cut a name of an own palette.
    fn columns(&self, width: u16) -> u16 {
        let width_of = |&color: &Color| BEFORE_NAME + text::width(&self.names.name(color));
        let is_cut = self.size.palette().iter().any(|color| width_of(color) > width / 2);
        if is_cut && matches!(self.names, PegNames::Own(_)) { 1 } else { 2 }
    }

    fn rows(&self, columns: u16) -> u16 {
        (self.size.colors() as u16).div_ceil(columns)
    }

    fn draw_strip<A: Copy>(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        spots: &mut Spots<A>,
        choose: fn(Color) -> A,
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
            spots.click(place, choose(color));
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
