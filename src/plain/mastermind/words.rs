//! What is announced in a game of Mastermind, where a screen would show pegs.

use itertools::Itertools;

use crate::commentary::mastermind::{answer, you_have};
use crate::model::Guessing;
use crate::rules::mastermind::{Clue, Code, PegNames, Pin, Rules};
use crate::rules::words::{capitalized, listed};

/// `red red blue green`, or `1 1 2 3`, since a voice would read `1123` as one number.
pub fn code(code: Code, rules: Rules) -> String {
    code.colors().iter().map(|&color| rules.on_screen().names().name(color)).join(" ")
}

/// What a code is made of.
pub fn pegs(rules: Rules) -> String {
    let names = rules.on_screen().names();
    let choices = listed(rules.size().palette().iter().map(|&color| names.name(color)), "and");
    format!("The {}s are {choices}.", names.noun())
}

pub fn how_to_guess(rules: Rules) -> String {
    let how = match rules.on_screen().names() {
        PegNames::Digits => "digits",
        _ => "colors, by their names, letters or numbers",
    };
    format!("{} Type {} {how}.", pegs(rules), rules.size().pegs())
}

pub fn how_to_answer(rules: Rules) -> &'static str {
    match rules.on_screen().names() {
        _ if rules.is_per_peg() => "Answer with right, misplaced or miss for each peg, in order.",
        PegNames::Digits => "Answer with two numbers: the bulls, and then the cows.",
        _ => "Answer with two numbers: the perfect matches, and then the other correct colors.",
    }
}

/// The answer to a guess that has just been made.
pub fn reply(clue: Clue, rules: Rules) -> Vec<String> {
    [you_have(clue.feedback, rules)].into_iter().chain(marks(clue, rules)).collect()
}

/// `Guess 2: red red blue green. 1 perfect match and 2 other correct colors.`
pub fn row(number: usize, clue: Clue, rules: Rules) -> String {
    let answer =
        marks(clue, rules).unwrap_or_else(|| format!("It had {}.", answer(clue.feedback, rules)));
    format!("Guess {number}: {}. {answer}", code(clue.guess, rules))
}

/// Each peg's own mark, if the answer has those.
fn marks(clue: Clue, rules: Rules) -> Option<String> {
    let mark = |(slot, &color)| {
        let mark = match clue.feedback.pin(slot) {
            Pin::Perfect => "right",
            Pin::Other => "misplaced",
            Pin::Miss => "a miss",
        };
        format!("{} is {mark}", rules.on_screen().names().name(color))
    };
    rules
        .is_per_peg()
        .then(|| capitalized(clue.guess.colors().iter().enumerate().map(mark).join(", ")) + ".")
}

/// What is not crossed off in each slot.
pub fn notes(game: Guessing) -> Vec<String> {
    let (size, names) = (game.rules.size(), game.rules.on_screen().names());
    let of_slot = |slot: usize| {
        let open =
            size.palette().iter().filter(|&&it| !game.notes.is_crossed(size, it, Some(slot)));
        match open.map(|&color| names.name(color)).collect_vec() {
            open if open.len() == size.colors() => {
                format!("Slot {}: any {}.", slot + 1, names.noun())
            }
            open if open.is_empty() => format!("Slot {}: all are crossed off.", slot + 1),
            open => format!("Slot {}: {}.", slot + 1, listed(open, "or")),
        }
    };
    (0..size.pegs()).map(of_slot).collect()
}

/// What the words of an answer mean.
pub fn answers(rules: Rules) -> &'static str {
    if rules.is_per_peg() {
        "Each peg of your guess is marked, in order. It is right, or misplaced if it belongs in another \
         slot, or a miss if the code has no more of its kind."
    } else if rules.on_screen().names() == PegNames::Digits {
        "A bull is a digit in its right place, and a cow is a digit in a wrong place. The answer does \
         not tell which digits it means, and no digit counts twice."
    } else {
        "A perfect match is a right color in the right place. The other correct colors are in a wrong \
         place. The answer does not tell which pegs it means, and no peg counts twice."
    }
}
