//! Turns the terminal's bytes into inputs, however the bytes are joined or split.
//!
//! The `Esc` key sends the byte that also starts every sequence, so only time tells them apart.
//! In doubt a key is lost, which costs one more press. A false key could play a move.

use std::mem;
use std::time::Duration;

use super::sequence::{self, CTRL_C, ESC, PASTE_START, Progress};
use crate::app::{Input, Key};

/// An `ESC` with nothing behind it for this long is the key.
const ESC_WAIT: Duration = Duration::from_millis(50);
/// How long an unfinished sequence waits, from its start or from the last read of several bytes.
const SEQUENCE_WAIT: Duration = Duration::from_millis(800);
/// A lone byte may be a typed key. It earns only this much more, so typing cannot prolong the wait.
const BYTE_WAIT: Duration = Duration::from_millis(150);

/// Bytes and times go in, and inputs come out. Times count from any fixed moment.
#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence, a paste or a character.
    unfinished: Vec<u8>,
    /// Whether the `ESC` that starts `unfinished` has been given out as the key. It is kept, so that
    /// the rest of a sequence that still arrives is known for what it is.
    has_given_esc: bool,
    /// What was last given up for lack of time, until the next read shows whether its rest came.
    stalled: Vec<u8>,
    last_read: Duration,
    give_up_at: Duration,
    inputs: Vec<Input>,
}

impl Decoder {
    /// Takes the bytes of one read, and returns the inputs that they complete.
    pub fn feed(&mut self, bytes: &[u8], now: Duration) -> Vec<Input> {
        self.last_read = now;
        let late_rest = late_rest(mem::take(&mut self.stalled), bytes);
        self.push_all(&bytes[late_rest..]);
        let wait = if bytes.len() > 1 { SEQUENCE_WAIT } else { BYTE_WAIT };
        self.give_up_at = self.give_up_at.max(now + wait);
        mem::take(&mut self.inputs)
    }

    /// When to call [`Decoder::time_out`], unless more bytes come first.
    pub fn deadline(&self) -> Option<Duration> {
        if self.unfinished.is_empty() {
            None
        } else if self.holds_new_esc() {
            Some(self.last_read + ESC_WAIT)
        } else {
            Some(self.give_up_at)
        }
    }

    /// Stops waiting, and returns the keys that were held back.
    pub fn time_out(&mut self) -> Vec<Input> {
        if self.holds_new_esc() {
            self.has_given_esc = true;
            return vec![Input::Key(Key::Esc)];
        }
        self.stalled = self.unfinished.clone();
        self.give_up();
        mem::take(&mut self.inputs)
    }

    fn holds_new_esc(&self) -> bool {
        self.unfinished == [ESC] && !self.has_given_esc
    }

    fn push_all(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            match byte {
                // The 8-bit forms of two starts. Neither byte can begin a UTF-8 character.
                0x9b if self.unfinished.is_empty() => self.push_all(b"\x1b["),
                0x8f if self.unfinished.is_empty() => self.push_all(b"\x1bO"),
                _ => self.push(byte),
            }
        }
    }

    fn push(&mut self, byte: u8) {
        if self.unfinished.is_empty() {
            self.give_up_at = self.last_read + SEQUENCE_WAIT;
        } else if self.has_given_esc && self.unfinished == [ESC] && byte.is_ascii_alphabetic() {
            // An `O`, `P` or `X` this long after `Esc` was probably typed, and should show soon.
            self.give_up_at = self.last_read;
        }
        self.unfinished.push(byte);
        match sequence::progress(&self.unfinished) {
            Progress::Unfinished => {}
            Progress::Complete => {
                // After a false `Esc`, a click or an arrow would land on another screen.
                if !self.has_given_esc {
                    self.inputs.extend(sequence::meaning(&self.unfinished));
                }
                self.unfinished.clear();
                self.has_given_esc = false;
            }
            Progress::InterruptedBy(count) => {
                let new_start = self.unfinished.split_off(self.unfinished.len() - count);
                self.give_up();
                self.push_all(&new_start);
            }
        }
    }

    /// Drops what is unfinished, except for what must have been typed.
    fn give_up(&mut self) {
        let bytes = mem::take(&mut self.unfinished);
        let has_given_esc = mem::take(&mut self.has_given_esc);
        match bytes.as_slice() {
            [ESC, b'O' | b'P' | b'X', ..] if has_given_esc => self.push_all(&bytes[1..]),
            [ESC] | [ESC, b'P' | b'X'] if !has_given_esc => {
                self.inputs.push(Input::Key(Key::Esc));
                self.push_all(&bytes[1..]);
            }
            // The player has tried to get out of a paste that never ends.
            _ if bytes.contains(&CTRL_C) => self.inputs.push(Input::Key(Key::Ctrl('c'))),
            _ => {}
        }
    }
}

/// How many bytes at the start of `read` are the rest of a `stalled` sequence. Keys must work again
/// by now, so this takes only a burst that ends as a paste, a mouse report or a moving key does.
fn late_rest(mut stalled: Vec<u8>, read: &[u8]) -> usize {
    if !stalled.starts_with(&[ESC]) || read.len() < 2 {
        return 0;
    }
    let is_paste = stalled.starts_with(PASTE_START);
    for (count, &byte) in (1..).zip(read) {
        stalled.push(byte);
        match sequence::progress(&stalled) {
            // A new paste is no rest of the old one.
            Progress::Unfinished if is_paste && stalled.ends_with(PASTE_START) => break,
            Progress::Unfinished => {}
            Progress::Complete if b"~MmABCDFH".contains(&byte) => return count,
            Progress::Complete | Progress::InterruptedBy(_) => break,
        }
    }
    0
}
