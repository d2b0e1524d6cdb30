use std::sync::mpsc::{self, RecvTimeoutError};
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
    let bar = ProgressBar::with_draw_target(steps, ProgressDrawTarget::hidden())
        .with_style(ProgressStyle::with_template(template).expect("the templates are valid"))
        .with_message(label);
    let result = thread::scope(|scope| {
        let (_dropped_when_done, done) = mpsc::channel::<()>();
        let bar = &bar;
        scope.spawn(move || {
            if done.recv_timeout(QUIET_TIME) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(TICK);
            }
        });
        work(bar)
    });
    bar.finish_and_clear();
    result
}
