//! The one owner of the games in play, which lends them out to be read and applies their events.
//! A [`Filter`] chooses which games the history shows.

use std::cmp::Reverse;
use std::ops::Index;

use itertools::Itertools;
use jiff::Timestamp;
use strum::{Display, VariantArray};

use super::{
    ConnectFourPlay, Ending, Event, Id, Kind, Maker, Name, Play, Purpose, PuzzleGame, Record,
    Refusal, ReviewSummary,
};
use crate::rules::connect_four::Player;
use crate::solvers::connect_four::Level;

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

/// One game can be under way in each slot. Games of one kind and purpose share a slot, but guests
/// have theirs, and a rated game that is at stake has one of its own.
fn slot(record: &Record) -> (Kind, Purpose, bool, Option<Id>) {
    let rated = record.is_at_stake().then(|| record.id.clone());
    (record.play.kind(), record.purpose, record.play.is_of_guests(), rated)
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
    /// Takes the latest in each slot among the stored games that are under way.
    pub fn new(mut stored: Vec<Record>, now: Timestamp) -> Self {
        // A date in the future came from a wrong clock, and must not win for ever.
        stored.sort_by_key(|record| (record.updated > now, Reverse(record.updated)));
        let latest = stored.into_iter().unique_by(slot).unique_by(|record| record.id.clone());
        let held = latest.map(|record| Held { record, is_stored: true }).collect();
        Self { held, changes: Vec::new() }
    }

    /// What can be continued: the real games from the latest, then the tryouts.
    pub fn under_way(&self) -> Vec<&Record> {
        let is_offered = |held: &&Held| {
            held.record.is_under_way() && (held.is_stored || held.record.purpose == Purpose::Real)
        };
        let offered = self.held.iter().filter(is_offered).map(|held| &held.record);
        let latest = offered.unique_by(|record| slot(record));
        latest.sorted_by_key(|record| record.purpose != Purpose::Real).collect()
    }

    pub fn has_real_game(&self, kind: Kind) -> bool {
        self.under_way().into_iter().any(|it| it.play.kind() == kind && it.purpose == Purpose::Real)
    }

    /// Whether `record` is at stake, while another real game of its kind is offered too.
    pub fn waits_beside_another(&self, record: &Record) -> bool {
        let is_alike = |it: &&Record| {
            it.play.kind() == record.play.kind()
                && it.purpose == record.purpose
                && !it.play.is_of_guests()
        };
        record.is_at_stake() && self.under_way().into_iter().filter(is_alike).count() > 1
    }

    /// The rated game that has to be resigned if `new`, which would be rated too, is to count.
    pub fn rated_game_in_the_way_of(&self, new: &Record) -> Option<&Record> {
        let would_be_rated = new.is_under_way() && new.rated_level().is_ok() && !new.is_at_stake();
        let mut records = self.held.iter().map(|held| &held.record);
        records.find(|record| would_be_rated && record.is_at_stake())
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

    /// Adds a game to the history that is not to be played here.
    pub fn keep(&mut self, record: Record) {
        self.changes.push(GameChange { before: None, after: Some(record) });
    }

    /// Stores what a review found with its game, if that is finished.
    pub fn note_review(&mut self, record: &Record, summary: ReviewSummary) {
        self.amend(record, Event::Reviewed(summary));
    }

    /// Applies an event that plays nothing to a game of the history, which need not be held.
    pub fn amend(&mut self, record: &Record, event: Event) {
        let mut amended = record.clone();
        let is_accepted = amended.apply(event.clone(), record.updated).is_ok();
        if !is_accepted || amended == *record || record.purpose == Purpose::Exercise {
            return;
        }
        let is_that_game = |held: &Record| held.id == record.id && held.has_same_moves_as(record);
        if let Some(held) = self.held.iter_mut().find(|held| is_that_game(&held.record)) {
            held.record.apply(event, record.updated).expect("it has the same moves and result");
        }
        self.changes.push(GameChange { before: Some(record.clone()), after: Some(amended) });
    }

    /// Deletes a game of the history, which no screen is playing. One that is at stake is resigned
    /// first, so that deleting voids no loss.
    pub fn delete(&mut self, mut record: Record, now: Timestamp) {
        let is_deleted = |held: &Record| {
            is_renamed(held, &record) || (held.id == record.id && record.continues(held))
        };
        self.held.retain(|held| !is_deleted(&held.record));
        if let Some(resignation) = record.resignation().filter(|_| record.is_at_stake()) {
            let before = Some(record.clone());
            record.apply(resignation, now).expect("it is under way");
            self.changes.push(GameChange { before, after: Some(record.clone()) });
        }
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
        // Going on with a rated game that has waited replaces none of those played meanwhile.
        let displaces = record.is_under_way() && !before.as_ref().is_some_and(Record::is_at_stake);
        self.changes.push(GameChange { before, after });
        if displaces {
            self.abandon_those_displaced_by(&record);
        }
    }

    fn abandon_those_displaced_by(&mut self, newer: &Record) {
        let is_displaced = |old: &&Record| {
            old.id != newer.id
                && old.is_under_way()
                && !old.is_at_stake()
                && old.play.kind() == newer.play.kind()
                && old.play.is_of_guests() == newer.play.is_of_guests()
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

/// A part that is `None` lets every game through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub game: Option<PuzzleGame>,
    pub against: Option<Against>,
    pub result: Option<OwnResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub enum Against {
    Computer,
    #[strum(to_string = "Level {0}")]
    Level(Level),
    People,
    #[strum(to_string = "{0}")]
    Person(Name),
    /// The games that guests played without the player, which no other choice shows.
    Guests,
}

impl Against {
    /// Whether both mean the same, however a name is spelled.
    pub fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Person(own), Self::Person(other)) => own.is_same_as(other),
            _ => self == other,
        }
    }
}

/// How a game went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum OwnResult {
    Won,
    Drawn,
    Lost,
    Unfinished,
}

impl Filter {
    pub fn admits(&self, record: &Record) -> bool {
        self.admits_game_of(record)
            && record.play.is_of_guests() == (self.against == Some(Against::Guests))
            && self
                .against
                .as_ref()
                .is_none_or(|wanted| opponents_in(record).iter().any(|it| it.is_same_as(wanted)))
            && self.result.is_none_or(|wanted| self.result_of(record) == Some(wanted))
    }

    /// Everyone who was played in those of `games` that are of the chosen game.
    pub fn opponents(&self, games: &[Record]) -> Vec<Against> {
        let games = games.iter().filter(|record| self.admits_game_of(record));
        let key = |against: &Against| match against {
            Against::Person(name) => (Against::People, Some(name.folded())),
            _ => (against.clone(), None),
        };
        games.flat_map(opponents_in).unique_by(key).sorted_by_cached_key(key).collect()
    }

    fn admits_game_of(&self, record: &Record) -> bool {
        let is_connect_four = matches!(record.play, Play::ConnectFour(_));
        self.game.is_none_or(|game| (game == PuzzleGame::ConnectFour) == is_connect_four)
    }

    /// Between two people at one keyboard, the player is whoever faces the chosen opponent.
    fn result_of(&self, record: &Record) -> Option<OwnResult> {
        let ending = match record.ending() {
            None | Some(Ending::Abandoned) => return Some(OwnResult::Unfinished),
            Some(Ending::Drawn) => return Some(OwnResult::Drawn),
            Some(ending) => ending,
        };
        let has_won = match (&record.play, &self.against) {
            (Play::ConnectFour(play), Some(Against::Person(name))) => {
                !play.seat(ending.winner()?).name().is_some_and(|it| it.is_same_as(name))
            }
            _ => record.is_success()?,
        };
        Some(if has_won { OwnResult::Won } else { OwnResult::Lost })
    }
}

fn opponents_in(record: &Record) -> Vec<Against> {
    match &record.play {
        play if play.is_of_guests() => vec![Against::Guests],
        Play::ConnectFour(play) => opponents_at_connect_four(play),
        Play::Mastermind(play) if play.maker == Maker::Person => {
            let pairs = play
                .players
                .iter()
                .flat_map(|it| [(&it.maker, &it.guesser), (&it.guesser, &it.maker)]);
            let others = pairs.filter(|(seat, other)| !seat.is_own_beside(other));
            let named = others.filter_map(|(seat, _)| seat.name().cloned().map(Against::Person));
            named.chain([Against::People]).collect()
        }
        Play::Mastermind(_) | Play::Breaker(_) => vec![Against::Computer],
    }
}

fn opponents_at_connect_four(play: &ConnectFourPlay) -> Vec<Against> {
    let others = Player::BOTH.into_iter().filter(|&player| play.own_color() != Some(player));
    let both_ways = |player| match play.seat(player).level() {
        Some(level) => [Some(Against::Computer), Some(Against::Level(level))],
        None => [Some(Against::People), play.seat(player).name().cloned().map(Against::Person)],
    };
    others.flat_map(both_ways).flatten().collect()
}
