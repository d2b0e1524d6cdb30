//! Reads the bytes of a Unix terminal.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::time::Duration;

use filedescriptor::{POLLIN, pollfd};

/// Standard input without the buffer of `Stdin`, whose bytes `poll` could not see.
pub struct Source(File);

impl Source {
    pub fn open() -> io::Result<Self> {
        Ok(Self(io::stdin().as_fd().try_clone_to_owned()?.into()))
    }

    /// The next bytes, or none when the terminal has closed.
    pub fn read_within(&mut self, timeout: Option<Duration>) -> io::Result<Vec<u8>> {
        let mut request = [pollfd { fd: self.0.as_raw_fd(), events: POLLIN, revents: 0 }];
        let mut bytes = [0; 4096];
        // On macOS this calls `select`, as the system's `poll` does not work on `/dev/tty` there.
        match filedescriptor::poll(&mut request, timeout) {
            Ok(0) => Err(ErrorKind::TimedOut.into()),
            Ok(_) => self.0.read(&mut bytes).map(|count| bytes[..count].to_vec()),
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => {
                Err(error)
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }
}
