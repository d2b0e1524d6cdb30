//! How Mastermind's screens put things.

use crate::rules::mastermind::{Clue, Code, Rules};
use crate::rules::words::{counted, grouped};
use crate::solvers::mastermind::Strength;
use crate::ui::text;

/// `Classic · 4 pegs · 6 colors · 10 guesses`.
pub fn rules(rules: Rules) -> String {
    let size = rules.size();
    let name = rules.preset().map_or("custom", |preset| preset.name());
    let repeats = if size.repeats() { "" } else { " · no repeats" };
    let limit = rules.guess_limit().map_or("unlimited guesses".to_owned(), guesses);
    format!(
        "{} · {} pegs · {} colors{repeats} · {limit}",
        text::capitalized(name),
        size.pegs(),
        size.colors()
    )
}

pub fn guesses(count: usize) -> String {
    counted(count, "guess", "guesses")
}

/// `Guess 3 of 10`, for the guess that follows `clues`.
pub fn turn(rules: Rules, clues: &[Clue]) -> String {
    let limit = rules.guess_limit().map_or(String::new(), |limit| format!(" of {limit}"));
    format!("Guess {}{limit}", clues.len() + 1)
}

pub fn in_names(code: Code) -> String {
    code.colors().iter().map(|color| color.name()).collect::<Vec<_>>().join(" ")
}

pub fn still_possible(count: u32) -> String {
    match count {
        1 => "1 code is still possible.".to_owned(),
        _ => format!("{} codes are still possible.", grouped(count)),
    }
}

/// One line on a game under way.
pub fn summary(rules: Rules, clues: &[Clue]) -> String {
    format!(
        "{} pegs · {} colors · {}",
        rules.size().pegs(),
        rules.size().colors(),
        turn(rules, clues)
    )
}

/// The strength that is stored as `number`, from 1.
pub fn strength(number: u8) -> Strength {
    let place = usize::from(number).clamp(1, Strength::ALL.len()) - 1;
    Strength::ALL[place]
}
