//! Something said to the player, in a tone.

use std::error::Error;

use super::text;
use super::theme::Role;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    /// The color, or else the terminal's own.
    pub role: Option<Role>,
}

impl Message {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), role: None }
    }

    pub fn toned(role: Role, text: impl Into<String>) -> Self {
        Self { text: text.into(), role: Some(role) }
    }

    /// Why something was not done.
    pub fn refusal(cause: impl ToString) -> Self {
        Self::toned(Role::Bad, text::capitalized(cause))
    }
}

impl<E: Error> From<E> for Message {
    fn from(error: E) -> Self {
        Self::refusal(error)
    }
}
