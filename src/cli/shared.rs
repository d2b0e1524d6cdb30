//! What every command shares: the global flags, how a result is printed, how a command fails, and
//! the spinner or bar that long work shows.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::model::{Graphics, Name};

/// The flags that any command takes.
#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub(super) struct Shared {
    /// Make everything random repeat exactly
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object per result (scripting commands)
    #[arg(long, global = true)]
    pub(super) json: bool,
    /// Whose record to use [default: who played last, or for a script the first]
    #[arg(long, global = true, value_name = "NAME")]
    pub(super) player: Option<Name>,
    #[command(flatten)]
    pub(super) look: Look,
}

impl Shared {
    /// The seed that was asked for, or a fresh one on each call.
    pub(super) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(rand::random)
    }

    pub(super) fn has_seed(&self) -> bool {
        self.seed.is_some()
    }

    /// The seed that was asked for, or always the same one, where variety would be no gain.
    pub(super) fn steady_seed(&self) -> u64 {
        self.seed.unwrap_or_default()
    }

    /// Prints one result on standard output, in the form that was asked for.
    pub(super) fn print(&self, text: impl Display, json: serde_json::Value) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if self.json { writeln!(out, "{json}") } else { writeln!(out, "{text}") }
    }
}

/// The flags that decide how a game looks. They may stand before or after a game's name.
#[derive(clap::Args)]
#[command(next_help_heading = "Options for playing")]
pub(super) struct Look {
    /// Draw with ASCII characters alone
    #[arg(long, global = true)]
    pub(super) ascii: bool,
    /// How many colors to use
    #[arg(long, global = true, value_name = "DEPTH", default_value = "auto", ignore_case = true)]
    pub(super) color: ColorChoice,
    /// Whether boards have real pixels, and by which protocol [default: the setting, or auto]
    #[arg(long, global = true, value_name = "HOW", ignore_case = true)]
    pub(super) graphics: Option<Graphics>,
    /// Show every move at once
    #[arg(long, global = true)]
    pub(super) no_animation: bool,
    /// Play in lines of text, for a screen reader, a pipe or a dumb terminal
    #[arg(long, global = true)]
    pub(super) plain: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum ColorChoice {
    Auto,
    Never,
    #[value(name = "16")]
    Ansi16,
    #[value(name = "256")]
    Ansi256,
    Truecolor,
}

/// Why a command did not succeed, which decides the exit status.
#[derive(Debug)]
pub(super) enum Failure {
    /// The flags make no sense together: status 2.
    Usage(String),
    /// Any other failure, bad positions and codes included: status 1.
    Message(String),
    /// Status 1, with the causes already printed.
    Reported,
    /// Reading or writing failed. A closed pipe is a quiet success.
    Io(io::Error),
}

impl Failure {
    pub(super) fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    pub(super) fn message(cause: impl Display) -> Self {
        Self::Message(cause.to_string())
    }

    /// Prints the cause, and gives the status to exit with.
    pub(super) fn report(self) -> ExitCode {
        match self {
            Self::Usage(cause) => {
                complain(cause);
                return ExitCode::from(2);
            }
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Io(error) => complain(error),
            Self::Message(cause) => complain(cause),
            Self::Reported => {}
        }
        ExitCode::FAILURE
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Prints an error. Unlike `eprintln!`, it does not panic when standard error is gone.
pub(super) fn complain(cause: impl Display) {
    let _ = writeln!(io::stderr(), "error: {cause}");
}

const QUIET_TIME: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// Runs `work`, and once it has taken a second shows a bar on standard error, if that is a terminal.
/// With a number of `steps`, `work` advances the bar. Without, it is a spinner.
pub(super) fn with_progress<T>(
    label: &'static str,
    steps: Option<u64>,
    work: impl FnOnce(&ProgressBar) -> T,
) -> T {
    let template = match steps {
        Some(_) => "{spinner} {msg} {wide_bar} {pos}/{len} {elapsed}",
        None => "{spinner} {msg} {elapsed}",
    };
    let bar = &ProgressBar::with_draw_target(steps, ProgressDrawTarget::hidden())
        .with_style(ProgressStyle::with_template(template).expect("the templates are valid"))
        .with_message(label);
    let result = thread::scope(|scope| {
        let (_dropped_when_done, done) = mpsc::channel();
        if io::stderr().is_terminal() {
            // If the system has no thread to spare, the work goes on without a bar.
            let _ = thread::Builder::new().spawn_scoped(scope, move || animate(bar, &done));
        }
        work(bar)
    });
    bar.finish_and_clear();
    result
}

/// The bar's own `enable_steady_tick` would panic if it could not start a thread.
fn animate(bar: &ProgressBar, done: &Receiver<()>) {
    let goes_on_for = |time| done.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    if goes_on_for(QUIET_TIME) {
        bar.set_draw_target(ProgressDrawTarget::stderr());
        while goes_on_for(TICK) {
            bar.tick();
        }
    }
}
