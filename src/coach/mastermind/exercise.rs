//! Judges a guess by what an exercise asks for.

use std::cmp::Reverse;

use itertools::Itertools;

use super::hint::explain_miss;
use super::review::{GuessReview, review_guess_with_rules};
use crate::rules::mastermind::{Clue, Code, Color, Feedback, Rules, score};
use crate::rules::words::{counted, grouped, listed};
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, SolveError, first_contradicted};

/// Of the codes that one answer leaves together, this many are named.
const NAMED_CODES: usize = 3;

/// What a guess has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Get this answer from a secret that is on show.
    Get { secret: Code, answer: Feedback },
    /// Fit every clue.
    Fit,
    /// Have the colors of a code that fits, in any order.
    Colors,
    /// Leave at most this many codes, whatever the answer.
    Leave(usize),
    /// Be graded good or best.
    Good,
}

/// What is said of a guess. Nothing in it gives a better guess away.
#[derive(Clone, Debug)]
pub struct Judgment {
    pub is_right: bool,
    pub words: String,
    /// The clues that the words speak of, from 0.
    pub clues: Vec<usize>,
}

pub fn judge(
    rules: Rules,
    clues: &[Clue],
    guess: Code,
    goal: Goal,
    stop: &Stop,
) -> Result<Judgment, SolveError> {
    let fitting = || rules.size().codes().filter(|&code| first_contradicted(clues, code).is_none());
    Ok(match goal {
        Goal::Get { secret, answer } => {
            let words = account_of(secret, guess);
            Judgment { is_right: score(secret, guess) == answer, words, clues: Vec::new() }
        }
        Goal::Fit => Judgment {
            is_right: first_contradicted(clues, guess).is_none(),
            words: explain_miss(clues, guess, "guess").unwrap_or("It fits every clue.".to_owned()),
            clues: Vec::from_iter(first_contradicted(clues, guess)),
        },
        Goal::Colors => judge_colors(clues, guess, fitting()),
        Goal::Leave(most) => judge_split(guess, most, fitting()),
        Goal::Good => {
            let review = review_unanswered(rules, clues, guess, stop)?;
            let cited = review.explanation.iter().flat_map(|it| it.clues.iter().copied());
            let clues = cited.chain(review.uncited_contradiction()).collect();
            Judgment { is_right: !review.grade.is_fault(), words: review.reasons(), clues }
        }
    })
}

/// A guess that reaches the goal, if any does. Where there is a choice, it is one that fits.
pub fn solution(
    rules: Rules,
    clues: &[Clue],
    goal: Goal,
    stop: &Stop,
) -> Result<Option<Code>, SolveError> {
    let candidates = Candidates::with_rules(rules, clues, stop)?;
    let Some(lowest) = candidates.lowest() else { return Ok(None) };
    let codes = rules.size().codes();
    Ok(match goal {
        Goal::Get { secret, answer } => codes.clone().find(|&code| score(secret, code) == answer),
        Goal::Fit | Goal::Colors => Some(lowest),
        Goal::Leave(_) => codes.min_by_key(|&code| {
            let worst_case = candidates.part_sizes(code).ok().map(|parts| parts.worst_case());
            (worst_case, first_contradicted(clues, code).is_some())
        }),
        Goal::Good => Some(review_unanswered(rules, clues, lowest, stop)?.best.guess),
    })
}

/// Reviews a guess that has no answer. A grade does not depend on the answer, so any code that fits
/// can stand for the secret.
pub fn review_unanswered(
    rules: Rules,
    clues: &[Clue],
    guess: Code,
    stop: &Stop,
) -> Result<GuessReview, SolveError> {
    let candidates = Candidates::new(rules.size(), clues, stop)?;
    let stand_in = candidates.lowest().ok_or(SolveError::NoCodeFits)?;
    review_guess_with_rules(
        rules,
        clues,
        Clue { guess, feedback: rules.answer(stand_in, guess) },
        stop,
    )
}

/// Which pegs of `guess` earn its answer.
fn account_of(secret: Code, guess: Code) -> String {
    let pairs = || secret.colors().iter().zip(guess.colors());
    let perfect: Vec<Color> = pairs().filter(|(a, b)| a == b).map(|(&color, _)| color).collect();
    let (mut unmatched, rest): (Vec<Color>, Vec<Color>) = pairs().filter(|(a, b)| a != b).unzip();
    let mut elsewhere = Vec::new();
    for color in rest {
        if let Some(place) = unmatched.iter().position(|&other| other == color) {
            elsewhere.push(unmatched.remove(place));
        }
    }
    let part = |colors: &[Color], kind: &str| match colors {
        [] => format!("0 {kind}"),
        _ => format!("{} {kind} ({})", colors.len(), colors.iter().join(", ")),
    };
    format!("It gets {} and {}.", part(&perfect, "perfect"), part(&elsewhere, "other"))
}

fn judge_colors(clues: &[Clue], guess: Code, mut fitting: impl Iterator<Item = Code>) -> Judgment {
    let pegs_of = |answer: Feedback| answer.perfect() + answer.other();
    if fitting.any(|code| pegs_of(score(code, guess)) == guess.colors().len()) {
        let words = "Those are the colors.".to_owned();
        return Judgment { is_right: true, words, clues: Vec::new() };
    }
    let would_get = |clue: &Clue| pegs_of(score(guess, clue.guess));
    let broken = clues.iter().position(|clue| would_get(clue) != pegs_of(clue.feedback));
    let words = match broken {
        Some(place) => format!(
            "With those colors, guess {} would have {} in all, not {}.",
            place + 1,
            counted(would_get(&clues[place]), "feedback peg", "feedback pegs"),
            pegs_of(clues[place].feedback)
        ),
        None => "No order of those colors fits every clue.".to_owned(),
    };
    Judgment { is_right: false, words, clues: Vec::from_iter(broken) }
}

fn judge_split(guess: Code, most: usize, fitting: impl Iterator<Item = Code>) -> Judgment {
    let parts = fitting.into_group_map_by(|&code| score(code, guess));
    let order = |(answer, codes): &(&Feedback, &Vec<Code>)| {
        (Reverse(codes.len()), answer.perfect(), answer.other())
    };
    let Some((answer, codes)) = parts.iter().min_by_key(order) else {
        return Judgment {
            is_right: false,
            words: SolveError::NoCodeFits.to_string(),
            clues: vec![],
        };
    };
    let answer = format!("{} perfect and {} other", answer.perfect(), answer.other());
    let words = match codes.len() {
        1 => "Each code that fits would give it a different answer.".to_owned(),
        ..=NAMED_CODES => {
            let names = listed(codes.iter().map(|code| code.to_string().to_uppercase()), "and");
            format!("At worst it gets {answer}, which leaves {names}.")
        }
        count => {
            format!("At worst it gets {answer}, which leaves {} codes.", grouped(count as u64))
        }
    };
    Judgment { is_right: codes.len() <= most, words, clues: Vec::new() }
}
