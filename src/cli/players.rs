//! `pegfall players`, and whose files a command uses.

use std::io::{self, IsTerminal, Write};

use serde_json::json;

use super::{Failure, Shared};
use crate::model::{Name, Profile};
use crate::rules::words::{counted, listed};
use crate::storage::{History, Home, players};
use crate::terminal;

pub(super) const EXAMPLES: &str = "\
Examples:
  pegfall players
  pegfall --player Ada
  pegfall stats --player Ada";

pub(super) fn run(shared: &Shared) -> Result<(), Failure> {
    let (folder, mut unreadable) = (folder()?, Vec::new());
    let roster = players::everyone(&folder, &mut unreadable);
    for file in unreadable {
        let _ = writeln!(io::stderr(), "warning: skipped: {file}");
    }
    for Profile { id, name, .. } in &roster.profiles {
        let games = History::count_past_games(&folder.of(id));
        let line = format!("{name}\t{}", counted(games, "game", "games"));
        shared.print(line, json!({ "name": name.as_str(), "games": games }))?;
    }
    Ok(())
}

/// The home of the player that was asked for, who must exist, or else of the first.
pub(super) fn home(shared: &Shared) -> Result<Home, Failure> {
    let folder = folder()?;
    let Some(name) = &shared.player else { return Ok(players::first(&folder)) };
    home_of(name, &folder).ok_or_else(|| {
        let known = players::everyone(&folder, &mut Vec::new()).profiles;
        Failure::Message(match listed(known.iter().map(|profile| &profile.name), "or") {
            _ if known.is_empty() => format!("there is no player {name}: nobody has played yet"),
            names => format!("there is no player {name}: use {names}"),
        })
    })
}

/// As [`home`], but it makes the player if need be.
pub(super) fn home_to_write(shared: &Shared) -> Result<Home, Failure> {
    let folder = folder()?;
    let Some(name) = &shared.player else { return Ok(players::first(&folder)) };
    if let Some(home) = home_of(name, &folder) {
        return Ok(home);
    }
    let made = players::add(&folder, name, None, terminal::clock().timestamp());
    Ok(folder.of(&made.map_err(Failure::message)?))
}

/// The home of the player that was asked for, who is made if need be, or else of the last.
pub(super) fn home_to_play(shared: &Shared) -> Result<Option<Home>, Failure> {
    match shared.player {
        Some(_) => home_to_write(shared).map(Some),
        None => Ok(known_home_to_play(shared)),
    }
}

/// Whether lines are played that nobody types.
fn is_scripted(shared: &Shared) -> bool {
    shared.look.plain && !io::stdin().is_terminal()
}

/// As [`home_to_play`], but it makes nobody. A new player begins with the first one's settings.
pub(super) fn known_home_to_play(shared: &Shared) -> Option<Home> {
    let folder = Home::find()?;
    Some(match &shared.player {
        Some(name) => home_of(name, &folder).unwrap_or(folder),
        None if is_scripted(shared) => players::first(&folder),
        None => players::last(&folder),
    })
}

fn home_of(name: &Name, folder: &Home) -> Option<Home> {
    Some(folder.of(&players::everyone(folder, &mut Vec::new()).named(name)?.id))
}

fn folder() -> Result<Home, Failure> {
    Home::find().ok_or_else(|| Failure::message("no home folder: set PEGFALL_HOME"))
}
