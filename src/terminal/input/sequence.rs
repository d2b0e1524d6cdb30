//! One key or report in the terminal's bytes: where it ends, and what it means.
//!
//! Most follow ECMA-48. Parsers of that standard cannot find the ends, as `Esc` is a key too, and
//! the old mouse reports and some keys of rxvt and the Linux console break its grammar.

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};
use ratatui::layout::Position;

use crate::app::{Gesture, Input, Key};

pub const ESC: u8 = 0x1b;
pub const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
pub const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How far some bytes are with one key or report.
pub enum Progress {
    Unfinished,
    Complete,
    /// This many bytes at the end are no part of it, and start something new.
    InterruptedBy(usize),
}

/// How far `bytes` are with one key or report, given that without the last they were unfinished.
pub fn progress(bytes: &[u8]) -> Progress {
    match bytes {
        [ESC] => Progress::Unfinished,
        _ if bytes.starts_with(PASTE_START) => complete_if(bytes.ends_with(PASTE_END)),
        // OSC, DCS, APC, PM and SOS, in which terminals answer questions.
        [ESC, b']' | b'P' | b'_' | b'^' | b'X', ..] => control_string(bytes),
        [_, .., ESC | CTRL_C] => Progress::InterruptedBy(1),
        [ESC, b'[' | b'O'] => Progress::Unfinished,
        // An X10 mouse report has a raw byte each for the button, the column and the row.
        [ESC, b'[', b'M', raw @ ..] => complete_if(raw.len() == 3),
        // The Linux console's function keys, such as `ESC [ [ A`.
        [ESC, b'[', b'['] => Progress::Unfinished,
        // rxvt ends a key with `$` for Shift. Elsewhere `$` comes just before the end.
        [ESC, b'[', b'0'..=b'9', b'$'] | [ESC, b'[', b'0'..=b'9', b'0'..=b'9', b'$'] => {
            Progress::Complete
        }
        // CSI and SS3 have any digits and punctuation, and then one letter or the like.
        [ESC, b'[' | b'O', .., b' '..=b'?'] => Progress::Unfinished,
        [ESC, b'[' | b'O', .., b'@'..=b'~'] => Progress::Complete,
        [ESC, ..] => Progress::InterruptedBy(1),
        _ => character(bytes),
    }
}

fn control_string(bytes: &[u8]) -> Progress {
    match bytes {
        [.., ESC, b'\\'] | [ESC, b']', .., BELL] => Progress::Complete,
        [_, .., ESC, _] => Progress::InterruptedBy(2),
        [.., CTRL_C] => Progress::InterruptedBy(1),
        _ => Progress::Unfinished,
    }
}

fn character(bytes: &[u8]) -> Progress {
    match str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => Progress::Unfinished,
        Err(_) if bytes.len() > 1 => Progress::InterruptedBy(1),
        // A byte that starts no character is complete, and means nothing.
        _ => Progress::Complete,
    }
}

fn complete_if(is_complete: bool) -> Progress {
    if is_complete { Progress::Complete } else { Progress::Unfinished }
}

/// The older mouse reports add this to their numbers, to make them printable.
const MOUSE_OFFSET: u16 = 32;
/// The kitty keyboard protocol's kind of event for a key that is let go.
const RELEASE: u16 = 3;

/// What a complete key or report means. Most that a terminal can send mean nothing here.
pub fn meaning(bytes: &[u8]) -> Option<Input> {
    if let Some(rest) = bytes.strip_prefix(PASTE_START) {
        let text = rest.strip_suffix(PASTE_END)?;
        return Some(Input::Paste(String::from_utf8_lossy(text).into_owned()));
    }
    match *bytes {
        [ESC, b'[', b'M', button, column, row] => {
            let number = |byte| u16::from(byte).checked_sub(MOUSE_OFFSET);
            mouse(number(button)?, number(column)?, number(row)?)
        }
        [ESC, b'[', ..] => {
            let mut parser = Parser::<DefaultCharAccumulator>::new();
            let mut csi = CsiMeaning(None);
            for &byte in bytes {
                parser.advance(&mut csi, byte);
            }
            csi.0
        }
        [ESC, b'O', b'M'] => Some(Input::Key(Key::Enter)),
        [ESC, b'O', letter] => lettered_key(letter).map(Input::Key),
        [ESC, ..] => None,
        _ => character_key(str::from_utf8(bytes).ok()?.chars().next()?).map(Input::Key),
    }
}

/// Receives a sequence that starts with `ESC [` from the parser.
struct CsiMeaning(Option<Input>);

impl Perform for CsiMeaning {
    fn csi_dispatch(&mut self, params: &Params, marks: &[u8], _is_cut_short: bool, last: u8) {
        let numbers: Vec<u16> = params.iter().map(|parts| parts[0]).collect();
        let is_release = matches!(params.iter().nth(1), Some([_, RELEASE]));
        self.0 = match (marks, numbers.as_slice(), last) {
            // The SGR mouse report, and then urxvt's.
            (b"<", &[button, column, row], b'M') => mouse(button, column, row),
            (b"", &[button @ MOUSE_OFFSET..=u16::MAX, column, row], b'M') => {
                mouse(button - MOUSE_OFFSET, column, row)
            }
            (b"", numbers, _) if !is_release => csi_key(numbers, last).map(Input::Key),
            _ => None,
        };
    }
}

/// A second number tells of Shift, Alt and Ctrl, which change nothing on the keys that move.
fn csi_key(numbers: &[u16], last: u8) -> Option<Key> {
    match (numbers, last) {
        // The kitty keyboard protocol, and xterm's modifyOtherKeys. A terminal may be set to either.
        (&[code], b'u') => modified_key(code, 1),
        (&[code, modifiers], b'u') | (&[27, modifiers, code], b'~') => {
            modified_key(code, modifiers)
        }
        (&[number] | &[number, _], b'~') => numbered_key(number),
        ([0] | [0 | 1, _], letter) => lettered_key(letter),
        _ => None,
    }
}

fn lettered_key(letter: u8) -> Option<Key> {
    match letter {
        b'A' => Some(Key::Up),
        b'B' => Some(Key::Down),
        b'C' => Some(Key::Right),
        b'D' => Some(Key::Left),
        b'F' => Some(Key::End),
        b'H' => Some(Key::Home),
        b'Z' => Some(Key::BackTab),
        _ => None,
    }
}

fn numbered_key(number: u16) -> Option<Key> {
    match number {
        1 | 7 => Some(Key::Home),
        3 => Some(Key::Delete),
        4 | 8 => Some(Key::End),
        5 => Some(Key::PageUp),
        6 => Some(Key::PageDown),
        _ => None,
    }
}

/// The key with the character `code`. `modifiers` is 1 more than the bits of the keys held with it.
fn modified_key(code: u16, modifiers: u16) -> Option<Key> {
    const SHIFT: u16 = 1;
    const CTRL: u16 = 4;
    const CAPS_AND_NUM_LOCK: u16 = 64 | 128;
    /// From here up, the codes stand for keys such as F13 and Shift itself.
    const FIRST_PRIVATE_CODE: u16 = 0xe000;

    if code >= FIRST_PRIVATE_CODE {
        return None;
    }
    let character = char::from_u32(code.into())?;
    match modifiers.saturating_sub(1) & !CAPS_AND_NUM_LOCK {
        SHIFT if character == '\t' => Some(Key::BackTab),
        0 | SHIFT => character_key(character),
        held if held & !SHIFT == CTRL => Some(Key::with_ctrl(character)),
        _ => None,
    }
}

fn character_key(character: char) -> Option<Key> {
    match character {
        '\r' => Some(Key::Enter),
        '\t' => Some(Key::Tab),
        '\x1b' => Some(Key::Esc),
        '\x7f' => Some(Key::Backspace),
        // Ctrl-A to Ctrl-Z.
        '\x01'..='\x1a' => Some(Key::with_ctrl(char::from(character as u8 - 1 + b'a'))),
        _ if character.is_control() => None,
        _ => Some(Key::Char(character)),
    }
}

/// The input for a mouse report, whose `column` and `row` count from 1.
fn mouse(button: u16, column: u16, row: u16) -> Option<Input> {
    const SHIFT_ALT_AND_CTRL: u16 = 4 | 8 | 16;
    let gesture = match button & !SHIFT_ALT_AND_CTRL {
        0 => Gesture::Click,
        35 => Gesture::Hover,
        64 => Gesture::WheelUp,
        65 => Gesture::WheelDown,
        _ => return None,
    };
    Some(Input::Mouse(gesture, Position::new(column.checked_sub(1)?, row.checked_sub(1)?)))
}
