//! Everything that can wake the event loop, gathered in one channel.

use std::sync::mpsc::Sender;
use std::{io, panic, thread};

use crossterm::event::{self, Event as Report, KeyCode, KeyEvent, KeyModifiers};

use super::console;
use crate::app::Input;

pub enum Event {
    Input(Input),
    InputFailed(io::Error),
    /// Another thread has something for the application.
    Answer,
    #[cfg(unix)]
    Signal(super::signals::Signal),
    Panic(String),
}

impl Event {
    pub fn into_panic(self) -> Option<String> {
        if let Self::Panic(message) = self { Some(message) } else { None }
    }
}

/// Reads on a thread of its own, because after a hangup crossterm's `read` never returns.
pub fn forward_input(sender: Sender<Event>) {
    thread::spawn(move || {
        loop {
            let sent = match event::read() {
                Ok(event) => unfused(event)
                    .filter_map(console::input)
                    .try_for_each(|input| sender.send(Event::Input(input))),
                Err(error) => return drop(sender.send(Event::InputFailed(error))),
            };
            if sent.is_err() {
                return;
            }
        }
    });
}

/// On Unix, `Esc` and a key close behind it arrive as that key with Alt. Nothing is bound to Alt,
/// so they are taken apart again.
fn unfused(event: Report) -> impl Iterator<Item = Report> {
    match event {
        Report::Key(key @ KeyEvent { code: KeyCode::Char(_) | KeyCode::Enter, modifiers, .. })
            if cfg!(unix) && modifiers.contains(KeyModifiers::ALT) =>
        {
            let plain = KeyEvent { modifiers: modifiers - KeyModifiers::ALT, ..key };
            Some(Report::Key(KeyCode::Esc.into())).into_iter().chain([Report::Key(plain)])
        }
        _ => None.into_iter().chain([event]),
    }
}

/// Has a panic on any thread end the loop, so that its message is printed on a restored terminal.
pub fn forward_panics(sender: Sender<Event>) {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if sender.send(Event::Panic(info.to_string())).is_err() {
            usual(info);
        }
    }));
}
