//! What someone wrote about a move.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use crate::rules::words::{grouped, is_printable};

/// One paragraph: not empty, not too long, safe to print, and with single spaces between its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment(Arc<str>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommentError {
    #[error("a comment has at most {} characters", grouped(Comment::MAX_CHARS as u64))]
    TooLong,
    #[error("a comment cannot hold the control character U+{:04X}", u32::from(*.0))]
    Control(char),
}

impl Comment {
    pub const MAX_CHARS: usize = 1000;

    /// The comment in `text`, or `None` if it is blank. Line ends and tabs become spaces.
    pub fn optional(text: &str) -> Result<Option<Self>, CommentError> {
        let text = text.split_whitespace().join(" ");
        if text.chars().count() > Self::MAX_CHARS {
            return Err(CommentError::TooLong);
        }
        if let Some(control) = text.chars().find(|&c| !is_printable(c)) {
            return Err(CommentError::Control(control));
        }
        Ok((!text.is_empty()).then(|| Self(text.into())))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
