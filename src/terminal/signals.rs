//! Unix signals and job control.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::{mem, process, ptr};

use libc::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ, STDIN_FILENO};
use signal_hook::iterator::Signals;

use super::Event;

/// The signals that end, stop or continue the process.
const JOB_SIGNALS: [i32; 6] = [SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT];

/// Installs the handlers. From here on, the signals wait to be read by [`forward`].
pub fn catch() -> io::Result<Signals> {
    Signals::new(JOB_SIGNALS.into_iter().chain([SIGWINCH, SIGXFSZ]))
}

/// Sends each caught signal to the event loop, for as long as that listens.
pub fn forward(mut caught: Signals, sender: &Sender<Event>) {
    for signal in &mut caught {
        let event = match signal {
            SIGTSTP => Event::Suspend,
            SIGCONT => Event::Continued,
            SIGWINCH => Event::Resized,
            // Once this is caught, a save past a file size limit fails like one on a full disk.
            SIGXFSZ => continue,
            _ => Event::Terminate(signal),
        };
        if sender.send(event).is_err() {
            return;
        }
    }
}

/// Ends the process as if `signal` had never been caught, so that its parent sees the cause.
pub fn die_of(signal: i32, error: Option<impl Display>) -> ! {
    if let Some(error) = error {
        // `eprintln!` would panic after a hangup.
        let _ = writeln!(io::stderr(), "error: {error}");
    }
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    process::exit(128 + signal)
}

/// Stops the whole job, a `cargo run` or a wrapping script included, until it is in the foreground
/// again. With no shell above to continue it, the system discards the signal, and this returns.
pub fn stop_job() {
    with_default_actions(|| {
        // SAFETY: `kill` takes no pointers. Process 0 means this process's own group.
        unsafe { libc::kill(0, SIGTSTP) };
        stop_while_in_background();
    });
}

/// Stays stopped for as long as the job is in the background, where `kill` can still end it.
pub fn wait_for_foreground() {
    with_default_actions(stop_while_in_background);
}

/// Whether the terminal's modes can be changed without being stopped for it.
pub fn is_in_foreground() -> bool {
    // SAFETY: `tcgetpgrp` takes no pointers.
    let foreground = unsafe { libc::tcgetpgrp(STDIN_FILENO) };
    // A terminal that does not control this process has no foreground.
    // SAFETY: `getpgrp` takes no pointers.
    foreground == -1 || foreground == unsafe { libc::getpgrp() }
}

fn stop_while_in_background() {
    if !is_in_foreground() {
        // SAFETY: `tcdrain` takes no pointers. It changes nothing, but the system stops a
        // background job that calls it, and repeats the call whenever the job is continued.
        unsafe { libc::tcdrain(STDIN_FILENO) };
    }
}

/// Runs `wait` with the job's signals uncaught, as a stopped event loop could not act on them.
fn with_default_actions(wait: impl FnOnce()) {
    let handlers = JOB_SIGNALS.map(|signal| {
        // SAFETY: all zeros is a valid `sigaction`, and both pointers are to live values.
        unsafe {
            let mut default: libc::sigaction = mem::zeroed();
            default.sa_sigaction = libc::SIG_DFL;
            let mut handler: libc::sigaction = mem::zeroed();
            libc::sigaction(signal, &default, &mut handler);
            (signal, handler)
        }
    });
    wait();
    for (signal, handler) in handlers {
        // SAFETY: this puts back the very action that was there, with its flags.
        unsafe { libc::sigaction(signal, &handler, ptr::null_mut()) };
    }
}
