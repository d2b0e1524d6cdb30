use std::path::PathBuf;

use super::game_files::GameFiles;
use super::{file, load};
use crate::model::{DueDates, GameChange, Settings, Setups};
use crate::storage::format::{MAX_BYTES, encode_due_dates, encode_setups};
use crate::storage::{EncodedFile, Flaw, Home, Notice, settings};

/// One change to the files.
pub enum Change {
    Game(Box<GameChange>),
    File(EncodedFile),
    Settings { before: Settings, after: Settings },
    Setups(Setups),
    DueDates(DueDates),
    Reported(String),
}

impl Change {
    /// Whether this changes further what `earlier` changed, so that one write can do both.
    pub(super) fn follows(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Game(later), Self::Game(earlier)) => match (&later.before, &earlier.after) {
                (Some(start), Some(end)) => start.id == end.id && start.has_same_moves_as(end),
                _ => false,
            },
            (Self::File(later), Self::File(earlier)) => later.has_name_of(earlier),
            _ => std::mem::discriminant(self) == std::mem::discriminant(earlier),
        }
    }

    /// Takes over an `earlier` change that this one follows.
    pub(super) fn absorb(&mut self, earlier: Self) {
        match (self, earlier) {
            (Self::Game(later), Self::Game(earlier)) => later.before = earlier.before,
            (Self::Settings { before, .. }, Self::Settings { before: first, .. }) => {
                *before = first;
            }
            _ => {}
        }
    }

    /// Makes the change. After an `Err` it is worth trying again.
    pub(super) fn write(
        &self,
        home: &Home,
        games: &mut GameFiles,
    ) -> Result<Option<Notice>, Notice> {
        match self {
            Self::Game(change) => {
                games.change(change).map_err(|error| Notice::not_saved(&error, home.past_games()))
            }
            Self::File(EncodedFile { folder, id, bytes, may_replace }) => {
                let path = home.folder(folder).join(id.file_name());
                match file::read(&path, MAX_BYTES) {
                    Ok(Some(stored)) if !may_replace(&stored) => Ok(None),
                    _ => replace(path, bytes),
                }
            }
            Self::Settings { before, after } => {
                match settings::edited(&home.settings_file(), before, after) {
                    Ok(text) => replace(home.settings_file(), text.as_bytes()),
                    Err(error) => Ok(Some(Notice::SettingsNotSaved(error))),
                }
            }
            // Nobody's work is in these files, so a damaged one is replaced. A newer one is not ours.
            Self::Setups(_) if matches!(load::setups(home), Err(Flaw::Newer(_))) => Ok(None),
            Self::Setups(setups) => replace(home.setups_file(), &encode_setups(setups)),
            Self::DueDates(_) if matches!(load::due_dates(home), Err(Flaw::Newer(_))) => Ok(None),
            Self::DueDates(due_dates) => {
                replace(home.due_dates_file(), &encode_due_dates(due_dates))
            }
            Self::Reported(text) => replace(home.reported_file(), text.as_bytes()),
        }
    }
}

fn replace(path: PathBuf, bytes: &[u8]) -> Result<Option<Notice>, Notice> {
    file::replace(&path, bytes).map_err(|error| Notice::not_saved(&error, path))?;
    Ok(None)
}
