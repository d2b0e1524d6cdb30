//! Paragraphs that share too little room. The least needed ones make way.

use ratatui::style::Style;

use crate::ui::{Canvas, Flow, Message, Theme};

/// How much a paragraph is needed, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Background,
    Useful,
    /// It is cut short rather than left out.
    Essential,
}

pub struct Note {
    words: String,
    style: Style,
    need: Need,
}

impl Note {
    pub fn new(words: impl Into<String>, style: Style, need: Need) -> Self {
        Self { words: words.into(), style, need }
    }

    /// A message is always essential.
    pub fn of_message(message: &Message, theme: &Theme) -> Self {
        let style = message.role.map_or_else(Style::new, |role| theme.ink(role));
        Self::new(&message.text, style, Need::Essential)
    }
}

/// The rows that all of `notes` would like, with a blank one between each two.
pub fn rows_for(flow: &Flow, notes: &[Note]) -> u16 {
    let rows = notes.iter().filter(|note| !note.words.is_empty());
    rows.map(|note| flow.rows_for(&note.words) + 1).sum::<u16>().saturating_sub(1)
}

/// Draws as many of `notes` as fit, in their order. Of equally needed ones, the first is left out.
pub fn draw(canvas: &mut Canvas, flow: &mut Flow, mut notes: Vec<Note>) {
    notes.retain(|note| !note.words.is_empty());
    let tight_rows =
        |notes: &[Note]| notes.iter().map(|note| flow.rows_for(&note.words)).sum::<u16>();
    while tight_rows(&notes) > flow.free.height {
        match notes.iter().enumerate().min_by_key(|(_, note)| note.need) {
            Some((index, note)) if note.need < Need::Essential => notes.remove(index),
            _ => break,
        };
    }
    let has_room_for_gaps = rows_for(flow, &notes) <= flow.free.height;
    for (index, note) in notes.iter().enumerate() {
        if index > 0 && has_room_for_gaps {
            flow.gap();
        }
        flow.say(canvas, &note.words, note.style);
    }
}
