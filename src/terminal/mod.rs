//! All that touches the terminal: its modes, its events, signals and the clock.

mod console;
mod events;
#[cfg(unix)]
mod signals;
mod tty;

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use jiff::ZonedDateTime;
use termprofile::{DetectorSettings, TermProfile};

use crate::app::{App, Files, Input, Launch, Now, Options, TerminalRequest};
use crate::storage::Home;
use crate::ui::theme::ColorDepth;
use events::Event;
use tty::Tty;

/// A terminal can vanish without a signal, and crossterm does not notice. So an idle loop looks.
const HANGUP_CHECK: Duration = Duration::from_millis(400);
/// A flood of events is drawn at least this often.
const LONGEST_BATCH: Duration = Duration::from_millis(12);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "playing needs a terminal; for scripts see `pegfall connect4 --help` and `pegfall mastermind --help`"
    )]
    NotATerminal,
    #[error("the terminal failed: {0}")]
    Io(#[from] io::Error),
    #[error("the last moves could not be saved")]
    Unsaved,
    #[error("pegfall has a fault, and stopped: {0}")]
    Panic(String),
}

/// The colors that the environment says the terminal has.
pub fn detect_depth() -> ColorDepth {
    // Any value turns color off, where termprofile heeds only `1` and `true`.
    if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        return ColorDepth::None;
    }
    // Asking tmux would start a process before the first frame.
    match TermProfile::detect(&io::stdout(), DetectorSettings::new().enable_tmux_info(false)) {
        TermProfile::TrueColor => ColorDepth::TrueColor,
        TermProfile::Ansi256 => ColorDepth::Ansi256,
        TermProfile::Ansi16 => ColorDepth::Ansi16,
        TermProfile::NoColor | TermProfile::NoTty => ColorDepth::None,
    }
}

/// Runs the application until it quits. However it ends, the terminal is left as it was found.
pub fn run(options: Options, launch: Launch) -> Result<(), Error> {
    if !is_attached() || std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return Err(Error::NotATerminal);
    }
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    signals::forward(sender.clone())?;
    events::forward_panics(sender.clone());
    // A `--color` flag wins over NO_COLOR, which crossterm would heed by itself.
    crossterm::style::force_color_output(true);

    let launched = Instant::now();
    let clock = || Now { since_launch: launched.elapsed(), clock: ZonedDateTime::now() };
    let mut tty = Tty::enter()?;
    events::forward_input(sender.clone());
    let wake = Arc::new(move || drop(sender.send(Event::Answer)));

    let play = AssertUnwindSafe(|| {
        let mut app = App::new(options, Files::In(Home::find()), tty.size()?, clock(), wake);
        app.launch(launch);
        event_loop(&mut app, &mut tty, &events, clock)?;
        if app.flush() { Ok(()) } else { Err(Error::Unsaved) }
    });
    match panic::catch_unwind(play) {
        Ok(Err(Error::Io(_))) if !is_attached() => Ok(()),
        Ok(result) => result,
        Err(_) => {
            Err(Error::Panic(events.try_iter().find_map(Event::into_panic).unwrap_or_default()))
        }
    }
}

fn is_attached() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn event_loop(
    app: &mut App,
    tty: &mut Tty,
    events: &Receiver<Event>,
    clock: impl Fn() -> Now,
) -> Result<(), Error> {
    let mut is_stale = true;
    loop {
        if std::mem::take(&mut is_stale) {
            tty.draw(app)?;
        }
        let due = app.next_change();
        let wait = due
            .map_or(HANGUP_CHECK, |due| due.saturating_sub(clock().since_launch).min(HANGUP_CHECK));
        let first = match events.recv_timeout(wait) {
            Ok(first) => Some(first),
            Err(RecvTimeoutError::Timeout) if is_attached() => None,
            Err(_) => return Ok(()),
        };
        let batch_start = Instant::now();
        let waiting = std::iter::from_fn(|| {
            (batch_start.elapsed() < LONGEST_BATCH).then(|| events.try_recv().ok())?
        });
        for item in first.into_iter().chain(waiting) {
            is_stale |= match item {
                Event::Input(Input::Resize(_)) => follow_size(app, tty, clock()).map(|_| true)?,
                Event::Input(input) => follow_size(app, tty, clock())? | app.handle(input, clock()),
                Event::Answer => {
                    app.tick(clock());
                    true
                }
                Event::Panic(message) => return Err(Error::Panic(message)),
                Event::InputFailed(error) => return Err(error.into()),
                #[cfg(unix)]
                Event::Signal(signals::Signal::End) => return Ok(()),
                #[cfg(unix)]
                Event::Signal(signals::Signal::Suspend) => {
                    suspend(app, tty, clock()).map(|()| true)?
                }
                #[cfg(unix)]
                Event::Signal(signals::Signal::Continued) => {
                    resume(app, tty, clock()).map(|()| true)?
                }
            };
            while let Some(request) = app.next_terminal_request() {
                match request {
                    TerminalRequest::Quit => return Ok(()),
                    TerminalRequest::Suspend => suspend(app, tty, clock())?,
                    TerminalRequest::Redraw => tty.clear()?,
                    TerminalRequest::Copy(text) => tty.copy(&text)?,
                }
            }
        }
        if due.is_some_and(|due| due <= clock().since_launch) {
            app.tick(clock());
            is_stale = true;
        }
    }
}

/// Tells the application the terminal's size, and says whether it has changed. A resize event can
/// arrive after a later key, which must still be taken at the size that the player saw.
fn follow_size(app: &mut App, tty: &Tty, now: Now) -> io::Result<bool> {
    let size = tty.size()?;
    Ok(size != app.size() && app.handle(Input::Resize(size), now))
}

/// Hands the terminal back to the shell until the process is continued.
#[cfg(unix)]
fn suspend(app: &mut App, tty: &mut Tty, now: Now) -> io::Result<()> {
    app.flush();
    tty.leave();
    signals::stop()?;
    resume(app, tty, now)
}

#[cfg(not(unix))]
fn suspend(_: &mut App, _: &mut Tty, _: Now) -> io::Result<()> {
    Ok(())
}

/// The shell may have changed the terminal's modes, and a stopped process hears of no resize.
#[cfg(unix)]
fn resume(app: &mut App, tty: &mut Tty, now: Now) -> io::Result<()> {
    tty.enter_again()?;
    follow_size(app, tty, now).map(drop)
}
