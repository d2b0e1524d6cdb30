//! Words as they are heard, and as they are dictated.

use crate::rules::words::{capitalized, items};

/// The signs in the screens' words that a speech program skips or misreads, and what is said instead.
const SIGNS: [(&str, &str); 6] = [
    (" · ", ", "),
    ("×", " by "),
    ("~+", "plus "),
    ("~-", "minus "),
    ("~0", "0"),
    ("with =", "by typing draw"),
];

const NUMBERS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];

/// Other ways to say a command.
const SYNONYMS: [(&str, &str); 9] = [
    ("?", "help"),
    ("commands", "help"),
    ("q", "quit"),
    ("exit", "quit"),
    ("give up", "resign"),
    ("new game", "new"),
    ("rematch", "new"),
    ("connect 4", "connect4"),
    ("2 players", "two"),
];

/// `words` without signs, and as a whole sentence, so that the voice comes to rest.
pub fn spoken(words: &str) -> String {
    let in_words = |words: String, (sign, said): (&str, &str)| words.replace(sign, said);
    let words = SIGNS.into_iter().fold(words.trim().to_owned(), in_words);
    if words.ends_with(['.', '!', '?']) { words } else { words + "." }
}

/// What is said of an error, whose message begins in lower case.
pub fn refusal(cause: impl ToString) -> String {
    spoken(&capitalized(cause))
}

/// The words of a line in lower case, with figures for numbers, and each command by its one name.
/// Dictation adds a capital and a full stop, and may spell a number out.
pub fn words_of(line: &str) -> Vec<String> {
    let in_figures = |word: &str| match NUMBERS.iter().position(|&number| number == word) {
        Some(number) => format!(" {number}"),
        None => format!(" {word}"),
    };
    let line = line.trim_end_matches(['.', '!']).to_lowercase();
    let mut words: String = items(&line).map(in_figures).chain([" ".to_owned()]).collect();
    for (synonym, name) in SYNONYMS {
        // A lone letter may also be a peg of a guess.
        if synonym.len() > 1 || words.trim() == synonym {
            words = words.replace(&format!(" {synonym} "), &format!(" {name} "));
        }
    }
    words.split_whitespace().map(str::to_owned).collect()
}
