//! What the player does, whatever terminal it comes from.

use ratatui::layout::{Position, Size};

use super::key::Key;
use super::spots::Gesture;

/// A key, a use of the mouse at a cell, pasted text, or a new size of the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Input {
    Key(Key),
    Mouse(Gesture, Position),
    Paste(String),
    Resize(Size),
}
