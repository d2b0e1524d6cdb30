//! The games under way, one of each kind.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::screen::Screen;
use crate::storage::{Kind, Record, Store};

pub struct Games {
    /// The games that the store has as under way.
    stored: HashMap<Kind, Record>,
    /// Games that were left for the menu, newest first, with their cursors and half-made guesses.
    left: Vec<Screen>,
}

impl Games {
    pub fn new(under_way: Vec<Record>) -> Self {
        let stored = under_way.into_iter().map(|record| (record.play.kind(), record)).collect();
        Self { stored, left: Vec::new() }
    }

    /// What the menu offers to continue, newest first.
    pub fn under_way(&self) -> Vec<Record> {
        let left: Vec<&Record> =
            self.left.iter().filter_map(|screen| screen.view().game()).collect();
        let is_not_left =
            |record: &&Record| left.iter().all(|other| other.play.kind() != record.play.kind());
        let mut stored: Vec<&Record> = self.stored.values().filter(is_not_left).collect();
        stored.sort_by_key(|record| Reverse(record.updated));
        left.into_iter().chain(stored).cloned().collect()
    }

    /// Saves a game. One that is under way takes the place of the last of its kind, which stays in
    /// the history.
    pub fn save(&mut self, record: Record, store: &Store) {
        store.save(&record);
        self.stored.retain(|_, stored| stored.id != record.id);
        if record.is_under_way()
            && let Some(mut replaced) = self.stored.insert(record.play.kind(), record)
        {
            replaced.abandoned = true;
            store.save(&replaced);
        }
    }

    pub fn delete(&mut self, record: &Record, store: &Store) {
        store.delete(record);
        self.stored.retain(|_, stored| stored.id != record.id);
        self.left.retain(|screen| screen.view().game().is_some_and(|game| game.id != record.id));
    }

    /// Keeps a screen that was left, if it holds a game under way.
    pub fn keep_screen(&mut self, screen: Screen) {
        if let Some(record) = screen.view().game().filter(|record| record.is_under_way()) {
            self.take_screen(record);
            self.left.insert(0, screen);
        }
    }

    /// The screen that `record` was left on. That of another game of its kind is let go.
    pub fn take_screen(&mut self, record: &Record) -> Option<Screen> {
        let is_of_kind = |screen: &Screen| {
            screen.view().game().is_some_and(|game| game.play.kind() == record.play.kind())
        };
        let screen = self.left.remove(self.left.iter().position(is_of_kind)?);
        (screen.view().game()?.id == record.id).then_some(screen)
    }
}
