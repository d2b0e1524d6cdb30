//! Adding many past games at once. Waiting for the disk after each would take minutes.

use std::fs::{self, File};
use std::io::{self, Write};

use tempfile::NamedTempFile;

use super::game_files::readable_bytes;
use super::{file, load};
use crate::model::Record;
use crate::storage::Home;

/// So many games reach the disk together, and only then take their names.
const BATCH: usize = 2500;

/// The right to add games. One import has it at a time, so that two cannot both find a game new.
pub struct NewGames {
    home: Home,
    _lock: File,
}

impl NewGames {
    /// Waits for any other import to end.
    pub fn begin(home: &Home) -> io::Result<Self> {
        let folder = home.importing();
        file::create_folder(&folder)?;
        let path = folder.with_extension("lock");
        let lock = File::options().create(true).truncate(false).write(true).open(path)?;
        // Where the disk has no locks, importing without one risks less than not importing.
        if lock.lock().is_ok() {
            // What is staged here was left by an import that was killed.
            for entry in fs::read_dir(&folder)? {
                let _ = fs::remove_file(entry?.path());
            }
        }
        Ok(Self { home: home.clone(), _lock: lock })
    }

    /// The games that are there, with their names as they were given.
    pub fn known(&self) -> Vec<Record> {
        load::all_games(&self.home, &mut Vec::new())
    }

    /// Adds `games`, none of which is under way. A kill or a power cut leaves each whole or absent.
    pub fn add(self, games: &[Record], on_each: impl Fn()) -> io::Result<()> {
        let (staging, folder) = (self.home.importing(), self.home.past_games());
        for batch in games.chunks(BATCH) {
            let mut staged = Vec::with_capacity(batch.len());
            for record in batch {
                let mut written = NamedTempFile::new_in(&staging)?;
                written.write_all(&readable_bytes(record)?)?;
                // It is closed, since a process may have only so many files open.
                staged.push(written.keep()?.1);
                on_each();
            }
            file::sync_together(&staged)?;
            for (path, record) in staged.iter().zip(batch) {
                file::rename(path, &folder.join(record.id.file_name()))?;
            }
            File::create(self.home.backlog_file())?;
            file::sync_folder(&folder);
        }
        Ok(())
    }
}
