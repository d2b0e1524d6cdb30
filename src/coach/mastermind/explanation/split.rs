//! How well a guess tells the codes apart, and whether that took a probe.

use itertools::Itertools;

use super::{Choice, Explanation};
use crate::coach::mastermind::words::{counts_in_words, numbered};
use crate::coach::mastermind::{Deduction, Idea};
use crate::rules::mastermind::{Code, Color};
use crate::rules::words::grouped;
use crate::solvers::mastermind::SolveError;

/// A probe is said to be needed only after trying every code that fits, of at most this many.
const MOST_TRIED: u32 = 150;
/// From this many pegs of one color on, a guess is said to lean on it.
const MANY_PEGS: usize = 3;

impl Choice<'_> {
    pub(super) fn good_probe(&self) -> Option<Explanation> {
        if self.parts.can_win() {
            return None;
        }
        let answers = self.parts.answers();
        let most = self.most_answers_without_a_probe().filter(|&most| most < answers)?;
        let codes = self.codes();
        let words = if self.parts.worst_case() == 1 {
            format!("A fine probe: it tells all {codes} codes apart, as no code that fits could.")
        } else {
            format!(
                "A fine probe: the {codes} codes answer it in {answers} ways, and a code that fits \
                 in {most} at most."
            )
        };
        Some(Explanation::new(Idea::Probe, words))
    }

    /// The guess gets as many answers as any code that fits, and a probe gets more.
    pub(super) fn missed_probe(&self) -> Result<Option<Explanation>, SolveError> {
        let answers = self.parts.answers();
        if !self.parts.can_win()
            || self.best.parts.answers() <= answers
            || self.most_answers_without_a_probe() != Some(answers)
        {
            return Ok(None);
        }
        let need = format!(
            "A probe was needed: no code that fits gets more than {answers} different answers from \
             the {} codes.",
            self.codes()
        );
        Ok(Some(match self.settled_slots()? {
            Some(settled) => settled.followed_by(&need),
            None => Explanation::new(Idea::Probe, need),
        }))
    }

    /// The slots in which every possible code has the same color, if there are any.
    fn settled_slots(&self) -> Result<Option<Explanation>, SolveError> {
        let facts = self.evidence.facts();
        let in_slot = |slot: usize| Deduction::SlotIs { slot, color: self.guess.colors()[slot] };
        let all_slots = 0..self.guess.colors().len();
        let slots = all_slots.filter(|&slot| in_slot(slot).follows_from(facts)).collect_vec();
        if slots.is_empty() {
            return Ok(None);
        }
        let known = slots.iter().map(|&slot| in_slot(slot)).collect();
        let mut explanation = self.citing(Idea::Probe, known)?;
        explanation.words = format!(
            "{} had settled {}.",
            numbered(&explanation.clues, "Guess", "Guesses"),
            numbered(&slots, "slot", "slots"),
        );
        Ok(Some(explanation))
    }

    /// The probe splits well, but the win that it gave up is at least half of what it cost.
    pub(super) fn wasted_probe(&self) -> Option<Explanation> {
        let chance_to_win = 1.0 / f64::from(self.codes());
        if !self.gives_up_a_win() || 2.0 * chance_to_win < self.comparison.extra_guesses {
            return None;
        }
        Some(self.broken_clue(Idea::Probe)?.followed_by(&format!(
            "So it was a probe that could not win, and with {} codes left none was needed.",
            self.codes()
        )))
    }

    /// The one reason left against the evil codemaker, where no guess wins by chance.
    pub(super) fn large_worst_case(&self) -> Explanation {
        let words = format!(
            "{} of the {} codes would answer it alike, so the codemaker could keep them all.",
            grouped(self.parts.worst_case()),
            grouped(self.codes())
        );
        Explanation::new(Idea::WeakSplit, words)
    }

    pub(super) fn weak_split(&self) -> Option<Explanation> {
        let answers = self.parts.answers();
        let worst = self.parts.worst_case();
        let has_fewer_answers = answers < self.best.parts.answers();
        if !self.splits_worse() || !(has_fewer_answers || worst > self.best.parts.worst_case()) {
            return None;
        }
        let (commonest, _) = self.parts.iter().filter(|&(_, codes)| codes == worst).last()?;
        let answer = if self.evidence.rules().is_per_peg() {
            "alike".to_owned()
        } else {
            counts_in_words(commonest, &self.names())
        };
        let crowd = format!(
            "{} of the {} codes would answer {answer}",
            grouped(worst),
            grouped(self.codes())
        );
        let words = if has_fewer_answers {
            format!("Only {answers} different answers were possible, and {crowd}.")
        } else {
            format!("It splits the codes unevenly: {crowd}.")
        };
        let explanation = Explanation::new(Idea::WeakSplit, words);

        let (pegs, color) = commonest_color(self.guess);
        let (pegs_in_best, _) = commonest_color(self.best.guess);
        if pegs < MANY_PEGS || pegs <= pegs_in_best {
            return Some(self.with_untried_colors(explanation));
        }
        let slots = self.guess.colors().iter().positions(|&it| it == color);
        let explanation = Explanation { pegs: self.own_pegs(slots), ..explanation };
        Some(explanation.led_by(&format!("It spends {pegs} pegs on {}.", self.names().name(color))))
    }

    /// Names the colors that no guess had tried, if this one tries none of them and the best does.
    fn with_untried_colors(&self, explanation: Explanation) -> Explanation {
        let size = self.evidence.rules().size();
        let facts = self.evidence.facts();
        let is_untried =
            |color: &Color| self.evidence.is_untried(*color) && *facts.pegs_of(*color).end() > 0;
        let tries_one = |code: Code| code.colors().iter().any(is_untried);
        if tries_one(self.guess) || !tries_one(self.best.guess) {
            return explanation;
        }
        let untried = size.palette().iter().copied().filter(is_untried);
        explanation.led_by(&format!("It leaves {} untried.", self.listed_names(untried)))
    }

    /// The most different answers that a code which fits can get, unless there are too many to try.
    fn most_answers_without_a_probe(&self) -> Option<usize> {
        let codes = self.evidence.candidates().list(MOST_TRIED)?;
        let feedback = self.evidence.rules().feedback();
        let answers = |&guess: &Code| {
            let mut seen = Vec::new();
            for answer in codes.iter().map(|&secret| feedback.answer(secret, guess)) {
                if !seen.contains(&answer) {
                    seen.push(answer);
                }
            }
            seen.len()
        };
        codes.iter().map(answers).max()
    }
}

/// How many pegs of `code` have its commonest color, and that color.
fn commonest_color(code: Code) -> (usize, Color) {
    let counts = code.colors().iter().copied().sorted().dedup_with_count();
    counts.max().expect("a code has pegs")
}
