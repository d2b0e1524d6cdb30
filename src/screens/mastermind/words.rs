//! How Mastermind's screens put things, and the directions for each way to play.

use ratatui::text::Span;

use crate::model::{BreakerPlay, Ending, Guessing, Mode, Record};
use crate::rules::mastermind::{Code, Feedback, PegNames, Rules};
use crate::rules::words::{counted, grouped};
use crate::ui::{Role, Theme, text};

/// `Classic · 4 pegs · 6 colors · 10 guesses`.
pub fn rules(rules: Rules) -> String {
    let size = rules.size();
    let name = text::capitalized(rules.preset().map_or("custom", |preset| preset.name()));
    let repeats = if size.repeats() { "" } else { " · no repeats" };
    let limit = rules.guess_limit().map(|limit| counted(limit, "guess", "guesses"));
    let limit = limit.as_deref().unwrap_or("unlimited guesses");
    let per_peg = if rules.is_per_peg() { " · per-peg" } else { "" };
    format!("{name}{per_peg} · {}{repeats} · {limit}", pegs_and_colors(rules))
}

/// `4 pegs · 6 colors`.
fn pegs_and_colors(rules: Rules) -> String {
    let size = rules.size();
    match rules.on_screen().names() {
        PegNames::Digits => format!("{} slots · {} digits", size.pegs(), size.colors()),
        _ => format!("{} pegs · {} colors", size.pegs(), size.colors()),
    }
}

/// `2 perfect matches and 1 other correct color`, `2 bulls and 1 cow`.
pub fn answer(feedback: Feedback, rules: Rules) -> String {
    let [perfect, other] = [feedback.perfect(), feedback.other()];
    let has_digits = rules.on_screen().names() == PegNames::Digits;
    if rules.is_per_peg() {
        let [one, many] = if has_digits { ["digit", "digits"] } else { ["peg", "pegs"] };
        format!("{} right and {other} misplaced", counted(perfect, one, many))
    } else if has_digits {
        format!("{} and {}", counted(perfect, "bull", "bulls"), counted(other, "cow", "cows"))
    } else {
        feedback.in_words()
    }
}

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

pub fn in_names(code: Code, rules: Rules) -> String {
    rules.on_screen().names().in_full(code)
}

/// What is said of the secret, once it is revealed.
pub fn the_code_was(game: Guessing) -> Option<Span<'static>> {
    let code = in_names(game.revealed?, game.rules);
    let words = match game.ending {
        _ if !game.is_against_evil => format!("The code was {code}."),
        Some(Ending::Solved) => format!("You left it no code but {code}."),
        _ => format!("It had hidden no code. One that fits every answer is {code}."),
    };
    Some(words.into())
}

pub fn still_possible(count: u32) -> String {
    match count {
        1 => "1 code is still possible.".to_owned(),
        _ => format!("{} codes are still possible.", grouped(count)),
    }
}

/// One line on a game under way.
pub fn summary(record: &Record, rules: Rules) -> String {
    let evil = if record.play.mode() == Some(Mode::Evil) { " · evil" } else { "" };
    let per_peg = if rules.is_per_peg() { " · per-peg" } else { "" };
    format!("{}{per_peg}{evil} · {}", pegs_and_colors(rules), status(record))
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
