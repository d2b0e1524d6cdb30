//! Making a code: by arrows, by number, by mouse, or typed.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board::faces;
use crate::rules::mastermind::{Code, CodeError, Color, Size};
use crate::ui::flow::Remark;
use crate::ui::form::cycled;
use crate::ui::key::Key;
use crate::ui::key_table::{KeyTable, Rank};
use crate::ui::peg::Face;
use crate::ui::spots::Spots;
use crate::ui::text_field::{Edit, TextField};
use crate::ui::theme::Theme;

/// Eight of the longest color name, with a comma and a space after each, fit with room to spare.
const MOST_TYPED_CHARS: usize = 120;

#[derive(Clone, Copy)]
pub enum Action {
    Move(isize),
    Aim(usize),
    Cycle(isize),
    Place(Color),
    Remove,
    Edit(Edit),
}

#[derive(Clone)]
pub struct Entry {
    size: Size,
    slots: Vec<Option<Color>>,
    cursor: usize,
    /// While this is not empty, the row previews it and all printable keys are text.
    typed: TextField,
}

impl Entry {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            slots: vec![None; size.pegs()],
            cursor: 0,
            typed: TextField::new("", MOST_TYPED_CHARS),
        }
    }

    pub fn holding(size: Size, code: Code) -> Self {
        Self { slots: code.colors().iter().copied().map(Some).collect(), ..Self::new(size) }
    }

    pub fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    pub fn is_blank(&self) -> bool {
        !self.is_typing() && self.slots.iter().all(Option::is_none)
    }

    /// The slot under the cursor. A typed code has none.
    pub fn cursor(&self) -> Option<usize> {
        (!self.is_typing()).then_some(self.cursor)
    }

    pub fn faces(&self) -> Vec<Face> {
        if let Ok(code) = self.code() {
            return faces(code);
        }
        let mut slots = self.slots.clone();
        if self.is_typing() {
            slots = self.size.preview_code(self.typed.text()).into_iter().map(Some).collect();
            slots.resize(self.size.pegs(), None);
        }
        slots.into_iter().map(Face::from).collect()
    }

    /// The code, or why this is not one yet.
    pub fn code(&self) -> Result<Code, Remark> {
        if self.is_typing() {
            return self.size.parse_code(self.typed.text()).map_err(Remark::refusal);
        }
        match self.slots.iter().position(Option::is_none) {
            Some(slot) => Err(Remark::refusal(format!(
                "Slot {} is empty: fill all {} slots",
                slot + 1,
                self.size.pegs()
            ))),
            None => self
                .size
                .code(&self.slots.iter().flatten().copied().collect::<Vec<_>>())
                .map_err(Remark::refusal),
        }
    }

    /// Binds the keys that make a code, and `Enter` to `submit`, which stands out once the row is full.
    pub fn bind<A: Copy + From<Action>>(&self, keys: &mut KeyTable<A>, brief: &str, submit: A) {
        let is_full = !self.faces().contains(&Face::Empty);
        let submit_rank = if is_full { Rank::Prominent } else { Rank::Ordinary };
        if self.is_typing() {
            keys.key(Key::Enter, brief, submit).rank(submit_rank);
            keys.key(Key::Esc, "drop text", Action::Edit(Edit::Clear).into()).rank(Rank::Essential);
            keys.key(Key::Backspace, "erase", Action::Edit(Edit::Erase).into());
            keys.also(Edit::keys(|edit| Action::Edit(edit).into()));
            return keys.text_field(|c| Action::Edit(Edit::Type(c)).into());
        }
        let numbers =
            Color::ALL.map(|color| (Key::Char(color.digit()), Action::Place(color).into()));
        keys.group(&number_keys(self.size), "place", numbers)
            .explain("Place that color and move on")
            .rank(Rank::Essential)
            .listed_if(!is_full);
        if is_full {
            keys.key(Key::Enter, brief, submit).rank(submit_rank);
        }
        keys.left_right("slot", |step| Action::Move(step).into()).explain("Choose a slot");
        keys.up_down("color", |step| Action::Cycle(step).into()).explain("Change its color");
        if !is_full {
            keys.key(Key::Enter, brief, submit).rank(submit_rank);
        }
        keys.group("r b g …", "type", [])
            .explain("Type colors, as words or letters")
            .rank(Rank::Unlisted);
        keys.key(Key::Backspace, "remove", Action::Remove.into())
            .explain("Remove a peg")
            .rank(Rank::Unlisted);
        keys.also([(Key::Delete, Action::Remove.into())]);
        keys.other_keys_type(|c| Action::Edit(Edit::Type(c)).into());
    }

    /// Lets a click choose one of `slots`, and a click on the chosen one change its color.
    pub fn add_spots<A: Copy + From<Action>>(&self, slots: Vec<Rect>, spots: &mut Spots<A>) {
        for (slot, area) in slots.into_iter().enumerate() {
            let action =
                if self.cursor() == Some(slot) { Action::Cycle(1) } else { Action::Aim(slot) };
            spots.click(area, action.into());
        }
    }

    pub fn act(&mut self, action: Action) -> Result<(), Remark> {
        if self.is_typing() && !matches!(action, Action::Edit(_)) {
            return Err(Remark::refusal("Finish the typed code, or drop it with Esc"));
        }
        let last = self.size.pegs() - 1;
        match action {
            Action::Move(step) => self.cursor = self.cursor.saturating_add_signed(step).min(last),
            Action::Aim(slot) => self.cursor = slot,
            Action::Cycle(step) => {
                let palette = self.size.palette();
                let slot = &mut self.slots[self.cursor];
                *slot = Some(
                    slot.map_or(palette[0], |color| cycled(palette.iter().copied(), color, step)),
                );
            }
            Action::Place(color) => {
                self.slots[self.cursor] = Some(in_game(self.size, color)?);
                self.cursor = (self.cursor + 1).min(last);
            }
            Action::Remove => {
                if self.slots[self.cursor].is_none() {
                    self.cursor = self.cursor.saturating_sub(1);
                }
                self.slots[self.cursor] = None;
            }
            Action::Edit(Edit::Type(c)) if !self.is_typing() && !c.is_alphabetic() => {}
            Action::Edit(edit) => self.typed.edit(edit).map_err(Remark::refusal)?,
        }
        Ok(())
    }

    pub fn paste(&mut self, text: &str) -> Result<(), Remark> {
        let text = if self.is_typing() { text } else { text.trim() };
        self.typed.paste(text).map_err(Remark::refusal)
    }

    /// What has been typed, after a prompt.
    pub fn typed_line(&self, theme: &Theme, width: u16) -> Option<Line<'static>> {
        let mut line = self.typed.line(theme, width.saturating_sub(2));
        line.spans.insert(0, Span::styled("› ", theme.faint()));
        self.is_typing().then_some(line)
    }
}

/// The label of the keys that name a color by its number.
pub fn number_keys(size: Size) -> String {
    if size.colors() == 10 { "1–9 0".to_owned() } else { format!("1–{}", size.colors()) }
}

pub fn in_game(size: Size, color: Color) -> Result<Color, Remark> {
    match size.palette().contains(&color) {
        true => Ok(color),
        false => Err(Remark::refusal(CodeError::ColorNotInGame { color, colors: size.colors() })),
    }
}
