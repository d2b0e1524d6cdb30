//! The hints that a player was given, any of which can be read again.

use super::diagram::Marks;
use crate::coach::mastermind::{self, Citation};
use crate::rules::mastermind::{Clue, Rules};
use crate::ui::{Key, KeyTable, Message, Role};

#[derive(Clone)]
pub struct Hint {
    pub words: String,
    pub marks: Marks,
}

impl Hint {
    pub fn plain(words: String) -> Self {
        Self { words, marks: Marks::default() }
    }

    pub fn citing(citation: &Citation, rules: Rules, clues: &[Clue]) -> Self {
        mastermind::Hint::citing(citation, rules, clues).into()
    }
}

impl From<mastermind::Hint> for Hint {
    fn from(hint: mastermind::Hint) -> Self {
        Self { words: hint.words, marks: Marks { rows: hint.rows, pegs: hint.pegs } }
    }
}

#[derive(Default)]
pub struct Hints {
    given: Vec<Hint>,
    /// The one that is in front, with its marks on the board.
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
        keys.key(Key::Char('i'), "earlier hints", recall)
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
        self.shown.map(|shown| self.given[shown].marks.clone()).unwrap_or_default()
    }

    /// Those that are not in front, numbered, from the latest back.
    pub fn others(&self) -> Vec<String> {
        let latest_first = self.given.iter().enumerate().rev();
        let others = latest_first.filter(|&(index, _)| Some(index) != self.shown);
        others.map(|(index, hint)| format!("{}. {}", index + 1, hint.words)).collect()
    }
}
