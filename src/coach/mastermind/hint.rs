//! Hints, suggestions and broken clues in words.

use super::deduction::Deduction;
use super::reasoning::{Notes, Step};
use super::voice::{RowName, Voice};
use super::words::{about, chance_in_words, counts_in_words};
use crate::rules::mastermind::{Clue, Code, Rules};
use crate::rules::words::grouped;
use crate::solvers::mastermind::{Basis, Suggestion, first_contradicted};

/// One step of help, and what to mark on the board beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// A sentence or two.
    pub words: String,
    /// The clues that the words cite, from 0.
    pub rows: Vec<usize>,
    /// The pegs that the words speak of, each as a row and a slot.
    pub pegs: Vec<(usize, usize)>,
    /// The notes after it, if it is a step of reasoning.
    pub notes: Option<Notes>,
}

impl Hint {
    /// A hint that marks nothing.
    pub fn plain(words: String) -> Self {
        Self { words, rows: Vec::new(), pegs: Vec::new(), notes: None }
    }
}

impl From<Step> for Hint {
    fn from(step: Step) -> Self {
        Self { words: step.words, rows: step.clues, pegs: step.pegs, notes: Some(step.notes) }
    }
}

/// Whether the suggested guess can be the secret or is a probe, what it gains, and the chance of
/// finishing in time if that is in doubt. Against the evil codemaker only its worst case counts.
pub fn explain_gain(rules: Rules, suggestion: &Suggestion) -> String {
    let parts = &suggestion.parts;
    if rules.assumes_the_worst() && parts.total() > 1 {
        return format!(
            "Whatever the answer, it leaves at most {} of the {} codes.",
            grouped(parts.worst_case()),
            grouped(parts.total())
        );
    }
    let gain = gain(suggestion);
    match chance_in_words(suggestion.in_time, parts.total()) {
        Some(chance) => format!("{gain} The chance of finishing in time is {chance}."),
        None => gain,
    }
}

fn gain(suggestion: &Suggestion) -> String {
    let parts = &suggestion.parts;
    let total = parts.total();
    let worst = parts.worst_case();
    let is_last_guess = suggestion.guesses_left == Some(1);
    let gain = if worst == 1 {
        format!("its answer tells all {total} codes apart")
    } else {
        let average = about(parts.expected_left());
        format!(
            "of {} codes it leaves {average} on average and {} at worst",
            grouped(total),
            grouped(worst)
        )
    };
    match total {
        1 => "It is the only code that fits.".to_owned(),
        2 if parts.can_win() => "It is one of the two codes that fit.".to_owned(),
        _ if is_last_guess && parts.can_win() => {
            format!("It is one of the {} codes that fit.", grouped(total))
        }
        _ if is_last_guess => "It cannot be the secret, and no guess follows it.".to_owned(),
        _ if parts.can_win() => format!("It could be the secret, and {gain}."),
        _ => format!("It is a probe that cannot be the secret, but {gain}."),
    }
}

/// Whether a suggestion is proven, searched, from a sample or not rated at all.
pub fn explain_basis(basis: Basis) -> &'static str {
    match basis {
        Basis::Proven => "Proven optimal.",
        Basis::Searched => "The best found by search.",
        Basis::Sampled => "Chosen from a sample: there are too many to try.",
        Basis::Unrated => "The first code that fits.",
    }
}

/// Why `guess` cannot be the secret, or `None` if it fits every clue.
///
/// ```
/// use pegfall::{coach::mastermind::explain_miss, rules::mastermind::Preset};
///
/// let rules = Preset::Starter.rules();
/// let why = explain_miss(rules, &[rules.parse_clue("rrbb=1,0")?], rules.parse_code("gggg")?);
/// assert_eq!(
///     why.as_deref(),
///     Some("If it were the secret, guess 1 would have 0 perfect and 0 other, not 1 and 0."),
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain_miss(rules: Rules, clues: &[Clue], guess: Code) -> Option<String> {
    let place = first_contradicted(clues, guess)?;
    Some(miss_in_words(guess, clues[place], place, &Voice::new(rules.names(), RowName::Guess)))
}

/// How `guess` breaks the `clue` at this `place`.
pub(super) fn miss_in_words(guess: Code, clue: Clue, place: usize, voice: &Voice) -> String {
    if let Some(broken) = Deduction::broken_by(guess, clue) {
        return broken.shown_by(place, voice);
    }
    let row = voice.row(place);
    format!(
        "If it were the secret, {row} would have {}, not {} and {}.",
        counts_in_words(clue.answer_of(guess), &voice.names),
        clue.feedback.perfect(),
        clue.feedback.other()
    )
}
