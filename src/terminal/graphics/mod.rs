//! Real pixels: finding out whether the terminal shows them, and sending those that changed.

mod kitty;
mod painter;
mod sixel;
mod survey;

use ratatui::layout::Size;

pub use painter::{Painter, Scene};
pub use survey::{Answer, Surroundings, Survey};

/// A way to send pixels to a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
    Iterm2,
}

/// How this terminal is sent pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub protocol: Protocol,
    /// In pixels.
    pub cell: Size,
    /// Sixel has no soft edges but those that are mixed with this beforehand.
    pub background: Option<[u8; 3]>,
    /// The most colors in one image of sixel.
    pub colors: u16,
    /// xterm keeps only 16 images, and cannot show the others again after its window was hidden.
    pub is_forgetful: bool,
}
