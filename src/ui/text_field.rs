//! A line of text that is typed or pasted.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use super::focus::Focus;
use super::input::Key;
use super::text;
use super::theme::{Role, Theme};
use crate::rules::words::is_printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Type(char),
    Erase,
    Clear,
}

impl Edit {
    /// The keys that edit without typing.
    pub fn keys<A>(action: fn(Self) -> A) -> [(Key, A); 2] {
        [(Key::Backspace, action(Self::Erase)), (Key::Ctrl('u'), action(Self::Clear))]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is too long: at most {0} characters")]
pub struct TooLong(usize);

#[derive(Clone, Debug)]
pub struct TextField {
    text: String,
    most_chars: usize,
}

impl TextField {
    pub fn new(text: &str, most_chars: usize) -> Self {
        Self { text: text.to_owned(), most_chars }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), TooLong> {
        match edit {
            Edit::Type(c) => return self.append(c.encode_utf8(&mut [0; 4])),
            Edit::Erase => {
                let last = self.text.grapheme_indices(true).next_back();
                self.text.truncate(last.map_or(0, |(start, _)| start));
            }
            Edit::Clear => self.text.clear(),
        }
        Ok(())
    }

    /// Adds pasted text, without the line end that often comes with it.
    pub fn paste(&mut self, text: &str) -> Result<(), TooLong> {
        self.append(text.trim_matches(['\r', '\n']))
    }

    /// Adds all of `text` or none. Line ends and tabs become spaces, and other controls are dropped.
    fn append(&mut self, text: &str) -> Result<(), TooLong> {
        let room = self.most_chars.saturating_sub(self.text.chars().count());
        let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
        let added: Vec<char> =
            spaced.filter(|&c| is_printable(c) && c != '\u{feff}').take(room + 1).collect();
        if added.len() > room {
            return Err(TooLong(self.most_chars));
        }
        self.text.extend(added);
        Ok(())
    }

    /// The end of the text and a caret, in at most `width` cells.
    pub fn line(&self, theme: &Theme, width: u16) -> Line<'static> {
        let shown =
            Span::styled(text::tail(&self.text, width.saturating_sub(1)), Style::new().bold());
        Line::from(vec![shown, Span::styled("_", Focus::Caret.on(theme.strong(Role::Accent)))])
    }
}
