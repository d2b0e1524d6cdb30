//! Tells a word that is typed on a friend's board from the commands that its letters would be.
//!
//! A letter that is a command is held back for a moment. If typing goes on meanwhile, or a letter is
//! no command, all of it goes to a line of talk.

use std::mem;
use std::time::Duration;

use crate::ui::{Key, Shortcut};

/// Longer than a slow typist takes from one letter to the next.
const HOLD: Duration = Duration::from_millis(600);
/// After this long, the letters so far begin no word.
const PAUSE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Typist {
    /// The letters since the last command. Moving the cursor does not count as one.
    word: Vec<Key>,
    /// Those of them that have yet to act.
    held: Vec<Key>,
    /// Whether any letter but those of the cursor has come since the last other key.
    follows_a_letter: bool,
    last_letter: Duration,
}

impl Typist {
    /// The keys that are to act now that `key` has come, on a board with these `commands`.
    pub fn sort(&mut self, key: Key, commands: &[Key], now: Duration) -> Vec<Key> {
        if now > self.last_letter + PAUSE {
            *self = Self::default();
        }
        let is_talk = match key {
            Key::Char(' ') => self.follows_a_letter,
            Key::Char(c) if c.is_alphabetic() => {
                !commands.contains(&key.as_command()) || self.held.iter().any(|&held| held != key)
            }
            _ => false,
        };
        if is_talk {
            let word = mem::take(self).word;
            return [Shortcut::Comment.key()].into_iter().chain(word).chain([key]).collect();
        }
        if !matches!(key, Key::Char(c) if c.is_alphabetic()) {
            return mem::take(self).held.into_iter().chain([key]).collect();
        }
        self.word.push(key);
        self.last_letter = now;
        if matches!(key.as_command(), Key::Left | Key::Right) {
            return vec![key];
        }
        self.held.push(key);
        self.follows_a_letter = true;
        Vec::new()
    }

    /// When the held letters become commands.
    pub fn due(&self) -> Option<Duration> {
        (!self.held.is_empty()).then_some(self.last_letter + HOLD)
    }

    /// The letters that have been held long enough.
    pub fn release(&mut self, now: Duration) -> Vec<Key> {
        if self.due().is_none_or(|due| now < due) {
            return Vec::new();
        }
        self.word.clear();
        mem::take(&mut self.held)
    }
}
