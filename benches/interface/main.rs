//! How quick and how light the interface is: `cargo bench --bench interface [-- PART]`.

#[path = "../common/mod.rs"]
mod common;
mod frames;
#[cfg(all(unix, feature = "online"))]
mod online;
#[cfg(unix)]
mod pixels;
#[cfg(unix)]
mod process;
#[cfg(unix)]
#[path = "../../tests/terminal/pty.rs"]
#[allow(dead_code)]
mod pty;

use std::time::Duration;

const PARTS: &[(&str, fn())] = &[
    ("frames", frames::run),
    #[cfg(unix)]
    ("launch", process::launch),
    #[cfg(unix)]
    ("motion", process::motion),
    #[cfg(unix)]
    ("pixels", pixels::run),
    #[cfg(unix)]
    ("idle", process::idle),
    #[cfg(unix)]
    ("thinking", process::thinking),
    #[cfg(all(unix, feature = "online"))]
    ("online", online::run),
];

fn main() {
    common::run(PARTS);
}

#[cfg(unix)]
fn timed(work: impl FnOnce()) -> Duration {
    common::timed(work).1
}

fn median(runs: usize, measure: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<Duration> = std::iter::repeat_with(measure).take(runs).collect();
    times.sort();
    times[runs / 2]
}

fn print_beside(name: &str, time: Duration, rival_name: &str, rival: Duration) {
    let ratio = time.as_secs_f64() / rival.as_secs_f64();
    println!("  {name:32} {time:>9.2?}  {ratio:>5.1} x {rival_name} ({rival:.2?})");
}
