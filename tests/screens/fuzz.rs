//! Seeded random keys, clicks, pastes and resizes, with the solvers running.
//!
//! `PEGFALL_FUZZ` sets the number of events, and `PEGFALL_FUZZ_SEED` the seed.

use std::cell::RefCell;
use std::collections::BTreeSet;

use itertools::Itertools;
use pegfall::app::{ColorDepth, Gesture, Input, Launch, Options, TerminalRequest};
use pegfall::storage::{History, Home};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use crate::driver::Driver;
use crate::keymap::check_meanings;
use crate::online::Friends;

/// The events of one run, on average.
const RUN_LENGTH: usize = 1000;

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "Enter", "Enter", "Enter", "Enter", "Space", "Esc", "Esc", "Up", "Down", "Down", "Down", "Left", "Right", "Right",
    "Tab", "Backspace", "Delete", "Home", "End", "PgUp", "PgDn", "C-r", "C-y", "#", "*", "!", "&", "%", "<", ">", "-", "z", "C-u", "C-l", "@", "C-s", "C-o", "C-p", "C-e", "C-n", "C-x", "$", "\"",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "a", "b", "c", "d", "e", "f", "g", "i", "m", "n", "p", "r", "s", "t",
    "u", "v", "w", "x", "y", "o", "q", "?", "/", "+", "=", ".", ",", "é", "漢",
    // Runs that reach the ends of games, and what lies behind them.
    "1234 Enter", "2211 Enter", "1 2 1 2 1 2 1", "4 4 4 3 3 3", "f Enter v", "40 Enter", "Esc Esc Esc",
];
/// Ways from anywhere to the screens that chance would seldom find.
const JOURNEYS: &[&str] = &[
    "End Up Enter",
    "End Up Enter %",
    "c Down Down Right Down Down Left Down Left Enter 121217",
    "End Up Up Enter n 1212131 v",
    "End Up Up Enter # 4 ry",
    "End Up Up Enter * Right Right Up Enter n 55665 v Right",
    "End Up Up Enter n 4455 Left Left 3",
    "End Up Up Enter n 4455 Left 3 C-s C-u mine Enter",
    "End Up Up Enter C-o",
    "End Up Up Up Up Enter Home Right Up Enter",
    "End Up Up Up Enter Down Enter",
    "End Up Up Up Enter Down Down Enter",
    "End Up Up Up Enter Up Right Enter",
    "End Up Up Up Enter Tab Up Right Enter",
    "End Up Up Up Enter Tab Down Down Enter",
    "End Up Up Up Up Enter Home Down Enter Tab Tab Tab Tab",
    "End Up Up Up Up Enter End Enter Tab Tab Tab Tab",
    "End Up Up Up Up Enter Home Enter",
    "End Up Up Up Up Enter Home Right Enter",
    "End Up Up Up Up Up Up Enter Enter Enter",
    "End Up Up Up Up Up Up Enter Down Down Down Down Down Enter Enter 1234 Enter",
    "End Up Up Up Up Up Up Enter Down Down Enter Enter 4",
    "End Up Up Up Up Up Up Enter Down Down Enter Enter hi Enter",
    "c Up Up Up Right Enter 4 4 Up",
    "End Up Up Enter * Tab Enter 4453 p4 v",
    "c Enter 4 3",
    "c Enter 4 C-x",
    "End Up Up Enter n 4453 C-o End w",
    "End Up Up Up Up Up Enter",
    "C-p C-n Bo Enter Ada Enter",
    "c Down Down Right Enter 1212121 v Left Left",
    "m Enter 1234 Enter f Enter v",
    "m Enter 1111 Enter f Enter v Right",
    "m Right Right Enter",
];
/// Those on which a key has to wait for a job.
const PATIENT_JOURNEYS: &[&str] = &[
    "End Up Up Enter n 1212131 v Left Left Enter",
    "m Enter 1111 Enter 1111 Enter f Enter v End Enter",
    "End Up Up Up Up Up Enter Enter",
    "End Up Up Enter n 4455362 + Right Down Bo Enter Esc Esc End Up Enter i",
    "End Up Up Up Up Up Up Enter Down Down Down Down Enter Enter 1234 Enter 1111 Enter",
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
    "Today",
    "Keep this game",
    "Opponent",
    "Players",
    "Share",
    "Analysis  studies",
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
    "Date: 2026-03-01\nRed: Ann\nYellow: Bo\nMoves: 4453\nResult: Bo resigned",
    "Study: A\nMoves: 4 {Good.} 4 (3 6) 4",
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

#[derive(Clone, Debug)]
enum Event {
    Keys(&'static str),
    /// From the menu, with no time between the keys.
    Journey(&'static str),
    PatientJourney(&'static str),
    /// A text, so many times over.
    Paste(&'static str, usize),
    /// At a place in hundredths of the terminal's width and height.
    Mouse(Gesture, u16, u16),
    Resize((u16, u16)),
    Wait(u64),
}

fn any_event() -> impl Strategy<Value = Event> {
    let at = |gestures| {
        (select(gestures), 0..=100_u16, 0..=100_u16).prop_map(|(it, x, y)| Event::Mouse(it, x, y))
    };
    prop_oneof![
        436 => select(KEYS).prop_map(Event::Keys),
        75 => (0..900_u64).prop_map(Event::Wait),
        30 => at(vec![Gesture::Click]),
        18 => at(vec![Gesture::Hover, Gesture::WheelUp, Gesture::WheelDown]),
        15 => (select(PASTES), select(vec![1, 1, 1, 50])).prop_map(|(text, times)| Event::Paste(text, times)),
        9 => select(SIZES).prop_map(Event::Resize),
        3 => (1..=200_u16, 1..=60_u16).prop_map(Event::Resize),
        12 => select(JOURNEYS).prop_map(Event::Journey),
        1 => select(PATIENT_JOURNEYS).prop_map(Event::PatientJourney),
    ]
}

/// Random keys could point the form that shares a board anywhere, so this saves in their place.
fn save_in_a_safe_place(event: &Event, app: &mut Driver) -> bool {
    let offers = |brief: &str| app.app.keys().iter().any(|(_, legend)| legend.brief == brief);
    let may_save = match event {
        Event::Keys(keys) => keys.contains("Enter") || keys.contains("Space"),
        _ => matches!(event, Event::Mouse(Gesture::Click, ..)),
    };
    let (saves, is_on_path) = (may_save && offers("save"), offers("erase"));
    if saves {
        let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/shared by random keys");
        app.burst(if is_on_path { "C-u" } else { "Down C-u" });
        app.send(Input::Paste(path.to_owned())).burst("Enter");
    }
    saves
}

fn apply(event: Event, app: &mut Driver) {
    if save_in_a_safe_place(&event, app) {
        return;
    }
    match event {
        Event::Keys(keys) => app.burst(keys),
        Event::Journey(keys) => app.burst("Esc Esc Esc Esc").burst(keys),
        Event::PatientJourney(keys) => app.burst("Esc Esc Esc Esc").press(keys),
        Event::Paste(text, times) => app.send(Input::Paste(text.repeat(times))),
        Event::Mouse(gesture, x, y) => {
            app.mouse(gesture, (app.size.width * x / 100, app.size.height * y / 100))
        }
        Event::Resize((width, height)) => app.resize(width, height),
        Event::Wait(millis) => {
            std::thread::yield_now();
            app.wait(millis)
        }
    };
}

/// A runner for one `share` of the events that are asked for.
fn runner(share: usize) -> TestRunner {
    let number = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    TestRunner::new(ProptestConfig {
        cases: (number("PEGFALL_FUZZ", 16_000) / share / RUN_LENGTH).max(1) as u32,
        rng_seed: RngSeed::Fixed(number("PEGFALL_FUZZ_SEED", 0) as u64),
        failure_persistence: None,
        max_shrink_time: 120_000,
        ..ProptestConfig::default()
    })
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

/// Plays `events` in a new folder, and returns which of the [`TITLES`] it saw.
fn play(options: Options, events: Vec<Event>) -> BTreeSet<&'static str> {
    let is_safe = |text: &str| !text.contains(|c: char| c.is_control() || c == '\u{202e}');
    let mut titles = BTreeSet::new();
    let folder = tempfile::tempdir().unwrap();
    let mut app = Driver::with(Launch::Menu, options.clone(), Some(Home::at(&folder)));
    for event in events {
        apply(event, &mut app);
        for request in app.terminal_requests() {
            if let TerminalRequest::Copy(text) = request {
                assert!(text.split('\n').all(is_safe), "{text:?}");
            }
        }
        check_meanings(&app);
        let buffer = app.buffer();
        if options.ascii {
            check_that_every_glyph_has_a_stand_in(&app, &buffer);
        }
        let first_row = buffer.content.iter().take(app.size.width.into());
        let title = first_row.map(|cell| cell.symbol()).collect::<String>().replace('·', ".");
        titles.extend(TITLES.iter().filter(|&part| title.contains(part)));
    }
    assert!(app.app.flush(), "a game could not be stored");
    let history = History::load(&Home::at(&folder));
    assert_eq!(history.unreadable, []);
    assert!(history.games.iter().all(|game| is_safe(&game.play.players())));
    titles
}

#[test]
fn random_events_never_panic_spoil_a_file_or_let_controls_out() {
    let options = (select(&DEPTHS[..]), any::<bool>(), prop::bool::weighted(0.25), any::<u64>())
        .prop_map(|(depth, ascii, no_animation, seed)| Options {
            depth,
            ascii,
            no_animation,
            seed,
            ..Options::default()
        });
    // Later, whether these reach their screens depends on what the solvers have done.
    let patient = PATIENT_JOURNEYS.iter().copied().map(Event::PatientJourney).collect();
    let titles = RefCell::new(play(Options::default(), patient));
    let run = |(options, events)| {
        let seen = play(options, events);
        titles.borrow_mut().extend(seen);
        Ok(())
    };
    runner(1).run(&(options, vec(any_event(), 1..2 * RUN_LENGTH)), run).unwrap();
    assert_eq!(titles.take(), TITLES.iter().copied().collect(), "the screens that were reached");
}

/// Keys that keep two friends in their match.
#[rustfmt::skip]
const MATCH_KEYS: &[&str] = &[
    "Enter", "Enter", "Enter", "1", "2", "3", "4", "1234 Enter", "1234 Enter", "2211 Enter", "Left", "=", "u", "n", "n", "-",
    "f", "t", "x", "v", "i", ".", "?", "Tab Esc", "* Enter", "gg Enter Esc",
];

#[derive(Clone, Debug)]
enum MatchEvent {
    AtAdas(Event),
    AtBos(Event),
    /// The network is cut, or whole again.
    Cut(bool),
    /// Both go back to the board, wherever their keys have led them.
    Return,
}

fn any_match_event() -> impl Strategy<Value = MatchEvent> {
    let event = prop_oneof![
        32 => select(MATCH_KEYS).prop_map(Event::Keys),
        6 => (0..900_u64).prop_map(Event::Wait),
        1 => select(SIZES).prop_map(Event::Resize),
    ];
    prop_oneof![
        20 => event.clone().prop_map(MatchEvent::AtAdas),
        20 => event.prop_map(MatchEvent::AtBos),
        1 => prop::bool::weighted(0.33).prop_map(MatchEvent::Cut),
        2 => Just(MatchEvent::Return),
    ]
}

/// Plays `events` in a match that the keys `form` set up, and returns the number of its games.
fn play_match(form: &str, events: Vec<MatchEvent>) -> usize {
    let mut friends = Friends::new(form);
    for event in events {
        match event {
            MatchEvent::AtAdas(event) => apply(event, &mut friends.ada),
            MatchEvent::AtBos(event) => apply(event, &mut friends.bo),
            MatchEvent::Cut(is_cut) => friends.network.set_cut(is_cut),
            MatchEvent::Return => {
                for app in [&mut friends.ada, &mut friends.bo] {
                    let Size { width, height } = app.size;
                    app.resize(80, 24)
                        .burst("Esc Esc Esc Esc Esc")
                        .choose("Play a friend")
                        .burst("End Enter");
                    app.resize(width, height);
                }
            }
        }
        for app in [&friends.ada, &friends.bo] {
            check_meanings(app);
            check_that_every_glyph_has_a_stand_in(app, &app.buffer());
            assert!(!app.text().contains("foul play"), "{}", app.text());
        }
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
    assert_eq!(adas, bos);
    adas.len()
}

#[test]
fn random_events_on_both_sides_of_a_match_never_panic_or_look_like_cheating() {
    for form in ["Down Ada Down Down Right", "Right Down Ada Down Down Right Down Left"] {
        let games = RefCell::new(0);
        let run = |events| {
            let played = play_match(form, events);
            *games.borrow_mut() += played;
            Ok(())
        };
        runner(8).run(&vec(any_match_event(), 1..2 * RUN_LENGTH), run).unwrap();
        assert!(games.take() > 1, "the matches had hardly a game");
    }
}
