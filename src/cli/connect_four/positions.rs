//! The positions that a command answers: their arguments, or else lines of standard input.

use std::io::{self, BufRead, Read};

use serde_json::json;

use super::rules::game_of;
use crate::cli::shared::complain;
use crate::cli::{Failure, Shared};
use crate::rules::connect_four::{Game, Rules};

/// The longest line, not counting its ending.
const MAX_LINE_BYTES: usize = 1024;

/// Why some input cannot be read. Each message goes on from "the input" or "it".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum InputError {
    #[error("is longer than 1,024 bytes: give one position a line")]
    LongLine,
    #[error("is not UTF-8 text: save it as UTF-8")]
    NotUtf8,
    #[error("is not UTF-8 text, but probably UTF-16: save it as UTF-8")]
    Utf16,
    #[error("holds a NUL character: remove it, or give plain text")]
    Nul,
}

/// Calls `answer` for each position as it arrives. A bad one is reported and the rest are still
/// answered, after which the command fails.
pub(super) fn answer_each(
    arguments: &[String],
    rules: Rules,
    shared: &Shared,
    mut answer: impl FnMut(&Game) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut all_good = true;
    let mut handle = |noun: &str, number: u64, game: Result<Game, String>| match game {
        Ok(game) => answer(&game),
        Err(cause) => {
            all_good = false;
            complain(format_args!("{noun} {number}: {cause}"));
            if shared.json {
                shared.print("", json!({ noun: number, "error": cause }))?;
            }
            Ok(())
        }
    };

    for (number, argument) in (1..).zip(arguments) {
        handle("position", number, unfinished_game(rules, argument))?;
    }
    if arguments.is_empty() {
        for_each_line(io::stdin().lock(), |number, line| match line {
            Ok(text) => handle("line", number, unfinished_game(rules, text)),
            Err(cause @ InputError::Utf16) => {
                handle("line", number, Err(format!("from here on it {cause}")))
            }
            Err(cause) => handle("line", number, Err(format!("it {cause}"))),
        })?;
    }
    if all_good { Ok(()) } else { Err(Failure::Reported) }
}

fn unfinished_game(rules: Rules, text: &str) -> Result<Game, String> {
    let game = game_of(rules, text)?;
    let position = game.position();
    match position.winner() {
        Some(winner) => Err(format!("the game is already over: {winner} has won")),
        None if position.is_over() => Err("the game is already over: it is a draw".to_owned()),
        None => Ok(game),
    }
}

/// Passes on each line that is not blank, with its number, and never holds more than the limit.
fn for_each_line(
    mut input: impl BufRead,
    mut handle: impl FnMut(u64, Result<&str, InputError>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let room = (MAX_LINE_BYTES + "\r\n".len()) as u64;
    let mut bytes = Vec::new();
    let mut was_utf16 = false;
    for number in 1.. {
        bytes.clear();
        if input.by_ref().take(room).read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
        let line = text_of(&bytes);
        let is_utf16 = line == Err(InputError::Utf16) || was_utf16 && bytes.contains(&0);
        // A whole file of UTF-16 gets one message, and not one for every line.
        let is_already_named = is_utf16 && was_utf16;
        was_utf16 = is_utf16;
        if line != Ok("") && !is_already_named {
            handle(number, line)?;
        }
        let is_cut_short = bytes.len() as u64 == room && !bytes.ends_with(b"\n");
        if is_cut_short {
            input.skip_until(b'\n')?;
        }
    }
    Ok(())
}

/// A line without its ending, its outer spaces and a byte-order mark.
fn text_of(bytes: &[u8]) -> Result<&str, InputError> {
    let line = bytes.strip_suffix(b"\r\n").or(bytes.strip_suffix(b"\n")).unwrap_or(bytes);
    if line.len() > MAX_LINE_BYTES && !is_utf16(bytes) {
        return Err(InputError::LongLine);
    }
    Ok(decoded(bytes)?.trim_start_matches('\u{feff}').trim())
}

/// The text in `bytes`, or what they are instead.
pub(super) fn decoded(bytes: &[u8]) -> Result<&str, InputError> {
    if is_utf16(bytes) {
        return Err(InputError::Utf16);
    }
    let text = str::from_utf8(bytes).map_err(|_| InputError::NotUtf8)?;
    if text.contains('\0') { Err(InputError::Nul) } else { Ok(text) }
}

/// UTF-16 has a byte-order mark of its own, and in plain letters every second byte is zero.
fn is_utf16(bytes: &[u8]) -> bool {
    // The line end that the text was cut at may stand in either place.
    let fits =
        |first: usize, (at, &byte): (usize, &u8)| byte == b'\n' || (byte == 0) == (at % 2 == first);
    let are_zeros = |first| {
        bytes.len() > 1 && bytes.contains(&0) && bytes.iter().enumerate().all(|it| fits(first, it))
    };
    bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") || are_zeros(0) || are_zeros(1)
}
