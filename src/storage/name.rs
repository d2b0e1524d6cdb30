use std::fmt;
use std::str::FromStr;

use crate::rules::words::is_printable;

/// A player's name: trimmed, not empty, not too long, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(String);

/// Why some text is not a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// The text is blank.
    #[error("a name needs at least one visible character")]
    Empty,
    /// The text is too long.
    #[error("a name has at most {} characters, not {}", Name::MAX_CHARS, .0)]
    TooLong(usize),
    /// The text holds a character that would act on the terminal.
    #[error("a name cannot hold the control character U+{:04X}", u32::from(*.0))]
    Control(char),
}

impl Name {
    /// The most characters that a name may have.
    pub const MAX_CHARS: usize = 64;

    /// The name in `text`, or `None` if it is blank.
    pub fn optional(text: &str) -> Result<Option<Self>, NameError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        match (text.chars().count(), text.chars().find(|&c| !Self::allows(c))) {
            (0, _) => Ok(None),
            (count, _) if count > Self::MAX_CHARS => Err(NameError::TooLong(count)),
            (_, Some(control)) => Err(NameError::Control(control)),
            _ => Ok(Some(Self(text.to_owned()))),
        }
    }

    /// Whether a name may hold `character`: any that is safe to show.
    pub fn allows(character: char) -> bool {
        is_printable(character)
    }

    /// The name as text.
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

/// Text from a file or a file's name, with `?` for all that would act on the terminal.
pub(super) fn printable(text: &str) -> String {
    text.replace(|c| !Name::allows(c), "?")
}
