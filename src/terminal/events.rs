//! Everything that can wake the event loop, gathered in one channel.

use std::sync::mpsc::Sender;
use std::{io, panic, thread};

use crate::app::Input;

pub enum Event {
    Input(Input),
    /// There will be no more input: the terminal has closed, or reading it failed.
    InputEnded(io::Result<()>),
    /// The terminal's size may have changed.
    Resized,
    /// Another thread has something for the application.
    Wake,
    /// A thread panicked, with this message.
    Panic(String),
    /// A signal, with this number, asks for the end.
    #[cfg(unix)]
    Terminate(i32),
    /// A signal asks the process to stop until it is continued.
    #[cfg(unix)]
    Suspend,
    /// The process goes on after a stop of which it had no warning.
    #[cfg(unix)]
    Continued,
}

/// Starts a thread that sends events.
pub fn spawn(
    sender: &Sender<Event>,
    source: impl FnOnce(&Sender<Event>) + Send + 'static,
) -> io::Result<()> {
    let sender = sender.clone();
    thread::Builder::new().spawn(move || source(&sender))?;
    Ok(())
}

/// Has a panic on any thread end the loop, so that its message is printed on a restored terminal.
pub fn forward_panics(sender: Sender<Event>) {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if sender.send(Event::Panic(info.to_string())).is_err() {
            usual_hook(info);
        }
    }));
}
