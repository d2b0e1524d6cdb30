//! Seeded fuzzing: any text gives a value that reads back the same, or a short, printable message.

use std::cell::Cell as Counter;
use std::fmt::{self, Debug, Display, Formatter};

use pegfall::rules::connect_four::{Cell, Conventions, Counting, Pasted};
use pegfall::rules::{connect_four, mastermind};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "0", "1", "2", "4", "7", "9", "10", "12", "a", "C", "x", "×", "-", "+", "=", ",", ";", " ", "\t", "\r\n",
    "red", "BLUE", "r", "g", "s", "\0", "\u{1b}[2J", "\u{9b}", "\u{feff}", "\u{202e}", "é", "İ", "漢", "٣",
    "99999999999999999999999", "18446744073709551615",
    ".", "...", ")", "!", "?", "–", "d1", "1-0", "|", "_", "[", "]", "O", "Y", "🔴", "\u{fe0f}", "\n", "\r", "```",
    "&pos=", "#", "/", "Red:", "Moves:", "draw", "(", "{", "}", "\\",
];

/// `valid`, with a few pieces put in or put in place of a character.
fn damaged(valid: &str) -> impl Strategy<Value = String> {
    let valid = valid.to_owned();
    vec((any::<Index>(), 0..2_usize, select(PIECES)), 1..5).prop_map(move |edits| {
        let mut parts: Vec<&str> = valid.split_inclusive(|_| true).collect();
        for (place, replaced, piece) in edits {
            let start = place.index(parts.len() + 1);
            parts.splice(start..parts.len().min(start + replaced), [piece]);
        }
        parts.concat()
    })
}

fn fuzz<T: Display + Debug + PartialEq, E: Display>(
    valid: &str,
    parse: impl Fn(&str) -> Result<T, E>,
) {
    let accepted = Counter::new(0);
    proptest!(super::seeded(3000), |(text in damaged(valid))| match parse(&text) {
        Ok(value) => {
            prop_assert_eq!(parse(&value.to_string()).ok(), Some(value));
            accepted.set(accepted.get() + 1);
        }
        Err(error) => {
            let message = error.to_string();
            let is_unsafe = |c: char| c.is_control() || c == '\u{202e}';
            prop_assert!(message.len() < 400 && !message.contains(is_unsafe), "{:?}", message);
        }
    });
    assert!(accepted.get() > 0, "no damaged {valid:?} was read");
}

#[test]
fn moves() {
    let size = connect_four::Size::new(10, 4).unwrap();
    fuzz("44a53", |text| connect_four::Game::parse(size, text));
    for valid in ["4,10,5", "4-4-5", "1. 4 4 2. 5", "1.d1 d2! 2.j1 0-1", "https://a.org/?pos=44#x"]
    {
        fuzz(valid, |text| connect_four::Game::parse(size, text));
    }
}

/// Whatever was pasted, which displays in the plainest form of its kind.
#[derive(Debug, PartialEq)]
struct Read(Pasted);

impl Display for Read {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let grid = match &self.0 {
            Pasted::Game(transcript) => return write!(f, "{transcript}"),
            Pasted::Board(grid) => grid,
        };
        for row in (0..grid.size().height()).rev() {
            for column in grid.size().columns() {
                let disc = grid.at(Cell { column, row });
                f.write_str(disc.map_or(".", |player| ["R", "Y"][player.index()]))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

#[test]
fn anything_pasted() {
    let size = connect_four::Size::new(4, 4).unwrap();
    for valid in [
        "1. 3 3\n2. 2 1",
        ". . . .\n. . . .\n. Y . .\n. R R .\nyellow to move",
        "4| | | | |\n3| | | | |\n2| |O| | |\n1| |X|X| |\n+-------+\n1 2 3 4",
        "[0,0,0,0,0,0,0,0,0,2,0,0,0,1,1,0]",
        "array([[0., 0, 0, 0],\n[0, 0, 0, 0], [0, -1, 0, 0],\n[0, 1, 1, 0]], dtype=int8)",
        "⬛⚪⚪⚪⚪⬛\n⬛⚪⚪⚪⚪⬛\n⬛⚪🔵⚪⚪⬛\n⬛⚪🔴🔴⚪⬛",
        "a1,a2,a3,a4,b1,b2,b3,b4,c1,c2,c3,c4,d1,d2,d3,d4\nb,b,b,b,x,o,b,b,x,b,b,b,b,b,b,b",
        "b,b,b,b,x,o,b,b,x,b,b,b,b,b,b,b,win",
        "Connect Four 4x4\nRed: Ann\nMoves: 2\nResult: draw\n⚪⚪⚪⚪\n⚪⚪⚪⚪\n⚪⚪⚪⚪\n⚪🔴⚪⚪",
    ] {
        fuzz(valid, |text| Pasted::read(text, size).map(Read));
    }
    let from_zero = Conventions { counting: Counting::FromZero, ..Conventions::default() };
    fuzz("[0, 3, 3]", |text| Pasted::read_with(text, size, from_zero).map(Read));
}

#[test]
fn studies() {
    let rules = connect_four::Rules::STANDARD;
    for valid in [
        "Connect Four 10x4 PopOut\nStudy: A\nSet up: 1\nMoves: {a} 1. 10 {b\\}} 1... 4\n(1... 3 (2) 2. p10)\n2. 1",
        "[Event \"A\"]\n[Size \"5x4\"]\n\n1. d1 d2 $1 ({c} 1... c1) *",
    ] {
        fuzz(valid, |text| match connect_four::Annotated::find(text, rules) {
            Some(Ok(read)) => Ok(connect_four::Annotated { title: "A".parse().ok(), ..read }),
            Some(Err(cause)) => Err(cause.to_string()),
            None => Err("no study".to_owned()),
        });
    }
}

#[test]
fn many_games() {
    let rules = connect_four::Rules::STANDARD;
    for valid in [
        "4453 1-0\n# x\n4,4 draw",
        "Game 1\nDate: 14.3.2026\nRed: Ann\nMoves: 44\nResult: Ann resigned\n-----\nMoves: 1",
        "[White \"Ann\"]\n[Date \"2026.03.14\"]\n\n1. d1 d2 0-1",
    ] {
        fuzz(valid, |text| {
            let games = connect_four::Archived::all_in(text, rules).map(|(_, game)| game);
            let games = games.collect::<Result<Vec<_>, _>>().map_err(|cause| cause.to_string())?;
            Ok::<_, String>(
                games.iter().map(|it| format!("{}\n", it.transcript)).collect::<String>(),
            )
        });
    }
}

#[test]
fn rules_and_pops() {
    fuzz("9x6 Connect 5", str::parse::<connect_four::Rules>);
    let rules: connect_four::Rules = "4x4 PopOut".parse().unwrap();
    for valid in ["1234p1p2", "1. 1 2 2. p1 P2", "a1 b1 p1"] {
        fuzz(valid, |text| connect_four::Game::parse(rules, text));
    }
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
        fuzz(letters, |text| preset.rules().parse_code(text));
        fuzz(&format!("{letters}=1,2"), |text| preset.rules().parse_clue(text));
    }
    let palette = "pink,black,white,blue,light green,rosé";
    fuzz(palette, |text| {
        text.parse::<mastermind::OwnPalette>().map(|palette| palette.as_str().to_owned())
    });
    let own = mastermind::PegNames::Own(palette.parse().unwrap());
    let rules = mastermind::Preset::Classic.rules().with_names(own);
    let read = |rules: mastermind::Rules, text: &str| rules.parse_clue(text).map(|it| own.clue(it));
    fuzz("pink light green ku=1 black 2 white", |text| read(rules, text));
    fuzz("pkwu=BW--", |text| read(rules.with_feedback(mastermind::FeedbackKind::PerPeg), text));
}
