//! A guess that has to reach a goal: in a puzzle, a lesson, a drill or a review's retry.

use std::cmp::Reverse;

use itertools::Itertools;

use super::deduction::Deduction;
use super::hint::{Hint, miss_in_words};
use super::reasoning::{Notes, Reasoning, Step};
use super::review::{GuessReview, review_guess};
use super::voice::{RowName, Voice};
use super::words::{counts_in_words, each_count};
use crate::rules::mastermind::{Clue, Code, Color, Feedback, FeedbackKind, PegNames, Rules, score};
use crate::rules::words::{counted, grouped, listed};
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, SolveError, Strategy, first_contradicted};

/// Of the codes that one answer leaves together, this many are named.
const NAMED_CODES: u32 = 3;

/// Some clues, and what the next guess has to do.
///
/// ```
/// use pegfall::coach::mastermind::{Exercise, Goal};
/// use pegfall::{rules::mastermind::Preset, solvers::Stop};
///
/// let (rules, stop) = (Preset::Classic.rules(), Stop::new());
/// let exercise = Exercise { rules, clues: vec![rules.parse_clue("rrbb=0,0")?], goal: Goal::Good };
/// let judgment = exercise.judge(rules.parse_code("rrbb")?, &stop)?;
/// assert_eq!((judgment.is_right, judgment.rows), (false, vec![0]));
/// assert!(exercise.judge(exercise.solution(&stop)?, &stop)?.is_right);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The rules, which also give the pegs their names.
    pub rules: Rules,
    /// The guesses so far, with their answers.
    pub clues: Vec<Clue>,
    /// What the guess has to do.
    pub goal: Goal,
}

/// What a guess has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Get a given answer.
    Get {
        /// The secret, which is on show.
        secret: Code,
        /// The answer to get from it.
        answer: Feedback,
    },
    /// Fit every clue.
    Fit,
    /// Have the colors of a code that fits, in any order.
    Colors,
    /// Leave at most this many codes, whatever the answer.
    Leave(usize),
    /// Be graded good or best.
    Good,
    /// Be the one code that fits a puzzle's clues.
    FindCode,
    /// Get a different answer from each of the few [codes](Exercise::codes) that are left, so that
    /// the guess after it is sure to win. The player is shown those codes in place of the clues.
    TellApart,
}

/// What is said of a guess. Its words give no better guess away.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgment {
    /// Whether the guess reaches the goal.
    pub is_right: bool,
    /// Why it does, or does not.
    pub words: String,
    /// The rows that the words speak of, from 0: clues, or for [`Goal::TellApart`] codes.
    pub rows: Vec<usize>,
    /// The pegs that the words speak of, each as a row and a slot. The guess follows the last clue.
    pub pegs: Vec<(usize, usize)>,
    /// For [`Goal::Good`], the review of the guess. Its answer is made up, and plays no part.
    pub review: Option<GuessReview>,
}

impl Judgment {
    fn right(words: String) -> Self {
        Self { is_right: true, words, rows: Vec::new(), pegs: Vec::new(), review: None }
    }

    fn wrong(words: String, rows: impl IntoIterator<Item = usize>) -> Self {
        Self { is_right: false, rows: Vec::from_iter(rows), ..Self::right(words) }
    }
}

impl Exercise {
    /// Whether `guess` reaches the goal, and why. Every guess that does is accepted.
    pub fn judge(&self, guess: Code, stop: &Stop) -> Result<Judgment, SolveError> {
        self.rules.size().code(guess.colors())?;
        Ok(match self.goal {
            Goal::Get { secret, answer } => Judgment {
                is_right: self.rules.answer(secret, guess) == answer,
                ..Judgment::right(account_of(secret, guess, &self.rules.names()))
            },
            Goal::Fit | Goal::FindCode => self.judge_fit(guess),
            Goal::Colors => self.judge_colors(guess, &self.candidates(stop)?)?,
            Goal::Leave(most) => self.judge_split(guess, most, stop)?,
            Goal::Good => self.judge_grade(guess, stop)?,
            Goal::TellApart => self.judge_answers_differ(guess, &self.codes(stop)?),
        })
    }

    /// A guess that reaches the goal. Where there is a choice, it is one that fits the clues.
    pub fn solution(&self, stop: &Stop) -> Result<Code, SolveError> {
        let candidates = self.candidates(stop)?;
        let mut guesses = self.rules.size().codes().take_while(|_| !stop.is_raised());
        let found = match self.goal {
            Goal::Get { secret, answer } => {
                guesses.find(|&guess| self.rules.answer(secret, guess) == answer)
            }
            Goal::Fit | Goal::Colors | Goal::FindCode => candidates.lowest(),
            Goal::Good => Some(candidates.suggest(Strategy::Best, stop)?.guess),
            Goal::Leave(most) => {
                let rated = guesses.filter_map(|guess| {
                    let parts = candidates.part_sizes(guess).ok()?;
                    Some((parts.worst_case() as usize, !parts.can_win(), guess))
                });
                rated.min().filter(|&(worst_case, ..)| worst_case <= most).map(|(.., guess)| guess)
            }
            Goal::TellApart => {
                let codes = self.codes(stop)?;
                let is_sure = |&guess: &Code| tells_apart(self.rules.feedback(), guess, &codes);
                codes.iter().copied().chain(guesses).find(is_sure)
            }
        };
        if stop.is_raised() {
            return Err(SolveError::Stopped);
        }
        found.ok_or(SolveError::GoalOutOfReach)
    }

    /// Hints to be given in order. They stop short of a [solution](Self::solution).
    pub fn hints(&self, stop: &Stop) -> Result<Vec<Hint>, SolveError> {
        match self.goal {
            Goal::Get { .. } | Goal::Leave(_) => Ok(Vec::new()),
            Goal::Fit => self.steps_until(|_| false, stop),
            Goal::Colors => self.steps_until(Notes::has_every_color, stop),
            Goal::Good => {
                let mut hints = self.steps_until(|_| false, stop)?;
                hints.push(self.colors_of_a_best_guess(stop)?);
                Ok(hints)
            }
            Goal::FindCode => self.steps_to_the_code(stop),
            Goal::TellApart => self.steps_to_a_sure_guess(stop),
        }
    }

    /// The codes that fit the clues, in color order.
    pub fn codes(&self, stop: &Stop) -> Result<Vec<Code>, SolveError> {
        Ok(self.candidates(stop)?.list(u32::MAX).unwrap_or_default())
    }

    /// The codes that fit, of which there must be one.
    fn candidates(&self, stop: &Stop) -> Result<Candidates, SolveError> {
        let candidates = Candidates::with_rules(self.rules, &self.clues, stop)?;
        if candidates.count() == 0 { Err(SolveError::NoCodeFits) } else { Ok(candidates) }
    }
}

// The judge of each goal.
impl Exercise {
    fn judge_fit(&self, guess: Code) -> Judgment {
        let is_puzzle = self.goal == Goal::FindCode;
        let row = if is_puzzle { RowName::Clue } else { RowName::Guess };
        let names = self.rules.names();
        match first_contradicted(&self.clues, guess) {
            Some(place) => Judgment::wrong(
                miss_in_words(guess, self.clues[place], place, &Voice::new(names, row)),
                [place],
            ),
            None if is_puzzle => Judgment::right(format!(
                "The code was {}. Any other breaks a clue.",
                names.in_full(guess)
            )),
            None => Judgment::right("It fits every clue.".to_owned()),
        }
    }

    fn judge_colors(&self, guess: Code, candidates: &Candidates) -> Result<Judgment, SolveError> {
        let colors = format!("{}s", self.rules.names().noun());
        let pegs_of = |answer: Feedback| answer.perfect() + answer.other();
        let parts = candidates.part_sizes(guess)?;
        if parts.iter().any(|(answer, _)| pegs_of(answer) == guess.colors().len()) {
            return Ok(Judgment::right(format!("Those are the {colors}.")));
        }
        let would_get = |clue: &Clue| pegs_of(score(guess, clue.guess));
        let broken = self.clues.iter().position(|clue| would_get(clue) != pegs_of(clue.feedback));
        let words = match broken {
            Some(place) => format!(
                "With those {colors}, guess {} would have {} in all, not {}.",
                place + 1,
                counted(would_get(&self.clues[place]), "mark", "marks"),
                pegs_of(self.clues[place].feedback)
            ),
            None => format!("No order of those {colors} fits every clue."),
        };
        Ok(Judgment::wrong(words, broken))
    }

    fn judge_split(&self, guess: Code, most: usize, stop: &Stop) -> Result<Judgment, SolveError> {
        let names = self.rules.names();
        let candidates = self.candidates(stop)?;
        let parts = candidates.part_sizes(guess)?;
        let worst = parts.iter().min_by_key(|&(answer, codes)| (Reverse(codes), answer));
        let (feedback, count) = worst.ok_or(SolveError::NoCodeFits)?;
        let words = if count == 1 {
            "Each code that fits would give it a different answer.".to_owned()
        } else {
            let named = candidates.after(Clue { guess, feedback }, stop)?.list(NAMED_CODES);
            let in_symbols = |code: Code| code.colors().iter().map(|&it| names.symbol(it)).join("");
            let left = match named {
                Some(codes) => listed(codes.into_iter().map(in_symbols), "and"),
                None => format!("{} codes", grouped(count)),
            };
            format!("At worst it gets {}, which leaves {left}.", counts_in_words(feedback, &names))
        };
        Ok(Judgment { is_right: count as usize <= most, ..Judgment::right(words) })
    }

    fn judge_grade(&self, guess: Code, stop: &Stop) -> Result<Judgment, SolveError> {
        // A grade does not depend on the answer, so any code that fits can stand for the secret.
        let stand_in = self.candidates(stop)?.lowest().ok_or(SolveError::NoCodeFits)?;
        let clue = Clue { guess, feedback: self.rules.answer(stand_in, guess) };
        let review = review_guess(self.rules, &self.clues, clue, stop)?;
        let explanation = || review.explanation.iter();
        let cited = explanation().flat_map(|it| it.clues.iter().copied());
        Ok(Judgment {
            is_right: !review.grade.is_fault(),
            words: review.reasons(),
            rows: cited.collect(),
            pegs: explanation().flat_map(|it| it.pegs.iter().copied()).collect(),
            review: Some(review),
        })
    }

    fn judge_answers_differ(&self, guess: Code, codes: &[Code]) -> Judgment {
        let answers = codes.iter().map(|&code| self.rules.answer(code, guess));
        let parts = answers.zip(0..).into_group_map().into_values();
        let largest = parts.min_by_key(|rows: &Vec<usize>| (Reverse(rows.len()), rows[0]));
        if let Some(rows) = largest.filter(|rows| rows.len() > 1) {
            let numbers = listed(rows.iter().map(|row| row + 1), "and");
            let words = format!("Codes {numbers} answer it alike, so the last guess is a gamble.");
            return Judgment::wrong(words, rows);
        }
        let one_will_do = codes.iter().any(|&it| tells_apart(self.rules.feedback(), it, codes));
        let lead = if one_will_do { "" } else { "It takes a probe. " };
        let guess = self.rules.names().in_full(guess);
        Judgment::right(format!(
            "{lead}Each code answers {guess} in its own way, so the next guess wins."
        ))
    }
}

// The hints of each goal.
impl Exercise {
    /// The steps of reasoning before the one that gives the code, or notes that are `enough`.
    fn steps_until(&self, enough: fn(Notes) -> bool, stop: &Stop) -> Result<Vec<Hint>, SolveError> {
        let steps = Reasoning::new(self.rules, &self.clues, stop)?;
        let falls_short = |step: &Step| step.notes.code().is_none() && !enough(step.notes);
        Ok(steps.take_while(falls_short).map(Hint::from).collect())
    }

    fn colors_of_a_best_guess(&self, stop: &Stop) -> Result<Hint, SolveError> {
        let best = self.solution(stop)?;
        let is_probe = first_contradicted(&self.clues, best).is_some();
        let kind = if is_probe { "is a probe" } else { "fits every clue" };
        let colors = best.colors().iter().sorted().dedup();
        let colors = listed(colors.map(|&color| self.rules.names().name(color)), "and");
        Ok(Hint::plain(format!("A best guess {kind}, and uses {colors}.")))
    }

    /// The steps before the last. Where no short argument is left, a slot is given away.
    fn steps_to_the_code(&self, stop: &Stop) -> Result<Vec<Hint>, SolveError> {
        let code = self.candidates(stop)?.lowest().ok_or(SolveError::NoCodeFits)?;
        let reasoning = Reasoning::new(self.rules, &self.clues, stop)?.of_a_puzzle();
        let mut notes = Notes::blank(self.rules.size());
        let mut hints = Vec::new();
        loop {
            for step in reasoning.clone().starting_from(notes) {
                notes = step.notes;
                hints.push(Hint::from(step));
            }
            let slots = code.colors().iter().enumerate();
            let mut slots = slots.map(|(slot, &color)| Deduction::SlotIs { slot, color });
            let Some(gift) = slots.find(|&slot| !notes.show(slot)) else { break };
            notes = notes.with(&[gift]);
            let gift = gift.in_words(&self.rules.names());
            let words = format!("{gift}. Only a long search by cases shows that.");
            hints.push(Hint { notes: Some(notes), ..Hint::plain(words) });
        }
        hints.pop();
        Ok(hints)
    }

    /// Where the codes differ, whether to probe, and how to begin.
    fn steps_to_a_sure_guess(&self, stop: &Stop) -> Result<Vec<Hint>, SolveError> {
        let (codes, solution) = (self.codes(stop)?, self.solution(stop)?);
        let pegs = solution.colors();
        let differs = |&slot: &usize| !codes.iter().map(|it| it.colors()[slot]).all_equal();
        let slots = (0..pegs.len()).filter(differs).map(|slot| slot + 1).collect_vec();
        let difference = match slots[..] {
            [] => "Only one code is left.".to_owned(),
            [only] => format!("The codes differ only in slot {only}."),
            _ if slots.len() == pegs.len() => "The codes differ in every slot.".to_owned(),
            _ => format!("The codes differ only in slots {}.", listed(slots, "and")),
        };
        let kind = if codes.contains(&solution) {
            "One of the codes will do."
        } else {
            "None of the codes will do: it takes a probe, which cannot win at once."
        };
        let start = pegs[..(pegs.len() - 2).max(1)].iter().map(|&it| self.rules.names().name(it));
        let steps = [
            format!("Each code must give a different answer. {difference}"),
            kind.to_owned(),
            format!("One sure guess starts with {}.", start.format(" ")),
        ];
        Ok(steps.map(Hint::plain).into())
    }
}

/// Whether each of the codes gives `guess` another answer.
pub(super) fn tells_apart(kind: FeedbackKind, guess: Code, codes: &[Code]) -> bool {
    if kind == FeedbackKind::PerPeg {
        return codes.iter().map(|&code| kind.answer(code, guess)).all_unique();
    }
    // Making a puzzle asks this of every guess, so counts are noted as bits.
    let mut answers_seen = 0_u128;
    codes.iter().all(|&code| {
        let answer = score(code, guess);
        let bit = 1 << (answer.perfect() * (guess.colors().len() + 1) + answer.other());
        let is_new = answers_seen & bit == 0;
        answers_seen |= bit;
        is_new
    })
}

/// Which pegs of `guess` earn its answer.
fn account_of(secret: Code, guess: Code, names: &PegNames) -> String {
    let pairs = || secret.colors().iter().zip(guess.colors());
    let perfect: Vec<Color> = pairs().filter(|(a, b)| a == b).map(|(&color, _)| color).collect();
    let (mut unmatched, rest): (Vec<Color>, Vec<Color>) = pairs().filter(|(a, b)| a != b).unzip();
    let mut elsewhere = Vec::new();
    for color in rest {
        if let Some(place) = unmatched.iter().position(|&other| other == color) {
            elsewhere.push(unmatched.remove(place));
        }
    }
    let with_pegs = |count: String, colors: &[Color]| match colors {
        [] => count,
        _ => format!("{count} ({})", colors.iter().map(|&color| names.name(color)).join(", ")),
    };
    let [perfect_count, other_count] = each_count(score(secret, guess), names);
    format!(
        "It gets {} and {}.",
        with_pegs(perfect_count, &perfect),
        with_pegs(other_count, &elsewhere)
    )
}
