//! What the player does, whatever terminal it comes from.

use ratatui::layout::{Position, Size};

/// A key, a use of the mouse at a cell, pasted text, or a new size of the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Input {
    Key(Key),
    Mouse(Gesture, Position),
    Paste(String),
    Resize(Size),
}

/// Shift and Alt are not reported, except as a capital letter and as `BackTab`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Key {
    /// A printable character.
    Char(char),
    Ctrl(char),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Esc,
    Backspace,
    Delete,
    Tab,
    BackTab,
    Home,
    End,
    PageUp,
    PageDown,
}

/// The letters of the Russian, Ukrainian, Belarusian and Greek layouts, each row above the keys that
/// the US layout has in the same places.
#[rustfmt::skip]
const OTHER_LAYOUTS: [(&str, &str); 3] = [
    ("йцукенгшщзхъфывапролджэячсмитьбюё",
     "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"),
    ("іїєґў",
     "s]'\\o"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ",
     "wertyuiopasdfghjklzxcvbnm"),
];

/// The lowercase character that the key which typed `typed` has on the US layout.
fn on_us_layout(typed: char) -> char {
    let lowercase = typed.to_lowercase().next().unwrap_or(typed);
    for (letters, us_keys) in OTHER_LAYOUTS {
        for (letter, us_key) in letters.chars().zip(us_keys.chars()) {
            if letter == lowercase {
                return us_key;
            }
        }
    }
    typed.to_ascii_lowercase()
}

impl Key {
    /// The key that types `c`, pressed with Ctrl.
    pub fn with_ctrl(c: char) -> Self {
        match on_us_layout(c) {
            'h' => Self::Backspace,
            'j' => Self::Enter,
            other => Self::Ctrl(other),
        }
    }

    /// The key that this one stands for outside a text field.
    pub fn as_command(self) -> Self {
        let Self::Char(c) = self else { return self };
        match on_us_layout(c) {
            'h' => Self::Left,
            'j' => Self::Down,
            'k' => Self::Up,
            'l' => Self::Right,
            ' ' => Self::Enter,
            other => Self::Char(other),
        }
    }

    /// Its name in the key bar and the help.
    pub fn label(self) -> String {
        match self {
            Self::Char(' ') => "Space".into(),
            Self::Char(c) => c.into(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            Self::BackTab => "Shift-Tab".into(),
            Self::PageUp => "PgUp".into(),
            Self::PageDown => "PgDn".into(),
            named => format!("{named:?}"),
        }
    }
}

/// What the mouse does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Gesture {
    Click,
    Hover,
    WheelUp,
    WheelDown,
}
