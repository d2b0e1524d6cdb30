//! A code being made: slot by slot, or typed.

use ratatui::text::{Line, Span};

use crate::rules::mastermind::{Code, Color, PegNames, Rules};
use crate::ui::{Edit, Face, Message, TextField, Theme, TooLong, cycled};

/// Eight of the longest color name, with a comma and a space after each, fit with room to spare.
const MOST_TYPED_CHARS: usize = 120;
/// The same for the names of an own palette.
const MOST_TYPED_OWN_CHARS: usize = 160;

pub struct Entry {
    rules: Rules,
    slots: Vec<Option<Color>>,
    cursor: usize,
    /// While this is not empty, the row previews it and all printable keys are text.
    typed: TextField,
}

impl Entry {
    pub(super) fn new(rules: Rules) -> Self {
        let is_own = matches!(rules.names(), PegNames::Own(_));
        let typed =
            TextField::new("", if is_own { MOST_TYPED_OWN_CHARS } else { MOST_TYPED_CHARS });
        Self { rules, slots: vec![None; rules.size().pegs()], cursor: 0, typed }
    }

    pub(super) fn holding(rules: Rules, code: Code) -> Self {
        Self { slots: code.colors().iter().copied().map(Some).collect(), ..Self::new(rules) }
    }

    pub fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    pub fn is_blank(&self) -> bool {
        !self.is_typing() && self.slots.iter().all(Option::is_none)
    }

    pub fn faces(&self) -> Vec<Face> {
        let mut slots = self.slots.clone();
        if self.is_typing() {
            let code = self.code().map(|code| code.colors().to_vec());
            let colors = code.unwrap_or_else(|_| self.rules.preview_code(self.typed.text()));
            slots = colors.into_iter().map(Some).collect();
            slots.resize(self.slots.len(), None);
        }
        slots.into_iter().map(Face::from).collect()
    }

    /// The code, or why this is not one yet.
    pub fn code(&self) -> Result<Code, Message> {
        if self.is_typing() {
            return Ok(self.rules.parse_code(self.typed.text())?);
        }
        if let Some(slot) = self.slots.iter().position(Option::is_none) {
            let cause = format!("Slot {} is empty: fill all {} slots", slot + 1, self.slots.len());
            return Err(Message::refusal(cause));
        }
        let colors: Vec<Color> = self.slots.iter().flatten().copied().collect();
        Ok(self.rules.code(&colors)?)
    }

    /// What has been typed, after a prompt.
    pub fn typed_line(&self, theme: &Theme, width: u16) -> Option<Line<'static>> {
        let mut line = self.typed.line(theme, width.saturating_sub(2));
        line.spans.insert(0, Span::styled("› ", theme.faint()));
        self.is_typing().then_some(line)
    }

    /// The slot under the cursor. A typed code has none.
    pub(super) fn cursor(&self) -> Option<usize> {
        (!self.is_typing()).then_some(self.cursor)
    }

    pub(super) fn aim(&mut self, slot: usize) {
        self.cursor = slot.min(self.slots.len() - 1);
    }

    pub(super) fn step(&mut self, step: isize) {
        self.aim(self.cursor.saturating_add_signed(step));
    }

    pub(super) fn cycle(&mut self, step: isize) {
        let palette = self.rules.size().palette();
        let slot = &mut self.slots[self.cursor];
        *slot = Some(slot.map_or(palette[0], |color| cycled(palette.iter().copied(), color, step)));
    }

    pub(super) fn place(&mut self, color: Color) {
        self.slots[self.cursor] = Some(color);
        self.step(1);
    }

    pub(super) fn remove(&mut self) {
        if self.slots[self.cursor].is_none() {
            self.step(-1);
        }
        self.slots[self.cursor] = None;
    }

    /// Only a letter starts the typing.
    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), TooLong> {
        match edit {
            Edit::Type(c) if !self.is_typing() && !c.is_alphabetic() => Ok(()),
            edit => self.typed.edit(edit),
        }
    }

    /// For a name whose first letter is a key of the screen's.
    pub(super) fn start_typing(&mut self) -> Result<(), TooLong> {
        self.typed.edit(Edit::Type(' '))
    }

    pub(super) fn paste(&mut self, text: &str) -> Result<(), TooLong> {
        self.typed.paste(if self.is_typing() { text } else { text.trim() })
    }
}
