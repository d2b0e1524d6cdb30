use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;

use super::{Change, Writer, file};
use crate::rules::words::printable;
use crate::storage::{Home, Notice, Unreadable};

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
