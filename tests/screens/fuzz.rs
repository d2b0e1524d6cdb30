//! Seeded random keys, clicks, pastes and resizes, with the solvers running.
//!
//! `PEGFALL_FUZZ` sets the number of events, and `PEGFALL_FUZZ_SEED` the first seed.

use std::collections::BTreeSet;

use itertools::Itertools;
use pegfall::app::{ColorDepth, Gesture, Input, Launch, Options, TerminalRequest};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::storage::{History, Home};
use rand::RngExt;
use rand::seq::IndexedRandom;
use ratatui::buffer::Buffer;

use crate::driver::Driver;
use crate::online::Friends;

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "Enter", "Enter", "Enter", "Enter", "Space", "Esc", "Esc", "Up", "Down", "Down", "Down", "Left", "Right", "Right",
    "Tab", "Backspace", "Delete", "Home", "End", "PgUp", "PgDn", "C-r", "#", "C-u", "C-l",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "a", "b", "c", "d", "e", "f", "g", "i", "m", "n", "p", "r", "s", "t",
    "u", "v", "w", "x", "y", "o", "q", "?", "/", "+", "=", ".", ",", "é", "漢",
    // Runs that reach the ends of games, and what lies behind them.
    "1234 Enter", "2211 Enter", "1 2 1 2 1 2 1", "4 4 4 3 3 3", "f Enter v", "40 Enter", "Esc Esc Esc",
];
/// Ways from anywhere to the screens that chance would seldom find.
const JOURNEYS: &[&str] = &[
    "End Up Up Enter",
    "End Up Up Enter p",
    "c Down Down Right Down Down Left Down Left Enter 121217",
    "End Up Up Up Enter n 1212131 v",
    "End Up Up Up Enter p 4 ry",
    "End Up Up Up Enter s Right Right Up Enter n 55665 v Right",
    "End Up Up Up Enter n 4455 Left Left 3",
    "End Up Up Up Up Enter Down Enter",
    "End Up Up Up Up Enter Down Down Enter",
    "End Up Up Up Up Enter Up Up Enter",
    "End Up Up Up Up Enter Tab Up Enter",
    "End Up Up Up Up Enter Tab Down Down Enter",
    "End Up Up Up Up Up Enter Home Down Down Enter Tab Tab Tab Tab",
    "End Up Up Up Up Up Enter End Enter Tab Tab Tab Tab",
    "End Up Up Up Up Up Enter Home Enter",
    "End Up Up Up Up Up Enter Home Down Enter",
    "End Up Up Up Up Up Up Enter Enter Enter",
    "End Up Up Up Up Up Up Enter Down Down Down Down Enter Enter 1234 Enter",
    "c Up Up Up Right Enter 4 4 Up",
    "End Up Up Up Enter s Tab Enter 4453 p4 v",
    "c Enter 4 3",
    "c Down Down Right Enter 1212121 v Left Left",
    "m Enter 1234 Enter f Enter v",
    "m Enter 1111 Enter f Enter v Right",
    "m Right Right Enter",
];
/// Those on which a key has to wait for a job.
const PATIENT_JOURNEYS: &[&str] = &[
    "End Up Up Up Enter n 1212131 v Left Left Enter",
    "m Enter 1111 Enter 1111 Enter f Enter v End Enter",
    "End Up Up Up Up Up Up Enter Down Down Down Enter Enter 1234 Enter 1111 Enter",
];
/// Parts of the titles that every run must have seen.
const TITLES: &[&str] = &[
    "pegfall",
    "Analysis  move",
    "Set up a position",
    " . variation A",
    "Settings",
    "History  game",
    "Progress",
    "Puzzles",
    "Learn",
    "Play a friend",
    "round 1 of",
    "Four in a row",
    "Openings and probes",
    "Connect Four  7",
    "review . move",
    "review . retry",
    "PopOut",
    "Connect Four  puzzle",
    "Mastermind  review . guess",
    "Mastermind  retry",
    "Mastermind  puzzle",
    " computer . ",
];
const PASTES: &[&str] = &[
    "4453",
    "1212121",
    "Connect Four 4x4 PopOut\nMoves: 1212212134344343",
    "Connect Four 6x4 Connect 5\nMoves: 1122334",
    "1. d1 d2 2. e1! c1",
    "https://connect4.gamesolver.org/?pos=4453",
    "....\r....\r.O..\r.XX.\r",
    "....\n....\nRR..\nYY..\n",
    "Connect Four 5x4\nRed: A\u{7}nn\nMoves: 3342\n",
    "Connect Four 12x9\nYellow: 漢\nMoves: c1\n",
    "red red blue green\r\n",
    "rbgy",
    "pegc0m3rrfw59fb257r",
    "pegi540020g30g2gc1r81450p30d1r7h048j2ca1a5gq30chm6rw3mf1yw31edsqevvjcg978t5v",
    "\u{1b}[2J\u{7}\0",
    "e\u{301}\u{200d}漢👩‍🔬",
    "\u{301}",
    "a\u{9b}31m\u{202e}b",
    "",
];
const SIZES: &[(u16, u16)] =
    &[(40, 16), (40, 16), (80, 24), (80, 24), (72, 16), (71, 30), (120, 40), (1, 1)];
const DEPTHS: [ColorDepth; 4] =
    [ColorDepth::TrueColor, ColorDepth::None, ColorDepth::Ansi16, ColorDepth::Ansi256];

fn number(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |number| number.parse().unwrap())
}

fn follow_patiently<'a>(app: &'a mut Driver, journey: &str) -> &'a mut Driver {
    app.burst("Esc Esc Esc Esc").press(journey)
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
        50..54 => app.burst("Esc Esc Esc Esc").burst(JOURNEYS.choose(rng).unwrap()),
        54 if rng.random_ratio(1, 3) => {
            follow_patiently(app, PATIENT_JOURNEYS.choose(rng).unwrap())
        }
        _ => app.burst(KEYS.choose(rng).unwrap()),
    };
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

/// `--ascii` shows a question mark for what it does not know, which is right only for typed text.
fn check_that_every_glyph_has_a_stand_in(app: &Driver, translated: &Buffer) {
    let mut drawn = Buffer::empty(translated.area);
    app.app.draw_in_unicode(&mut drawn);
    for (drawn, shown) in drawn.content.iter().zip(&translated.content) {
        let is_typed = || {
            let is_input = |c: char| KEYS.iter().chain(PASTES).any(|input| input.contains(c));
            drawn.symbol().chars().any(|c| is_input(c) && (c == '?' || !c.is_ascii()))
        };
        assert!(shown.symbol().is_ascii() && (shown.symbol() != "?" || is_typed()), "{drawn:?}");
    }
}

#[test]
fn random_events_never_panic_spoil_a_file_or_let_controls_out() {
    let (events, first_seed) = (number("PEGFALL_FUZZ", 16_000), number("PEGFALL_FUZZ_SEED", 0));
    let is_safe = |text: &str| !text.contains(|c: char| c.is_control() || c == '\u{202e}');
    let mut titles = BTreeSet::new();
    for (seed, depth) in (first_seed..).zip(DEPTHS) {
        let (mut rng, folder) = (seeded_rng(seed), tempfile::tempdir().unwrap());
        let options =
            Options { depth, ascii: seed % 2 == 0, no_animation: seed % 4 == 3, seed, relay: None };
        let mut app = Driver::with(Launch::Menu, options.clone(), Some(Home::at(&folder)));
        for step in 1..=events / 4 {
            match PATIENT_JOURNEYS.get(step as usize - 1) {
                // Later, whether these reach their screens depends on what the solvers have done.
                Some(journey) if seed == first_seed => {
                    follow_patiently(&mut app, journey);
                }
                _ => one_event(&mut app, &mut rng),
            }
            for request in app.terminal_requests() {
                if let TerminalRequest::Copy(text) = request {
                    assert!(text.split('\n').all(is_safe), "{text:?}");
                }
            }
            let buffer = app.buffer();
            if options.ascii {
                check_that_every_glyph_has_a_stand_in(&app, &buffer);
            }
            let first_row = buffer.content.iter().take(app.size.width.into());
            let title = first_row.map(|cell| cell.symbol()).collect::<String>().replace('·', ".");
            titles.extend(TITLES.iter().filter(|&part| title.contains(part)));
            if step % 50_000 == 0 {
                println!("seed {seed}, {step} events: {:?} KiB resident", resident_kib());
            }
        }
        assert!(app.app.flush(), "a game could not be stored");
        let history = History::load(&Home::at(&folder));
        assert_eq!(history.unreadable, []);
        assert!(history.games.iter().all(|game| is_safe(&game.play.players())));
    }
    assert_eq!(titles, TITLES.iter().collect(), "the screens that were reached");
}

/// Keys that keep two friends in their match.
#[rustfmt::skip]
const MATCH_KEYS: &[&str] = &[
    "Enter", "Enter", "Enter", "1", "2", "3", "4", "1234 Enter", "1234 Enter", "2211 Enter", "Left", "d", "u", "n", "n", "z",
    "f", "t", "x", "v", "i", ".", "?", "Tab Esc", "Esc Esc Esc Esc Home Enter", "Esc Esc Esc Esc Home Enter",
];

#[test]
fn random_events_on_both_sides_of_a_match_never_panic_or_look_like_cheating() {
    let (events, first_seed) = (number("PEGFALL_FUZZ", 16_000), number("PEGFALL_FUZZ_SEED", 0));
    for (seed, game) in
        (first_seed..).zip(["Down Ada Down Down Right", "Right Down Ada Down Down Right Down Left"])
    {
        let mut rng = seeded_rng(seed);
        let mut friends = Friends::new(game);
        for _ in 0..events / 8 {
            let app = if rng.random() { &mut friends.ada } else { &mut friends.bo };
            match rng.random_range(0..40) {
                0 => friends.network.set_cut(rng.random_ratio(1, 3)),
                1 => _ = SIZES.choose(&mut rng).map(|&(width, height)| app.resize(width, height)),
                2..8 => _ = app.wait(rng.random_range(0..900)),
                _ => _ = app.burst(MATCH_KEYS.choose(&mut rng).unwrap()),
            }
            check_that_every_glyph_has_a_stand_in(app, &app.buffer());
            assert!(!app.text().contains("foul play"), "{}", app.text());
        }
        friends.network.set_cut(false);
        friends.settle();
        assert!(friends.ada.app.flush() && friends.bo.app.flush());
        let [adas, bos] = friends.homes.each_ref().map(|home| {
            let history = History::load(&Home::at(home));
            assert_eq!(history.unreadable, []);
            let online = history.games.iter().filter(|game| game.play.has_seat_elsewhere());
            online.map(|game| (game.play.notation(), game.result())).sorted().collect_vec()
        });
        assert!(adas.len() > 1);
        assert_eq!(adas, bos);
    }
}
