//! The players who share a folder, and which of them a seat is.

use std::ffi::OsStr;
use std::sync::Arc;

use jiff::Timestamp;

use super::{Model, Name, Record, Seat, Settings, Setups};

/// Who a player is. All else about them is in their own folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: ProfileId,
    pub name: Name,
    /// Stored games still bear these.
    pub former_names: Vec<FormerName>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormerName {
    pub name: Name,
    pub until: Timestamp,
}

/// Where a player's record is. The name has no part in it, so any text can be a name.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProfileId {
    /// The record that was there before there were players.
    #[default]
    First,
    /// The name of a folder, which begins with the time at which it was made.
    Later(Arc<OsStr>),
}

impl Profile {
    pub fn new(id: ProfileId, name: Name) -> Self {
        Self { id, name, former_names: Vec::new() }
    }

    /// What the player with this number, from 1, is called who has no name.
    pub fn stand_in_name(number: usize) -> Name {
        format!("Player {number}").parse().expect("it is short and plain")
    }

    pub fn rename(&mut self, name: Name, now: Timestamp) {
        let former = std::mem::replace(&mut self.name, name);
        self.former_names.push(FormerName { name: former, until: now });
    }
}

/// The players, from the first. Someone who plays alone needs no profile, so there may be none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    pub profiles: Vec<Profile>,
    /// Who is playing.
    pub current_id: ProfileId,
}

impl Roster {
    pub const MOST_PLAYERS: usize = 99;

    /// Whether there is anyone to choose between.
    pub fn is_shared(&self) -> bool {
        self.profiles.len() > 1
    }

    pub fn current(&self) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.id == self.current_id)
    }

    /// The current player, if there are others.
    pub fn one_of_several(&self) -> Option<&Profile> {
        self.current().filter(|_| self.is_shared())
    }

    pub fn named(&self, name: &Name) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.name.is_same_as(name))
    }

    /// The player `step` places from the one with this name, going round at the ends.
    pub fn beside(&self, name: Option<&Name>, step: isize) -> Option<&Profile> {
        let count = self.profiles.len() as isize;
        let is_named = |it: &Profile| name.is_some_and(|name| it.name.is_same_as(name));
        let place = match self.profiles.iter().position(is_named) {
            Some(place) => (place as isize + step).rem_euclid(count),
            None if step > 0 => 0,
            None => count - 1,
        };
        self.profiles.get(usize::try_from(place).ok()?)
    }

    /// The player to change to for a game of these seats: one of them, unless the current one is.
    pub fn other_player_among(&self, seats: &[Seat; 2]) -> Option<&Profile> {
        let mut seated = seats.iter().filter_map(|seat| self.named(seat.name()?));
        let is_current_seated = seated.clone().any(|profile| profile.id == self.current_id);
        seated.next().filter(|_| !is_current_seated)
    }

    /// The other player of a game at one keyboard, and the game as their own history has it.
    pub fn for_the_guest(&self, record: &Record) -> Option<(&Profile, Record)> {
        let mut theirs = (!record.is_imported).then(|| record.clone())?;
        let (own, guest) = match theirs.play.seats_mut()? {
            [own @ Seat::Here(_), guest @ Seat::Guest(_)]
            | [guest @ Seat::Guest(_), own @ Seat::Here(_)] => (own, guest),
            _ => return None,
        };
        let other = self.named(guest.name()?).filter(|other| other.id != self.current_id)?;
        *own = Seat::Guest(Some(self.current()?.name.clone()));
        *guest = Seat::Here(Some(other.name.clone()));
        Some((other, theirs))
    }

    /// Gives the people in `record` the names that they have taken since it began.
    pub fn follow_renames(&self, record: &mut Record) {
        let started = record.started;
        for seat in record.play.seats_mut().into_iter().flatten() {
            let (Seat::Here(Some(name)) | Seat::Guest(Some(name))) = seat else { continue };
            let renames = self.profiles.iter().flat_map(|profile| {
                profile.former_names.iter().map(move |former| (former, profile))
            });
            // Several may have had the name in turn, and the first to give it up had it then.
            let since = renames.filter(|(it, _)| it.until >= started && it.name.is_same_as(name));
            if let Some((_, profile)) = since.min_by_key(|(former, _)| former.until) {
                *name = profile.name.clone();
            }
        }
    }
}

/// The names that someone without a profile goes by: in the settings, in the form, and in `games`.
pub fn names_in_use<'a>(
    settings: &'a Settings,
    setups: &'a Setups,
    games: impl IntoIterator<Item = &'a Record>,
) -> Vec<&'a Name> {
    let of_games = games.into_iter().filter_map(|record| record.play.seats());
    let tables = [setups.connect_four.seats.each_ref()].into_iter().chain(of_games);
    let pairs = tables.flat_map(|[first, second]| [(first, second), (second, first)]);
    let own_seats = pairs.filter(|(seat, other)| seat.is_own_beside(other));
    settings.names[0].iter().chain(own_seats.filter_map(|(seat, _)| seat.name())).collect()
}

impl Model {
    /// Takes the players as they are stored now. A profile's name goes before the one in the settings.
    pub fn set_roster(&mut self, roster: Roster) {
        if let Some(profile) = roster.current() {
            self.settings.names[0] = Some(profile.name.clone());
        }
        self.roster = roster;
    }

    /// What the current player is known by, if anything.
    pub fn own_names(&self) -> Vec<&Name> {
        match self.roster.current() {
            Some(profile) => vec![&profile.name],
            None => names_in_use(&self.settings, &self.setups, self.games.under_way()),
        }
    }

    /// The names that a form for two begins with: the player's, and a guest's or another player's.
    pub fn usual_names(&self) -> [Option<&Name>; 2] {
        let [own, guest] = self.settings.names.each_ref().map(Option::as_ref);
        let other = self.roster.beside(own, 1).filter(|_| self.roster.is_shared());
        [own, guest.or(other.map(|profile| &profile.name))]
    }

    pub fn is_own_name(&self, name: &Name) -> bool {
        self.own_names().iter().any(|own| own.is_same_as(name))
    }

    /// Tells the player from guests among the people in `seats`, by their names.
    pub fn seated(&self, mut seats: [Seat; 2]) -> [Seat; 2] {
        let is_own = seats.each_ref().map(|it| it.name().is_some_and(|it| self.is_own_name(it)));
        let has_names = seats.iter().any(|seat| seat.name().is_some());
        let has_guests = if seats.iter().all(Seat::is_here) {
            // Someone who plays alone may be either of two people under other names.
            is_own[0] != is_own[1] || (self.roster.is_shared() && has_names && !is_own[0])
        } else {
            has_names && !self.own_names().is_empty()
        };
        for (seat, is_own) in seats.iter_mut().zip(is_own).filter(|(seat, _)| seat.is_here()) {
            let as_spelled = |name| self.roster.named(name).map_or(name, |it| &it.name).clone();
            let name = seat.name().map(as_spelled);
            *seat = if has_guests && !is_own { Seat::Guest(name) } else { Seat::Here(name) };
        }
        seats
    }
}
