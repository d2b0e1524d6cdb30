//! The surface that screens draw on, in text or in square pixels, two to a cell. Whatever falls
//! outside it is left out, never a panic.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::picture::{Picture, Shape};
use super::theme::{Role, Theme};

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    /// The time since launch, for whatever moves.
    pub now: Duration,
    /// What the terminal is to draw in real pixels.
    pub shapes: Vec<Shape>,
    /// `Some` to have each board that is drawn leave its picture here, for a file.
    pub portraits: Option<Vec<Picture>>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme, now: Duration) -> Self {
        Self { buffer, theme, now, shapes: Vec::new(), portraits: None }
    }

    /// Puts arrows right of a list of `count` rows, shown from `first`, toward those out of sight.
    pub fn tell_of_more(&mut self, list: Rect, first: usize, count: usize) {
        if first > 0 {
            self.put(list.right(), list.y, "↑", self.theme.faint());
        }
        if first + usize::from(list.height) < count {
            self.put(list.right(), list.bottom() - 1, "↓", self.theme.faint());
        }
    }

    /// Writes a short text at a place.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.buffer.area.contains((x, y).into()) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    /// Writes a short text in the middle of the first row of `area`.
    pub fn put_centered(&mut self, area: Rect, text: &str, style: Style) {
        self.line(area, Line::from(Span::styled(text, style)).centered());
    }

    /// Writes one line on the first row of `area`, aligned as the line asks and cut to fit.
    pub fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        let row = Rect { height: area.height.min(1), ..area };
        line.into().render(row.intersection(self.buffer.area), self.buffer);
    }

    /// Empties `area` and gives it the background of `role`.
    pub fn fill(&mut self, area: Rect, role: Role) {
        let color = self.theme.color(role);
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].reset();
            self.buffer[position].set_bg(color);
        }
    }
}

/// A picture whose unpainted pixels let the cell's background through.
pub struct Pixels {
    width: u16,
    colors: Vec<Option<Color>>,
}

impl Pixels {
    pub fn new(width: u16, height: u16) -> Self {
        let even_height = usize::from(height.next_multiple_of(2));
        Self { width, colors: vec![None; usize::from(width) * even_height] }
    }

    fn index(&self, x: u16, y: u16) -> Option<usize> {
        (x < self.width).then(|| usize::from(y) * usize::from(self.width) + usize::from(x))
    }

    /// Paints or clears one pixel. One outside the picture is left out.
    pub fn set(&mut self, x: u16, y: u16, color: impl Into<Option<Color>>) {
        if let Some(pixel) = self.index(x, y).and_then(|index| self.colors.get_mut(index)) {
            *pixel = color.into();
        }
    }

    /// Draws the picture with its top left corner in the cell at `x`, `y`.
    pub fn draw(&self, canvas: &mut Canvas, x: u16, y: u16) {
        let width = usize::from(self.width.max(1));
        let theme = canvas.theme;
        for (row, pair) in (y..).zip(self.colors.chunks_exact(2 * width)) {
            let (upper, lower) = pair.split_at(width);
            for (column, pixel_pair) in (x..).zip(upper.iter().zip(lower)) {
                let Some(cell) = canvas.buffer.cell_mut((column, row)) else { continue };
                match pixel_pair {
                    (None, None) => continue,
                    (Some(Color::Reset), Some(_)) => cell.set_symbol("█").set_fg(Color::Reset),
                    (&Some(upper), &Some(lower)) if !theme.has_background(upper) => {
                        let symbol = if upper == lower { "█" } else { "▀" };
                        cell.set_symbol(symbol).set_fg(upper).set_bg(lower)
                    }
                    // A background has no seams, whatever the font and line spacing.
                    (&Some(upper), &Some(lower)) if upper == lower => {
                        cell.set_symbol(" ").set_bg(upper)
                    }
                    (&Some(upper), &Some(lower)) => {
                        cell.set_symbol("▄").set_fg(lower).set_bg(upper)
                    }
                    (&Some(upper), None) => cell.set_symbol("▀").set_fg(upper),
                    (None, &Some(lower)) => cell.set_symbol("▄").set_fg(lower),
                };
                cell.modifier = Modifier::empty();
            }
        }
    }
}
