//! The positions that `solve` and `move` answer: their arguments, or else lines of standard input.

use std::io::{self, BufRead, Read};

use serde_json::json;

use crate::cli::failure::complain;
use crate::cli::{Failure, Shared};
use crate::rules::connect_four::{Game, Size};

/// The longest line, not counting its ending.
const MAX_LINE_BYTES: usize = 1024;

/// Calls `answer` for each position as it arrives. A bad one is reported and the rest are still
/// answered, after which the command fails.
pub(super) fn answer_each(
    arguments: &[String],
    size: Size,
    shared: &Shared,
    mut answer: impl FnMut(&Game) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut all_good = true;
    let mut handle = |place: &str, number: u64, text: Result<&str, String>| match text
        .and_then(|text| unfinished_game(size, text))
    {
        Ok(game) => answer(&game),
        Err(cause) => {
            all_good = false;
            complain(format_args!("{place} {number}: {cause}"));
            match shared.json {
                true => Ok(shared.print("", json!({ place: number, "error": cause }))?),
                false => Ok(()),
            }
        }
    };

    for (number, argument) in (1..).zip(arguments) {
        handle("position", number, Ok(argument))?;
    }
    if arguments.is_empty() {
        for_each_line(io::stdin().lock(), |number, line| handle("line", number, line))?;
    }
    if all_good { Ok(()) } else { Err(Failure::Reported) }
}

fn unfinished_game(size: Size, text: &str) -> Result<Game, String> {
    let game = Game::parse(size, text).map_err(|cause| cause.to_string())?;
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
    mut handle: impl FnMut(u64, Result<&str, String>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut bytes = Vec::new();
    for number in 1.. {
        bytes.clear();
        let room = (MAX_LINE_BYTES + "\r\n".len()) as u64;
        if input.by_ref().take(room).read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
        let whole_line = bytes.strip_suffix(b"\n");
        let line = whole_line.map_or(&bytes[..], |line| line.strip_suffix(b"\r").unwrap_or(line));
        if line.len() > MAX_LINE_BYTES {
            handle(number, Err("it is longer than 1,024 bytes: give one position a line".into()))?;
            if whole_line.is_none() {
                input.skip_until(b'\n')?;
            }
            continue;
        }
        let text = String::from_utf8_lossy(line);
        let text = text.trim_start_matches('\u{feff}').trim();
        if !text.is_empty() {
            handle(number, Ok(text))?;
        }
    }
    Ok(())
}
