//! The hints that a player was given, any of which can be read again.

use super::diagram::Marks;
use crate::coach::mastermind::{Hint, Notes};
use crate::ui::{KeyTable, Message, Role, Shortcut};

#[derive(Default)]
pub struct Hints {
    given: Vec<Hint>,
    /// The place of the hint that is in front, with its marks on the board.
    shown: Option<usize>,
}

impl Hints {
    pub fn count(&self) -> usize {
        self.given.len()
    }

    /// Adds a hint, and puts it in front.
    pub fn give(&mut self, hint: Hint) {
        self.shown = Some(self.given.len());
        self.given.push(hint);
    }

    /// What the hints have shown so far, if any was a step of reasoning.
    pub fn notes(&self) -> Option<Notes> {
        self.given.iter().rev().find_map(|hint| hint.notes)
    }

    pub fn put_away(&mut self) {
        self.shown = None;
    }

    /// Puts the hint before the shown one in front. After the first comes the latest again.
    pub fn recall(&mut self) -> Result<(), Message> {
        let latest = self.count().checked_sub(1);
        let latest = latest.ok_or_else(|| Message::refusal("There is no hint yet: t gives one"))?;
        self.shown = Some(self.shown.and_then(|shown| shown.checked_sub(1)).unwrap_or(latest));
        Ok(())
    }

    pub fn bind_recall<A: Copy>(&self, keys: &mut KeyTable<A>, recall: A) {
        keys.shortcut(Shortcut::More, recall)
            .called("earlier hints")
            .explain("Show each earlier hint again")
            .listed_if(self.count() > usize::from(self.shown.is_some()));
    }

    pub fn message(&self) -> Option<Message> {
        let shown = self.shown?;
        let words = &self.given[shown].words;
        if shown + 1 == self.count() {
            return Some(Message::toned(Role::Good, words));
        }
        Some(Message::toned(Role::Good, format!("Hint {} of {}. {words}", shown + 1, self.count())))
    }

    pub fn marks(&self) -> Marks {
        let Some(shown) = self.shown else { return Marks::default() };
        let Hint { rows, pegs, .. } = &self.given[shown];
        Marks { rows: rows.clone(), pegs: pegs.clone() }
    }

    /// The hints that are not in front, numbered, from the latest back.
    pub fn others(&self) -> Vec<String> {
        let latest_first = self.given.iter().enumerate().rev();
        let others = latest_first.filter(|&(index, _)| Some(index) != self.shown);
        others.map(|(index, hint)| format!("{}. {}", index + 1, hint.words)).collect()
    }
}
