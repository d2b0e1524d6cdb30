//! Reads the terminal's bytes, and keeps the decoder's time.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, pollfd};

use super::decoder::Decoder;
use crate::terminal::Event;

/// Returns when the terminal has closed, or nobody listens.
pub fn read_to_end(sender: &Sender<Event>, asked: &Receiver<Instant>) -> io::Result<()> {
    // `Stdin` has a buffer, and `poll` could not see the bytes in it.
    let mut terminal = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut decoder = Decoder::default();
    let mut bytes = [0; 4096];
    let start = Instant::now();
    loop {
        let timeout = decoder.deadline().map(|deadline| deadline.saturating_sub(start.elapsed()));
        let read = read_within(&mut terminal, &mut bytes, timeout);
        asked.try_iter().for_each(|time| decoder.await_answers(time.duration_since(start)));
        let inputs = match read {
            Ok(0) => return Ok(()),
            Ok(count) => decoder.feed(&bytes[..count], start.elapsed()),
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

fn read_within(file: &mut File, bytes: &mut [u8], timeout: Option<Duration>) -> io::Result<usize> {
    let mut request = [pollfd { fd: file.as_raw_fd(), events: POLLIN, revents: 0 }];
    // On macOS this calls `select`, as the system's `poll` does not work on `/dev/tty` there.
    match filedescriptor::poll(&mut request, timeout) {
        Ok(0) => Err(ErrorKind::TimedOut.into()),
        Ok(_) => file.read(bytes),
        Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    }
}
