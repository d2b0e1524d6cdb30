//! The time limit of `connect4 solve`.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use crate::solvers::Stop;

/// Stops searches when their time is up. One thread serves them all, since an easy position is
/// solved sooner than a thread starts.
pub(super) struct Timer(Sender<Stop>);

impl Timer {
    /// A timer that allows each search this much `time`.
    pub(super) fn new(time: Duration) -> io::Result<Self> {
        let (sender, started) = mpsc::channel::<Stop>();
        thread::Builder::new().spawn(move || {
            while let Ok(mut stop) = started.recv() {
                // When another search starts, the one before it has ended in time.
                while let Ok(next) = started.recv_timeout(time) {
                    stop = next;
                }
                stop.raise();
            }
        })?;
        Ok(Self(sender))
    }

    /// Starts the time of the search that obeys `stop`.
    pub(super) fn start(&self, stop: &Stop) {
        self.0.send(stop.clone()).expect("the thread lasts as long as the timer");
    }
}
