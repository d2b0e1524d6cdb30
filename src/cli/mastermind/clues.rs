//! Finding the clues among the arguments, however a shell has cut them up.

use itertools::Itertools;

use crate::rules::mastermind::is_an_answer;

/// The most words that follow the first of an answer: `1 black peg and 2 white pegs`.
const MOST_FURTHER_WORDS: usize = 8;

/// The clues or guesses among the arguments. An argument is one, which may have spaces in it, or a
/// whole line of clues as `mastermind puzzle` and `history` print it. An answer may run on over
/// several words, as long as none of them `is_a_guess`.
pub(super) fn split(arguments: &[String], is_a_guess: &dyn Fn(&str) -> bool) -> Vec<String> {
    let mut pieces = Vec::new();
    for argument in arguments {
        if argument.matches('=').count() > 1 || argument.trim().is_empty() {
            let line = argument.split('=').map(str::trim).join("=");
            pieces.extend(line.split_whitespace().map(String::from));
        } else {
            pieces.push(argument.clone());
        }
    }

    let mut clues = Vec::new();
    let mut rest = &pieces[..];
    while let Some((first, later)) = rest.split_first() {
        let is_loose = |piece: &&String| first.contains('=') && !is_a_guess(piece);
        let loose = later.iter().take(MOST_FURTHER_WORDS).take_while(is_loose).count();
        let with = |further: usize| rest[..=further].join(" ");
        let has_answer =
            |clue: String| clue.split_once('=').is_some_and(|(_, it)| is_an_answer(it));
        let further = (1..=loose).rfind(|&further| has_answer(with(further))).unwrap_or(0);
        clues.push(with(further));
        rest = &later[further..];
    }
    clues
}
