//! What is said of a game of Mastermind. Where words have a code in them, the caller words that, as
//! it is written or as it is spoken.

use crate::coach::mastermind::{Story, explain_basis, explain_gain, explain_miss};
use crate::model::{Ending, Guessing, Mode, Record};
use crate::rules::mastermind::{Code, Feedback, PegNames, Rules};
use crate::rules::words::{capitalized, counted, grouped};
use crate::solvers::mastermind::Suggestion;

pub const GRADED_AGAINST_EVIL: &str =
    "The codemaker was evil, so each guess is graded by its worst answer.";

/// `Classic · 4 pegs · 6 colors · 10 guesses`.
pub fn rules(rules: Rules) -> String {
    let size = rules.size();
    let name = capitalized(rules.preset().map_or("custom", |preset| preset.name()));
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

pub fn you_have(feedback: Feedback, rules: Rules) -> String {
    format!("You have {}.", answer(feedback, rules))
}

/// What is to be done, for before the first guess.
pub fn task(game: Guessing) -> String {
    if game.is_against_evil {
        return "The codemaker hides no code, but never lies. Corner it.".to_owned();
    }
    let size = game.rules.size();
    let pegs = match (game.rules.on_screen().names() == PegNames::Digits, size.repeats()) {
        (true, true) => "digits, which may repeat",
        (true, false) => "digits, all different",
        (false, true) => "pegs, and colors may repeat",
        (false, false) => "pegs, all different",
    };
    format!("Find the code: {} {pegs}.", size.pegs())
}

pub fn in_names(code: Code, rules: Rules) -> String {
    rules.on_screen().names().in_full(code)
}

/// What is said of the secret, once it is revealed as `code`.
pub fn the_code_was(game: Guessing, code: &str) -> String {
    match game.ending {
        _ if !game.is_against_evil => format!("The code was {code}."),
        Some(Ending::Solved) => format!("You left it no code but {code}."),
        _ => format!("It had hidden no code. One that fits every answer is {code}."),
    }
}

/// Why `guess` cannot be the secret, if a clue shows that.
pub fn contradiction(game: Guessing, guess: Code) -> Option<String> {
    let why = explain_miss(game.rules.on_screen(), game.clues, guess)?;
    Some(format!("That contradicts a clue. {why}"))
}

/// The `best` guess, which is called `code`. It may come since the reasoning `is_exhausted`.
pub fn best_guess(game: Guessing, best: &Suggestion, code: &str, is_exhausted: bool) -> String {
    let gain = if game.is_against_evil {
        explain_gain(game.rules.against_evil(), best)
    } else {
        format!("{} {}", explain_gain(game.rules, best), explain_basis(best.basis))
    };
    let is_stuck = is_exhausted && !game.clues.is_empty() && best.parts.total() > 1;
    let lead = if is_stuck { "Nothing more follows easily. " } else { "" };
    format!("{lead}Try {code}. {gain}")
}

/// What a story says to do next time.
pub fn lessons(story: &Story) -> Vec<String> {
    let leads = ["Next time:", "Also:"];
    story.advice.iter().zip(leads).map(|(advice, lead)| format!("{lead} {advice}")).collect()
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
    format!("{}{per_peg}{evil} · {}", pegs_and_colors(rules), record.status().1)
}
