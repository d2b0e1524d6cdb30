//! A folder to test in, and games to put there.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use pegfall::rules::connect_four::{Column, Game, Size};
use pegfall::rules::mastermind::{self, Preset};
use pegfall::storage::{
    ConnectFourPlay, History, Home, Maker, MastermindPlay, Notice, Play, Record, Seat, Startup,
    Store,
};

pub const PERSON: Seat = Seat::Person { name: None };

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
        for (name, bytes) in sample_files() {
            folder.write(name, bytes);
        }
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

pub fn sample_files() -> BTreeMap<PathBuf, Vec<u8>> {
    files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/storage/samples/v1"))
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

pub fn minute(minute: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000 + 60 * minute).unwrap()
}

pub fn connect_four(moves: &str, seats: [Seat; 2], started: i64) -> Record {
    let game = Game::parse(Size::STANDARD, moves).unwrap();
    Record::new(Play::ConnectFour(ConnectFourPlay::new(game, seats, 1)), minute(started))
}

pub fn two_people(moves: &str, started: i64) -> Record {
    connect_four(moves, [PERSON, PERSON], started)
}

pub fn mastermind(preset: Preset, secret: &str, guesses: &[&str], started: i64) -> Record {
    let code = |text| preset.rules().size().parse_code(text).unwrap();
    let mut game = mastermind::Game::new(preset.rules(), code(secret)).unwrap();
    for guess in guesses {
        game.guess(code(guess)).unwrap();
    }
    Record::new(Play::Mastermind(MastermindPlay::new(game, Maker::Computer)), minute(started))
}

/// Plays the columns in `moves`, where `u` takes one back, and saves after each.
pub fn play(store: &Store, record: &mut Record, moves: &str) {
    for symbol in moves.chars() {
        let Play::ConnectFour(play) = &mut record.play else { panic!("not Connect Four") };
        match Column::from_symbol(symbol) {
            Some(column) => _ = play.game.play(column).unwrap(),
            None => _ = play.game.undo().unwrap(),
        }
        record.moved(record.updated + jiff::SignedDuration::from_secs(1));
        store.save(record);
    }
}

/// [`play`], and then waits until it is on the disk.
pub fn play_and_wait(store: &Store, record: &mut Record, moves: &str) {
    play(store, record, moves);
    assert!(store.flush());
}
