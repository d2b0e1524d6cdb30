//! All that touches the terminal: its modes, its events, signals and the clock.

mod environment;
mod event_loop;
mod events;
mod input;
#[cfg(unix)]
mod signals;
mod tty;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use ratatui::layout::Size;

pub use environment::{basic_depth, clock, detect_depth};
#[cfg(unix)]
pub use input::Decoder;

use crate::app::{App, Files, Launch, Now, Options};
use crate::storage::Home;
use crate::ui::ColorDepth;
use crate::worker::{Waker, Worker};
use event_loop::{EventLoop, Exit, now_since};
use events::Event;
use tty::Tty;

/// Why playing could not start, or did not end well.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "playing needs a terminal; for scripts see `pegfall connect4 --help` and `pegfall mastermind --help`"
    )]
    NotATerminal,
    #[error("the terminal failed: {0}")]
    Io(#[from] io::Error),
    #[error("cannot start a thread, so a limit on memory or on processes may be too low: {0}")]
    NoThread(io::Error),
    #[error("the last moves could not be saved")]
    Unsaved,
    #[error("pegfall has a fault, and stopped: {0}")]
    Panic(String),
}

/// Plays until the player quits, with the files in their usual home.
pub fn run(options: Options, launch: Launch) -> Result<(), Error> {
    run_app(options.depth, |size, now, wake| {
        let files = Files::open(Home::find(), wake.clone());
        let worker = Worker::new(files.tools(), wake.clone()).map_err(Error::NoThread)?;
        let mut app = App::new(options, files, worker, size, now);
        #[cfg(feature = "online")]
        app.give_network(Box::new(crate::online::IrohNetwork::new(wake)));
        app.launch(launch);
        Ok(app)
    })
}

/// Runs the application that `open` makes. However it ends, the terminal is left as it was found.
///
/// After a signal that asks for the end, this does not return: the process dies of that signal.
pub fn run_app(
    depth: ColorDepth,
    open: impl FnOnce(Size, Now, Waker) -> Result<App, Error>,
) -> Result<(), Error> {
    if !environment::is_attached() || environment::is_dumb() {
        return Err(Error::NotATerminal);
    }
    let (sender, events) = mpsc::channel();
    listen(&sender)?;
    let wake = Arc::new(move || drop(sender.send(Event::Wake)));

    let play = AssertUnwindSafe(|| {
        let mut tty = Tty::open(depth)?;
        let launched = Instant::now();
        let mut app = open(tty.size()?, now_since(launched), wake)?;
        let exit = EventLoop::new(&mut app, &mut tty, launched).run(&events);
        let saved = if app.flush() { Ok(()) } else { Err(Error::Unsaved) };
        Ok::<_, Error>((exit, saved))
    });
    let Ok(played) = panic::catch_unwind(play) else {
        return Err(Error::Panic(panic_message(&events)));
    };
    let (exit, saved) = played?;
    match exit {
        Ok(Exit::Quit) => saved,
        #[cfg(unix)]
        Ok(Exit::Signal(signal)) => signals::die_of(signal, saved.err()),
        Ok(Exit::Panic(message)) => Err(Error::Panic(message)),
        // Closing the window is a way to quit.
        Err(_) if !environment::is_attached() => saved,
        Err(error) => Err(Error::Io(error)),
    }
}

/// Has signals, input and panics sent to the event loop.
fn listen(sender: &Sender<Event>) -> Result<(), Error> {
    #[cfg(unix)]
    {
        signals::wait_for_foreground();
        let caught = signals::catch()?;
        events::spawn(sender, |sender| signals::forward(caught, sender))
            .map_err(Error::NoThread)?;
    }
    events::spawn(sender, input::forward).map_err(Error::NoThread)?;
    events::forward_panics(sender.clone());
    Ok(())
}

/// What the panic hook sent, after a panic on this thread.
fn panic_message(events: &Receiver<Event>) -> String {
    for event in events.try_iter() {
        if let Event::Panic(message) = event {
            return message;
        }
    }
    String::new()
}
