use std::sync::{Arc, Mutex, MutexGuard};

use super::disk::{self, Job, Reported, Writer};
use super::notice::cause_of;
use super::{
    History, Home, Notice, PuzzleLog, PuzzleResult, Record, Settings, Setups, Unreadable, settings,
};

pub(super) type OnNotice = Arc<dyn Fn(Notice) + Send + Sync>;

/// Keeps games, puzzle results and settings. Saving and deleting return at once.
///
/// Dropping it waits for the writes that are left, as [`Store::flush`] does.
pub struct Store(Arc<Place>);

/// Reads what a [`Store`] keeps, with all that was saved before the call. It waits for the disk,
/// so it belongs on a worker thread.
#[derive(Clone)]
pub struct Reader(Arc<Place>);

/// What the program needs before its first frame.
#[derive(Clone, Debug, Default)]
pub struct Startup {
    /// The settings, or the defaults if their file is missing or has a mistake.
    pub settings: Settings,
    /// The last choices in the setup forms.
    pub setups: Setups,
    /// The latest unfinished game of each kind that has one, newest first.
    pub under_way: Vec<Record>,
    /// What went wrong in reading these.
    pub notices: Vec<Notice>,
}

enum Place {
    Memory(Mutex<History>),
    Disk(Disk),
}

struct Disk {
    home: Home,
    writer: Writer,
    reported: Reported,
    on_notice: OnNotice,
}

impl Store {
    /// Opens the files in `home`. Later problems go to `on_notice`, from another thread.
    pub fn open(
        home: Option<Home>,
        on_notice: impl Fn(Notice) + Send + Sync + 'static,
    ) -> (Self, Startup) {
        let without_files =
            |notice| (Self::in_memory(), Startup { notices: vec![notice], ..Startup::default() });
        let Some(home) = home else { return without_files(Notice::NoHome) };
        let on_notice: OnNotice = Arc::new(on_notice);
        match Writer::start(home.clone(), on_notice.clone()) {
            Ok(writer) => {
                let disk = Disk { reported: Reported::new(&home), home, writer, on_notice };
                let startup = disk.startup();
                (Self(Arc::new(Place::Disk(disk))), startup)
            }
            Err(error) => {
                without_files(Notice::NotSaved { cause: cause_of(&error), path: home.past_games() })
            }
        }
    }

    /// A store that touches no file, and forgets everything when it is dropped.
    pub fn in_memory() -> Self {
        Self(Arc::new(Place::Memory(Mutex::default())))
    }

    /// Saves a game as it stands.
    pub fn save(&self, record: &Record) {
        self.change(Job::Save(record.clone()));
    }

    /// Deletes a game, unless another running copy has played on in it.
    pub fn delete(&self, record: &Record) {
        self.change(Job::Delete(record.clone()));
    }

    /// Saves how a puzzle went.
    pub fn save_puzzle(&self, result: &PuzzleResult) {
        self.change(Job::Puzzle(result.clone()));
    }

    /// Writes the settings that differ from `before` to `after`, and leaves the rest of the file.
    pub fn save_settings(&self, before: &Settings, after: &Settings) {
        if before != after {
            self.change(Job::Settings { before: before.clone(), after: after.clone() });
        }
    }

    /// Saves the last choices in the setup forms.
    pub fn save_setups(&self, setups: &Setups) {
        self.change(Job::Setups(setups.clone()));
    }

    /// Waits up to five seconds for the writes so far, and says whether all reached the disk.
    pub fn flush(&self) -> bool {
        match &*self.0 {
            Place::Memory(_) => true,
            Place::Disk(disk) => disk.writer.flush(),
        }
    }

    /// A handle for reading on another thread.
    pub fn reader(&self) -> Reader {
        Reader(self.0.clone())
    }

    fn change(&self, job: Job) {
        match &*self.0 {
            Place::Memory(kept) => change_in_memory(&mut held(kept), job),
            Place::Disk(disk) => disk.writer.push(job),
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Place::Disk(disk) = &*self.0 {
            disk.writer.flush();
            disk.writer.close();
        }
    }
}

impl Reader {
    /// Every game and puzzle result.
    pub fn history(&self) -> History {
        match &*self.0 {
            Place::Memory(kept) => {
                let kept = held(kept).clone();
                History::new(kept.games, kept.puzzles, kept.unreadable)
            }
            Place::Disk(disk) => {
                disk.writer.flush();
                let history = History::load(&disk.home);
                disk.report(&history.unreadable);
                history
            }
        }
    }

    /// The puzzle results alone.
    pub fn puzzles(&self) -> PuzzleLog {
        match &*self.0 {
            Place::Memory(kept) => held(kept).puzzles.clone(),
            Place::Disk(disk) => {
                disk.writer.flush();
                let mut skipped = Vec::new();
                let puzzles = disk::puzzles(&disk.home, &mut skipped);
                disk.report(&skipped);
                puzzles
            }
        }
    }
}

impl Disk {
    fn startup(&self) -> Startup {
        let (mut notices, mut skipped) = (Vec::new(), Vec::new());
        let settings = settings::load(&self.home.settings_file())
            .map_err(|mistake| notices.push(Notice::Settings(mistake)))
            .unwrap_or_default();
        let under_way = disk::games_under_way(&self.home, &mut skipped);
        let setups = disk::setups(&self.home)
            .map_err(|flaw| skipped.push(Unreadable { path: self.home.setups_file(), flaw }))
            .unwrap_or_default();
        notices.extend(self.reported.news(&skipped, &self.writer));
        Startup { settings, setups, under_way, notices }
    }

    fn report(&self, skipped: &[Unreadable]) {
        if let Some(notice) = self.reported.news(skipped, &self.writer) {
            (self.on_notice)(notice);
        }
    }
}

fn held(kept: &Mutex<History>) -> MutexGuard<'_, History> {
    kept.lock().expect("nothing panics while it holds the history")
}

fn change_in_memory(kept: &mut History, job: Job) {
    if let Job::Save(record) | Job::Delete(record) = &job {
        kept.games.retain(|game| game.id != record.id);
    }
    match job {
        Job::Save(record) if !record.is_void() => kept.games.push(record),
        Job::Puzzle(result) => kept.puzzles.insert(result),
        _ => {}
    }
}
