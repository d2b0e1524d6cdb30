//! The surface that screens draw on. Whatever falls outside it is left out, never a panic.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::theme::{Role, Theme};

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    /// The time since launch, for whatever moves.
    pub now: Duration,
}

impl Canvas<'_> {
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
