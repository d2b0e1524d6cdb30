//! The spinner or bar that long work shows.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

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
