//! The roles that colors have, and the colors in each scheme.
//!
//! Each is chosen for every depth, as the nearest match often merges two.

mod own_colors;

use ratatui::style::Color as Ansi;

pub use own_colors::Tint;
pub use own_colors::peg_named;

use crate::model::ColorScheme;
use crate::rules::connect_four::Player::{self, Red, Yellow};
use crate::rules::mastermind::Color;

/// What a color is for. Colors for text are mid-tones that read on dark and light backgrounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Text: keys, cursors and whatever is selected.
    Accent,
    /// Text: wins and good moves.
    Good,
    /// Text: warnings and inaccuracies.
    Caution,
    /// Text: losses and refusals.
    Bad,
    /// Draws, and the empty parts of charts.
    Neutral,
    /// Text in a player's color.
    PlayerText(Player),
    Disc(Player),
    Board,
    /// The column under the cursor.
    BoardLit,
    Hole,
    /// The column under the cursor, on a board of text.
    HoleLit,
    /// Marks on discs.
    Mark,
    Peg(Color),
    OwnPeg(Tint),
    /// The letter on a peg, and any other text on a bright ground.
    PegLetter,
    /// The feedback peg for a perfect match.
    Perfect,
    /// The ground of the Mastermind board.
    Tray,
    /// The row in use.
    TrayLit,
    TrayText,
    TrayFaint,
    /// An empty slot.
    Socket,
    /// What hides a secret peg.
    Cover,
}

/// One color in 24 bits, among the 256, and among the 16. The tables below keep that order.
pub(super) struct Shade {
    pub rgb: u32,
    pub indexed: u8,
    pub ansi: Ansi,
}

pub(super) fn shade(scheme: ColorScheme, role: Role) -> Shade {
    let changed = match scheme {
        ColorScheme::Classic => None,
        ColorScheme::HighContrast => high_contrast(role),
        ColorScheme::ColorBlind => color_blind(role),
    };
    let (rgb, indexed, ansi) = changed.unwrap_or_else(|| classic(role));
    Shade { rgb, indexed, ansi }
}

fn classic(role: Role) -> (u32, u8, Ansi) {
    match role {
        Role::Accent => (0x5b8cf5, 69, Ansi::LightBlue),
        Role::Good => (0x22a866, 35, Ansi::Green),
        Role::Caution => (0xd9820f, 172, Ansi::Magenta),
        Role::Bad | Role::PlayerText(Red) => (0xec5156, 203, Ansi::LightRed),
        Role::PlayerText(Yellow) => (0xd4a000, 178, Ansi::Yellow),
        Role::Neutral => (0x8a90a2, 245, Ansi::DarkGray),
        Role::Disc(Red) => (0xe5484d, 160, Ansi::Red),
        Role::Disc(Yellow) => (0xffd23f, 220, Ansi::LightYellow),
        Role::Board => (0x1f4fd1, 26, Ansi::Blue),
        Role::BoardLit => (0x3f70f0, 33, Ansi::LightBlue),
        Role::Hole => (0x0e1330, 233, Ansi::Black),
        Role::HoleLit => (0x1b2a66, 17, Ansi::Black),
        Role::Mark => (0xffffff, 231, Ansi::White),
        Role::PegLetter => (0x101218, 16, Ansi::Black),
        Role::Perfect => (0x45d68f, 42, Ansi::LightGreen),
        Role::Tray => (0x242938, 235, Ansi::Black),
        Role::TrayLit => (0x323a52, 237, Ansi::Black),
        Role::TrayText => (0xe6e9f2, 255, Ansi::White),
        Role::TrayFaint => (0x8a92ab, 245, Ansi::Gray),
        Role::Socket => (0x171a25, 233, Ansi::DarkGray),
        Role::Cover => (0x68718f, 243, Ansi::Gray),
        Role::Peg(Color::Red) => (0xef5055, 203, Ansi::LightRed),
        Role::Peg(Color::Blue) => (0x4a86ff, 33, Ansi::LightBlue),
        Role::Peg(Color::Green) => (0x2fbf75, 41, Ansi::Green),
        Role::Peg(Color::Yellow) => (0xffd23f, 220, Ansi::LightYellow),
        Role::Peg(Color::Orange) => (0xff8f2e, 208, Ansi::Yellow),
        Role::Peg(Color::Purple) => (0xad6ff2, 135, Ansi::Magenta),
        Role::Peg(Color::Cyan) => (0x3ed6e6, 44, Ansi::LightCyan),
        Role::Peg(Color::White) => (0xededf0, 255, Ansi::White),
        Role::Peg(Color::Magenta) => (0xf767c4, 206, Ansi::LightMagenta),
        Role::Peg(Color::Silver) => (0xa3abb8, 248, Ansi::Gray),
        Role::OwnPeg(tint) => tint.shade(),
    }
}

/// Only the colors that differ from the classic ones.
fn high_contrast(role: Role) -> Option<(u32, u8, Ansi)> {
    Some(match role {
        Role::Disc(Red) | Role::Peg(Color::Red) => (0xff4040, 203, Ansi::LightRed),
        Role::Disc(Yellow) | Role::Peg(Color::Yellow) => (0xffff00, 226, Ansi::LightYellow),
        Role::Board => (0x0018c8, 20, Ansi::Blue),
        Role::BoardLit => (0x2a7fff, 33, Ansi::LightBlue),
        Role::Hole | Role::Tray | Role::PegLetter => (0x000000, 16, Ansi::Black),
        Role::TrayLit => (0x262626, 235, Ansi::Black),
        Role::TrayText | Role::TrayFaint | Role::Peg(Color::White) => (0xffffff, 231, Ansi::White),
        Role::Socket => (0x767676, 243, Ansi::DarkGray),
        Role::Cover => (0xb2b2b2, 249, Ansi::Gray),
        Role::Peg(Color::Blue) => (0x3d9bff, 39, Ansi::LightBlue),
        Role::Peg(Color::Green) => (0x00f050, 46, Ansi::LightGreen),
        Role::Peg(Color::Cyan) => (0x00ffff, 51, Ansi::LightCyan),
        _ => return None,
    })
}

/// The palette of Okabe and Ito, extended to ten pegs that stay apart in each kind of color blindness.
fn color_blind(role: Role) -> Option<(u32, u8, Ansi)> {
    Some(match role {
        Role::Good | Role::Perfect => (0x1a8cff, 33, Ansi::Cyan),
        Role::Caution => (0xb45cbc, 133, Ansi::Magenta),
        Role::Bad | Role::Disc(Red) | Role::Peg(Color::Red) => (0xd55e00, 166, Ansi::LightRed),
        Role::Disc(Yellow) | Role::Peg(Color::Yellow) => (0xf0e442, 221, Ansi::LightYellow),
        Role::Peg(Color::Blue) => (0x4a82c2, 75, Ansi::LightBlue),
        Role::Peg(Color::Green) => (0x16b97e, 35, Ansi::Green),
        Role::Peg(Color::Orange) => (0xe69f00, 214, Ansi::Yellow),
        Role::Peg(Color::Purple) => (0x9286ff, 98, Ansi::Magenta),
        Role::Peg(Color::Cyan) => (0x9adcff, 153, Ansi::LightCyan),
        Role::Peg(Color::White) => (0xffffff, 231, Ansi::White),
        Role::Peg(Color::Magenta) => (0xb46a94, 132, Ansi::LightMagenta),
        Role::Peg(Color::Silver) => (0xbabec1, 145, Ansi::Gray),
        _ => return None,
    })
}

#[cfg(test)]
mod tests;
