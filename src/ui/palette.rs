//! The colors themselves. Each is chosen for every depth, as the nearest match often merges two.

use ratatui::style::Color as Ansi;

use super::theme::{Palette, Role};
use crate::rules::connect_four::Player::{Red, Yellow};
use crate::rules::mastermind::Color;

pub(super) struct Shade {
    pub rgb: u32,
    pub indexed: u8,
    pub ansi: Ansi,
}

pub(super) fn shade(palette: Palette, role: Role) -> Shade {
    let changed = match palette {
        Palette::Classic => None,
        Palette::HighContrast => high_contrast(role),
        Palette::ColorBlind => color_blind(role),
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
        Role::BoardDimmed => (0x1a3c9c, 19, Ansi::Blue),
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
    }
}

fn high_contrast(role: Role) -> Option<(u32, u8, Ansi)> {
    Some(match role {
        Role::Disc(Red) | Role::Peg(Color::Red) => (0xff2020, 196, Ansi::LightRed),
        Role::Disc(Yellow) | Role::Peg(Color::Yellow) => (0xffff00, 226, Ansi::LightYellow),
        Role::Board | Role::BoardDimmed => (0x0018c8, 20, Ansi::Blue),
        Role::BoardLit => (0x2a7fff, 33, Ansi::LightBlue),
        Role::Hole | Role::Tray | Role::PegLetter => (0x000000, 16, Ansi::Black),
        Role::TrayLit => (0x262626, 235, Ansi::Black),
        Role::TrayText | Role::TrayFaint | Role::Peg(Color::White) => (0xffffff, 231, Ansi::White),
        Role::Socket => (0x585858, 240, Ansi::DarkGray),
        Role::Cover => (0x9e9e9e, 247, Ansi::Gray),
        Role::Peg(Color::Blue) => (0x3d9bff, 39, Ansi::LightBlue),
        Role::Peg(Color::Green) => (0x00f050, 46, Ansi::LightGreen),
        Role::Peg(Color::Cyan) => (0x00ffff, 51, Ansi::LightCyan),
        _ => return None,
    })
}

/// After the palette of Okabe and Ito, whose colors stay apart in the common kinds of color blindness.
fn color_blind(role: Role) -> Option<(u32, u8, Ansi)> {
    Some(match role {
        Role::Good | Role::Perfect => (0x2b9fe0, 38, Ansi::Cyan),
        Role::Bad | Role::PlayerText(Red) | Role::Disc(Red) | Role::Peg(Color::Red) => {
            (0xd55e00, 166, Ansi::LightRed)
        }
        Role::Caution => (0xcc79a7, 175, Ansi::Magenta),
        Role::Disc(Yellow) | Role::Peg(Color::Yellow) => (0xf0e442, 227, Ansi::LightYellow),
        Role::Peg(Color::Blue) => (0x2a8fd4, 32, Ansi::LightBlue),
        Role::Peg(Color::Green) => (0x00b385, 36, Ansi::Green),
        Role::Peg(Color::Orange) => (0xe69f00, 214, Ansi::Yellow),
        Role::Peg(Color::Purple) => (0x9a7bd8, 104, Ansi::Magenta),
        Role::Peg(Color::Cyan) => (0x9adcff, 117, Ansi::LightCyan),
        Role::Peg(Color::Magenta) => (0xe08fbd, 175, Ansi::LightMagenta),
        _ => return None,
    })
}
