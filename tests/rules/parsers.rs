//! Seeded fuzzing: any text gives a value that reads back the same, or a short, printable message.

use std::fmt::{Debug, Display};

use pegfall::rules::{connect_four, mastermind, seeded_rng};
use rand::RngExt;
use rand::seq::IndexedRandom;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "0", "1", "2", "4", "7", "9", "10", "12", "a", "C", "x", "×", "-", "+", "=", ",", ";", " ", "\t", "\r\n",
    "red", "BLUE", "r", "g", "s", "\0", "\u{1b}[2J", "\u{9b}", "\u{feff}", "\u{202e}", "é", "İ", "漢", "٣",
    "99999999999999999999999", "18446744073709551615",
];

/// Damages `valid` in a few places. `PEGFALL_FUZZ` sets the number of tries.
fn fuzz<T: Display + Debug + PartialEq, E: Display>(
    valid: &str,
    parse: impl Fn(&str) -> Result<T, E>,
) {
    let tries = std::env::var("PEGFALL_FUZZ").map_or(20_000, |tries| tries.parse().unwrap());
    let mut rng = seeded_rng(3);
    let mut accepted = 0;
    for _ in 0..tries {
        let mut parts: Vec<&str> = valid.split_inclusive(|_| true).collect();
        for _ in 0..rng.random_range(1..5) {
            let start = rng.random_range(0..=parts.len());
            let end = parts.len().min(start + rng.random_range(0..2));
            parts.splice(start..end, PIECES.choose(&mut rng).copied());
        }
        let text = parts.concat();
        match parse(&text) {
            Ok(value) => {
                assert_eq!(parse(&value.to_string()).ok(), Some(value), "{text:?}");
                accepted += 1;
            }
            Err(error) => {
                let message = error.to_string();
                let is_unsafe = |c: char| c.is_control() || c == '\u{202e}';
                assert!(message.len() < 400 && !message.contains(is_unsafe), "{message:?}");
            }
        }
    }
    assert!(0 < accepted && accepted < tries);
}

#[test]
fn moves() {
    let size = connect_four::Size::new(10, 4).unwrap();
    fuzz("44a53", |text| connect_four::Game::parse(size, text));
    fuzz("4,10,5", |text| connect_four::Game::parse(size, text));
}

#[test]
fn sizes() {
    fuzz("7x6", str::parse::<connect_four::Size>);
}

#[test]
fn codes_and_clues() {
    for preset in mastermind::Preset::ALL {
        let size = preset.rules().size();
        let letters = &"rbgyo"[..size.pegs()];
        fuzz(letters, |text| size.parse_code(text));
        fuzz(&format!("{letters}=1,2"), |text| size.parse_clue(text));
    }
}
