//! Reading keys, the mouse and pastes.
//!
//! The terminal sends bytes: `sequence` finds where each key or report ends and what it means, and
//! `decoder` decides how long to wait for one that is unfinished. crossterm's own reader is not
//! used, as it hands over the rest of a split sequence as typed letters, and on Windows a paste too.

mod answer;
mod decoder;
#[cfg(any(windows, test))]
mod keystrokes;
mod sequence;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{self, ErrorKind};
use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

pub use decoder::Decoder;
#[cfg(unix)]
use unix::Source;
#[cfg(windows)]
use windows::Source;

use super::Event;

/// Sends each input to the event loop, and then word that there will be no more. `asked` tells
/// of each round of questions to the terminal.
pub fn forward(sender: &Sender<Event>, asked: &Receiver<Instant>) {
    let result = read_to_end(sender, asked);
    let _ = sender.send(Event::InputEnded(result));
}

/// Keeps the decoder's time. Returns when the terminal has closed, or nobody listens.
fn read_to_end(sender: &Sender<Event>, asked: &Receiver<Instant>) -> io::Result<()> {
    #[cfg(unix)]
    let mut source = Source::open()?;
    #[cfg(windows)]
    let mut source = Source::new(sender.clone());
    let mut decoder = Decoder::default();
    let start = Instant::now();
    loop {
        let timeout = decoder.deadline().map(|deadline| deadline.saturating_sub(start.elapsed()));
        let read = source.read_within(timeout);
        asked.try_iter().for_each(|time| decoder.await_answers(time.duration_since(start)));
        let inputs = match read {
            Ok(bytes) if bytes.is_empty() => return Ok(()),
            Ok(bytes) => decoder.feed(&bytes, start.elapsed()),
            Err(error) => match error.kind() {
                ErrorKind::TimedOut => decoder.time_out(),
                ErrorKind::Interrupted | ErrorKind::WouldBlock => continue,
                _ => return Err(error),
            },
        };
        let answers = decoder.take_answers().into_iter().map(Event::Answer);
        for event in answers.chain(inputs.into_iter().map(Event::Input)) {
            if sender.send(event).is_err() {
                return Ok(());
            }
        }
    }
}
