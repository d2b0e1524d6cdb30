//! The system's clipboard, for the terminals that ignore a request to copy.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{env, thread};

/// How long quitting waits for the last text to be handed over.
const PATIENCE: Duration = Duration::from_millis(300);

/// Copies on a thread of its own, since a display or a busy clipboard may be slow to answer.
#[derive(Default)]
pub struct SystemClipboard {
    /// The first copy starts it.
    thread: Option<CopyingThread>,
}

struct CopyingThread {
    texts: Sender<String>,
    /// Closes when the thread ends.
    ended: Receiver<()>,
}

impl SystemClipboard {
    /// Does nothing where there is no clipboard, or where it is not the player's.
    pub fn copy(&mut self, text: &str) {
        // Elsewhere the display says whose screen it is, even through SSH.
        if cfg!(any(windows, target_os = "macos")) && env::var_os("SSH_CONNECTION").is_some() {
            return;
        }
        let _ = self.thread.get_or_insert_with(start_thread).texts.send(text.to_owned());
    }
}

impl Drop for SystemClipboard {
    fn drop(&mut self) {
        if let Some(CopyingThread { texts, ended }) = self.thread.take() {
            drop(texts);
            let _ = ended.recv_timeout(PATIENCE);
        }
    }
}

fn start_thread() -> CopyingThread {
    let (texts, to_copy) = mpsc::channel();
    let (running, ended) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || {
        // It stays open, as under X11 whoever copied a text must answer each paste.
        if let Ok(mut clipboard) = arboard::Clipboard::new() {
            to_copy.iter().for_each(|text: String| _ = clipboard.set_text(text));
        }
        drop(running);
    });
    CopyingThread { texts, ended }
}
