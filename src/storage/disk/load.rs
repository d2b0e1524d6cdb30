//! Reading folders of files. A file that cannot be read costs only itself.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use rayon::prelude::*;

use super::file;
use crate::model::{Deck, GameDrills, Id, Kind, Match, Record, Setups, Studies};
use crate::storage::format::{MAX_BYTES, decode_game, decode_setups};
use crate::storage::{Flaw, Home, Stored, Unreadable};

/// How many matches, and unfinished games of a kind, start-up reads, from the latest begun. There is normally
/// one, and one more for each copy that ran at the same time.
const MAX_UNDER_WAY: usize = 32;
/// Fewer files than this are not worth starting threads for.
const PARALLEL_FROM: usize = 256;

type Decode<T> = fn(Id, &[u8]) -> Result<T, Flaw>;

/// The games that can be continued, without those that a restored backup brought back although
/// they were played on.
pub fn games_under_way(home: &Home, skipped: &mut Vec<Unreadable>) -> Vec<Record> {
    let mut games = Vec::new();
    for kind in Kind::ALL {
        let folder = home.games_under_way(kind);
        let found = latest(&folder, decode_game, skipped).into_iter();
        games.extend(found.filter(|game| game.is_under_way() && game.play.kind() == kind));
    }
    games.retain(|game| match one(&home.past_games(), &game.id, decode_game) {
        Ok(Some(past)) => !went_further(&past, game),
        _ => true,
    });
    games
}

pub fn latest_matches(home: &Home, skipped: &mut Vec<Unreadable>) -> Vec<Match> {
    latest(&home.folder(Match::FOLDER), Match::decode, skipped)
}

fn latest<T: Send>(folder: &Path, decode: Decode<T>, skipped: &mut Vec<Unreadable>) -> Vec<T> {
    let ids = list(folder, skipped);
    several(folder, &ids[ids.len().saturating_sub(MAX_UNDER_WAY)..], decode, skipped)
}

/// Every game. Of two with one name, the one that went further stands, or both if they diverged.
pub fn all_games(home: &Home, skipped: &mut Vec<Unreadable>) -> Vec<Record> {
    for stray in ids_in(&home.staging()).unwrap_or_default() {
        let flaw = Flaw::Refused("it belongs one folder up".to_owned());
        skipped.push(Unreadable { path: home.staging().join(stray.file_name()), flaw });
    }
    let mut in_folder = |folder: &Path| {
        let ids = list(folder, skipped);
        several(folder, &ids, decode_game, skipped)
    };
    // In this order, a game that another copy finishes meanwhile is read twice, and not missed.
    let unfinished = Kind::ALL.map(|kind| in_folder(&home.games_under_way(kind))).concat();
    let mut games = in_folder(&home.past_games());

    // A folder is read in the order of its ids.
    let past_count = games.len();
    for game in unfinished {
        let place = games[..past_count].binary_search_by(|past| past.id.cmp(&game.id));
        match place.ok().map(|place| &mut games[place]) {
            Some(twin) if went_further(twin, &game) => {}
            Some(twin) if game.continues(twin) => *twin = game,
            _ => games.push(game),
        }
    }
    games
}

fn went_further(game: &Record, other: &Record) -> bool {
    game.continues(other) && !other.continues(game)
}

pub fn all<T: Stored>(home: &Home, skipped: &mut Vec<Unreadable>) -> Vec<T> {
    let folder = home.folder(T::FOLDER);
    let ids = list(&folder, skipped);
    several(&folder, &ids, T::decode, skipped)
}

/// The drills of the games that are still there, the studies, and every review log.
pub fn deck(home: &Home, skipped: &mut Vec<Unreadable>) -> Deck {
    let games = list(&home.past_games(), skipped);
    let folder = home.folder(GameDrills::FOLDER);
    let mut ids = list(&folder, skipped);
    ids.retain(|id| games.binary_search(id).is_ok());
    // A file that cannot be read is made again from its game.
    let drills = several(&folder, &ids, GameDrills::decode, &mut Vec::new());
    Deck::new(drills, all(home, skipped)).with_studies(&Studies::new(all(home, skipped)))
}

pub fn past_games_except(
    home: &Home,
    known: &HashSet<Id>,
    skipped: &mut Vec<Unreadable>,
) -> Vec<Record> {
    let mut ids = list(&home.past_games(), skipped);
    ids.retain(|id| !known.contains(id));
    several(&home.past_games(), &ids, decode_game, skipped)
}

pub fn setups(home: &Home) -> Result<Setups, Flaw> {
    let bytes = file::read(&home.setups_file(), MAX_BYTES)?;
    bytes.map_or(Ok(Setups::default()), |bytes| decode_setups(&bytes))
}

/// `None` if there is no such file.
pub fn one<T>(folder: &Path, id: &Id, decode: Decode<T>) -> Result<Option<T>, Flaw> {
    let bytes = file::read(&folder.join(id.file_name()), MAX_BYTES)?;
    bytes.map(|bytes| decode(id.clone(), &bytes)).transpose()
}

fn several<T: Send>(
    folder: &Path,
    ids: &[Id],
    decode: Decode<T>,
    skipped: &mut Vec<Unreadable>,
) -> Vec<T> {
    let load = |id: &Id| one(folder, id, decode);
    let threads = (ids.len() >= PARALLEL_FROM).then(|| rayon::ThreadPoolBuilder::new().build());
    let results: Vec<_> = match threads {
        Some(Ok(threads)) => threads.install(|| ids.par_iter().map(load).collect()),
        _ => ids.iter().map(load).collect(),
    };
    let mut loaded = Vec::with_capacity(ids.len());
    for (id, result) in ids.iter().zip(results) {
        match result {
            Ok(found) => loaded.extend(found),
            Err(flaw) => skipped.push(Unreadable { path: folder.join(id.file_name()), flaw }),
        }
    }
    loaded
}

/// The `.json` files in `folder`, by name.
pub fn list(folder: &Path, skipped: &mut Vec<Unreadable>) -> Vec<Id> {
    ids_in(folder).unwrap_or_else(|flaw| {
        skipped.push(Unreadable { path: folder.to_owned(), flaw });
        Vec::new()
    })
}

fn ids_in(folder: &Path) -> Result<Vec<Id>, Flaw> {
    file::refuse_dangling_link(folder)?;
    let mut ids = Vec::new();
    for entry in file::present(fs::read_dir(folder))?.into_iter().flatten() {
        ids.extend(Id::of_file(&entry?.file_name()));
    }
    ids.sort_unstable();
    Ok(ids)
}
