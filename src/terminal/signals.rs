//! Unix signals.

use std::sync::mpsc::Sender;
use std::{io, thread};

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::events::Event;

pub enum Signal {
    End,
    Suspend,
    Continued,
}

pub fn forward(sender: Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT, SIGXFSZ])?;
    thread::spawn(move || {
        for number in &mut signals {
            let signal = match number {
                SIGTSTP => Signal::Suspend,
                SIGCONT => Signal::Continued,
                // Once this is caught, a save past a file size limit fails like one on a full disk.
                SIGXFSZ => continue,
                _ => Signal::End,
            };
            if sender.send(Event::Signal(signal)).is_err() {
                return;
            }
        }
    });
    Ok(())
}

/// Stops the whole job, a `cargo run` or a wrapping script included, and returns once it continues.
pub fn stop() -> io::Result<()> {
    // SAFETY: `signal` and `kill` take no pointers but the handler, and the one that is put back is
    // the one that was there. This process ignores the SIGTSTP that it sends to its own group.
    unsafe {
        let handler = libc::signal(SIGTSTP, libc::SIG_IGN);
        libc::kill(0, SIGTSTP);
        libc::signal(SIGTSTP, handler);
    }
    signal_hook::low_level::raise(SIGSTOP)
}
