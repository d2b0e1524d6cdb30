//! Reading, making, renaming and deleting players.
//!
//! The first player's record stays where it was before there were players, and a file beside it
//! names them. Each later player has a folder of the same layout. So making a player moves nothing,
//! and each of its steps is one rename, before or after which the folder is whole.

use std::ffi::OsStr;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use jiff::Timestamp;

use super::{file, load};
use crate::model::{Id, Name, Profile, ProfileId, Roster, Settings, names_in_use};
use crate::storage::format::{MAX_BYTES, decode_profile, encode_profile};
use crate::storage::{Flaw, Home, PlayerError, Unreadable, settings};

/// All that a player's record consists of. The first player's folder holds other things too.
const RECORD: &[&str] = &[
    "games",
    "results",
    "matches",
    "analysis",
    "studies",
    "puzzles",
    "learning",
    "drills",
    "today",
    "agenda.json",
    "setups.toml",
    "reported.txt",
];

/// How the folder of a player begins who is not quite made, or not quite deleted.
const HIDDEN_PREFIX: &str = ".passing-";

/// The players with a profile. One whose profile cannot be read keeps their record, under a stand-in name.
pub fn roster(home: &Home, skipped: &mut Vec<Unreadable>) -> Roster {
    let mut roster = Roster { profiles: Vec::new(), current_id: home.player.clone() };
    for (id, number) in ids(home).into_iter().zip(1..) {
        let stored = profile(&home.of(&id)).unwrap_or_else(|flaw| {
            skipped.push(Unreadable { path: home.of(&id).profile_file(), flaw });
            None
        });
        let mut profile =
            stored.unwrap_or_else(|| Profile::new(id, Profile::stand_in_name(number)));
        // Two folders that were copied together may hold one name twice.
        let mut stand_ins = (number..).map(Profile::stand_in_name);
        while roster.named(&profile.name).is_some() {
            profile.name = stand_ins.next().expect("numbers do not end");
        }
        roster.profiles.push(profile);
    }
    roster
}

/// The players, with the one who has played alone so far and so has no profile.
pub fn everyone(home: &Home, skipped: &mut Vec<Unreadable>) -> Roster {
    let mut roster = roster(home, skipped);
    if roster.profiles.is_empty() {
        let name = name_in_use(home).or(has_record(home).then(|| Profile::stand_in_name(1)));
        roster.profiles.extend(name.map(|name| Profile::new(ProfileId::First, name)));
    }
    roster
}

/// The home of the oldest player.
pub fn first(home: &Home) -> Home {
    home.of(&ids(home).into_iter().next().unwrap_or_default())
}

/// The home of the one who played last, or else of the oldest.
pub fn last(home: &Home) -> Home {
    let text = file::read(&home.last_player_file(), MAX_BYTES).ok().flatten().unwrap_or_default();
    let is_last = |id: &ProfileId| folder_name(id).as_encoded_bytes() == text.trim_ascii();
    ids(home).into_iter().find(is_last).map_or_else(|| first(home), |id| home.of(&id))
}

pub(super) fn note_as_last(home: &Home) -> io::Result<()> {
    if last(home).player == home.player {
        return Ok(());
    }
    file::replace(&home.last_player_file(), folder_name(&home.player).as_encoded_bytes())
}

/// Makes a player, unless there is one of that name. If they are the first to have a profile, whoever
/// has played so far gets one before them, as `first_name` or else by the name that they use.
pub fn add(
    home: &Home,
    name: &Name,
    first_name: Option<&Name>,
    now: Timestamp,
) -> Result<ProfileId, PlayerError> {
    let _lock = lock(home)?;
    if roster(home, &mut Vec::new()).profiles.is_empty() {
        let in_use = everyone(home, &mut Vec::new()).profiles.pop().map(|first| first.name);
        let first_name = first_name.or(in_use.as_ref()).unwrap_or(name);
        let first = Profile::new(ProfileId::First, first_name.clone());
        file::replace(&home.of(&first.id).profile_file(), &encode_profile(&first))?;
    }
    let roster = roster(home, &mut Vec::new());
    if let Some(known) = roster.named(name) {
        return Ok(known.id.clone());
    }
    if roster.profiles.len() >= Roster::MOST_PLAYERS {
        return Err(PlayerError::TooMany);
    }
    let id = id_after(&roster, now);
    let staged = hidden_beside(home, &id);
    let profile = Profile::new(id.clone(), name.clone());
    file::replace(&staged.profile_file(), &encode_profile(&profile))?;
    pass_on_the_look(home, &staged)?;
    file::rename(&staged.data, &home.of(&id).data)?;
    file::sync_folder(&home.players());
    Ok(id)
}

pub fn rename(home: &Home, id: &ProfileId, name: &Name, now: Timestamp) -> Result<(), PlayerError> {
    let _lock = lock(home)?;
    let roster = roster(home, &mut Vec::new());
    if let Some(other) = roster.named(name).filter(|other| other.id != *id) {
        return Err(PlayerError::Taken(other.name.clone()));
    }
    if let Err(flaw @ Flaw::Newer(_)) = profile(&home.of(id)) {
        return Err(PlayerError::Profile(flaw));
    }
    let mut profiles = roster.profiles.into_iter();
    let mut profile = profiles.find(|profile| profile.id == *id).ok_or(PlayerError::Gone)?;
    profile.rename(name.clone(), now);
    Ok(file::replace(&home.of(id).profile_file(), &encode_profile(&profile))?)
}

/// Deletes a player and their record, unless a running copy is playing as them.
pub fn delete(home: &Home, id: &ProfileId) -> Result<(), PlayerError> {
    let _lock = lock(home)?;
    let (theirs, bin) = (home.of(id), hidden_beside(home, id));
    if let Ok(presence) = File::open(theirs.presence_file())
        && matches!(presence.try_lock(), Err(TryLockError::WouldBlock))
    {
        return Err(PlayerError::Playing);
    }
    if *id == ProfileId::First {
        file::create_folder(&bin.data)?;
        for entry in RECORD {
            file::present(file::rename(&theirs.data.join(entry), &bin.data.join(entry)))?;
        }
        // This goes last, so a deletion that was cut short can be asked for again.
        file::present(fs::remove_file(theirs.profile_file()))?;
    } else {
        file::present(file::rename(&theirs.data, &bin.data))?;
    }
    sweep(home);
    Ok(())
}

/// Keeps the player from being deleted until the result is dropped.
pub(in crate::storage) fn be_present(home: &Home) -> Option<File> {
    if !home.profile_file().exists() {
        return None;
    }
    let mut options = File::options();
    let file = options.create(true).append(true).read(true).open(home.presence_file()).ok()?;
    file.try_lock_shared().is_ok().then_some(file)
}

fn profile(home: &Home) -> Result<Option<Profile>, Flaw> {
    let bytes = file::read(&home.profile_file(), MAX_BYTES)?;
    bytes.map(|bytes| decode_profile(home.player.clone(), &bytes)).transpose()
}

/// The players that have a profile, from the oldest.
fn ids(home: &Home) -> Vec<ProfileId> {
    let entries = fs::read_dir(home.players()).into_iter().flatten().flatten();
    let names = entries.filter(|entry| entry.path().is_dir()).map(|entry| entry.file_name());
    let shown = names.filter(|name| !name.as_encoded_bytes().starts_with(b"."));
    let mut ids: Vec<_> = shown.map(|name| ProfileId::Later(name.into())).collect();
    let first = home.of(&ProfileId::First);
    // An old backup can bring a record back after its player was deleted.
    if first.profile_file().exists() || (!ids.is_empty() && has_record(&first)) {
        ids.push(ProfileId::First);
    }
    ids.sort_unstable();
    ids
}

fn has_record(home: &Home) -> bool {
    RECORD.iter().any(|entry| home.data.join(entry).exists())
}

fn name_in_use(home: &Home) -> Option<Name> {
    let settings = settings::load(&home.settings_file()).unwrap_or_default();
    let setups = load::setups(home).unwrap_or_default();
    let games = load::games_under_way(home, &mut Vec::new());
    names_in_use(&settings, &setups, &games).into_iter().next().cloned()
}

fn folder_name(id: &ProfileId) -> &OsStr {
    match id {
        ProfileId::First => OsStr::new(""),
        ProfileId::Later(name) => name,
    }
}

/// A fresh id. Its number keeps the players in the order that they came, whatever the clock says.
fn id_after(roster: &Roster, now: Timestamp) -> ProfileId {
    let number_of = |profile: &Profile| {
        folder_name(&profile.id).to_str()?.split('-').next()?.parse::<u32>().ok()
    };
    let number = roster.profiles.iter().filter_map(number_of).max().unwrap_or(1).saturating_add(1);
    let name = format!("{number:04}-{}", Id::new(now, &mut rand::rng()));
    ProfileId::Later(OsStr::new(&name).into())
}

/// A place for the player `id` in which nobody looks for them.
fn hidden_beside(home: &Home, id: &ProfileId) -> Home {
    let mut name = OsStr::new(HIDDEN_PREFIX).to_owned();
    name.push(folder_name(id));
    home.of(&ProfileId::Later(name.into()))
}

/// A new player sits at the same terminal, so they begin with its settings, less the names and aids.
fn pass_on_the_look(home: &Home, new: &Home) -> io::Result<()> {
    let usual = Settings::default();
    let look = Settings {
        names: usual.names.clone(),
        show_count: usual.show_count,
        warn_contradictions: usual.warn_contradictions,
        ..settings::load(&home.settings_file()).unwrap_or_default()
    };
    let text = settings::edited(&new.settings_file(), &usual, &look).map_err(io::Error::other)?;
    file::replace(&new.settings_file(), text.as_bytes())
}

/// Keeps other copies from changing the players, and clears away what a killed one left.
fn lock(home: &Home) -> io::Result<Option<File>> {
    file::create_folder(&home.players())?;
    let path = home.players().join(".lock");
    let lock = File::options().create(true).truncate(false).write(true).open(path)?;
    // Where the disk has no locks, going on without one risks less than having no players.
    let lock = lock.lock().is_ok().then_some(lock);
    sweep(home);
    Ok(lock)
}

fn sweep(home: &Home) {
    let is_hidden = |path: &Path| {
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(HIDDEN_PREFIX))
    };
    let entries = fs::read_dir(home.players()).into_iter().flatten().flatten();
    for path in entries.map(|entry| entry.path()).filter(|path| is_hidden(path)) {
        let _ = fs::remove_dir_all(path);
    }
}
