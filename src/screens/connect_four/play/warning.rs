//! The "Careful!" before a move that loses at once.

use crate::coach::connect_four::{Four, threat_lines};
use crate::rules::connect_four::{Column, Position};
use crate::ui::{Message, Role, text};

/// A move that is held back. Only a key of its own plays it, so no repeated key can.
pub struct Warning {
    pub position: Position,
    pub column: Column,
    /// The lines that the opponent could complete.
    pub lines: Vec<Four>,
}

impl Warning {
    /// The warning, if `column` lets the opponent win at once and another move does not.
    pub fn before(position: Position, column: Column) -> Option<Self> {
        let lines = wins_allowed(position, column);
        let is_safe = |other| wins_allowed(position, other).is_empty();
        (!lines.is_empty() && position.legal_columns().any(is_safe)).then_some(Self {
            position,
            column,
            lines,
        })
    }

    pub fn message(&self) -> Message {
        let opponent = text::capitalized(self.position.to_move().opponent());
        let words = format!("Careful! After column {}, {opponent} can make four.", self.column);
        Message::toned(Role::Caution, words)
    }
}

fn wins_allowed(position: Position, column: Column) -> Vec<Four> {
    let Ok(next) = position.play(column) else { return Vec::new() };
    let mut lines = threat_lines(&next);
    lines.retain(|line| {
        let is_playable = line.lacking(&next).iter().all(|it| it.row == next.height_of(it.column));
        line.player == next.to_move() && is_playable
    });
    lines
}
