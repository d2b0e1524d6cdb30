//! The layout of the stored files. Every later version must read what this one writes.
//!
//! The structs here mirror the files, and hold only text and numbers, so that changing a type of
//! the program cannot change a file. A field that older versions may ignore can be added with a
//! default. Anything else takes a new [`VERSION`], and a new sample in `tests/storage/samples`.

mod connect_four;
mod game;
mod mastermind;
mod puzzle;
mod setups;

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(super) use game::{decode_game, encode_game};
pub(super) use puzzle::{decode_puzzle, encode_puzzle};
pub(super) use setups::{decode_setups, encode_setups};

use super::Flaw;

const VERSION: u64 = 1;

/// The size past which a file is neither read nor written.
pub(super) const MAX_BYTES: u64 = 1024 * 1024;

/// Reads the version first, since nothing else can be assumed of a newer file.
fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Flaw> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a version")]
    struct Header {
        version: u64,
    }
    let text = str::from_utf8(bytes).map_err(Flaw::damaged)?.trim_start_matches('\u{feff}');
    check_version(serde_json::from_str::<Header>(text).map_err(Flaw::damaged)?.version)?;
    serde_json::from_str(text).map_err(Flaw::damaged)
}

fn to_json(file: &impl Serialize) -> Vec<u8> {
    let text = serde_json::to_string_pretty(file).expect("the files hold only text and numbers");
    (text + "\n").into_bytes()
}

fn check_version(version: u64) -> Result<(), Flaw> {
    match version {
        VERSION => Ok(()),
        0 => Err(Flaw::damaged("there is no format 0")),
        newer => Err(Flaw::Newer(newer)),
    }
}

fn within(range: RangeInclusive<u8>, what: &str, value: u8) -> Result<u8, Flaw> {
    let (low, high) = (range.start(), range.end());
    let refusal = || Flaw::damaged(format!("the {what} is {low} to {high}, not {value}"));
    range.contains(&value).then_some(value).ok_or_else(refusal)
}
