//! A match is played in one running copy at a time. Two would send different moves as one player.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use super::file;
use crate::model::{Id, Match};
use crate::storage::{Home, Stored};

/// The right to play a match. It ends when it is dropped, or the program dies.
#[derive(Default)]
pub struct Claim {
    _lock: Option<File>,
}

/// `None` if another running copy has the match. Where the disk has no locks, every claim is granted.
pub fn claim(home: &Home, id: &Id) -> Option<Claim> {
    let _ = file::create_folder(&home.folder(Match::FOLDER));
    let lock = File::options().create(true).truncate(false).write(true).open(lock_file(home, id));
    match lock.as_ref().map(File::try_lock) {
        Ok(Err(TryLockError::WouldBlock)) => None,
        _ => Some(Claim { _lock: lock.ok() }),
    }
}

/// Removes a match, unless a running copy has it. One that stays is removed another time.
pub fn remove_match(home: &Home, id: &Id) {
    if let Some(_claim) = claim(home, id) {
        let _ = fs::remove_file(home.folder(Match::FOLDER).join(id.file_name()));
        let _ = fs::remove_file(lock_file(home, id));
    }
}

fn lock_file(home: &Home, id: &Id) -> PathBuf {
    home.folder(Match::FOLDER).join(id.file_name()).with_extension("lock")
}
