//! What the terminal answers to the questions of `graphics::Survey`.

use ratatui::layout::Size;

use super::sequence::ESC;
use crate::terminal::graphics::Answer;

/// Whether an answer may begin with `bytes`, of which there are at least two.
pub fn may_start_with(bytes: &[u8]) -> bool {
    match bytes {
        [ESC, b'[', rest @ ..] => {
            !rest.starts_with(b"200~")
                && rest.iter().all(|it| matches!(it, b'0'..=b'9' | b';' | b'?'))
        }
        [ESC, b'P' | b'_' | b']', ..] => true,
        _ => false,
    }
}

/// What a complete sequence says, if it is an answer.
pub fn parse(bytes: &[u8]) -> Option<Answer> {
    let text = str::from_utf8(bytes).ok()?.strip_prefix('\x1b')?;
    if let Some(rest) = text.strip_prefix('[') {
        return control_sequence(rest);
    }
    let text = text.strip_suffix("\x1b\\").or(text.strip_suffix('\x07'))?;
    if let Some(name) = text.strip_prefix("P>|") {
        Some(Answer::Name(name.to_lowercase()))
    } else if let Some(reply) = text.strip_prefix("_G") {
        Some(Answer::Kitty { is_ok: reply.ends_with(";OK") })
    } else {
        background(text.strip_prefix("]11;")?.split_once(':')?.1)
    }
}

/// Each part has one to four hexadecimal digits: `1e1e/1e1e/2e2e`.
fn background(parts: &str) -> Option<Answer> {
    let mut parts = parts.split('/').map(|digits| {
        let value = u16::from_str_radix(digits, 16).ok().filter(|_| digits.len() <= 4)?;
        Some((u32::from(value) * 255 / ((1 << (4 * digits.len())) - 1)) as u8)
    });
    Some(Answer::Background([parts.next()??, parts.next()??, parts.next()??]))
}

fn control_sequence(text: &str) -> Option<Answer> {
    const SIXEL: u16 = 4;
    let (numbers, last) = text.split_at_checked(text.len().checked_sub(1)?)?;
    let is_private = numbers.starts_with('?');
    let numbers: Vec<u16> =
        numbers.trim_start_matches('?').split(';').map(|it| it.parse().unwrap_or(0)).collect();
    match (is_private, numbers.as_slice(), last) {
        // The first number is the model, which for a VT132 is 4 too.
        (true, [_, features @ ..], "c") => {
            Some(Answer::Attributes { has_sixel: features.contains(&SIXEL) })
        }
        (true, &[1, 0, count], "S") => Some(Answer::Colors(count)),
        (false, &[2, column @ (2 | 3)], "R") => Some(Answer::WideSymbols(column == 3)),
        (false, &[6, height, width], "t") => Some(Answer::CellSize(Size::new(width, height))),
        (false, &[4, height, width], "t") => Some(Answer::ScreenSize(Size::new(width, height))),
        (false, [0], "I") => Some(Answer::Focus),
        _ => None,
    }
}
