//! Where one key or report ends in the terminal's bytes.
//!
//! Most follow ECMA-48. Parsers of that standard cannot find the ends, as `Esc` is a key too, and
//! the old mouse reports and some keys of rxvt and the Linux console break its grammar.

pub const ESC: u8 = 0x1b;
pub const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
pub const PASTE_START: &[u8] = b"\x1b[200~";
pub const PASTE_END: &[u8] = b"\x1b[201~";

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
