//! Saving and deleting games, without ever undoing what another running copy did.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::file;
use crate::storage::format::{MAX_BYTES, decode_game, encode_game};
use crate::storage::record::Progress;
use crate::storage::{Flaw, GameId, Home, Kind, Notice, Record};

/// The games that this process has saved.
pub(super) struct Games {
    home: Home,
    claims: HashMap<u64, Claim>,
}

/// The file that a record is saved in, and what we last saw there.
#[derive(Clone)]
struct Claim {
    id: GameId,
    seen: Option<Progress>,
}

/// What a file holds now. An unreadable one has no progress.
struct Found {
    path: PathBuf,
    progress: Option<Progress>,
}

impl Games {
    pub(super) fn new(home: Home) -> Self {
        Self { home, claims: HashMap::new() }
    }

    pub(super) fn save(&mut self, record: &Record) -> io::Result<Option<Notice>> {
        if record.is_void() {
            return self.delete(record).map(|_| None);
        }
        let kind = record.play.kind();
        let folder = match record.is_under_way() {
            true => self.home.games_under_way(kind),
            false => self.home.past_games(),
        };
        let staged = file::stage(&self.home.staging(), &readable_bytes(record)?)?;
        file::create_folder(&folder)?;

        let lock = file::lock(&self.home.lock_file());
        let Claim { mut id, seen } = self.claim(record);
        let ours = Some(Progress::of(&record.play));
        let mut found = self.find(&id, kind);
        let theirs = found.as_ref().and_then(|found| found.progress);
        if theirs != seen && ours == seen {
            // Only a mark changed here, on a game that has since moved on or been deleted.
            return Ok(None);
        }
        let must_fork = found.is_some() && (theirs.is_none() || ![seen, ours].contains(&theirs));
        if must_fork {
            (id, found) = (GameId::new(record.updated), None);
        }

        // A game has one file at every moment, and one under way is never among the past games.
        let target = folder.join(id.file_name());
        match found.map(|found| found.path).filter(|path| *path != target) {
            None => _ = staged.persist(&target)?,
            Some(old) if record.is_under_way() => {
                fs::rename(old, &target)?;
                staged.persist(&target)?;
            }
            Some(old) => {
                staged.persist(&old)?;
                fs::rename(old, &target)?;
            }
        }
        drop(lock);
        self.claims.insert(record.origin.serial, Claim { id, seen: ours });
        file::sync_folder(&folder);
        Ok(must_fork.then_some(Notice::Forked))
    }

    pub(super) fn delete(&mut self, record: &Record) -> io::Result<Option<Notice>> {
        let _lock = file::lock(&self.home.lock_file());
        let Claim { id, seen } = self.claim(record);
        let Some(found) = self.find(&id, record.play.kind()) else { return Ok(None) };
        if found.progress.is_none() || found.progress != seen {
            return Ok(Some(Notice::NotDeleted));
        }
        file::present(fs::remove_file(found.path))?;
        Ok(None)
    }

    fn claim(&self, record: &Record) -> Claim {
        let first = || Claim { id: record.id.clone(), seen: record.origin.read };
        self.claims.get(&record.origin.serial).cloned().unwrap_or_else(first)
    }

    /// The file named `id`. A restored backup can leave two, and renaming one onto the other would
    /// lose a game, so two count as unreadable unless they hold the same moves.
    fn find(&self, id: &GameId, kind: Kind) -> Option<Found> {
        let folders = [self.home.games_under_way(kind), self.home.past_games()];
        folders.iter().filter_map(|folder| Found::in_folder(folder, id)).reduce(|first, second| {
            Found { progress: first.progress.filter(|&it| Some(it) == second.progress), ..first }
        })
    }
}

impl Found {
    fn in_folder(folder: &Path, id: &GameId) -> Option<Self> {
        let path = folder.join(id.file_name());
        let record = file::read(&path, MAX_BYTES)
            .transpose()?
            .and_then(|bytes| decode_game(id.clone(), &bytes));
        Some(Self { path, progress: record.ok().and_then(|record| record.origin.read) })
    }
}

/// The record's file, provided that it could be read back: a good file never gives way to a bad.
fn readable_bytes(record: &Record) -> io::Result<Vec<u8>> {
    let bytes = encode_game(record);
    let check = match bytes.len() as u64 {
        0..=MAX_BYTES => decode_game(record.id.clone(), &bytes).map(drop),
        _ => Err(Flaw::TooLarge(MAX_BYTES)),
    };
    check.map(|()| bytes).map_err(|flaw| io::Error::other(format!("The game {flaw}")))
}
