//! A folder to test in, and ways to put games there.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use pegfall::model::{Event, GameChange, Record};
use pegfall::storage::{History, Home, Notice, Startup, Store};

use crate::records::event;

pub struct Folder {
    root: tempfile::TempDir,
    notices: Arc<Mutex<Vec<Notice>>>,
}

impl Folder {
    pub fn empty() -> Self {
        Self { root: tempfile::tempdir().unwrap(), notices: Arc::default() }
    }

    /// A copy of the samples of the first format.
    pub fn samples() -> Self {
        let folder = Self::empty();
        folder.restore(&sample_files(1));
        folder
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// Copies `backup` over the folder, and leaves the files that it does not have.
    pub fn restore(&self, backup: &BTreeMap<PathBuf, Vec<u8>>) {
        for (name, bytes) in backup {
            self.write(name, bytes);
        }
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        files_in(self.root.path())
    }

    /// Starts a copy of the program, as far as the files can tell.
    pub fn open(&self) -> (Store, Startup) {
        let notices = self.notices.clone();
        let home = Some(Home::at(self.root.path()));
        Store::open(home, move |notice| notices.lock().unwrap().push(notice))
    }

    /// The notices since the last call, apart from those of start-up.
    pub fn notices(&self) -> Vec<Notice> {
        std::mem::take(&mut self.notices.lock().unwrap())
    }

    pub fn history(&self) -> History {
        History::load(&Home::at(self.root.path()))
    }

    /// The moves of every stored game, sorted.
    pub fn stored_moves(&self) -> Vec<String> {
        let mut moves: Vec<_> = self.history().games.iter().map(|it| it.play.notation()).collect();
        moves.sort();
        moves
    }
}

/// The samples of the first format, or those that a later one added.
pub fn sample_files(version: u8) -> BTreeMap<PathBuf, Vec<u8>> {
    sample_folder(&format!("v{version}"))
}

pub fn sample_folder(name: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/storage/samples").join(name))
}

fn files_in(root: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let (mut files, mut folders) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else {
                files.insert(path.strip_prefix(root).unwrap().to_owned(), fs::read(path).unwrap());
            }
        }
    }
    files
}

/// Stores a new game.
pub fn add(store: &Store, record: &Record) {
    store.change_game(GameChange { before: None, after: Some(record.clone()) });
}

pub fn delete(store: &Store, record: &Record) {
    store.change_game(GameChange { before: Some(record.clone()), after: None });
}

/// Applies an event a second after the last, and stores the game.
pub fn apply(store: &Store, record: &mut Record, event: Event) {
    let before = record.clone();
    record.apply(event, record.updated + jiff::SignedDuration::from_secs(1)).unwrap();
    store.change_game(GameChange { before: Some(before), after: Some(record.clone()) });
}

/// Plays the columns in `moves`, where `u` takes one back, and stores each.
pub fn play(store: &Store, record: &mut Record, moves: &str) {
    for symbol in moves.chars() {
        apply(store, record, event(symbol));
    }
}

/// [`play`], and then waits until it is on the disk.
pub fn play_and_wait(store: &Store, record: &mut Record, moves: &str) {
    play(store, record, moves);
    assert!(store.flush());
}
