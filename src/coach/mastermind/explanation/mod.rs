//! Why a guess was weak or good, by what was known when it was made.

mod contrast;
mod known;
mod limit;
mod split;

use super::deduction::Deduction;
use super::evidence::Evidence;
use super::idea::Idea;
use crate::rules::mastermind::{Code, Color, PegNames};
use crate::rules::words::listed;
use crate::solvers::Stop;
use crate::solvers::mastermind::{Comparison, PartSizes, SolveError, Suggestion};
pub(super) use limit::chances;

/// Why a guess was weak, or what was good about it. The answer that it got plays no part.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// `None` if a weak guess has no reason that can be named.
    pub idea: Option<Idea>,
    /// A few sentences, which give neither the better guess nor the secret away.
    pub words: String,
    /// The deductions that the words rest on. They follow from `clues` alone.
    pub known: Vec<Deduction>,
    /// The places of the earlier clues that the words cite, in order and from 0.
    pub clues: Vec<usize>,
    /// The pegs that the words speak of, each as the place of its guess and its slot, from 0.
    pub pegs: Vec<(usize, usize)>,
}

impl Explanation {
    fn new(idea: Idea, words: String) -> Self {
        Self { idea: Some(idea), words, known: Vec::new(), clues: Vec::new(), pegs: Vec::new() }
    }

    /// The same with another sentence before its words.
    fn led_by(self, sentence: &str) -> Self {
        Self { words: format!("{sentence} {}", self.words), ..self }
    }

    /// The same with another sentence after its words.
    fn followed_by(self, sentence: &str) -> Self {
        Self { words: format!("{} {sentence}", self.words), ..self }
    }
}

/// A guess beside the best one, with all that was known at its turn.
pub(super) struct Choice<'a> {
    pub(super) evidence: &'a Evidence,
    pub(super) guess: Code,
    pub(super) parts: &'a PartSizes,
    pub(super) best: &'a Suggestion,
    pub(super) comparison: &'a Comparison,
    pub(super) stop: &'a Stop,
}

impl Choice<'_> {
    /// Why the guess was weak. `is_limits_doing` says that it would be no mistake without the limit.
    pub(super) fn fault(&self, is_limits_doing: bool) -> Result<Explanation, SolveError> {
        let reason = self.reason()?;
        Ok(match (self.comparison.more_in_time, reason) {
            (Some(best_in_time), Some(reason)) if !is_limits_doing && !self.is_last_guess() => {
                reason.followed_by(&self.cut_in_chance(best_in_time))
            }
            (Some(best_in_time), reason) => self.lost_chance(best_in_time, reason, is_limits_doing),
            (None, Some(reason)) => reason,
            (None, None) => Explanation {
                idea: None,
                words: "There is no simple reason: only the engine's figures show it to be weaker."
                    .to_owned(),
                known: Vec::new(),
                clues: Vec::new(),
                pegs: Vec::new(),
            },
        })
    }

    /// The idea that a good guess carries, if it has one.
    pub(super) fn merit(&self) -> Option<Explanation> {
        self.good_probe().or_else(|| self.good_use_of_limit())
    }

    /// The first reason that holds, from the plainest on. The limit on guesses is left aside.
    fn reason(&self) -> Result<Option<Explanation>, SolveError> {
        if let Some(reason) = self.repeat().or_else(|| self.missed_only_code()) {
            return Ok(Some(reason));
        }
        if let Some(reason) = self.ruled_out_colors()? {
            return Ok(Some(reason));
        }
        if let Some(reason) = self.certain_answer()? {
            return Ok(Some(reason));
        }
        if self.evidence.rules().assumes_the_worst() {
            return Ok(Some(self.large_worst_case()));
        }
        if let Some(reason) = self.missed_probe()? {
            return Ok(Some(reason));
        }
        Ok(self.contradiction().or_else(|| self.wasted_probe()).or_else(|| self.weak_split()))
    }

    fn names(&self) -> PegNames {
        self.evidence.rules().names()
    }

    /// `red, blue and green`.
    fn listed_names(&self, colors: impl IntoIterator<Item = Color>) -> String {
        listed(colors.into_iter().map(|color| self.names().name(color)), "and")
    }

    /// The number of codes that were possible.
    fn codes(&self) -> u32 {
        self.parts.total()
    }

    /// Whether the best guess leaves fewer codes on average.
    fn splits_worse(&self) -> bool {
        self.parts.expected_left() > self.best.parts.expected_left()
    }

    /// Whether the best guess could be the secret, and this one could not.
    fn gives_up_a_win(&self) -> bool {
        self.best.parts.can_win() && !self.parts.can_win()
    }

    /// These slots of the guess, as pegs to mark.
    fn own_pegs(&self, slots: impl IntoIterator<Item = usize>) -> Vec<(usize, usize)> {
        slots.into_iter().map(|slot| (self.evidence.turn(), slot)).collect()
    }
}
