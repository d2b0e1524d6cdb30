use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use super::Mistake;
use super::name::printable;
use crate::rules::words::counted;

/// Something about the files that the player should know. None of them stops play.
///
/// It displays as a sentence or two that are safe to print, with what matters most first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The user has no home folder.
    NoHome,
    /// The settings file has a mistake, so the defaults apply.
    Settings(Mistake),
    /// A change was not saved, because the settings file has a mistake.
    SettingsNotSaved(Mistake),
    /// Files were skipped and left untouched.
    Skipped {
        /// The first of them.
        first: Unreadable,
        /// How many more there are.
        others: usize,
    },
    /// Writing failed. It is tried again with each later save, and at exit.
    NotSaved {
        /// What the system said.
        cause: String,
        /// The file or folder.
        path: PathBuf,
    },
    /// The game's file was changed from outside, so this copy goes on in a file of its own.
    Forked,
    /// A game was not deleted, because its file has changed since it was read.
    NotDeleted,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoHome => f.write_str("Nothing is saved: no home folder. Set PEGFALL_HOME."),
            Self::Settings(mistake) => write!(f, "{mistake}. The defaults apply."),
            Self::SettingsNotSaved(mistake) => write!(f, "Not saved: {mistake}."),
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
            Self::Forked => f.write_str("This game was also changed elsewhere. Both are kept."),
            Self::NotDeleted => f.write_str("Not deleted: that game has been played on since."),
        }
    }
}

/// A file that was skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    /// Where it is.
    pub path: PathBuf,
    /// What is wrong with it.
    pub flaw: Flaw,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", shown(&self.path), self.flaw)
    }
}

/// What is wrong with a file. It displays as the rest of a sentence about that file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// It is not what its format says.
    #[error("is damaged ({0})")]
    Damaged(String),
    /// Its format is one that this version does not know.
    #[error("is from a newer version of pegfall (format {0})")]
    Newer(u64),
    /// It has more bytes than this limit, and was not read.
    #[error("is larger than the limit of {} KiB", .0 / 1024)]
    TooLarge(u64),
    /// The system refused to read it.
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
pub(super) fn cause_of(error: &io::Error) -> String {
    let text = error.to_string();
    printable(text.split(" (os error").next().unwrap_or(&text))
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
