//! The changes to the files, and the one thread that writes them, so that no frame waits for a disk.

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Duration;

use super::game_files::GameFiles;
use super::{file, load, players, study_files};
use crate::model::{GameChange, Settings, Setups, Study, StudyChange};
use crate::storage::format::{MAX_BYTES, encode_setups};
use crate::storage::{EncodedFile, Flaw, Home, Notice, Stored, settings};

/// The longest that anyone waits for a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(5);
const NOT_POISONED: &str = "nothing panics while it holds the queue";

/// A handle on the writing thread.
#[derive(Clone, Default)]
pub struct Writer(Arc<Shared>);

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    signal: Condvar,
}

/// A change that follows another absorbs it, so the queue stays short whatever the disk does.
#[derive(Default)]
struct Queue {
    waiting: VecDeque<Change>,
    failed: Vec<Change>,
    is_busy: bool,
    /// Someone has already waited in vain for the change in hand, so nobody else need.
    is_stuck: bool,
    is_closed: bool,
}

impl Queue {
    fn retry_failed(&mut self) {
        self.waiting.extend(self.failed.drain(..));
    }

    /// Keeps a change that could not be made, to be tried again.
    fn put_back(&mut self, change: Change) {
        match self.waiting.iter_mut().find(|later| later.follows(&change)) {
            Some(later) => later.absorb(change),
            None => self.failed.push(change),
        }
    }
}

impl Writer {
    pub fn start(home: Home, on_notice: Arc<dyn Fn(Notice) + Send + Sync>) -> io::Result<Self> {
        let writer = Self::default();
        let handle = writer.clone();
        let thread = std::thread::Builder::new().name("storage".to_owned());
        thread.spawn(move || handle.work(&home, &*on_notice))?;
        Ok(writer)
    }

    /// Queues `change`, and gives those that failed another try.
    pub fn push(&self, mut change: Change) {
        let mut queue = self.queue();
        queue.retry_failed();
        let place = queue.waiting.iter().rposition(|earlier| change.follows(earlier));
        if let Some(earlier) = place.and_then(|place| queue.waiting.remove(place)) {
            change.absorb(earlier);
        }
        queue.waiting.push_back(change);
        self.0.signal.notify_all();
    }

    /// Waits until every change has been tried, and says whether all are done.
    pub fn flush(&self) -> bool {
        let mut queue = self.queue();
        queue.retry_failed();
        self.0.signal.notify_all();
        let has_work =
            |queue: &mut Queue| !queue.is_stuck && (queue.is_busy || !queue.waiting.is_empty());
        let (mut queue, wait) =
            self.0.signal.wait_timeout_while(queue, PATIENCE, has_work).expect(NOT_POISONED);
        queue.is_stuck |= wait.timed_out();
        !queue.is_stuck && queue.failed.is_empty()
    }

    /// Ends the thread once it has nothing left to do.
    pub fn close(&self) {
        self.queue().is_closed = true;
        self.0.signal.notify_all();
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.queue.lock().expect(NOT_POISONED)
    }

    fn work(&self, home: &Home, on_notice: &dyn Fn(Notice)) {
        file::sweep(&home.staging());
        file::sweep(&home.folder(Study::FOLDER));
        let mut games = GameFiles::new(home.clone());
        // A full disk is reported when it fills, and not again with every move.
        let mut reported = Vec::new();
        while let Some(change) = self.next_change() {
            let result = change.write(home, &mut games);
            match &result {
                Ok(Some(notice)) => on_notice(notice.clone()),
                Err(notice) if !reported.contains(notice) => {
                    reported.push(notice.clone());
                    on_notice(notice.clone());
                }
                _ => {}
            }
            let mut queue = self.queue();
            if result.is_err() {
                queue.put_back(change);
            } else if queue.failed.is_empty() && queue.waiting.is_empty() && !reported.is_empty() {
                reported.clear();
                on_notice(Notice::SavedAgain);
            }
            queue.is_busy = false;
            queue.is_stuck = false;
            self.0.signal.notify_all();
        }
    }

    fn next_change(&self) -> Option<Change> {
        let is_idle = |queue: &mut Queue| queue.waiting.is_empty() && !queue.is_closed;
        let mut queue = self.0.signal.wait_while(self.queue(), is_idle).expect(NOT_POISONED);
        let change = queue.waiting.pop_front();
        queue.is_busy = change.is_some();
        change
    }
}

/// One change to the files.
pub enum Change {
    Game(Box<GameChange>),
    Study(Box<StudyChange>),
    File(EncodedFile),
    Settings {
        before: Settings,
        after: Settings,
    },
    Setups(Setups),
    Reported(String),
    /// This player is now the one who played last.
    LastPlayer,
}

impl Change {
    /// Whether this changes further what `earlier` changed, so that one write can do both.
    pub(super) fn follows(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Game(later), Self::Game(earlier)) => match (&later.before, &earlier.after) {
                (Some(start), Some(end)) => start.id == end.id && start.has_same_moves_as(end),
                _ => false,
            },
            (Self::Study(later), Self::Study(earlier)) => {
                // A creation and a deletion together would be no change at all.
                later.after.is_some() && later.before.is_some() && later.before == earlier.after
            }
            (Self::File(later), Self::File(earlier)) => later.has_name_of(earlier),
            _ => std::mem::discriminant(self) == std::mem::discriminant(earlier),
        }
    }

    /// Takes over an `earlier` change that this one follows.
    pub(super) fn absorb(&mut self, earlier: Self) {
        match (self, earlier) {
            (Self::Game(later), Self::Game(earlier)) => later.before = earlier.before,
            (Self::Study(later), Self::Study(earlier)) => later.before = earlier.before,
            (Self::Settings { before, .. }, Self::Settings { before: first, .. }) => {
                *before = first;
            }
            _ => {}
        }
    }

    /// Makes the change. After an `Err` it is worth trying again.
    pub(super) fn write(
        &self,
        home: &Home,
        games: &mut GameFiles,
    ) -> Result<Option<Notice>, Notice> {
        match self {
            Self::Game(change) => {
                games.change(change).map_err(|error| Notice::not_saved(&error, home.past_games()))
            }
            Self::Study(change) => study_files::change(home, change)
                .map_err(|error| Notice::not_saved(&error, home.folder(Study::FOLDER))),
            Self::File(EncodedFile { folder, id, bytes, may_replace }) => {
                let path = home.folder(folder).join(id.file_name());
                match file::read(&path, MAX_BYTES) {
                    Ok(Some(stored)) if !may_replace(&stored) => Ok(None),
                    _ => replace(path, bytes),
                }
            }
            Self::Settings { before, after } => {
                match settings::edited(&home.settings_file(), before, after) {
                    Ok(text) => replace(home.settings_file(), text.as_bytes()),
                    Err(error) => Ok(Some(Notice::SettingsNotSaved(error))),
                }
            }
            // Nobody's work is in this file, so a damaged one is replaced. A newer one is not ours.
            Self::Setups(_) if matches!(load::setups(home), Err(Flaw::Newer(_))) => Ok(None),
            Self::Setups(setups) => replace(home.setups_file(), &encode_setups(setups)),
            Self::Reported(text) => replace(home.reported_file(), text.as_bytes()),
            Self::LastPlayer => players::note_as_last(home)
                .map(|()| None)
                .map_err(|error| Notice::not_saved(&error, home.last_player_file())),
        }
    }
}

fn replace(path: PathBuf, bytes: &[u8]) -> Result<Option<Notice>, Notice> {
    file::replace(&path, bytes).map_err(|error| Notice::not_saved(&error, path))?;
    Ok(None)
}
