//! Finding the clues among the arguments, however a shell has cut them up.

use itertools::Itertools;

use crate::rules::mastermind::{NotationError, Rules};

/// The most words that follow the first of a clue, which leaves room for a riddle's sentence.
const MOST_FURTHER_WORDS: usize = 40;
const JOINTS: [char; 2] = ['=', ':'];

/// Whether each guess comes with its answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Answers {
    Required,
    Optional,
}

/// The clues or guesses among the arguments. An argument is one, which may have spaces in it, or
/// several: a line each, or all on one line as `mastermind puzzle` and `history` print them. An
/// answer may run on over several arguments, up to the next guess.
pub(super) fn split(arguments: &[String], rules: Rules, answers: Answers) -> Vec<String> {
    let lines = arguments.iter().flat_map(|argument| argument.split(['\r', '\n']));
    // A chat fences text in with backticks.
    let lines = lines
        .filter(|line| !(line.starts_with("```") && line[3..].chars().all(char::is_alphabetic)));
    let pieces = lines.flat_map(|line| pieces_of(line, rules)).collect_vec();
    let mut clues = Vec::new();
    let mut rest = &pieces[..];
    while let Some((first, later)) = rest.split_first() {
        let with = |further: usize| rest[..=further].join(" ");
        let is_bare = rules.parse_code(first.trim_end_matches(JOINTS)).is_ok();
        // A word such as `bbww` may be a guess or an answer. It is the answer where one is owed.
        let is_answer_owed = |place: usize| {
            rest[place].ends_with(JOINTS) || place == 0 && is_bare && answers == Answers::Required
        };
        let goes_on = |&(place, piece): &(usize, &String)| {
            !is_like_a_clue(piece, rules)
                && (is_answer_owed(place) || !starts_with_guess(piece, rules))
        };
        let loose = later.iter().take(MOST_FURTHER_WORDS).enumerate().take_while(goes_on).count();
        let further = (0..=loose).rfind(|&further| is_like_a_clue(&with(further), rules));
        // An answer that cannot be read is refused whole, and not by its first word.
        let further = further.unwrap_or(if is_bare && is_answer_owed(0) { loose } else { 0 });
        clues.push(with(further));
        rest = &later[further..];
    }
    clues
}

/// Whether `text` is meant as a clue, and not as a guess alone.
pub(super) fn has_answer(text: &str, rules: Rules) -> bool {
    rules.parse_code(text).is_err() && (text.contains(JOINTS) || is_like_a_clue(text, rules))
}

/// The words of a `line` that holds several clues, and else the line itself, unless it is blank.
fn pieces_of(line: &str, rules: Rules) -> Vec<String> {
    let tight = line.split('=').map(str::trim).join("=");
    let guesses = tight.split_whitespace().filter(|word| starts_with_guess(word, rules));
    let has_several =
        line.matches('=').count() > 1 || guesses.count() > 1 && !is_like_a_clue(line, rules);
    if has_several || line.trim().is_empty() {
        return tight.split_whitespace().map(String::from).collect();
    }
    vec![line.to_owned()]
}

fn starts_with_guess(text: &str, rules: Rules) -> bool {
    text.split(JOINTS).next().is_some_and(|guess| rules.parse_code(guess).is_ok())
}

/// Whether `text` is written as a clue, be its answer ambiguous or impossible.
fn is_like_a_clue(text: &str, rules: Rules) -> bool {
    use NotationError::{Feedback, LoneB};
    matches!(rules.parse_clue(text), Ok(_) | Err(Feedback(_) | LoneB(_)))
}
