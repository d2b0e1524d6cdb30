//! Why a guess was weak or good, by what was known when it was made.

mod breach;
mod contrast;
mod untested;

use super::deduction::Deduction;
use super::evidence::Evidence;
use super::idea::Idea;
use super::reasoning::Step;
use super::voice::{RowName, Voice, number};
use crate::rules::mastermind::{Code, Color};
use crate::rules::words::{grouped, listed};
use crate::solvers::Stop;
use crate::solvers::mastermind::{Comparison, InTime, PartSizes, SolveError, Suggestion};

/// Up to this many codes, a guess that could not win has missed a real chance.
const FEW_CODES: u32 = 24;

/// Why a guess was weak, or what was good about it. The answer that it got plays no part.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// `None` if a weak guess has no reason that can be named.
    pub idea: Option<Idea>,
    /// One point in a sentence or two, which give neither the better guess nor the secret away.
    pub words: String,
    /// The deductions that the words rest on. They follow from `clues` alone.
    pub known: Vec<Deduction>,
    /// How those follow, where that takes an argument.
    pub steps: Vec<Step>,
    /// The places of the earlier clues that the words cite, in order and from 0.
    pub clues: Vec<usize>,
    /// The pegs that the words speak of, each as the place of its guess and its slot, from 0.
    pub pegs: Vec<(usize, usize)>,
    pub(super) lapse: Option<Lapse>,
}

/// What exactly a weak guess did, where that gives plainer advice than the rule of its idea.
/// The easiest to see come first: an answer of nothing is plainest, and colors are easier to count
/// than places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lapse {
    TestedFewColors,
    /// It has a color of a guess that got no mark.
    KeptAbsentColor,
    /// It leaves a peg where a guess with none in place had it.
    KeptWrongSlot,
    /// It reuses more or fewer pegs of a guess than that got marks.
    MiscountedMarks,
    /// It matches a guess in more or fewer slots than that had pegs in place.
    MiscountedPlaces,
}

impl Explanation {
    fn new(idea: Idea, words: String) -> Self {
        let (known, steps, clues, pegs) = Default::default();
        Self { idea: Some(idea), words, known, steps, clues, pegs, lapse: None }
    }

    fn of_few_colors(words: String) -> Self {
        Self { lapse: Some(Lapse::TestedFewColors), ..Self::new(Idea::WeakSplit, words) }
    }
}

/// A guess beside the best one, with all that was known at its turn.
pub(super) struct Explainer<'a> {
    pub(super) evidence: &'a Evidence,
    pub(super) guess: Code,
    pub(super) parts: &'a PartSizes,
    pub(super) best: &'a Suggestion,
    pub(super) comparison: &'a Comparison,
    pub(super) stop: &'a Stop,
}

impl Explainer<'_> {
    /// Why the guess was weak. `is_limits_doing` says that it would be no mistake without the limit.
    pub(super) fn fault(&self, is_limits_doing: bool) -> Result<Explanation, SolveError> {
        if self.is_last_guess()
            && self.comparison.more_in_time.is_some()
            && let Some(breach) = self.breach(Idea::GuessLimit)
        {
            return Ok(breach);
        }
        Ok(match (self.comparison.more_in_time, self.reason()?) {
            (Some(best_in_time), reason) if is_limits_doing || reason.is_none() => {
                self.lost_chance(best_in_time, reason)
            }
            (_, Some(reason)) => reason,
            (_, None) => {
                let words =
                    "It has no plain flaw, but another guess tends to find the code sooner.";
                Explanation { idea: None, ..Explanation::new(Idea::WeakSplit, words.to_owned()) }
            }
        })
    }

    /// The idea that a good guess carries, if it has one.
    pub(super) fn merit(&self) -> Option<Explanation> {
        self.good_probe().or_else(|| self.good_use_of_limit())
    }

    /// The first reason that holds, from the plainest on. The limit on guesses is left aside.
    fn reason(&self) -> Result<Option<Explanation>, SolveError> {
        let plain = (self.repeat())
            .or_else(|| self.ruled_out_colors())
            .or_else(|| self.certain_answer())
            .or_else(|| self.contradiction().filter(|_| self.codes() <= FEW_CODES))
            .or_else(|| self.missed_probe())
            .or_else(|| self.weak_test())
            .or_else(|| self.contradiction());
        if plain.is_some() { Ok(plain) } else { self.open_question() }
    }

    fn voice(&self) -> Voice {
        Voice::new(self.evidence.rules().names(), RowName::Guess)
    }

    /// `red, blue and green`.
    fn listed_names(&self, colors: impl IntoIterator<Item = Color>) -> String {
        listed(colors.into_iter().map(|color| self.voice().name(color)), "and")
    }

    /// The number of codes that were possible.
    fn codes(&self) -> u32 {
        self.parts.total()
    }

    fn is_against_evil(&self) -> bool {
        self.evidence.rules().assumes_the_worst()
    }

    /// Whether the best guess leaves fewer codes: on average, or against the evil codemaker at worst.
    fn splits_worse(&self) -> bool {
        if self.is_against_evil() {
            return self.parts.worst_case() > self.best.parts.worst_case();
        }
        self.parts.expected_left() > self.best.parts.expected_left()
    }

    /// These slots of the guess, as pegs to mark.
    fn own_pegs(&self, slots: impl IntoIterator<Item = usize>) -> Vec<(usize, usize)> {
        slots.into_iter().map(|slot| (self.evidence.turn(), slot)).collect()
    }
}

/// A lost chance is slight if it is below this share of the codes, and of the best guess's chance.
const SLIGHT_OF_CODES: f64 = 0.02;
const SLIGHT_OF_CHANCE: f64 = 0.25;

// Guesses that are judged by the chance of finishing in time.
impl Explainer<'_> {
    fn is_last_guess(&self) -> bool {
        self.best.guesses_left == Some(1)
    }

    fn good_use_of_limit(&self) -> Option<Explanation> {
        let codes = self.codes();
        let words = match self.best.guesses_left? {
            1 if codes > 1 => "The last guess has to fit every clue, and this one did.".to_owned(),
            2 if codes > 2 && self.parts.worst_case() == 1 => format!(
                "With two guesses left it had to tell all {codes} codes apart, and it did: the win \
                 was certain."
            ),
            _ => return None,
        };
        Some(Explanation::new(Idea::GuessLimit, words))
    }

    /// What the limit asked of a guess that would otherwise have done.
    fn lost_chance(&self, best_in_time: InTime, reason: Option<Explanation>) -> Explanation {
        let left = number(self.best.guesses_left.unwrap_or_default() as usize);
        let words = match reason {
            _ if self.is_slight(best_in_time) => "It gave up very little of the chance to finish \
                in time, but any lost chance counts as a mistake."
                .to_owned(),
            _ if self.best.guesses_left == Some(2) => format!(
                "With two guesses left, its answer had to single out the code. But {} of the {} \
                 possible codes answer it alike.",
                grouped(self.parts.worst_case()),
                grouped(self.codes()),
            ),
            Some(reason) => {
                let words = format!("{} With {left} guesses left, that was a risk.", reason.words);
                return Explanation { idea: Some(Idea::GuessLimit), words, ..reason };
            }
            None => format!("With {left} guesses left, it was likelier than another to run out."),
        };
        Explanation::new(Idea::GuessLimit, words)
    }

    fn is_slight(&self, best_in_time: InTime) -> bool {
        let in_time = self.comparison.in_time;
        let lost = f64::from(best_in_time.codes().saturating_sub(in_time.codes()));
        // An upper bound on the chance does not show that little of it was lost.
        !matches!(in_time, InTime::AtMost(_))
            && lost < SLIGHT_OF_CODES * f64::from(self.codes())
            && lost < SLIGHT_OF_CHANCE * f64::from(best_in_time.codes())
    }
}
