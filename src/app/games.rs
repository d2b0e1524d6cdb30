//! The games under way, one of each kind.

use std::collections::HashSet;

use super::screen::Screen;
use crate::storage::{Record, Store};

pub struct Games {
    /// The games that the store has as under way, newest first.
    stored: Vec<Record>,
    /// Games that were left for the menu, newest first, with their cursors and half-made guesses.
    left: Vec<Screen>,
}

impl Games {
    pub fn new(stored: Vec<Record>) -> Self {
        Self { stored, left: Vec::new() }
    }

    /// What the menu offers to continue: the newest game of each kind.
    pub fn under_way(&self) -> Vec<Record> {
        let left = self.left.iter().filter_map(|screen| screen.view().game());
        let mut kinds = HashSet::new();
        left.chain(&self.stored)
            .filter(|record| kinds.insert(record.play.kind()))
            .cloned()
            .collect()
    }

    /// Saves a game. One that is under way takes the place of the last of its kind, which stays in
    /// the history. A position that is only being tried out takes the place of no real game.
    pub fn save(&mut self, record: Record, store: &Store) {
        store.save(&record);
        self.stored.retain(|stored| stored.id != record.id);
        if !record.is_under_way() {
            return;
        }
        let is_tryout = |record: &Record| record.aids.moves_given > 0;
        let is_replaced = |old: &mut Record| {
            old.play.kind() == record.play.kind() && (is_tryout(old) || !is_tryout(&record))
        };
        for mut replaced in self.stored.extract_if(.., is_replaced) {
            replaced.abandoned = true;
            store.save(&replaced);
        }
        self.stored.insert(0, record);
    }

    pub fn delete(&mut self, record: &Record, store: &Store) {
        store.delete(record);
        self.stored.retain(|stored| stored.id != record.id);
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
