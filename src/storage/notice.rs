//! What can go wrong with the files.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::model::{Name, Roster};
use crate::rules::words::{counted, printable};

/// Something about the files that the player should know. None of them stops play.
///
/// It displays as a sentence or two that are safe to print, with what matters most first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    NoHome,
    Settings(SettingsError),
    SettingsNotSaved(SettingsError),
    /// Files were skipped and left untouched.
    Skipped {
        first: Unreadable,
        others: usize,
    },
    /// Writing failed. It is tried again with each later save, and at exit.
    NotSaved {
        cause: String,
        path: PathBuf,
    },
    /// All that could not be written has now been.
    SavedAgain,
    /// The game's file was changed from outside, so this copy goes on in a file of its own.
    Forked,
    /// A game was not deleted, because its file has changed since it was read.
    NotDeleted,
    /// The same two, for a study.
    StudyForked,
    StudyNotDeleted,
}

impl Notice {
    pub(super) fn not_saved(error: &io::Error, path: PathBuf) -> Self {
        Self::NotSaved { cause: cause_of(error), path }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoHome => f.write_str("Nothing is saved: no home folder. Set PEGFALL_HOME."),
            Self::Settings(error) => write!(f, "{error}. The defaults apply."),
            Self::SettingsNotSaved(error) => write!(f, "Not saved: {error}."),
            Self::Skipped { first: Unreadable { path, flaw }, others } => {
                let name = shown(path.file_name().map_or(path, Path::new));
                write!(f, "Skipped {name}, which {flaw}")?;
                if *others > 0 {
                    write!(f, ", and {}", counted(*others, "more file", "more files"))?;
                }
                f.write_str(". Nothing was changed.")
            }
            Self::NotSaved { cause, path } => {
                write!(f, "Cannot save: {cause} ({}). Play goes on.", shown(path))
            }
            Self::SavedAgain => f.write_str("Everything is saved again."),
            Self::Forked => f.write_str("This game was also changed elsewhere. Both are kept."),
            Self::NotDeleted => f.write_str("Not deleted: that game has been played on since."),
            Self::StudyForked => {
                f.write_str("This study was also changed elsewhere. Both are kept.")
            }
            Self::StudyNotDeleted => f.write_str("Not deleted: that study has been changed since."),
        }
    }
}

/// The first thing wrong with the settings file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    #[error("settings.toml {0}")]
    File(#[from] Flaw),
    #[error("settings.toml, line {line}: {cause}")]
    Line { line: usize, cause: String },
}

/// Why the players could not be changed.
#[derive(Debug, thiserror::Error)]
pub enum PlayerError {
    #[error("{0} is a player already")]
    Taken(Name),
    #[error("there are {} players, which is the limit", Roster::MOST_PLAYERS)]
    TooMany,
    #[error("that player has been deleted")]
    Gone,
    #[error("that player is playing in another running pegfall")]
    Playing,
    #[error("players need a folder to be saved in: set PEGFALL_HOME")]
    NoHome,
    #[error("player.json {0}")]
    Profile(Flaw),
    #[error("the players cannot be saved: {}", cause_of(.0))]
    Disk(#[from] io::Error),
}

/// A file that was skipped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {flaw}", shown(path))]
pub struct Unreadable {
    pub path: PathBuf,
    pub flaw: Flaw,
}

/// What is wrong with a file. It displays as the rest of a sentence about that file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("is damaged ({0})")]
    Damaged(String),
    #[error("is not UTF-8 text (save it as UTF-8)")]
    NotUtf8,
    #[error("is from a newer version of pegfall (format {0})")]
    Newer(u64),
    /// It has more bytes than this limit, and was not read.
    #[error("is larger than the limit of {} KiB", .0 / 1024)]
    TooLarge(u64),
    #[error("cannot be read ({0})")]
    Refused(String),
}

impl Flaw {
    /// A parser's message may repeat any amount of the file, control characters included.
    pub(super) fn damaged(cause: impl fmt::Display) -> Self {
        const MAX_CHARS: usize = 160;
        Self::Damaged(printable(&cause.to_string().chars().take(MAX_CHARS).collect::<String>()))
    }
}

impl From<io::Error> for Flaw {
    fn from(error: io::Error) -> Self {
        Self::Refused(cause_of(&error))
    }
}

/// The system's reason, without its error number or the name of a temporary file.
pub fn cause_of(error: &io::Error) -> String {
    let text = error.to_string();
    printable(text.split(" (os error").next().unwrap_or(&text))
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
