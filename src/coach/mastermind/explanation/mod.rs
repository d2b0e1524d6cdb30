//! Why a guess was weak or good, by what was known when it was made.

mod reasons;

use super::deduction::Deduction;
use super::evidence::Evidence;
use super::idea::Idea;
use super::words::{about, chances, in_guesses};
use crate::rules::mastermind::{Code, Color, PegNames};
use crate::rules::words::{grouped, listed};
use crate::solvers::Stop;
use crate::solvers::mastermind::{Comparison, InTime, PartSizes, SolveError, Suggestion};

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

    /// Puts a sentence before its words.
    fn led_by(self, sentence: &str) -> Self {
        Self { words: format!("{sentence} {}", self.words), ..self }
    }

    /// Puts a sentence after its words.
    fn followed_by(self, sentence: &str) -> Self {
        Self { words: format!("{} {sentence}", self.words), ..self }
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
                "With 2 guesses left it had to tell all {codes} codes apart, and it did: the win \
                 was certain."
            ),
            _ => return None,
        };
        Some(Explanation::new(Idea::GuessLimit, words))
    }

    /// What the limit asked for, followed by what the `reason` says was known, if it cites a clue.
    fn lost_chance(
        &self,
        best_in_time: InTime,
        reason: Option<Explanation>,
        is_limits_doing: bool,
    ) -> Explanation {
        if self.is_last_guess()
            && let Some(broken) = self.broken_clue(Idea::GuessLimit)
        {
            return broken.led_by("The last guess has to fit every clue.");
        }
        let mut words = self.cut_in_chance(best_in_time);
        if is_limits_doing && self.is_slight(best_in_time) {
            words += " That is very little, but any lost chance counts as a mistake.";
        }
        if self.best.guesses_left == Some(2) {
            words += &format!(
                " With 2 guesses left each different answer finds one code, and it had {} for {} \
                 codes.",
                self.parts.answers(),
                grouped(self.codes()),
            );
            let known = reason.filter(|reason| reason.idea == Some(Idea::KnownAlready));
            return under_limit(&words, known);
        }
        under_limit(&words, reason)
    }

    fn cut_in_chance(&self, best_in_time: InTime) -> String {
        let in_time = self.comparison.in_time;
        let (played, best) = chances(in_time, best_in_time, self.codes());
        let how_far = match (in_time, best_in_time) {
            (InTime::Exactly(_), InTime::Exactly(_)) => format!(" to {played}, from {best}"),
            (InTime::AtMost(_), _) => format!(" to at most {played}, from {best}"),
            _ => format!(": a search found {played} for it, and {best} for the best guess"),
        };
        format!("It cut the chance of finishing in time{how_far}.")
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

fn under_limit(words: &str, reason: Option<Explanation>) -> Explanation {
    match reason {
        Some(reason) => Explanation { idea: Some(Idea::GuessLimit), ..reason.led_by(words) },
        None => Explanation::new(Idea::GuessLimit, words.to_owned()),
    }
}

// What differs between a guess and the better one.
impl Explainer<'_> {
    /// Names the better guess, what it does that this one does not, and what that is worth.
    pub(super) fn contrast(&self) -> String {
        let best = self.names().in_brief(self.best.guess);
        let codes = self.codes();
        if codes == 1 {
            return format!("Only {best} still fit the clues.");
        }
        if self.is_last_guess() {
            return format!("{best} fits every clue, and had a chance of 1 in {}.", grouped(codes));
        }
        if self.evidence.rules().assumes_the_worst() {
            let [worst, best_worst] =
                [self.parts, &self.best.parts].map(|it| grouped(it.worst_case()));
            return format!("{best} leaves at most {best_worst} of the codes (not {worst}).");
        }
        let differences = self.differences();
        if differences.is_empty() {
            return format!("{best} {}.", self.worth());
        }
        format!("{best} {}. It {}.", listed(differences, "and"), self.worth())
    }

    fn differences(&self) -> Vec<String> {
        let best = &self.best.parts;
        let mut differences = Vec::new();
        if self.gives_up_a_win() {
            differences.push("fits every clue".to_owned());
        } else if self.parts.can_win() && !best.can_win() {
            differences.push("is a probe".to_owned());
        } else if self.ruled_out_slots(self.best.guess).len()
            < self.ruled_out_slots(self.guess).len()
        {
            differences.push("has fewer pegs that were ruled out".to_owned());
        }

        if best.worst_case() == 1 && self.parts.worst_case() > 1 {
            differences.push(match self.codes() {
                2 => "tells the two codes apart".to_owned(),
                codes => format!("tells all {codes} codes apart"),
            });
            return differences;
        }
        if best.answers() > self.parts.answers() {
            let answers = self.parts.answers();
            differences.push(format!("can get {} answers (not {answers})", best.answers()));
        }
        let left = about(self.parts.expected_left());
        let best_left = about(best.expected_left());
        if self.splits_worse() && best_left != left {
            let noun = if best_left == "1" { "code" } else { "codes" };
            differences.push(format!("leaves {best_left} {noun} on average (not {left})"));
        }
        differences
    }

    fn worth(&self) -> String {
        let comparison = self.comparison;
        if let Some(best_in_time) = comparison.more_in_time {
            let (_, best) = chances(comparison.in_time, best_in_time, self.codes());
            return format!("keeps the chance of finishing in time at {best}");
        }
        format!("saves {} on average", in_guesses(comparison.extra_guesses, comparison.is_exact))
    }
}
