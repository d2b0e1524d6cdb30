//! Players' names.

use std::fmt;
use std::str::FromStr;

use crate::rules::words::is_printable;

/// A player's name: trimmed, not empty, not too long, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(String);

/// Why some text is not a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum NameError {
    #[error("a name needs at least one visible character")]
    Empty,
    #[error("a name has at most {} characters, not {}", Name::MAX_CHARS, .0)]
    TooLong(usize),
    #[error("a name cannot hold the control character U+{:04X}", u32::from(*.0))]
    Control(char),
}

impl Name {
    /// The most characters of a name.
    pub const MAX_CHARS: usize = 64;

    /// The name in `text`, or `None` if it is blank.
    pub fn optional(text: &str) -> Result<Option<Self>, NameError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let length = text.chars().count();
        if length > Self::MAX_CHARS {
            return Err(NameError::TooLong(length));
        }
        if let Some(control) = text.chars().find(|&c| !is_printable(c)) {
            return Err(NameError::Control(control));
        }
        Ok((length > 0).then(|| Self(text.to_owned())))
    }

    /// Whether both name one person, whatever their letter case and however wide their spaces.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.folded() == other.folded()
    }

    /// What all spellings of the name have in common.
    pub(crate) fn folded(&self) -> String {
        // By way of the capitals, `ß` meets `SS`, and both small sigmas meet.
        self.0.split_whitespace().collect::<Vec<_>>().join(" ").to_uppercase().to_lowercase()
    }

    /// The name as it is shown.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        Self::optional(text)?.ok_or(NameError::Empty)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
