//! How Mastermind's screens put things.

use itertools::Itertools;
use ratatui::text::Span;

use crate::model::{Ending, Record};
use crate::rules::mastermind::{Code, Rules};
use crate::rules::words::{counted, grouped};
use crate::ui::{Role, Theme, text};

/// `Classic · 4 pegs · 6 colors · 10 guesses`.
pub fn rules(rules: Rules) -> String {
    let size = rules.size();
    let name = text::capitalized(rules.preset().map_or("custom", |preset| preset.name()));
    let repeats = if size.repeats() { "" } else { " · no repeats" };
    let limit = rules.guess_limit().map(|limit| counted(limit, "guess", "guesses"));
    let limit = limit.as_deref().unwrap_or("unlimited guesses");
    format!("{name} · {} pegs · {} colors{repeats} · {limit}", size.pegs(), size.colors())
}

/// `Guess 3 of 10`, or the result.
pub fn status(record: &Record) -> String {
    let (_, words) = record.status();
    words
}

/// The result, once there is one.
pub fn badge(record: &Record, theme: &Theme) -> Option<Span<'static>> {
    let role = match record.ending()? {
        Ending::Solved => Role::Perfect,
        Ending::OutOfGuesses => Role::Bad,
        Ending::GivenUp => Role::Cover,
        _ => return None,
    };
    Some(Span::styled(format!(" {} ", status(record)), theme.badge(role)))
}

pub fn in_names(code: Code) -> String {
    code.colors().iter().map(|color| color.name()).join(" ")
}

pub fn the_code_was(code: Code) -> Span<'static> {
    format!("The code was {}.", in_names(code)).into()
}

pub fn still_possible(count: u32) -> String {
    match count {
        1 => "1 code is still possible.".to_owned(),
        _ => format!("{} codes are still possible.", grouped(count)),
    }
}

/// One line on a game under way.
pub fn summary(record: &Record, rules: Rules) -> String {
    format!("{} pegs · {} colors · {}", rules.size().pegs(), rules.size().colors(), status(record))
}
