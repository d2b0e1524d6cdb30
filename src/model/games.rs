//! The one owner of the games in play. It lends them out to be read, and applies their events.

use std::cmp::Reverse;
use std::ops::Index;

use itertools::Itertools;
use jiff::Timestamp;

use super::{Event, Id, Kind, Purpose, Record, Refusal, ReviewSummary};

/// A change to the stored games. Knowing `before` lets storage see whether another running copy has
/// changed the game meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameChange {
    /// `None` for a game that has not been stored.
    pub before: Option<Record>,
    /// `None` deletes the game.
    pub after: Option<Record>,
}

impl GameChange {
    /// The finished game that this deletes or plays on, which makes its review worthless.
    pub fn undone_result(&self) -> Option<&Record> {
        self.before.as_ref().filter(|before| before.is_finished() && self.has_new_moves())
    }

    /// The game that this gives a result.
    pub fn new_result(&self) -> Option<&Record> {
        self.after.as_ref().filter(|after| after.is_finished() && self.has_new_moves())
    }

    fn has_new_moves(&self) -> bool {
        let both = self.before.as_ref().zip(self.after.as_ref());
        both.is_none_or(|(before, after)| !before.has_same_moves_as(after))
    }
}

/// The games that are under way or on a screen.
#[derive(Default)]
pub struct Games {
    /// The one opened last is first.
    held: Vec<Held>,
    changes: Vec<GameChange>,
}

struct Held {
    record: Record,
    /// A new game is not stored until something is played in it, so opening one displaces nothing.
    is_stored: bool,
}

/// One game of each kind and purpose can be under way.
fn kind_and_purpose(record: &Record) -> (Kind, Purpose) {
    (record.play.kind(), record.purpose)
}

/// Whether `stored` has nothing newer than `held`. It lags behind while the disk refuses saves.
fn is_as_recent(held: &Record, stored: &Record) -> bool {
    held.continues(stored) || (stored.continues(held) && held.updated > stored.updated)
}

/// Whether `stored` is `held` under the new name that storage gives it when two copies diverge.
fn is_renamed(held: &Record, stored: &Record) -> bool {
    held.id != stored.id && held.started == stored.started && held.has_same_moves_as(stored)
}

impl Games {
    /// Takes the latest of each kind and purpose among the stored games that are under way.
    pub fn new(mut stored: Vec<Record>, now: Timestamp) -> Self {
        // A date in the future came from a wrong clock, and must not win for ever.
        stored.sort_by_key(|record| (record.updated > now, Reverse(record.updated)));
        let latest =
            stored.into_iter().unique_by(kind_and_purpose).unique_by(|record| record.id.clone());
        let held = latest.map(|record| Held { record, is_stored: true }).collect();
        Self { held, changes: Vec::new() }
    }

    /// What can be continued: the real games from the latest, then the tryouts.
    pub fn under_way(&self) -> Vec<&Record> {
        let is_offered = |held: &&Held| {
            held.record.is_under_way() && (held.is_stored || held.record.purpose == Purpose::Real)
        };
        let offered = self.held.iter().filter(is_offered).map(|held| &held.record);
        let latest = offered.unique_by(|record| kind_and_purpose(record));
        latest.sorted_by_key(|record| record.purpose != Purpose::Real).collect()
    }

    pub fn has_real_game(&self, kind: Kind) -> bool {
        self.under_way().into_iter().any(|record| kind_and_purpose(record) == (kind, Purpose::Real))
    }

    /// The game that the rating would count as lost if a new one of Connect Four took its place.
    pub fn rated_game(&self) -> Option<&Record> {
        self.held.iter().map(|held| &held.record).find(|record| record.is_lost_by_leaving())
    }

    /// The purpose of a new game that is begun from the screen of `last`. What follows a tryout
    /// must not displace a real game any more than the tryout did.
    pub fn purpose_after(&self, last: &Record) -> Purpose {
        if self.has_real_game(last.play.kind()) { last.purpose } else { Purpose::Real }
    }

    /// Takes in a new game.
    pub fn begin(&mut self, record: Record) -> Id {
        let id = record.id.clone();
        self.held.insert(0, Held { record, is_stored: false });
        id
    }

    /// Stores a new game before its first move, as something was entered to set it up.
    pub fn store(&mut self, id: &Id) {
        self.save(self.place(id), None);
    }

    /// Takes up a stored game, and says whether it goes on as it was held.
    pub fn resume(&mut self, stored: Record) -> bool {
        let known = self.held.extract_if(.., |held| held.record.id == stored.id).next();
        let known = known.filter(|held| is_as_recent(&held.record, &stored));
        let was_held = known.is_some();
        self.held.retain(|held| !is_renamed(&held.record, &stored));
        let mut held = known.unwrap_or(Held { record: stored, is_stored: true });
        held.record.resume();
        self.held.insert(0, held);
        was_held
    }

    pub fn apply(&mut self, id: &Id, event: Event, now: Timestamp) -> Result<(), Refusal> {
        let place = self.place(id);
        let held = &mut self.held[place];
        let before = held.is_stored.then(|| held.record.clone());
        let is_worth_storing = held.is_stored || !event.is_a_mark();
        held.record.apply(event, now)?;
        if is_worth_storing {
            self.save(place, before);
        }
        Ok(())
    }

    /// Stores what a review found with its game, which need not be held, if that is finished.
    pub fn note_review(&mut self, record: &Record, summary: ReviewSummary) {
        let mut reviewed = record.clone();
        let is_accepted = reviewed.apply(Event::Reviewed(summary), record.updated).is_ok();
        if !is_accepted || reviewed == *record || record.purpose == Purpose::Exercise {
            return;
        }
        if let Some(held) = self.held.iter_mut().find(|held| held.record == *record) {
            held.record = reviewed.clone();
        }
        self.changes.push(GameChange { before: Some(record.clone()), after: Some(reviewed) });
    }

    /// Deletes a game of the history, which no screen is playing.
    pub fn delete(&mut self, record: Record) {
        let is_deleted = |held: &Record| {
            is_renamed(held, &record) || (held.id == record.id && record.continues(held))
        };
        self.held.retain(|held| !is_deleted(&held.record));
        self.changes.push(GameChange { before: Some(record), after: None });
    }

    /// Lets go of the games that can neither be continued nor are among `on_screen`.
    pub fn release_all_but(&mut self, on_screen: &[&Id]) {
        let offered: Vec<Id> = self.under_way().iter().map(|record| record.id.clone()).collect();
        self.held.retain(|Held { record, is_stored }| {
            (*is_stored && record.is_under_way())
                || offered.contains(&record.id)
                || on_screen.contains(&&record.id)
        });
    }

    /// What is to be stored, in order, since the last call.
    pub fn take_changes(&mut self) -> Vec<GameChange> {
        std::mem::take(&mut self.changes)
    }

    fn place(&self, id: &Id) -> usize {
        let place = self.held.iter().position(|held| held.record.id == *id);
        place.expect("a game is held while a screen shows it")
    }

    fn save(&mut self, place: usize, before: Option<Record>) {
        let held = &mut self.held[place];
        let record = held.record.clone();
        if record.purpose == Purpose::Exercise || before.as_ref() == Some(&record) {
            return;
        }
        // A game that was abandoned before its first move is not worth keeping.
        held.is_stored = !(record.is_abandoned() && record.play.turns() == 0);
        let after = held.is_stored.then(|| record.clone());
        self.changes.push(GameChange { before, after });
        if record.is_under_way() {
            self.abandon_those_displaced_by(&record);
        }
    }

    fn abandon_those_displaced_by(&mut self, newer: &Record) {
        let is_displaced = |old: &&Record| {
            old.id != newer.id
                && old.is_under_way()
                && old.play.kind() == newer.play.kind()
                && newer.purpose.displaces(old.purpose)
        };
        let records = self.held.iter().map(|held| &held.record);
        let displaced: Vec<Id> = records.filter(is_displaced).map(|old| old.id.clone()).collect();
        for id in displaced {
            self.apply(&id, Event::Abandon, newer.updated).expect("it is under way");
        }
    }
}

impl Index<&Id> for Games {
    type Output = Record;

    fn index(&self, id: &Id) -> &Record {
        &self.held[self.place(id)].record
    }
}
