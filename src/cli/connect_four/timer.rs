//! `--time`: the limit on each of a command's searches.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use crate::cli::Failure;
use crate::solvers::Stop;

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or("give a number of seconds above zero, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// Stops searches when their time is up. One thread serves them all, since an easy position is
/// solved sooner than a thread starts.
pub(super) struct Timer(Sender<Stop>);

impl Timer {
    /// A timer that allows each search this much `time`.
    pub fn new(time: Duration) -> Result<Self, Failure> {
        let (sender, started) = mpsc::channel::<Stop>();
        let spawned = thread::Builder::new().spawn(move || {
            while let Ok(mut stop) = started.recv() {
                // When another search starts, the one before it has ended in time.
                while let Ok(next) = started.recv_timeout(time) {
                    stop = next;
                }
                stop.raise();
            }
        });
        spawned.map_err(|cause| {
            Failure::message(format!(
                "--time: cannot start the thread that keeps the time: {cause}"
            ))
        })?;
        Ok(Self(sender))
    }

    /// Starts the time of the search that obeys `stop`.
    pub fn start(&self, stop: &Stop) {
        self.0.send(stop.clone()).expect("the thread lasts as long as the timer");
    }
}
