//! Reading folders of files. A file that cannot be read costs only itself.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::file;
use crate::storage::format::{MAX_BYTES, decode_game, decode_puzzle, decode_setups};
use crate::storage::{Flaw, GameId, History, Home, Kind, PuzzleLog, Record, Setups, Unreadable};

/// How many unfinished games of a kind start-up reads, from the latest begun. There is normally
/// one, and one more for each copy that ran at the same time.
const MAX_UNDER_WAY: usize = 32;

type Decode<T> = fn(GameId, &[u8]) -> Result<T, Flaw>;
type Listed = (GameId, PathBuf);

/// The latest unfinished game of each kind, newest first.
pub(in crate::storage) fn games_under_way(
    home: &Home,
    skipped: &mut Vec<Unreadable>,
) -> Vec<Record> {
    let latest = |kind| {
        let files = list(&home.games_under_way(kind), skipped);
        let loaded = files.iter().rev().take(MAX_UNDER_WAY).map(|it| load(it, decode_game));
        let games = sort_out(loaded, skipped).into_iter();
        let offered = games.filter(|game| game.is_under_way() && game.play.kind() == kind);
        offered.max_by_key(|game| game.updated)
    };
    let mut games: Vec<Record> = Kind::ALL.into_iter().filter_map(latest).collect();
    games.sort_by_key(|game| Reverse(game.updated));
    games
}

pub(in crate::storage) fn history(home: &Home) -> History {
    let mut unreadable = Vec::new();
    // In this order, a game that another copy finishes meanwhile is read twice, and not missed.
    let folders = Kind::ALL.map(|kind| home.games_under_way(kind)).into_iter();
    let games = folders
        .chain([home.past_games()])
        .flat_map(|folder| load_all(&folder, decode_game, &mut unreadable))
        .collect();
    let puzzles = puzzles(home, &mut unreadable);
    History::new(games, puzzles, unreadable)
}

pub(in crate::storage) fn puzzles(home: &Home, skipped: &mut Vec<Unreadable>) -> PuzzleLog {
    PuzzleLog::new(load_all(&home.puzzles(), decode_puzzle, skipped))
}

pub(in crate::storage) fn setups(home: &Home) -> Result<Setups, Flaw> {
    let bytes = file::read(&home.setups_file(), MAX_BYTES)?;
    bytes.map_or(Ok(Setups::default()), |bytes| decode_setups(&bytes))
}

fn load_all<T: Send>(folder: &Path, decode: Decode<T>, skipped: &mut Vec<Unreadable>) -> Vec<T> {
    /// Fewer files than this are not worth starting threads for.
    const BATCH: usize = 256;
    let files = list(folder, skipped);
    if files.len() < BATCH {
        return sort_out(files.iter().map(|listed| load(listed, decode)), skipped);
    }
    let loaded: Vec<_> = files.par_iter().map(|listed| load(listed, decode)).collect();
    sort_out(loaded, skipped)
}

/// The `.json` files in `folder`, by name.
fn list(folder: &Path, skipped: &mut Vec<Unreadable>) -> Vec<Listed> {
    let entries = file::present(fs::read_dir(folder)).unwrap_or_else(|error| {
        skipped.push(Unreadable { path: folder.to_owned(), flaw: error.into() });
        None
    });
    let paths = entries.into_iter().flatten().map_while(Result::ok).map(|entry| entry.path());
    let mut files: Vec<Listed> =
        paths.filter_map(|path| Some((GameId::of_file(&path)?, path))).collect();
    files.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    files
}

/// `None` if the file has gone since it was listed.
fn load<T>((id, path): &Listed, decode: Decode<T>) -> Result<Option<T>, Unreadable> {
    file::read(path, MAX_BYTES)
        .and_then(|bytes| bytes.map(|bytes| decode(id.clone(), &bytes)).transpose())
        .map_err(|flaw| Unreadable { path: path.clone(), flaw })
}

fn sort_out<T>(
    loaded: impl IntoIterator<Item = Result<Option<T>, Unreadable>>,
    skipped: &mut Vec<Unreadable>,
) -> Vec<T> {
    loaded.into_iter().filter_map(|it| it.map_err(|file| skipped.push(file)).ok()?).collect()
}
