//! Everything that can wake the event loop, gathered in one channel.

use std::sync::mpsc::Sender;
use std::{io, panic, thread};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

pub enum News {
    Input(Event),
    InputFailed(io::Error),
    /// Another thread has something for the application.
    Answer,
    #[cfg(unix)]
    Signal(super::signals::Signal),
    Panic(String),
}

impl News {
    pub fn into_panic(self) -> Option<String> {
        if let Self::Panic(message) = self { Some(message) } else { None }
    }
}

/// Reads on a thread of its own, because after a hangup crossterm's `read` never returns.
pub fn forward_input(sender: Sender<News>) {
    thread::spawn(move || {
        loop {
            let sent = match event::read() {
                Ok(event) => unfused(event).try_for_each(|event| sender.send(News::Input(event))),
                Err(error) => return drop(sender.send(News::InputFailed(error))),
            };
            if sent.is_err() {
                return;
            }
        }
    });
}

/// On Unix, `Esc` and a key close behind it arrive as that key with Alt. Nothing is bound to Alt,
/// so they are taken apart again.
fn unfused(event: Event) -> impl Iterator<Item = Event> {
    match event {
        Event::Key(key @ KeyEvent { code: KeyCode::Char(_) | KeyCode::Enter, modifiers, .. })
            if cfg!(unix) && modifiers.contains(KeyModifiers::ALT) =>
        {
            let plain = KeyEvent { modifiers: modifiers - KeyModifiers::ALT, ..key };
            Some(Event::Key(KeyCode::Esc.into())).into_iter().chain([Event::Key(plain)])
        }
        _ => None.into_iter().chain([event]),
    }
}

/// Has a panic on any thread end the loop, so that its message is printed on a restored terminal.
pub fn forward_panics(sender: Sender<News>) {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if sender.send(News::Panic(info.to_string())).is_err() {
            usual(info);
        }
    }));
}
