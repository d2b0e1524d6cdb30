//! A suggestion, or a broken clue, in words.

use super::deduction::Deduction;
use super::numbers::{about, chance_in_words};
use crate::rules::mastermind::{Clue, Code, PegNames, Rules, score};
use crate::rules::words::grouped;
use crate::solvers::Stop;
use crate::solvers::mastermind::{
    Basis, Candidates, SolveError, Strategy, Suggestion, first_contradicted,
};

/// The guess that a hint gives, and that a review measures by.
pub(crate) fn best_guess(
    rules: Rules,
    codes: &Candidates,
    stop: &Stop,
) -> Result<Suggestion, SolveError> {
    if rules.assumes_the_worst() {
        codes.suggest_against_evil(stop)
    } else {
        codes.suggest(Strategy::Best, stop)
    }
}

/// Whether the suggested guess can be the secret or is a probe, what it gains, and the chance of
/// finishing in time if that is in doubt.
pub fn explain_gain(suggestion: &Suggestion) -> String {
    let gain = gain(suggestion);
    match chance_in_words(suggestion.in_time, suggestion.parts.total()) {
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

/// Why `guess` cannot be the secret, or `None` if it fits every clue. `row` is what the clues are
/// called on screen, such as `guess` or `clue`.
///
/// ```
/// use pegfall::{coach::mastermind::explain_miss, rules::mastermind::Preset};
///
/// let rules = Preset::Starter.rules();
/// let why = explain_miss(&[rules.parse_clue("rrbb=1,0")?], rules.parse_code("gggg")?, "clue");
/// assert_eq!(
///     why.as_deref(),
///     Some("If it were the secret, clue 1 would have 0 perfect and 0 other, not 1 and 0."),
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain_miss(clues: &[Clue], guess: Code, row: &str) -> Option<String> {
    let place = first_contradicted(clues, guess)?;
    Some(format!("If it were the secret, {row} {} {}.", place + 1, would_have(clues[place], guess)))
}

/// The same for the guesses of a game in any variant.
pub(crate) fn explain_miss_in(names: &PegNames, clues: &[Clue], guess: Code) -> Option<String> {
    let place = first_contradicted(clues, guess)?;
    match Deduction::broken_by(guess, clues[place]) {
        Some(broken) => Some(broken.shown_by(&format!("Guess {}", place + 1), names)),
        None => explain_miss(clues, guess, "guess"),
    }
}

/// What the suggested guess gains against the evil codemaker, who leaves nothing to chance.
pub(crate) fn explain_sure_gain(suggestion: &Suggestion) -> String {
    let parts = &suggestion.parts;
    match parts.total() {
        1 => gain(suggestion),
        total => format!(
            "Whatever the answer, it leaves at most {} of the {} codes.",
            grouped(parts.worst_case()),
            grouped(total)
        ),
    }
}

/// The answer that `clue` would have if `secret` were the secret, beside the one that it has.
fn would_have(clue: Clue, secret: Code) -> String {
    let given = clue.feedback;
    let implied = score(secret, clue.guess);
    format!(
        "would have {} perfect and {} other, not {} and {}",
        implied.perfect(),
        implied.other(),
        given.perfect(),
        given.other()
    )
}
