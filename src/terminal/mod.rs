//! All that touches the terminal: its modes, its events, signals and the clock.

mod cells;
mod clipboard;
#[cfg(windows)]
mod console;
mod courier;
mod event_loop;
mod graphics;
mod input;
#[cfg(unix)]
mod signals;
mod tty;

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Instant, SystemTime};
use std::{env, thread};

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use ratatui::layout::Size;
use termprofile::{DetectorSettings, TermProfile};

pub use crate::ui::Focus;
pub use graphics::Answer;
pub use input::Decoder;

use crate::app::{App, Files, Input, Launch, Now, Options};
use crate::storage::Home;
use crate::ui::ColorDepth;
use crate::worker::{Waker, Worker};
use event_loop::{EventLoop, Exit, now_since};
use tty::Tty;

/// Why playing could not start, or did not end well.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "playing needs a terminal, or --plain to play in lines of text; for scripts see `pegfall connect4 --help` and `pegfall mastermind --help`"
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

/// Plays until the player quits, with the files in `home`.
pub fn run(options: Options, home: Option<Home>, launch: Launch) -> Result<(), Error> {
    run_app(|size, now, wake| {
        let files = Files::open(home, wake.clone());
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
pub fn run_app(open: impl FnOnce(Size, Now, Waker) -> Result<App, Error>) -> Result<(), Error> {
    require()?;
    let (sender, events) = mpsc::channel();
    let question_times = listen(&sender)?;
    let own_events = sender.clone();
    let wake = Arc::new(move || drop(sender.send(Event::Wake)));

    let play = AssertUnwindSafe(|| {
        let mut tty = Tty::open(own_events, question_times)?;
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
        Err(_) if !is_attached() => saved,
        Err(error) => Err(Error::Io(error)),
    }
}

/// Refuses unless there is a terminal to play on.
pub fn require() -> Result<(), Error> {
    if is_attached() && !is_dumb() { Ok(()) } else { Err(Error::NotATerminal) }
}

/// Has signals, input and panics sent to the event loop. The reader of the input has to be told
/// when the terminal is asked something, through the sender that is returned.
fn listen(sender: &Sender<Event>) -> Result<Sender<Instant>, Error> {
    #[cfg(unix)]
    {
        signals::wait_for_foreground();
        let caught = signals::catch()?;
        spawn_sender(sender, |sender| signals::forward(caught, sender)).map_err(Error::NoThread)?;
    }
    let (question_times, asked) = mpsc::channel();
    spawn_sender(sender, move |sender| input::forward(sender, &asked)).map_err(Error::NoThread)?;
    forward_panics(sender.clone());
    Ok(question_times)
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

/// The local date and time. This is the program's only way to read them, since jiff's own `now`
/// panics outside the years -9999 to 9999. Such a clock reads as the nearer end of that range.
pub fn clock() -> ZonedDateTime {
    let now = SystemTime::now();
    let nearer_end = if now < SystemTime::UNIX_EPOCH { Timestamp::MIN } else { Timestamp::MAX };
    Timestamp::try_from(now).unwrap_or(nearer_end).to_zoned_datetime(TimeZone::system())
}

/// Whether both standard input and standard output are a terminal.
fn is_attached() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether the terminal knows no escape sequences.
fn is_dumb() -> bool {
    #[cfg(windows)]
    if console::obey_sequences().is_err() {
        return true;
    }
    env::var("TERM").is_ok_and(|name| name == "dumb")
}

fn is_linux_console() -> bool {
    env::var("TERM").is_ok_and(|name| name.starts_with("linux"))
}

/// The 16 basic colors, as far as this terminal shows them.
pub fn basic_depth() -> ColorDepth {
    if is_linux_console() { ColorDepth::LinuxConsole } else { ColorDepth::Ansi16 }
}

/// The colors that the environment says the terminal has.
pub fn detect_depth() -> ColorDepth {
    // Any value turns color off, where termprofile heeds only `1` and `true`.
    if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        return ColorDepth::None;
    }
    // Asking tmux would start a process before the first frame.
    match TermProfile::detect(&io::stdout(), DetectorSettings::new().enable_tmux_info(false)) {
        TermProfile::NoColor | TermProfile::NoTty => ColorDepth::None,
        // A shell's profile often sets COLORTERM for every terminal, this one included.
        _ if is_linux_console() => ColorDepth::LinuxConsole,
        TermProfile::Ansi16 => ColorDepth::Ansi16,
        TermProfile::Ansi256 => ColorDepth::Ansi256,
        TermProfile::TrueColor => ColorDepth::TrueColor,
    }
}

/// Everything that can wake the event loop, gathered in one channel.
pub enum Event {
    Input(Input),
    /// The terminal says something of itself.
    Answer(Answer),
    /// A frame with pixels has been written, so the next may be drawn.
    Written,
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
fn spawn_sender(
    sender: &Sender<Event>,
    source: impl FnOnce(&Sender<Event>) + Send + 'static,
) -> io::Result<()> {
    let sender = sender.clone();
    thread::Builder::new().spawn(move || source(&sender))?;
    Ok(())
}

/// Has a panic on any thread end the loop, so that its message is printed on a restored terminal.
fn forward_panics(sender: Sender<Event>) {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if sender.send(Event::Panic(info.to_string())).is_err() {
            usual_hook(info);
        }
    }));
}
