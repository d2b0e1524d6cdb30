//! The file that `--invitation-file` names, which gets the invitation or each new letter.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::rules::words::printable;
use crate::storage::{Overwrite, Reader};
use crate::worker::Waker;

/// It writes on a thread of its own, since a job would be dropped with its screen. Dropping it waits
/// for the last word.
pub struct WordFile {
    last_word: String,
    writer: Option<(Sender<String>, JoinHandle<()>)>,
    failures: Receiver<String>,
}

impl WordFile {
    pub fn new(path: PathBuf, files: Reader, wake: Waker) -> Self {
        let (sender, words) = mpsc::channel::<String>();
        let (report, failures) = mpsc::channel();
        let name = printable(&path.to_string_lossy());
        let fail = move |cause| {
            let _ = report.send(format!("Cannot write to {name}: {cause}."));
            wake();
        };
        let fail_to_start = fail.clone();
        let write = move || {
            for word in words {
                files.export(&path, (word + "\n").as_bytes(), Overwrite::Yes).unwrap_or_else(&fail);
            }
        };
        let thread = thread::Builder::new().spawn(write).map_err(fail_to_start).ok();
        Self { last_word: String::new(), writer: thread.map(|it| (sender, it)), failures }
    }

    /// Writes `word` once all that it may speak of is saved, unless the file has it.
    pub fn write(&mut self, word: String) {
        if let Some((sender, _)) = self.writer.as_ref().filter(|_| word != self.last_word) {
            let _ = sender.send(word.clone());
            self.last_word = word;
        }
    }

    pub fn next_failure(&self) -> Option<String> {
        self.failures.try_recv().ok()
    }
}

impl Drop for WordFile {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
