//! The layout of the stored files. Every later version must read what this one writes.
//!
//! The structs here mirror the files. Sizes, moves and codes stand in them in the notation of the
//! command line, written by the rules' own `Display`, so that notation is part of the format. The
//! plainest values of the model derive their own layout. The samples in `tests/storage/samples` hold
//! all of that still.

mod analysis;
mod connect_four;
mod game;
mod learning;
mod mastermind;
mod matches;
mod profile;
mod puzzle;
mod setups;
mod today;

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::{serde_as, serde_conv};

pub use game::{decode_game, encode_game};
pub use profile::{decode_profile, encode_profile};
pub use setups::{decode_setups, encode_setups};

use super::Flaw;
use crate::model::{Id, Name, Seat};
use crate::solvers::connect_four::Level;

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

/// The versions of one kind of file, from 1, and the steps between them.
///
/// A field that older copies may ignore is added with a default, and needs no version. Whatever
/// they would misread takes a new migration here, and a new sample in `tests/storage/samples`.
pub struct Versions<File: 'static = Value> {
    /// The first turns version 1 into version 2, and so on.
    pub migrations: &'static [fn(&mut File)],
}

impl<File> Versions<File> {
    pub const fn latest(&self) -> u64 {
        self.migrations.len() as u64 + 1
    }

    /// Brings a file of `version` up to the latest.
    pub fn migrate(&self, version: u64, file: &mut File) -> Result<(), Flaw> {
        if version == 0 {
            return Err(Flaw::damaged("there is no format 0"));
        }
        if version > self.latest() {
            return Err(Flaw::Newer(version));
        }
        for migration in &self.migrations[version as usize - 1..] {
            migration(file);
        }
        Ok(())
    }
}

impl Versions {
    /// Reads a file of any version so far. Of a newer one, nothing but the version is assumed.
    pub fn read<T: DeserializeOwned>(&self, mut file: Value) -> Result<T, Flaw> {
        let version =
            file.get("version").ok_or_else(|| Flaw::damaged("missing field `version`"))?;
        let version = version.as_u64().ok_or_else(|| Flaw::damaged("the version is no number"))?;
        self.migrate(version, &mut file)?;
        serde_json::from_value(file).map_err(Flaw::damaged)
    }
}

serde_conv!(LevelNumber, Level, |level: &Level| level.number(), |number: u8| {
    Level::new(number).map_err(|_| out_of_range("level", Level::EASIEST, Level::HARDEST, number))
});

serde_conv!(
    /// Writes an id as the name of its file.
    FileName,
    Id,
    |id: &Id| id.file_name().to_string_lossy().into_owned(),
    |name: String| Id::of_file(name.as_ref()).ok_or("a name is not that of a game's file")
);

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

fn out_of_range(what: &str, low: impl Display, high: impl Display, found: impl Display) -> String {
    format!("the {what} is {low} to {high}, not {found}")
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(tag = "player", rename_all = "lowercase")]
pub enum SeatFile {
    Person {
        #[serde(default, skip_serializing_if = "String::is_empty")]
        name: String,
        #[serde(default, skip_serializing_if = "is_default")]
        guest: bool,
    },
    Computer {
        #[serde_as(as = "LevelNumber")]
        level: Level,
    },
    Elsewhere {
        name: String,
    },
}

impl From<&Seat> for SeatFile {
    fn from(seat: &Seat) -> Self {
        let name = seat.name().map_or("", Name::as_str).to_owned();
        match seat {
            Seat::Here(_) => Self::Person { name, guest: false },
            Seat::Guest(_) => Self::Person { name, guest: true },
            Seat::Computer(level) => Self::Computer { level: *level },
            Seat::Elsewhere(_) => Self::Elsewhere { name },
        }
    }
}

impl TryFrom<SeatFile> for Seat {
    type Error = Flaw;

    fn try_from(file: SeatFile) -> Result<Self, Flaw> {
        match file {
            SeatFile::Person { name, guest } => {
                let seat = if guest { Self::Guest } else { Self::Here };
                Name::optional(&name).map(seat).map_err(Flaw::damaged)
            }
            SeatFile::Computer { level } => Ok(Self::Computer(level)),
            SeatFile::Elsewhere { name } => {
                Name::optional(&name).map(Self::Elsewhere).map_err(Flaw::damaged)
            }
        }
    }
}
