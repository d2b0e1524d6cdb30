use std::io;

use super::games::Games;
use super::{file, load};
use crate::storage::format::{encode_puzzle, encode_setups};
use crate::storage::notice::cause_of;
use crate::storage::{Flaw, Home, Notice, PuzzleResult, Record, Settings, Setups, settings};

/// One change to the files.
pub(in crate::storage) enum Job {
    Save(Record),
    Delete(Record),
    Puzzle(PuzzleResult),
    Settings { before: Settings, after: Settings },
    Setups(Setups),
    Reported(String),
}

impl Job {
    /// Whether both change the same thing, so that only the later need be done.
    pub(super) fn has_target_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Save(a) | Self::Delete(a), Self::Save(b) | Self::Delete(b)) => {
                a.origin.serial == b.origin.serial
            }
            (Self::Puzzle(a), Self::Puzzle(b)) => a.id == b.id,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// Takes the place of an `earlier` job with the same target.
    pub(super) fn supersede(&mut self, earlier: Self) {
        if let (Self::Settings { before, .. }, Self::Settings { before: first, .. }) =
            (self, earlier)
        {
            *before = first;
        }
    }

    /// Does the job. After an `Err` it is worth trying again.
    pub(super) fn run(&self, home: &Home, games: &mut Games) -> Result<Option<Notice>, Notice> {
        let replace = |path: std::path::PathBuf, bytes: &[u8]| {
            (file::replace(&path, bytes).map(|()| None), path)
        };
        let (result, path): (io::Result<_>, _) = match self {
            Self::Save(record) => (games.save(record), home.past_games()),
            Self::Delete(record) => (games.delete(record), home.past_games()),
            Self::Puzzle(result) => {
                replace(home.puzzles().join(result.id.file_name()), &encode_puzzle(result))
            }
            Self::Settings { before, after } => {
                let text = settings::read_text(&home.settings_file());
                match text.and_then(|text| settings::edited(text.as_deref(), before, after)) {
                    Ok(text) => replace(home.settings_file(), text.as_bytes()),
                    Err(mistake) => return Ok(Some(Notice::SettingsNotSaved(mistake))),
                }
            }
            // Nobody's work is in this file, so a damaged one is replaced. A newer one is not ours.
            Self::Setups(setups) => match load::setups(home) {
                Err(Flaw::Newer(_)) => return Ok(None),
                _ => replace(home.setups_file(), &encode_setups(setups)),
            },
            Self::Reported(text) => replace(home.reported_file(), text.as_bytes()),
        };
        result.map_err(|error| Notice::NotSaved { cause: cause_of(&error), path })
    }
}
