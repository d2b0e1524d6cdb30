//! All that touches the files.

mod file;
mod game_files;
mod load;
mod new_games;
pub mod players;
mod study_files;
mod writer;

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::sync::Mutex;

pub use file::{Overwrite, export, export_secret, read};
pub use load::{
    all, all_games, deck, games_under_way, latest_matches, list, past_games_except, setups,
};
pub use new_games::NewGames;
pub use writer::{Change, Writer};

use super::{Home, Notice, Stored, Unreadable};
use crate::model::{Id, Match};
use crate::rules::words::printable;

/// The right to play a match. It ends when it is dropped, or the program dies.
///
/// A match is played in one running copy at a time. Two would send different moves as one player.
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

/// Room for some hundred thousand files. Past it they are merely reported again.
const MAX_BYTES: u64 = 16 * 1024 * 1024;

/// The unreadable files that the player has been told of, in this run or an earlier one.
pub struct Reported {
    path: PathBuf,
    /// Read when first needed, which for most people is never.
    lines: Mutex<Option<BTreeSet<String>>>,
}

impl Reported {
    pub fn new(home: &Home) -> Self {
        Self { path: home.reported_file(), lines: Mutex::new(None) }
    }

    /// One notice for those of `files` that the player has not been told of.
    pub fn notice(&self, files: &[Unreadable], writer: &Writer) -> Option<Notice> {
        if files.is_empty() {
            return None;
        }
        let mut lines = self.lines.lock().ok()?;
        let lines = lines.get_or_insert_with(|| {
            let bytes = file::read(&self.path, MAX_BYTES).ok().flatten().unwrap_or_default();
            String::from_utf8_lossy(&bytes).lines().map(str::to_owned).collect()
        });
        let mut untold = files.iter().filter(|file| lines.insert(line(file)));
        let notice = Notice::Skipped { first: untold.next()?.clone(), others: untold.count() };
        writer.push(Change::Reported(lines.iter().flat_map(|line| [line, "\n"]).collect()));
        Some(notice)
    }
}

/// With the time of its last change, a file that is damaged anew is reported anew.
fn line(file: &Unreadable) -> String {
    let changed = fs::metadata(&file.path).and_then(|metadata| metadata.modified()).ok();
    let changed = changed.and_then(|time| jiff::Timestamp::try_from(time).ok()).unwrap_or_default();
    let name = file.path.file_name().unwrap_or_default();
    format!("{} {changed}", printable(&name.to_string_lossy()))
}
