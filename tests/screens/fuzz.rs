//! Seeded random keys, clicks, pastes and resizes, with the solvers running.
//!
//! `PEGFALL_FUZZ` sets the number of events, and `PEGFALL_FUZZ_SEED` the first seed.

use std::collections::BTreeSet;

use pegfall::app::{ColorDepth, Gesture, Input, Launch, Options};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::storage::Home;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::driver::Driver;

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "Enter", "Enter", "Enter", "Enter", "Space", "Esc", "Esc", "Up", "Down", "Down", "Down", "Left", "Right", "Right",
    "Tab", "Backspace", "Delete", "Home", "End", "PgUp", "PgDn", "C-r", "C-g", "C-u", "C-l",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "a", "b", "c", "d", "e", "f", "g", "m", "n", "p", "r", "s", "t",
    "u", "v", "x", "y", "q", "?", ".", ",", "é", "漢",
    // Runs that reach the ends of games, and what lies behind them.
    "1234 Enter", "2211 Enter", "1 2 1 2 1 2 1", "4 4 4 3 3 3", "C-g Enter v", "40 Enter", "Esc Esc Esc",
];
const PASTES: &[&str] = &[
    "4453",
    "1212121",
    "red red blue green\r\n",
    "rbgy",
    "\u{1b}[2J\u{7}\0",
    "e\u{301}\u{200d}漢👩‍🔬",
    "\u{301}",
    "",
];
const SIZES: &[(u16, u16)] =
    &[(40, 16), (40, 16), (80, 24), (80, 24), (72, 16), (71, 30), (120, 40), (1, 1)];
const DEPTHS: [ColorDepth; 4] =
    [ColorDepth::TrueColor, ColorDepth::None, ColorDepth::Ansi16, ColorDepth::Ansi256];

fn number(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |number| number.parse().unwrap())
}

fn one_event(app: &mut Driver, rng: &mut SeededRng) {
    let place = (rng.random_range(0..=app.size.width), rng.random_range(0..=app.size.height));
    match rng.random_range(0..200) {
        0 => app.resize(rng.random_range(1..=200), rng.random_range(1..=60)),
        1..4 => SIZES.choose(rng).map(|&(width, height)| app.resize(width, height)).unwrap(),
        4..9 => app.send(Input::Paste(
            PASTES.choose(rng).unwrap().repeat(*[1, 1, 1, 50].choose(rng).unwrap()),
        )),
        9..19 => app.mouse(Gesture::Click, place),
        19..25 => app.mouse(
            *[Gesture::Hover, Gesture::WheelUp, Gesture::WheelDown].choose(rng).unwrap(),
            place,
        ),
        25..50 => {
            std::thread::yield_now();
            app.wait(rng.random_range(0..900))
        }
        _ => app.burst(KEYS.choose(rng).unwrap()),
    };
    app.terminal_requests();
}

/// The memory that the process holds, where the system tells.
fn resident_kib() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))?
        .trim()
        .strip_suffix(" kB")?
        .parse()
        .ok()
}

#[test]
fn random_events_never_panic_or_put_controls_on_screen() {
    let (events, first_seed) = (number("PEGFALL_FUZZ", 16_000), number("PEGFALL_FUZZ_SEED", 0));
    let mut titles = BTreeSet::new();
    for (seed, depth) in (first_seed..).zip(DEPTHS) {
        let (mut rng, home) = (seeded_rng(seed), tempfile::tempdir().unwrap());
        let options = Options { depth, ascii: seed % 4 == 2, no_animation: seed % 4 == 3, seed };
        let mut app = Driver::with(Launch::Menu, options.clone(), Some(Home::at(home.path())));
        for step in 1..=events / 4 {
            one_event(&mut app, &mut rng);
            let buffer = app.buffer();
            let is_allowed = |c: char| !c.is_control() && (c.is_ascii() || !options.ascii);
            assert!(
                buffer.content.iter().all(|cell| cell.symbol().chars().all(is_allowed)),
                "{}",
                app.text()
            );
            titles.insert(
                buffer.content.iter().take(13).map(|cell| cell.symbol()).collect::<String>(),
            );
            if step % 50_000 == 0 {
                println!("seed {seed}, {step} events: {:?} KiB resident", resident_kib());
            }
        }
    }
    for title in ["pegfall", "Connect Four", "Mastermind", "Settings"] {
        assert!(
            titles.iter().any(|seen| seen.contains(title)),
            "never reached {title}: {titles:?}"
        );
    }
}
