//! How quick and how light the interface is: `cargo bench --bench interface [FILTER]`.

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
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    for (name, run) in PARTS.iter().filter(|(name, _)| name.contains(&filter)) {
        println!("\n{name}");
        run();
    }
}

#[cfg(unix)]
fn timed(work: impl FnOnce()) -> Duration {
    let start = std::time::Instant::now();
    work();
    start.elapsed()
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
