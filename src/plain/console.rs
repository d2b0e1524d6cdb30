//! The lines that come in and go out. Nothing that is written is ever changed.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::rules::words::{is_printable, printable};

/// The longest line that is read. The longest guess has about 150 bytes.
const MAX_BYTES: usize = 1000;

/// Asks at a terminal for a line that is not shown. The line is empty if the person gave up.
pub type AskUnseen = fn(&str) -> io::Result<Vec<u8>>;

/// Why a line is no text to act on.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum BadLine {
    #[error("that line is too long: the limit is {MAX_BYTES} bytes")]
    TooLong,
    #[error("that line is not UTF-8 text")]
    NotUtf8,
    #[error("that line has a control code in it, such as an arrow key sends. Type it again")]
    ControlCode,
}

pub type Typed = Result<String, BadLine>;

pub struct Console {
    ask_unseen: AskUnseen,
    /// Whether the last line ended in a carriage return, to which a line feed may belong.
    is_after_return: bool,
    has_input_ended: bool,
    /// The first failure to read or write. Nothing more is read after it.
    failure: Option<io::Error>,
}

impl Console {
    pub fn new(ask_unseen: AskUnseen) -> Self {
        Self { ask_unseen, is_after_return: false, has_input_ended: false, failure: None }
    }

    /// Whether a person types, and no script.
    pub fn is_typed_at() -> bool {
        io::stdin().is_terminal()
    }

    pub fn say(&mut self, words: &str) {
        self.write(&format!("{words}\n"));
    }

    /// The answer to `prompt`, or `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> Option<Typed> {
        self.exchange(prompt, |line| line.as_deref().unwrap_or_default())
    }

    /// As [`Console::ask`], but the answer is never shown.
    pub fn ask_unseen(&mut self, prompt: &str) -> Option<Typed> {
        if !Self::is_typed_at() {
            return self.exchange(&format!("{prompt} (hidden)"), |_| "");
        }
        let bytes = (self.ask_unseen)(prompt).map_err(|error| self.failure = Some(error)).ok()?;
        Some(text_of(bytes))
    }

    pub fn finish(self) -> io::Result<()> {
        self.failure.map_or(Ok(()), Err)
    }

    /// A terminal shows what is typed. Of a script's line, the `echo` is written in its place.
    fn exchange(&mut self, prompt: &str, echo: fn(&Typed) -> &str) -> Option<Typed> {
        if self.has_input_ended {
            return None;
        }
        // A speech program that is piped to says nothing of a line until that ends.
        let stands_alone = Self::is_typed_at() && !io::stdout().is_terminal();
        self.write(&format!("{prompt}:{}", if stands_alone { '\n' } else { ' ' }));
        if self.failure.is_some() {
            return None;
        }
        let bytes = self.read_line().map_err(|error| self.failure = Some(error)).ok().flatten();
        let line = bytes.map(text_of);
        match &line {
            Some(line) if !Self::is_typed_at() => self.say(&printable(echo(line))),
            None if !stands_alone => self.say(""),
            _ => {}
        }
        line
    }

    /// Up to a line end of any system. Of a line that is too long, it keeps only enough to show that.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in input().bytes() {
            let byte = byte?;
            match (byte, std::mem::replace(&mut self.is_after_return, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => return Ok(Some(line)),
                _ if line.len() > MAX_BYTES => {}
                _ => line.push(byte),
            }
        }
        self.has_input_ended = true;
        Ok((!line.is_empty()).then_some(line))
    }

    fn write(&mut self, text: &str) {
        let mut out = io::stdout().lock();
        if let Err(error) = out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
            self.failure.get_or_insert(error);
        }
    }
}

fn input() -> impl BufRead {
    io::stdin().lock()
}

fn text_of(bytes: Vec<u8>) -> Typed {
    if bytes.len() > MAX_BYTES {
        return Err(BadLine::TooLong);
    }
    let text = String::from_utf8(bytes).map_err(|_| BadLine::NotUtf8)?;
    // Some Windows programs end a file with Ctrl-Z.
    let text = text.trim_end_matches('\x1a').replace(['\t', '\u{feff}'], " ");
    if text.chars().all(is_printable) {
        Ok(text.trim().to_owned())
    } else {
        Err(BadLine::ControlCode)
    }
}
