//! A key has one meaning wherever it works, and a screen's main actions fit its key bar.
//!
//! The tour of every screen and the random events hold each screen that they reach to this.

use pegfall::app::{Key, Legend, Rank};

use crate::driver::Driver;

/// Each key that is a letter or a sign, with all that a key bar may call its one meaning. A word
/// that ends in a space is followed by a number or a name.
const MEANINGS: &[(&str, &[&str])] = &[
    ("?", &["help"]),
    ("q", &["quit"]),
    ("t", &["hint", "where", "the move", "the map", "next step", "best guess", "use it"]),
    ("s", &["better", "played", "best line", "best guess"]),
    ("f", &["give up", "resign", "resign it", "reveal code"]),
    ("g", &["follow", "pause", "replay"]),
    ("r", &["play on"]),
    ("n", &["new game", "new", "new cards", "rematch", "accept"]),
    (">", &["level "]),
    ("u", &["undo", "undo?", "ask to undo", "accept"]),
    ("Ctrl-R", &["redo"]),
    ("=", &["draw", "take the draw", "draw?", "offer draw", "accept"]),
    ("-", &["decline"]),
    ("v", &["review"]),
    ("o", &["analyze"]),
    ("i", &["more", "earlier hints", "codes", "less", "reasoning", "opponent"]),
    ("w", &["lesson", "train"]),
    ("z", &["puzzles", "practice"]),
    ("%", &["progress"]),
    ("e", &["scores"]),
    ("x", &["threats", "cross off"]),
    ("p", &["pop"]),
    (".", &["copy last"]),
    ("/", &["type"]),
    ("#", &["set up", "change guess"]),
    ("*", &["size", "other game"]),
    ("&", &["swap colors"]),
    ("!", &["play it anyway", "replace it"]),
    ("+", &["promote", "keep"]),
    ("<", &["main line"]),
    ("\"", &["comment", "talk"]),
    ("Ctrl-S", &["save", "rename"]),
    ("Ctrl-O", &["studies"]),
    ("@", &["repertoire"]),
    ("$", &["map", "win it"]),
    ("d", &["delete", "end match", "cancel"]),
    ("y", &["copy", "copy result", "copy moves", "copy letter"]),
    ("Ctrl-Y", &["copy record", "copy study"]),
    ("Ctrl-E", &["by letter", "go online"]),
    ("Ctrl-U", &["clear"]),
    ("Ctrl-X", &["share"]),
    ("Ctrl-P", &["players"]),
    ("Ctrl-N", &["new player"]),
    ("c", &["Connect Four"]),
    ("m", &["Mastermind"]),
];

/// What the keys of a board are called: its columns, its colors and its feedback marks.
const OF_A_BOARD: &[&str] =
    &["drop there", "drop", "pop", "try", "column", "red", "yellow", "color", "digit", "● ○ ·"];

fn has_its_meaning(key: Key, legend: &Legend) -> bool {
    let words = MEANINGS.iter().find(|(label, _)| *label == key.label()).map_or(&[][..], |it| it.1);
    let is_called = |word: &&str| match word.ends_with(' ') {
        true => legend.brief.starts_with(word),
        false => legend.brief == *word,
    };
    let is_of_a_board = OF_A_BOARD.contains(&legend.brief.as_str());
    match key {
        Key::Char('0'..='9' | ' ' | ',') => true,
        // A key that is not described on its own must at least be one of the table's.
        Key::Char(_) | Key::Ctrl(_) if legend.label.is_empty() => !words.is_empty(),
        Key::Char(_) | Key::Ctrl(_) => is_of_a_board || words.iter().any(is_called),
        _ => true,
    }
}

#[track_caller]
pub fn check_meanings(app: &Driver) {
    for (key, legend) in app.app.keys() {
        assert!(has_its_meaning(key, &legend), "{key:?} is {legend:?} in\n{}", app.text());
    }
}

#[track_caller]
pub fn check_key_bar(app: &Driver) {
    for (_, Legend { label, brief, rank, .. }) in app.app.keys() {
        let is_shown =
            app.key_bar().contains(&format!("{label} {}", &brief[..brief.len().min(20)]));
        assert!(is_shown || rank > Rank::Back, "no room for {label} {brief} in\n{}", app.text());
    }
}

#[test]
fn a_key_with_a_second_meaning_is_caught() {
    let (_, mut legend) = Driver::new(pegfall::app::Launch::Menu).app.keys().pop().unwrap();
    for (key, brief, is_right) in
        [('t', "hint", true), ('t', "better", false), ('b', "best", false)]
    {
        legend.brief = brief.to_owned();
        assert_eq!(has_its_meaning(Key::Char(key), &legend), is_right, "{key} {brief}");
    }
}

#[test]
fn the_manual_lists_every_key() {
    let manual = include_str!("../../docs/playing.md");
    let (_, table) = manual.split_once("## Keys").unwrap();
    let (table, _) = table.split_once("\n## ").unwrap();
    for (key, _) in MEANINGS {
        assert!(table.contains(&format!("`{key}`")), "{key}");
    }
}
