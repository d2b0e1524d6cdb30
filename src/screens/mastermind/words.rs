//! How Mastermind's screens put things, and the directions for each way to play.

use ratatui::text::Span;

pub use crate::commentary::mastermind::{in_names, rules, still_possible, summary};
use crate::model::{BreakerPlay, Ending, Record};
use crate::rules::mastermind::{PegNames, Rules};
use crate::ui::{Role, Theme};

/// `Guess 3 of 10`, or the result.
pub fn status(record: &Record) -> String {
    let (_, words) = record.status();
    words
}

/// The result, once there is one.
pub fn badge(record: &Record, theme: &Theme) -> Option<Span<'static>> {
    ending_badge(record.ending(), &status(record), theme)
}

pub fn ending_badge(ending: Option<Ending>, words: &str, theme: &Theme) -> Option<Span<'static>> {
    let role = match ending? {
        Ending::Solved => Role::Perfect,
        Ending::OutOfGuesses => Role::Bad,
        Ending::GivenUp => Role::Cover,
        _ => return None,
    };
    Some(theme.label(role, words))
}

macro_rules! joined {
    ($first:literal $(, $later:literal)*) => {
        concat!(
            include_str!(concat!("../../../assets/directions/", $first, ".txt")),
            $("\n", include_str!(concat!("../../../assets/directions/", $later, ".txt")),)*
        )
    };
}

pub const DIRECTIONS: &str = joined!("mastermind", "mastermind-variants");

pub fn guessing_directions(rules: Rules, is_against_evil: bool) -> &'static str {
    match (rules.on_screen().names(), rules.is_per_peg(), is_against_evil) {
        (_, true, false) => joined!("mastermind-per-peg"),
        (_, true, true) => joined!("mastermind-evil", "mastermind-per-peg"),
        (PegNames::Digits, _, false) => joined!("mastermind-digits"),
        (PegNames::Digits, _, true) => joined!("mastermind-evil", "mastermind-digits"),
        (PegNames::Own(_), _, false) => joined!("mastermind-own-set", "mastermind"),
        (_, _, true) => joined!("mastermind-evil", "mastermind"),
        (PegNames::Colors, _, false) => joined!("mastermind"),
    }
}

pub fn answering_directions(play: &BreakerPlay) -> &'static str {
    match (play.rules.is_per_peg(), play.is_at_real_board) {
        (false, false) => joined!("breaker"),
        (false, true) => joined!("real-board", "breaker"),
        (true, false) => joined!("breaker-per-peg"),
        (true, true) => joined!("real-board", "breaker-per-peg"),
    }
}
