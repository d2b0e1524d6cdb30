//! The one way to the files: saving without waiting, and reading for jobs.

use std::collections::HashSet;
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use jiff::Timestamp;

use super::disk::{self, Change, Claim, Reported, Writer, players};
use super::{EncodedFile, Home, Notice, PlayerError, Stored, Unreadable, settings};
use crate::model::{
    Analysis, Deck, GameChange, GameDrills, Id, Ladder, Match, PuzzleLog, RatedResult, Record,
    Roster, Settings, Setups, Studies, Study, StudyChange,
};

/// Keeps games, results and settings. Saving and deleting return at once.
///
/// Dropping it waits for the writes that are left, as [`Store::flush`] does.
pub struct Store(Arc<Place>);

/// Reads what a [`Store`] keeps, with all that was saved before the call. It waits for the disk,
/// so only jobs are given one.
#[derive(Clone)]
pub struct Reader(Arc<Place>);

/// What the program needs before its first frame.
#[derive(Clone, Debug, Default)]
pub struct Startup {
    pub roster: Roster,
    pub settings: Settings,
    pub setups: Setups,
    pub under_way: Vec<Record>,
    pub matches: Vec<Match>,
    pub analysis: Option<Analysis>,
    /// Whether an import has left games to review.
    pub has_backlog: bool,
    /// What went wrong in reading these.
    pub notices: Vec<Notice>,
}

/// All that was stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Every game, finished or not, from the one played last.
    pub games: Vec<Record>,
    /// What the rated games that were deleted gave to the rating.
    pub deleted_results: Vec<RatedResult>,
    pub puzzles: PuzzleLog,
    /// The files that were skipped.
    pub unreadable: Vec<Unreadable>,
}

impl History {
    /// Reads the files in `home`, and changes none.
    pub fn load(home: &Home) -> Self {
        let mut unreadable = Vec::new();
        let mut games = all_games(home, &mut unreadable);
        sort_newest_first(&mut games);
        let deleted_results = disk::all(home, &mut unreadable);
        let puzzles = PuzzleLog::new(disk::all(home, &mut unreadable));
        Self { games, deleted_results, puzzles, unreadable }
    }

    /// How many games in `home` have ended or were replaced. It reads none of them.
    pub fn count_past_games(home: &Home) -> usize {
        disk::list(&home.past_games(), &mut Vec::new()).len()
    }

    pub fn ladder(&self, now: Timestamp) -> Ladder {
        let results = self.games.iter().filter_map(Record::rated_result);
        Ladder::after(results.chain(self.deleted_results.iter().cloned()), now)
    }
}

/// The studies in `home`, and the files that had to be skipped. It changes none.
pub fn load_studies(home: &Home) -> (Studies, Vec<Unreadable>) {
    let mut unreadable = Vec::new();
    (Studies::new(disk::all(home, &mut unreadable)), unreadable)
}

/// Every game, with the players in it called as they are now.
fn all_games(home: &Home, skipped: &mut Vec<Unreadable>) -> Vec<Record> {
    let mut games = disk::all_games(home, skipped);
    let roster = players::roster(home, skipped);
    games.iter_mut().for_each(|record| roster.follow_renames(record));
    games
}

fn sort_newest_first(games: &mut [Record]) {
    games.sort_unstable_by(|a, b| {
        b.updated.cmp(&a.updated).then_with(|| b.id.stem().cmp(a.id.stem()))
    });
}

enum Place {
    Memory(Mutex<Memory>),
    Disk(Disk),
}

#[derive(Default)]
struct Memory {
    games: Vec<Record>,
    files: Vec<EncodedFile>,
}

struct Disk {
    home: Home,
    writer: Writer,
    reported: Reported,
    presence: Mutex<Option<File>>,
    on_notice: Arc<dyn Fn(Notice) + Send + Sync>,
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
        match Disk::open(home.clone(), Arc::new(on_notice)) {
            Ok(disk) => {
                let startup = disk.startup();
                (Self(Arc::new(Place::Disk(disk))), startup)
            }
            Err(error) => without_files(Notice::not_saved(&error, home.past_games())),
        }
    }

    /// Opens the files in `home` to write to them, and reads none.
    pub fn for_a_command(
        home: Home,
        on_notice: impl Fn(Notice) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        Ok(Self(Arc::new(Place::Disk(Disk::open(home, Arc::new(on_notice))?))))
    }

    /// A store that touches no file, and forgets everything when it is dropped.
    pub fn in_memory() -> Self {
        Self(Arc::new(Place::Memory(Mutex::default())))
    }

    /// Saves or deletes a game, without undoing what another running copy did to it. The result
    /// of a rated game is kept when the game is deleted.
    pub fn change_game(&self, change: GameChange) {
        if let GameChange { before: Some(deleted), after: None } = &change
            && let Some(result) = deleted.rated_result()
        {
            self.save(EncodedFile::of(&result));
        }
        self.change(Change::Game(Box::new(change)));
    }

    /// Saves or deletes a study, without undoing what another running copy did to it.
    pub fn change_study(&self, change: StudyChange) {
        self.change(Change::Study(Box::new(change)));
    }

    pub fn save(&self, file: EncodedFile) {
        self.change(Change::File(file));
    }

    /// Writes the settings that differ from `before` to `after`, and leaves the rest of the file.
    pub fn save_settings(&self, before: &Settings, after: &Settings) {
        if before != after {
            self.change(Change::Settings { before: before.clone(), after: after.clone() });
        }
    }

    pub fn save_setups(&self, setups: &Setups) {
        self.change(Change::Setups(setups.clone()));
    }

    /// Makes this player the one that the next start opens with.
    pub fn save_as_last_player(&self) {
        self.change(Change::LastPlayer);
    }

    /// `None` for a store in memory.
    pub fn home(&self) -> Option<&Home> {
        if let Place::Disk(disk) = &*self.0 { Some(&disk.home) } else { None }
    }

    /// Waits up to five seconds for the writes so far, and says whether all reached the disk.
    pub fn flush(&self) -> bool {
        self.reader().wait_for_saves()
    }

    pub fn reader(&self) -> Reader {
        Reader(self.0.clone())
    }

    fn change(&self, change: Change) {
        match &*self.0 {
            Place::Memory(memory) => locked(memory).change(change),
            Place::Disk(disk) => disk.writer.push(change),
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Place::Disk(disk) = &*self.0 {
            disk.writer.flush();
            disk.writer.close();
            // A job may hold on to a reader a little longer.
            *locked(&disk.presence) = None;
        }
    }
}

impl Reader {
    /// See [`Store::flush`].
    pub fn wait_for_saves(&self) -> bool {
        match &*self.0 {
            Place::Memory(_) => true,
            Place::Disk(disk) => disk.writer.flush(),
        }
    }

    /// `None` if the match is open in another running copy.
    pub fn claim_match(&self, id: &Id) -> Option<Claim> {
        match &*self.0 {
            Place::Memory(_) => Some(Claim::default()),
            Place::Disk(disk) => disk::claim(&disk.home, id),
        }
    }

    /// Removes a match's file, unless the match is open. Its games stay in the history.
    pub fn remove_match(&self, id: &Id) {
        match &*self.0 {
            Place::Memory(memory) => {
                locked(memory).files.retain(|it| it.folder != Match::FOLDER || it.id != *id);
            }
            Place::Disk(disk) => disk::remove_match(&disk.home, id),
        }
    }

    /// The players as they are now, which another running copy may have changed.
    pub fn roster(&self) -> Roster {
        match &*self.0 {
            Place::Memory(_) => Roster::default(),
            Place::Disk(disk) => disk.read(players::roster),
        }
    }

    /// Makes a `change` of those in [`players`], once all is saved that it may go by.
    pub fn change_players(
        &self,
        change: impl FnOnce(&Home) -> Result<(), PlayerError>,
    ) -> Result<Roster, PlayerError> {
        let Place::Disk(disk) = &*self.0 else { return Err(PlayerError::NoHome) };
        disk.writer.flush();
        change(&disk.home)?;
        // The player here may only now have a profile.
        *locked(&disk.presence) = players::be_present(&disk.home);
        Ok(self.roster())
    }

    /// Writes a secret `text` to a file of the player's choice, once all that it may speak of is saved.
    pub fn export_secret(&self, path: &Path, text: &str) -> io::Result<()> {
        self.wait_for_saves();
        disk::export_secret(path, text.as_bytes())
    }

    pub fn history(&self) -> History {
        match &*self.0 {
            Place::Memory(_) => History {
                games: self.games(),
                deleted_results: self.all(),
                puzzles: PuzzleLog::new(self.all()),
                unreadable: Vec::new(),
            },
            Place::Disk(disk) => {
                disk.writer.flush();
                let history = History::load(&disk.home);
                disk.report(&history.unreadable);
                history
            }
        }
    }

    /// The games of the history alone.
    pub fn games(&self) -> Vec<Record> {
        let mut games = match &*self.0 {
            Place::Memory(memory) => locked(memory).games.clone(),
            Place::Disk(disk) => disk.read(all_games),
        };
        sort_newest_first(&mut games);
        games
    }

    /// Every result that counts for the rating, those of deleted games too.
    pub fn rated_results(&self) -> Vec<RatedResult> {
        self.games().iter().filter_map(Record::rated_result).chain(self.all()).collect()
    }

    /// Those of `games` whose review was cut short: their drills are stored, and their accuracy is not.
    pub fn half_reviewed(&self, games: &[Record]) -> Vec<Record> {
        // Memory is never left halfway.
        let Place::Disk(disk) = &*self.0 else { return Vec::new() };
        let drilled = disk::list(&disk.home.folder(GameDrills::FOLDER), &mut Vec::new());
        let is_drilled = |game: &Record| drilled.binary_search(&game.id).is_ok();
        games.iter().filter(|game| game.lacks_review() && is_drilled(game)).cloned().collect()
    }

    /// Everything of one kind, in no particular order.
    pub fn all<T: Stored>(&self) -> Vec<T> {
        match &*self.0 {
            Place::Memory(memory) => {
                let memory = locked(memory);
                let files = memory.files.iter().filter(|file| file.folder == T::FOLDER);
                files.flat_map(|file| T::decode(file.id.clone(), &file.bytes)).collect()
            }
            Place::Disk(disk) => disk.read(disk::all),
        }
    }

    pub fn studies(&self) -> Studies {
        Studies::new(self.all())
    }

    pub fn deck(&self) -> Deck {
        match &*self.0 {
            Place::Memory(_) => Deck::new(self.all(), self.all()).with_studies(&self.studies()),
            Place::Disk(disk) => disk.read(disk::deck),
        }
    }

    /// The games that have no review, from the one played last. Once there is none, start-up no
    /// longer asks for them.
    pub fn backlog(&self) -> Vec<Record> {
        let Place::Disk(disk) = &*self.0 else { return Vec::new() };
        let drilled = disk::list(&disk.home.folder(GameDrills::FOLDER), &mut Vec::new());
        let games = self.finished_games_except(&drilled.into_iter().collect());
        if games.is_empty() {
            let _ = std::fs::remove_file(disk.home.backlog_file());
        }
        games
    }

    /// The finished games that are not among `known`, from the one played last.
    pub fn finished_games_except(&self, known: &HashSet<Id>) -> Vec<Record> {
        let mut games = match &*self.0 {
            Place::Memory(memory) => locked(memory).games.clone(),
            Place::Disk(disk) => {
                disk.read(|home, skipped| disk::past_games_except(home, known, skipped))
            }
        };
        games.retain(|game| game.is_finished() && !known.contains(&game.id));
        sort_newest_first(&mut games);
        games
    }
}

impl Disk {
    fn open(home: Home, on_notice: Arc<dyn Fn(Notice) + Send + Sync>) -> io::Result<Self> {
        let writer = Writer::start(home.clone(), on_notice.clone())?;
        let presence = Mutex::new(players::be_present(&home));
        Ok(Self { reported: Reported::new(&home), presence, home, writer, on_notice })
    }

    fn startup(&self) -> Startup {
        let mut startup = Startup::default();
        let mut skipped = Vec::new();
        match settings::load(&self.home.settings_file()) {
            Ok(settings) => startup.settings = settings,
            Err(error) => startup.notices.push(Notice::Settings(error)),
        }
        startup.roster = players::roster(&self.home, &mut skipped);
        startup.under_way = disk::games_under_way(&self.home, &mut skipped);
        startup.under_way.iter_mut().for_each(|record| startup.roster.follow_renames(record));
        startup.matches = disk::latest_matches(&self.home, &mut skipped);
        startup.analysis = disk::all(&self.home, &mut skipped).pop();
        match disk::setups(&self.home) {
            Ok(setups) => startup.setups = setups,
            Err(flaw) => skipped.push(Unreadable { path: self.home.setups_file(), flaw }),
        }
        startup.has_backlog = self.home.backlog_file().exists();
        startup.notices.extend(self.reported.notice(&skipped, &self.writer));
        startup
    }

    /// Reads once all that was saved is written, and reports the files that had to be skipped.
    fn read<T>(&self, read: impl FnOnce(&Home, &mut Vec<Unreadable>) -> T) -> T {
        self.writer.flush();
        let mut skipped = Vec::new();
        let found = read(&self.home, &mut skipped);
        self.report(&skipped);
        found
    }

    fn report(&self, skipped: &[Unreadable]) {
        if let Some(notice) = self.reported.notice(skipped, &self.writer) {
            (self.on_notice)(notice);
        }
    }
}

impl Memory {
    fn change(&mut self, change: Change) {
        match change {
            Change::Game(change) => {
                if let Some(record) = change.undone_result() {
                    self.files.retain(|it| it.folder != GameDrills::FOLDER || it.id != record.id);
                }
                if let Some(before) = change.before {
                    self.games.retain(|game| game.id != before.id);
                }
                self.games.extend(change.after);
            }
            Change::Study(change) => {
                self.files.retain(|it| it.folder != Study::FOLDER || it.id != *change.id());
                self.files.extend(change.after.as_ref().map(EncodedFile::of));
            }
            Change::File(file) => {
                self.files.retain(|kept| !kept.has_name_of(&file));
                self.files.push(file);
            }
            // These are read at start-up alone.
            Change::Settings { .. }
            | Change::Setups(_)
            | Change::Reported(_)
            | Change::LastPlayer => {}
        }
    }
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("nothing panics while it holds the lock")
}
