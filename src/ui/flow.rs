//! Text that runs down a panel.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::panel::Message;
use super::text;

/// The part of a panel that is still free. Each call uses rows from its top.
#[derive(Clone, Copy)]
pub struct Flow {
    pub free: Rect,
}

impl Flow {
    pub fn new(area: Rect) -> Self {
        Self { free: area }
    }

    /// The next `rows` rows, or as many as are left.
    pub fn take(&mut self, rows: u16) -> Rect {
        let taken = Rect { height: rows.min(self.free.height), ..self.free };
        self.free.y += taken.height;
        self.free.height -= taken.height;
        taken
    }

    pub fn gap(&mut self) {
        self.take(1);
    }

    pub fn line<'l>(&mut self, canvas: &mut Canvas, line: impl Into<Line<'l>>) {
        canvas.line(self.take(1), line);
    }

    /// A wrapped paragraph. If the rows run out, the last one ends in an ellipsis.
    pub fn say(&mut self, canvas: &mut Canvas, words: &str, style: Style) {
        if text::width(words) <= self.free.width && !words.contains('\n') {
            return self.line(canvas, Span::styled(words, style));
        }
        let mut lines = text::wrap(words, self.free.width);
        let rows = usize::from(self.free.height);
        if rows > 0 && lines.len() > rows {
            let rest = lines.split_off(rows - 1).join(" ");
            lines.push(text::cut(&rest, self.free.width));
        }
        for line in lines {
            self.line(canvas, Span::styled(line, style));
        }
    }

    pub fn message(&mut self, canvas: &mut Canvas, message: &Message) {
        let style = message.role.map_or_else(Style::new, |role| canvas.theme.ink(role));
        self.say(canvas, &message.text, style);
    }

    /// The rows that [`Flow::say`] would like for `words`.
    pub fn rows_for(&self, words: &str) -> u16 {
        text::wrap(words, self.free.width).len() as u16
    }

    /// A section's title, with a rule to the right edge.
    pub fn heading(&mut self, canvas: &mut Canvas, title: &str) {
        self.line(canvas, heading(title, self.free.width, canvas.theme.faint()));
    }
}

pub fn heading(title: &str, width: u16, style: Style) -> Span<'static> {
    let rule = "─".repeat(usize::from(width.saturating_sub(text::width(title) + 1)));
    Span::styled(format!("{title} {rule}"), style)
}
