//! Turns the terminal's bytes into inputs, however the bytes are joined or split.
//!
//! The `Esc` key sends the byte that also starts every sequence, so only time tells them apart.
//! In doubt a key is lost, which costs one more press. A false key could play a move.

use std::mem;
use std::time::Duration;

use super::answer;
use super::sequence::{self, CTRL_C, ESC, PASTE_START, Progress};
use crate::app::{Input, Key};
use crate::terminal::Answer;

/// An `ESC` with nothing behind it for this long is the key.
const ESC_WAIT: Duration = Duration::from_millis(50);
/// How long an unfinished sequence waits, from its start or from the last read of several bytes.
const SEQUENCE_WAIT: Duration = Duration::from_millis(800);
/// A lone byte may be a typed key. It earns only this much more, so typing cannot prolong the wait.
const BYTE_WAIT: Duration = Duration::from_millis(150);
/// While the terminal owes an answer, the start of one waits this long for each further piece.
const ANSWER_WAIT: Duration = Duration::from_secs(3);
/// And an `ESC` waits this long, if an answer is likelier than the key.
const ANSWER_ESC_WAIT: Duration = Duration::from_millis(700);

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
    answers: Vec<Answer>,
    /// The rounds of questions whose last answer has not come.
    open_rounds: usize,
    /// When the latest question went, or the latest answer came.
    last_exchange: Duration,
    /// Whether a key has been pressed since then.
    has_had_key: bool,
}

impl Decoder {
    /// Notes that a round of questions was sent to the terminal at `time`.
    pub fn await_answers(&mut self, time: Duration) {
        self.open_rounds += 1;
        (self.last_exchange, self.has_had_key) = (time, false);
    }

    /// The answers that have been completed since the last call.
    pub fn take_answers(&mut self) -> Vec<Answer> {
        mem::take(&mut self.answers)
    }

    /// Takes the bytes of one read, and returns the inputs that they complete.
    pub fn feed(&mut self, bytes: &[u8], now: Duration) -> Vec<Input> {
        self.last_read = now;
        let stalled = mem::take(&mut self.stalled);
        if self.open_rounds > 0 && goes_on_with_answer(&stalled, bytes) {
            (self.unfinished, self.has_given_esc) = (stalled, true);
            self.push_all(bytes);
        } else {
            self.push_all(&bytes[late_rest(stalled, bytes)..]);
        }
        self.has_had_key |= !self.inputs.is_empty();
        let wait = if bytes.len() > 1 { SEQUENCE_WAIT } else { BYTE_WAIT };
        self.give_up_at = self.give_up_at.max(now + wait);
        mem::take(&mut self.inputs)
    }

    /// When to call [`Decoder::time_out`], unless more bytes come first.
    pub fn deadline(&self) -> Option<Duration> {
        if self.unfinished.is_empty() {
            None
        } else if self.holds_new_esc() {
            Some(self.last_read + if self.expects_answer() { ANSWER_ESC_WAIT } else { ESC_WAIT })
        } else if self.expects_answer() && self.holds_start_of_answer() {
            Some(self.last_read + ANSWER_WAIT)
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
        if self.expects_answer() && self.unfinished == [ESC, b'P'] {
            self.unfinished.clear();
        }
        self.give_up();
        mem::take(&mut self.inputs)
    }

    /// A terminal that never answers must not slow `Esc` for good, so this ends once some time has
    /// passed and the player is at the keys.
    fn expects_answer(&self) -> bool {
        let is_recent = self.last_read < self.last_exchange + ANSWER_WAIT;
        self.open_rounds > 0 && (is_recent || !self.has_had_key)
    }

    fn holds_start_of_answer(&self) -> bool {
        self.unfinished == [ESC] || answer::may_start_with(&self.unfinished)
    }

    fn take_answer(&mut self, answer: Answer) {
        if let Answer::Attributes { .. } = answer {
            self.open_rounds = self.open_rounds.saturating_sub(1);
        }
        self.last_exchange = self.last_read;
        self.answers.push(answer);
    }

    fn holds_new_esc(&self) -> bool {
        self.unfinished == [ESC] && !self.has_given_esc
    }

    /// Whether a string is open, and not in the middle of a character.
    fn holds_string(&self) -> bool {
        matches!(self.unfinished[..], [ESC, b'P' | b']' | b'_', .., last] if last.is_ascii())
    }

    fn push_all(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            match byte {
                // The 8-bit forms of the starts. None of these bytes can begin a UTF-8 character.
                0x90 | 0x9d | 0x9f if self.unfinished.is_empty() && self.open_rounds > 0 => {
                    self.push_all(&[ESC, byte - 0x40])
                }
                0x9c if self.holds_string() => self.push_all(b"\x1b\\"),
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
                if let Some(answer) = answer::parse(&self.unfinished) {
                    self.take_answer(answer);
                } else if !self.has_given_esc {
                    // After a false `Esc`, a click or an arrow would land on another screen.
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

/// Whether `read` is more of a `stalled` answer, however late. One byte alone may be a typed key,
/// unless it ends the answer.
fn goes_on_with_answer(stalled: &[u8], read: &[u8]) -> bool {
    let joined = [stalled, read].concat();
    let Some(start) = joined.get(..stalled.len().max(2)) else { return false };
    let is_more = read.len() > 1 || answer::parse(&joined).is_some();
    !stalled.is_empty() && answer::may_start_with(start) && is_more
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
