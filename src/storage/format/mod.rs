//! The layout of the stored files. Every later version must read what this one writes.
//!
//! The structs here mirror the files. Sizes, moves and codes stand in them in the notation of the
//! command line, written by the rules' own `Display`, so that notation is part of the format. The
//! samples in `tests/storage/samples` hold both still.

mod connect_four;
mod drills;
mod due_dates;
mod game;
mod mastermind;
mod matches;
mod puzzle;
mod review_log;
mod seat;
mod setups;
mod versions;

use std::fmt::Display;

use serde::Serialize;
use serde_json::Value;

pub use due_dates::{decode_due_dates, encode_due_dates};
pub use game::{decode_game, encode_game};
pub use setups::{decode_setups, encode_setups};
pub use versions::Versions;

use super::Flaw;
use crate::model::Id;

/// The size past which a file is neither read nor written.
pub const MAX_BYTES: u64 = 1024 * 1024;

/// A kind of thing that is kept one to a file. Implementing this is all that a new kind needs.
pub trait Stored: Clone + Send + 'static {
    /// The folder of these files.
    const FOLDER: &'static str;
    /// Whether it follows from other files, so that a damaged one is made again without a word.
    const CAN_BE_REMADE: bool = false;

    fn id(&self) -> &Id;

    /// Whether this may replace what its file holds, which another running copy may have written.
    fn may_replace(&self, stored: &Self) -> bool;

    fn encode(&self) -> Vec<u8>;

    fn decode(id: Id, bytes: &[u8]) -> Result<Self, Flaw>;
}

type MayReplace = dyn Fn(&[u8]) -> bool + Send;

/// Something [`Stored`], ready to be written.
pub struct EncodedFile {
    pub(super) folder: &'static str,
    pub(super) id: Id,
    pub(super) bytes: Vec<u8>,
    pub(super) may_replace: Box<MayReplace>,
}

impl EncodedFile {
    pub fn of<T: Stored>(thing: &T) -> Self {
        let new = thing.clone();
        let may_replace = Box::new(move |bytes: &[u8]| match T::decode(new.id().clone(), bytes) {
            Ok(stored) => new.may_replace(&stored),
            Err(Flaw::Newer(_)) => false,
            Err(_) => T::CAN_BE_REMADE,
        });
        Self { folder: T::FOLDER, id: thing.id().clone(), bytes: thing.encode(), may_replace }
    }

    pub(super) fn has_name_of(&self, other: &Self) -> bool {
        self.folder == other.folder && self.id == other.id
    }
}

/// UTF-16 without a byte order mark passes for UTF-8 with NULs, which no file of ours has.
fn text(bytes: &[u8]) -> Result<&str, Flaw> {
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    Ok(text.ok_or(Flaw::NotUtf8)?.trim_start_matches('\u{feff}'))
}

fn from_json(bytes: &[u8]) -> Result<Value, Flaw> {
    serde_json::from_str(text(bytes)?).map_err(Flaw::damaged)
}

fn to_json(file: &impl Serialize) -> Vec<u8> {
    let text = serde_json::to_string_pretty(file).expect("the files hold only text and numbers");
    (text + "\n").into_bytes()
}

fn out_of_range(what: &str, low: impl Display, high: impl Display, found: impl Display) -> Flaw {
    Flaw::damaged(format!("the {what} is {low} to {high}, not {found}"))
}
