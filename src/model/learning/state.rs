//! What the running program knows of the learning, and the games that wait for their review.

use std::collections::{HashMap, HashSet, VecDeque};

use jiff::Timestamp;
use jiff::civil::Date;

use super::drills::GameDrills;
use super::learned::Learned;
use super::logbook::Logbook;
use super::schedule::Agenda;
use crate::model::{GameChange, Id, Record};

#[derive(Default)]
pub struct Learning {
    /// As last stored or worked out. Start-up reads this alone.
    pub agenda: Agenda,
    /// `None` until something needs it.
    learned: Option<Learned>,
    is_agenda_stale: bool,
    /// What this run has added or, with `None`, taken away. A reading may be older than that.
    changed_here: HashMap<Id, Option<GameDrills>>,
    logbook: Option<Logbook>,
    /// The game that ended last is first.
    waiting: VecDeque<Record>,
    /// How many have been reviewed since none was waiting.
    reviewed: usize,
}

impl Learning {
    pub fn new(agenda: Agenda) -> Self {
        Self { agenda, ..Self::default() }
    }

    pub fn learned(&self) -> Option<&Learned> {
        self.learned.as_ref()
    }

    /// Takes what was read from the files.
    pub fn set_learned(&mut self, mut learned: Learned) {
        for (id, drills) in &self.changed_here {
            match drills {
                Some(drills) => learned.games.insert(id.clone(), drills.clone()),
                None => learned.games.remove(id),
            };
        }
        self.learned = Some(learned);
        self.copy_logbook();
        self.is_agenda_stale = true;
    }

    /// Has the files read, unless they have been.
    pub fn ask_for_reading(&mut self) {
        self.is_agenda_stale |= self.learned.is_none();
    }

    /// Whether the drills have changed, and cannot be counted until they are read.
    pub fn needs_reading(&self) -> bool {
        self.is_agenda_stale && self.learned.is_none()
    }

    /// Counts the drills again if they have changed, and returns the agenda if it is to be stored.
    pub fn renew_agenda(&mut self, today: Date) -> Option<&Agenda> {
        let agenda = self.learned.as_ref().filter(|_| self.is_agenda_stale)?.agenda(today);
        self.is_agenda_stale = false;
        if agenda == self.agenda {
            return None;
        }
        self.agenda = agenda;
        Some(&self.agenda)
    }

    /// A game that ends waits for its review. One that is deleted or played on loses its drills.
    pub fn follow(&mut self, change: &GameChange) {
        if let Some(record) = change.undone_result() {
            self.waiting.retain(|waiting| waiting.id != record.id);
            self.change_drills(&record.id, None);
        }
        if let Some(record) = change.new_result() {
            self.waiting.push_front(record.clone());
        }
    }

    /// Has older games reviewed too, in this order.
    pub fn take_in(&mut self, games: Vec<Record>) {
        let waiting: HashSet<Id> = self.waiting.iter().map(|record| record.id.clone()).collect();
        let is_new = |id: &Id| !waiting.contains(id) && !self.changed_here.contains_key(id);
        let new: Vec<Record> = games.into_iter().filter(|record| is_new(&record.id)).collect();
        self.waiting.extend(new);
    }

    pub fn next_to_review(&self) -> Option<&Record> {
        self.waiting.front()
    }

    /// Ends a game's wait, and says whether its review still counts: the game may have been deleted
    /// or played on meanwhile.
    pub fn finish_review(&mut self, record: &Record, drills: Option<&GameDrills>) -> bool {
        let Some(place) = self.waiting.iter().position(|waiting| waiting == record) else {
            return false;
        };
        self.waiting.remove(place);
        self.reviewed = if self.waiting.is_empty() { 0 } else { self.reviewed + 1 };
        if let Some(drills) = drills {
            self.change_drills(&record.id, Some(drills.clone()));
        }
        true
    }

    /// How many games have been reviewed and how many there are, while any is waiting.
    pub fn intake(&self) -> Option<(usize, usize)> {
        (!self.waiting.is_empty()).then_some((self.reviewed, self.reviewed + self.waiting.len()))
    }

    /// Writes in this run's logbook, and returns it to be stored.
    pub(super) fn log(&mut self, now: Timestamp, write: impl FnOnce(&mut Logbook)) -> Logbook {
        let new = || Logbook { id: Id::new(now), solved: Vec::new(), answers: Vec::new() };
        let logbook = self.logbook.get_or_insert_with(new);
        let answers_before = logbook.answers.len();
        write(logbook);
        // Counting goes through every drill, and a lesson changes none.
        self.is_agenda_stale |= logbook.answers.len() > answers_before;
        let logbook = logbook.clone();
        self.copy_logbook();
        logbook
    }

    fn copy_logbook(&mut self) {
        if let Some((learned, own)) = self.learned.as_mut().zip(self.logbook.as_ref()) {
            learned.logbooks.retain(|logbook| logbook.id != own.id);
            learned.logbooks.push(own.clone());
        }
    }

    fn change_drills(&mut self, id: &Id, drills: Option<GameDrills>) {
        self.is_agenda_stale |= drills.as_ref().is_none_or(|drills| !drills.moments.is_empty());
        if let Some(learned) = &mut self.learned {
            learned.games.remove(id);
            learned.games.extend(drills.clone().map(|drills| (id.clone(), drills)));
        }
        self.changed_here.insert(id.clone(), drills);
    }
}
