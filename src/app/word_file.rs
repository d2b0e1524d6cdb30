//! The file that `--invitation-file` names, which gets the invitation or each new letter.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use crate::rules::words::printable;
use crate::storage::Reader;
use crate::worker::{Chores, Waker};

/// Dropping it waits until the last word is written.
pub struct WordFile {
    last_word: String,
    writer: Option<Chores<String>>,
    failures: Receiver<String>,
}

impl WordFile {
    pub fn new(path: PathBuf, files: Reader, wake: Waker) -> Self {
        let (report, failures) = mpsc::channel();
        let name = printable(&path.to_string_lossy());
        let fail = move |cause| {
            let _ = report.send(format!("Cannot write to {name}: {cause}."));
            wake();
        };
        let fail_to_start = fail.clone();
        let write = move |word: String| {
            files.export_secret(&path, &(word + "\n")).unwrap_or_else(&fail);
        };
        let writer = Chores::new(write).map_err(fail_to_start).ok();
        Self { last_word: String::new(), writer, failures }
    }

    /// Writes `word` once all that it may speak of is saved, unless the file has it.
    pub fn write(&mut self, word: String) {
        if let Some(writer) = self.writer.as_ref().filter(|_| word != self.last_word) {
            writer.add(word.clone());
            self.last_word = word;
        }
    }

    pub fn next_failure(&self) -> Option<String> {
        self.failures.try_recv().ok()
    }
}
