use ratatui::style::Color as Ansi;

/// A peg's color that only other sets have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Black,
    Brown,
    Gray,
    Pink,
    Beige,
    Gold,
    LightGreen,
    DarkGreen,
    Teal,
    LightBlue,
    DarkBlue,
    DarkRed,
}

impl Tint {
    /// Whether the letter on it has to be light.
    pub fn is_dark(self) -> bool {
        use Tint::{Black, Brown, DarkBlue, DarkGreen, DarkRed};
        matches!(self, Black | Brown | DarkGreen | DarkBlue | DarkRed)
    }

    /// In 24 bits, among the 256 and among the 16.
    pub(super) fn shade(self) -> (u32, u8, Ansi) {
        match self {
            // True black would be lost on the tray.
            Self::Black => (0x4a4a4f, 239, Ansi::DarkGray),
            Self::Brown => (0x8f5a2b, 94, Ansi::Red),
            Self::Gray => (0x8c8f96, 245, Ansi::Gray),
            Self::Pink => (0xffa6c9, 218, Ansi::LightMagenta),
            Self::Beige => (0xe3c9a0, 180, Ansi::Gray),
            Self::Gold => (0xd4a72c, 178, Ansi::Yellow),
            Self::LightGreen => (0xa8e85a, 155, Ansi::LightGreen),
            Self::DarkGreen => (0x17703d, 22, Ansi::Green),
            Self::Teal => (0x1fa5a0, 37, Ansi::Cyan),
            Self::LightBlue => (0x9fd0ff, 153, Ansi::LightCyan),
            Self::DarkBlue => (0x2f48b8, 25, Ansi::Blue),
            Self::DarkRed => (0x9c2438, 88, Ansi::Red),
        }
    }
}
