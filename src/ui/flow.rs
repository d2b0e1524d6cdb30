//! Text that runs down a panel.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::text;
use super::theme::Role;

/// Something said to the player, in a tone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    /// The color, or the terminal's own.
    pub role: Option<Role>,
}

impl Remark {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), role: None }
    }

    pub fn toned(role: Role, text: impl Into<String>) -> Self {
        Self { text: text.into(), role: Some(role) }
    }

    /// Why something was not done. It takes error messages as they are.
    pub fn refusal(cause: impl ToString) -> Self {
        Self::toned(Role::Bad, text::capitalized(cause))
    }

    pub fn style(&self, canvas: &Canvas) -> Style {
        self.role.map_or_else(Style::new, |role| canvas.theme.ink(role))
    }
}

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
        if let Some(last) =
            usize::from(self.free.height).checked_sub(1).filter(|last| last + 1 < lines.len())
        {
            let rest = lines.split_off(last).join(" ");
            lines.push(text::cut(&rest, self.free.width));
        }
        for line in lines {
            self.line(canvas, Span::styled(line, style));
        }
    }

    pub fn remark(&mut self, canvas: &mut Canvas, remark: &Remark) {
        self.say(canvas, &remark.text, remark.style(canvas));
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
