//! Everything that a player or a script can wait for, the slowest first.
//!
//! `cargo bench --bench waits [-- screen|command|library] [WORDS]`
//!
//! Each action runs on usual inputs, and on large ones: ten times the games, moves or lines, or the
//! largest boards and codes. All are seeded, and nothing was tuned on that seed.

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod inputs;
mod library;
mod screens;

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/screens/driver.rs"]
mod driver;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/screens/fake_network.rs"]
mod fake_network;
#[path = "../../tests/solvers/variants/quiet.rs"]
mod quiet;
#[path = "../../tests/screens/tour.rs"]
mod tour;

use std::cmp::Reverse;
use std::fmt;
use std::time::{Duration, Instant};

use itertools::Itertools;

/// Quicker actions than this are only counted.
const LISTED_FROM: Duration = Duration::from_millis(10);

/// How long one run of an action took until its first result, and until its last.
#[derive(Clone, Copy)]
struct Wait {
    first: Duration,
    whole: Duration,
}

impl Wait {
    /// Times `work`, which calls its argument with each result that it has before the last.
    fn of<T>(work: impl FnOnce(&mut dyn FnMut()) -> T) -> Self {
        let (start, mut first) = (Instant::now(), None);
        std::hint::black_box(work(&mut || _ = first.get_or_insert_with(|| start.elapsed())));
        let whole = start.elapsed();
        Self { first: first.unwrap_or(whole), whole }
    }
}

/// The times of one action: the slowest and the median, until the first result and until the last.
struct Row {
    name: String,
    runs: usize,
    first: [Duration; 2],
    whole: [Duration; 2],
}

impl Row {
    fn new(name: String, runs: &[Wait]) -> Self {
        let spread = |part: fn(&Wait) -> Duration| {
            let times = runs.iter().map(part).sorted().collect_vec();
            [times[times.len() - 1], times[times.len() / 2]]
        };
        Self { name, runs: runs.len(), first: spread(|it| it.first), whole: spread(|it| it.whole) }
    }

    fn is_listed(&self) -> bool {
        self.whole[0] >= LISTED_FROM
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for time in self.first.iter().chain(&self.whole) {
            write!(f, "{:10.1}", 1e3 * time.as_secs_f64())?;
        }
        write!(f, " {:5}  {}", self.runs, self.name)
    }
}

/// The actions that have been timed.
struct Waits {
    interface: &'static str,
    /// Only actions with these words in their names are timed.
    filter: String,
    rows: Vec<Row>,
}

impl Waits {
    /// Times an action, and shows that on standard error. Its `runs` must do no work until they are asked for.
    fn add(&mut self, name: &str, runs: impl IntoIterator<Item = Wait>) {
        if name.contains(&self.filter) {
            let row = Row::new(format!("{:8} {name}", self.interface), &Vec::from_iter(runs));
            if row.is_listed() {
                eprintln!("{row}");
            }
            self.rows.push(row);
        }
    }

    fn print(&self) {
        let (listed, quick): (Vec<&Row>, Vec<&Row>) =
            self.rows.iter().partition(|it| it.is_listed());
        println!("    first result, ms           whole, ms");
        println!("   slowest    median   slowest    median  runs");
        for row in listed.into_iter().sorted_by_key(|row| Reverse(row.first)) {
            println!("{row}");
        }
        println!("{} more actions never took {LISTED_FROM:?}.", quick.len());
    }
}

fn main() {
    type Part = fn(&mut Waits);
    let parts: [(&str, Part); 3] =
        [("library", library::time), ("command", commands::time), ("screen", screens::time)];
    let words = std::env::args().skip(1).filter(|word| !word.starts_with('-'));
    let (interfaces, filter): (Vec<String>, Vec<String>) =
        words.partition(|word| parts.iter().any(|(interface, _)| word == interface));
    let mut waits = Waits { interface: "", filter: filter.join(" "), rows: Vec::new() };
    for (interface, time) in parts {
        if interfaces.is_empty() || interfaces.iter().any(|wanted| wanted == interface) {
            waits.interface = interface;
            time(&mut waits);
        }
    }
    waits.print();
}
