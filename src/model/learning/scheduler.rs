//! What the running program knows of the drills, and the games that wait for their review.

use std::collections::{HashMap, HashSet, VecDeque};

use jiff::Timestamp;
use jiff::civil::Date;
use rand::CryptoRng;

use super::deck::Deck;
use super::drills::GameDrills;
use super::schedule::{DueDates, ReviewLog};
use crate::model::{GameChange, Id, Record, Study, StudyChange};

/// Counting goes through every drill, so of many reviews only one in so many has them counted again.
const REVIEWS_A_COUNT: usize = 100;

/// Keeps the deck and its due dates up to date as games end and drills are answered.
#[derive(Default)]
pub struct Scheduler {
    /// As last counted.
    pub due_dates: DueDates,
    /// `None` until something needs it.
    deck: Option<Deck>,
    is_deck_wanted: bool,
    are_due_dates_stale: bool,
    /// Whether an import has left games to review, which have yet to be read.
    has_backlog: bool,
    /// The games whose review failed, and is not tried again in this run.
    failed: HashSet<Id>,
    /// What this run has added or, with `None`, taken away. A reading may be older than that.
    changed_here: HashMap<Id, Option<GameDrills>>,
    review_log: Option<ReviewLog>,
    /// The game that ended last is first.
    waiting: VecDeque<Record>,
    /// How many have been reviewed since none was waiting.
    reviewed: usize,
}

impl Scheduler {
    pub fn new(has_backlog: bool) -> Self {
        Self { has_backlog, ..Self::default() }
    }

    /// Whether the games of an import are to be read and taken in. It says so only once.
    pub fn take_backlog(&mut self) -> bool {
        std::mem::take(&mut self.has_backlog)
    }

    pub fn deck(&self) -> Option<&Deck> {
        self.deck.as_ref()
    }

    /// Takes what was read from the files.
    pub fn set_deck(&mut self, mut deck: Deck) {
        for (id, drills) in &self.changed_here {
            match drills {
                Some(drills) => deck.games.insert(id.clone(), drills.clone()),
                None => deck.games.remove(id),
            };
        }
        self.deck = Some(deck);
        self.copy_review_log();
        self.are_due_dates_stale = true;
    }

    /// Has the files read, unless they have been.
    pub fn ask_for_reading(&mut self) {
        self.is_deck_wanted = true;
    }

    pub fn needs_reading(&self) -> bool {
        self.is_deck_wanted && self.deck.is_none()
    }

    /// Counts the drills again if they have changed.
    pub fn renew_due_dates(&mut self, today: Date) {
        if let Some(deck) = self.deck.as_ref().filter(|_| self.are_due_dates_stale) {
            self.due_dates = deck.due_dates(today);
            self.are_due_dates_stale = false;
        }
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

    /// A study that is trained, or was, has other cards after a change.
    pub fn follow_study(&mut self, change: &StudyChange) {
        let is_trained = |study: &Study| study.label.side.is_some();
        if change.before.iter().chain(&change.after).any(is_trained) {
            self.deck.iter_mut().for_each(|deck| deck.follow(change));
        }
    }

    /// Has older games reviewed too, in this order.
    pub fn take_in(&mut self, games: Vec<Record>) {
        let waiting: HashSet<Id> = self.waiting.iter().map(|record| record.id.clone()).collect();
        let is_new = |id: &Id| {
            !waiting.contains(id)
                && !self.changed_here.contains_key(id)
                && !self.failed.contains(id)
        };
        let new: Vec<Record> = games.into_iter().filter(|record| is_new(&record.id)).collect();
        self.waiting.extend(new);
    }

    /// Has these games reviewed before any other that waits.
    pub fn take_in_first(&mut self, games: Vec<Record>) {
        let first: HashSet<Id> = games.iter().map(|record| record.id.clone()).collect();
        self.take_in(games);
        self.waiting.make_contiguous().sort_by_key(|record| !first.contains(&record.id));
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
        match drills {
            Some(drills) => self.change_drills(&record.id, Some(drills.clone())),
            None => _ = self.failed.insert(record.id.clone()),
        }
        true
    }

    /// How many games have been reviewed and how many there are, while any is waiting.
    pub fn intake(&self) -> Option<(usize, usize)> {
        (!self.waiting.is_empty()).then_some((self.reviewed, self.reviewed + self.waiting.len()))
    }

    /// Writes in this run's review log, and returns it to be stored.
    pub(super) fn log(
        &mut self,
        now: Timestamp,
        rng: &mut impl CryptoRng,
        write: impl FnOnce(&mut ReviewLog),
    ) -> ReviewLog {
        let new = || ReviewLog { id: Id::new(now, rng), solved: Vec::new(), answers: Vec::new() };
        let review_log = self.review_log.get_or_insert_with(new);
        let answers_before = review_log.answers.len();
        write(review_log);
        // Counting goes through every drill, and a lesson changes none.
        self.are_due_dates_stale |= review_log.answers.len() > answers_before;
        let review_log = review_log.clone();
        self.copy_review_log();
        review_log
    }

    fn copy_review_log(&mut self) {
        if let Some((deck, own)) = self.deck.as_mut().zip(self.review_log.as_ref()) {
            deck.review_logs.retain(|review_log| review_log.id != own.id);
            deck.review_logs.push(own.clone());
        }
    }

    fn change_drills(&mut self, id: &Id, drills: Option<GameDrills>) {
        self.are_due_dates_stale |=
            drills.is_none() || self.reviewed < 10 || self.reviewed.is_multiple_of(REVIEWS_A_COUNT);
        if let Some(deck) = &mut self.deck {
            deck.games.remove(id);
            deck.games.extend(drills.clone().map(|drills| (id.clone(), drills)));
        }
        self.changed_here.insert(id.clone(), drills);
    }
}
