//! A field for moves, a name or a comment, and for a paste that arrives as keys.
//!
//! Such a paste sends `Enter` at the end of each of its lines. So `Enter` ends the text only if no
//! key comes right behind it, and the rest of a paste is never taken for commands.

use std::time::Duration;

use ratatui::text::Line;

use crate::ui::{Edit, Message, TextField, Theme, text};

/// No person types the next key this soon after `Enter`, and no paste takes this long.
const PAUSE_AFTER_ENTER: Duration = Duration::from_millis(120);
/// Room for a record of a full 12x9 board, several times over.
const MOST_CHARS: usize = 4000;

pub struct Field {
    /// The lines before the one that is being typed, each with its line end.
    earlier: String,
    line: TextField,
    /// When the text counts as entered, unless another key comes first.
    entered_at: Option<Duration>,
    most_chars: usize,
}

impl Field {
    pub fn new() -> Self {
        Self::holding("", MOST_CHARS)
    }

    pub fn holding(text: &str, most_chars: usize) -> Self {
        let line = TextField::new(text, most_chars);
        Self { earlier: String::new(), line, entered_at: None, most_chars }
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), Message> {
        if self.entered_at.take().is_some() {
            self.break_line()?;
        }
        match edit {
            Edit::Clear => *self = Self::holding("", self.most_chars),
            Edit::Erase if self.line.is_empty() => self.join_lines(),
            _ => self.line.edit(edit)?,
        }
        Ok(())
    }

    /// Adds all of `text` or none.
    pub fn paste(&mut self, text: &str) -> Result<(), Message> {
        if self.text().chars().count() + text.chars().count() > self.most_chars {
            return Err(self.too_long());
        }
        for (index, line) in text.trim_end_matches(['\r', '\n']).split(['\r', '\n']).enumerate() {
            if index > 0 {
                self.break_line()?;
            }
            self.line.paste(line)?;
        }
        Ok(())
    }

    pub fn press_enter(&mut self, now: Duration) {
        self.entered_at = Some(now + PAUSE_AFTER_ENTER);
    }

    pub fn entered_at(&self) -> Option<Duration> {
        self.entered_at
    }

    /// The text, once for each time that it is entered. It stays in the field, to be corrected.
    pub fn take_entered(&mut self, now: Duration) -> Option<String> {
        self.entered_at.take_if(|due| *due <= now).map(|_| self.text())
    }

    /// Every line, the last with the caret.
    pub fn lines(&self, theme: &Theme, width: u16) -> Vec<Line<'static>> {
        let earlier = self.earlier.lines().map(|line| Line::from(line.to_owned()));
        earlier.chain([self.line.line(theme, width)]).collect()
    }

    /// The text as one paragraph, with the caret at its end.
    pub fn paragraph(&self, theme: &Theme, width: u16) -> Vec<Line<'static>> {
        let mut rows = text::wrap(&(self.text().replace('\n', " ") + "_"), width);
        let last = rows.pop().unwrap_or_default();
        let last = TextField::new(last.strip_suffix('_').unwrap_or(&last), self.most_chars);
        rows.into_iter().map(Line::from).chain([last.line(theme, width)]).collect()
    }

    fn text(&self) -> String {
        self.earlier.clone() + self.line.text()
    }

    /// Blank lines mean nothing, so none is kept. CRLF therefore breaks once.
    fn break_line(&mut self) -> Result<(), Message> {
        if self.text().chars().count() > self.most_chars {
            return Err(self.too_long());
        }
        if !self.line.is_empty() {
            self.earlier = self.text() + "\n";
            self.line = TextField::new("", self.most_chars);
        }
        Ok(())
    }

    fn join_lines(&mut self) {
        self.earlier.pop();
        let start = self.earlier.rfind('\n').map_or(0, |end| end + 1);
        self.line = TextField::new(&self.earlier.split_off(start), self.most_chars);
    }

    fn too_long(&self) -> Message {
        Message::refusal(format!("that is too long: at most {} characters", self.most_chars))
    }
}
