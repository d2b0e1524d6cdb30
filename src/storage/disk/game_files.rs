//! Saving and deleting games, without ever losing a move that someone else stored.
//!
//! A game's file moves between two folders as the game ends or is taken up again. Another running
//! copy may have changed it, and a restored backup may have left one in each folder. So each change
//! first reads every file of that name, and replaces only those that hold nothing new.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::NamedTempFile;

use super::{file, load, players};
use crate::model::{GameChange, GameDrills, Id, Record, Seat};
use crate::storage::format::{MAX_BYTES, decode_game, encode_game};
use crate::storage::{Flaw, Home, Notice, Stored};

pub struct GameFiles {
    home: Home,
    /// The games that had to go on in a file of another name.
    renamed: HashMap<Id, Id>,
}

/// A file that bears a game's name.
struct FoundFile {
    path: PathBuf,
    /// `None` if it cannot be read.
    record: Option<Record>,
}

impl FoundFile {
    fn has_same_moves_as(&self, record: &Record) -> bool {
        self.record.as_ref().is_some_and(|stored| stored.has_same_moves_as(record))
    }

    fn is_contained_in(&self, record: &Record) -> bool {
        self.record.as_ref().is_some_and(|stored| record.continues(stored))
    }
}

impl GameFiles {
    pub fn new(home: Home) -> Self {
        Self { home, renamed: HashMap::new() }
    }

    pub fn change(&mut self, change: &GameChange) -> io::Result<Option<Notice>> {
        // In this order a kill leaves the game to be finished again, and not in one history alone.
        self.change_for_the_guest(change)?;
        self.change_own(change)
    }

    /// A result between two players goes to the other's history too, and an undo takes it away again.
    /// Deleting the game here leaves theirs.
    fn change_for_the_guest(&self, change: &GameChange) -> io::Result<()> {
        let has_guest = |record: &Record| {
            record.play.seats().into_iter().flatten().any(|seat| matches!(seat, Seat::Guest(_)))
        };
        if !change.after.as_ref().is_some_and(has_guest) {
            return Ok(());
        }
        let roster = players::roster(&self.home, &mut Vec::new());
        let [undone, new] = [change.undone_result(), change.new_result()]
            .map(|record| roster.for_the_guest(record?));
        let Some(&(guest, _)) = new.as_ref().or(undone.as_ref()) else { return Ok(()) };
        let [before, after] = [undone, new].map(|theirs| theirs.map(|(_, record)| record));
        Self::new(self.home.of(&guest.id)).change_own(&GameChange { before, after }).map(drop)
    }

    fn change_own(&mut self, change: &GameChange) -> io::Result<Option<Notice>> {
        if let Some(record) = change.undone_result() {
            // Drills whose game is gone are not read, so one that stays does no harm.
            let _ =
                fs::remove_file(self.home.folder(GameDrills::FOLDER).join(record.id.file_name()));
        }
        match (&change.before, &change.after) {
            (before, Some(after)) => self.save(before.as_ref(), after),
            (Some(before), None) => self.delete(before),
            (None, None) => Ok(None),
        }
    }

    fn save(&mut self, before: Option<&Record>, after: &Record) -> io::Result<Option<Notice>> {
        let folder = if after.is_under_way() {
            self.home.games_under_way(after.play.kind())
        } else {
            self.home.past_games()
        };
        let staged = self.stage(after)?;
        file::create_folder(&folder)?;

        let lock = file::lock(&self.home.lock_file());
        let last_saved = before.unwrap_or(after);
        let (id, files) = self.files_of(last_saved);
        let (mut unchanged, changed): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| file.has_same_moves_as(last_saved));
        let own = unchanged.pop();
        if own.is_none() && before.is_some_and(|before| before.has_same_moves_as(after)) {
            // No move was made here, in a game that has since moved on or been deleted.
            return Ok(None);
        }
        let (stale, with_other_moves): (Vec<_>, Vec<_>) = changed
            .into_iter()
            .partition(|file| file.is_contained_in(last_saved) || file.is_contained_in(after));
        // A file with other moves keeps its name, and this game takes a new one.
        let id =
            if with_other_moves.is_empty() { id } else { Id::new(after.updated, &mut rand::rng()) };
        let target = folder.join(id.file_name());

        // The rating has to know of a split, and of an aid that another copy took in this game.
        let mut merged = after.clone();
        if id != after.id {
            merged.forked_from.get_or_insert_with(|| after.id.clone());
        }
        let others = own.iter().chain(&with_other_moves).filter_map(|file| file.record.as_ref());
        if let Some(aided) = others.filter(|it| it.stake > after.stake).max_by_key(|it| it.stake) {
            (merged.stake, merged.aids) = (aided.stake, aided.aids);
        }
        let staged = if merged == *after { staged } else { self.stage(&merged)? };

        put_in_place(staged, own.as_ref(), &target, after.is_under_way())?;
        let spare = unchanged.iter().chain(&stale).filter(|file| file.path != target);
        if id != after.id {
            self.renamed.insert(after.id.clone(), id);
        }
        remove(spare)?;
        drop(lock);
        file::sync_folder(&folder);
        Ok((own.is_none() && !with_other_moves.is_empty()).then_some(Notice::Forked))
    }

    fn stage(&self, record: &Record) -> io::Result<NamedTempFile> {
        file::stage(&self.home.staging(), &readable_bytes(record)?)
    }

    fn delete(&self, record: &Record) -> io::Result<Option<Notice>> {
        let _lock = file::lock(&self.home.lock_file());
        let (_, files) = self.files_of(record);
        if files.iter().any(|file| file.has_same_moves_as(record)) {
            remove(files.iter().filter(|file| file.is_contained_in(record)))?;
            return Ok(None);
        }
        // An empty game is dropped without being asked for, so nobody need hear that it stayed.
        Ok((!files.is_empty() && record.play.turns() > 0).then_some(Notice::NotDeleted))
    }

    /// The name that `record` is stored under, and the files of that name.
    fn files_of(&self, record: &Record) -> (Id, Vec<FoundFile>) {
        let named = |id: &Id| {
            let folders = [self.home.games_under_way(record.play.kind()), self.home.past_games()];
            (id.clone(), folders.iter().filter_map(|folder| file_in(folder, id)).collect())
        };
        let original: (Id, Vec<FoundFile>) = named(&record.id);
        let Some(renamed) = self.renamed.get(&record.id).map(named) else { return original };
        // The history can also open the game that kept the original name.
        let holds_it = |(_, files): &(Id, Vec<FoundFile>)| {
            files.iter().any(|file| file.has_same_moves_as(record))
        };
        if holds_it(&original) && !holds_it(&renamed) { original } else { renamed }
    }
}

fn file_in(folder: &Path, id: &Id) -> Option<FoundFile> {
    let record = load::one(folder, id, decode_game).transpose()?;
    Some(FoundFile { path: folder.join(id.file_name()), record: record.ok() })
}

/// Replaces the game's `own` file by the `staged` one, at `target`. The order of the steps leaves
/// one file at every moment, and never a game under way among the past games.
fn put_in_place(
    staged: NamedTempFile,
    own: Option<&FoundFile>,
    target: &Path,
    is_under_way: bool,
) -> io::Result<()> {
    match own.filter(|own| own.path != target) {
        None => file::persist(staged, target),
        Some(own) if is_under_way => {
            file::rename(&own.path, target)?;
            file::persist(staged, target)
        }
        Some(own) => {
            file::persist(staged, &own.path)?;
            file::rename(&own.path, target)
        }
    }
}

fn remove<'f>(files: impl Iterator<Item = &'f FoundFile>) -> io::Result<()> {
    for stale in files {
        file::present(fs::remove_file(&stale.path))?;
    }
    Ok(())
}

/// The record's file, provided that it could be read back: a good file never gives way to a bad.
pub fn readable_bytes(record: &Record) -> io::Result<Vec<u8>> {
    let refusal = |flaw: Flaw| io::Error::other(format!("The game {flaw}"));
    let bytes = encode_game(record);
    if bytes.len() as u64 > MAX_BYTES {
        return Err(refusal(Flaw::TooLarge(MAX_BYTES)));
    }
    decode_game(record.id.clone(), &bytes).map_err(refusal)?;
    Ok(bytes)
}
