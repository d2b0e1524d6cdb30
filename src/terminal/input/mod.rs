//! Reading keys, the mouse and pastes.
//!
//! On Unix the terminal sends bytes: `sequence` finds where each key or report ends and what it
//! means, and `decoder` decides how long to wait for one that is unfinished. crossterm's own
//! reader is not used there, as it hands over the rest of a split sequence as typed letters.

#[cfg(unix)]
mod answer;
#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod sequence;
#[cfg(unix)]
mod unix;
#[cfg(any(windows, test))]
#[cfg_attr(unix, allow(dead_code))]
mod windows;

use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

#[cfg(unix)]
pub use decoder::Decoder;
#[cfg(unix)]
use unix::read_to_end;
#[cfg(windows)]
use windows::read_to_end;

use super::Event;

/// Sends each input to the event loop, and then word that there will be no more. `asked` tells
/// of each round of questions to the terminal.
pub fn forward(sender: &Sender<Event>, asked: &Receiver<Instant>) {
    let result = read_to_end(sender, asked);
    let _ = sender.send(Event::InputEnded(result));
}
