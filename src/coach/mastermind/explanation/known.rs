//! Guesses that go against the clues, or ask what they had settled.

use itertools::Itertools;

use super::{Choice, Explanation};
use crate::coach::mastermind::words::numbered;
use crate::coach::mastermind::{Deduction, Idea};
use crate::rules::mastermind::{Code, PegNames, score};
use crate::rules::words::counted;
use crate::solvers::mastermind::{Candidates, SolveError};

impl Choice<'_> {
    pub(super) fn repeat(&self) -> Option<Explanation> {
        let (place, _) = self.evidence.first_clue(|clue| clue.guess == self.guess)?;
        let words = format!("It repeats guess {}, so its answer was known already.", place + 1);
        Some(Explanation { clues: vec![place], ..Explanation::new(Idea::KnownAlready, words) })
    }

    pub(super) fn missed_only_code(&self) -> Option<Explanation> {
        let broken = self.broken_clue(Idea::Contradiction).filter(|_| self.codes() == 1)?;
        Some(broken.led_by("Only one code still fit the clues, and this was not it."))
    }

    /// The best guess may use such a color too, as a blank. Only more pegs than it spends are waste.
    pub(super) fn ruled_out_colors(&self) -> Result<Option<Explanation>, SolveError> {
        let slots = self.ruled_out_slots(self.guess);
        if slots.len() <= self.ruled_out_slots(self.best.guess).len() || !self.splits_worse() {
            return Ok(None);
        }
        let colors = slots.iter().map(|&slot| self.guess.colors()[slot]).unique().collect_vec();
        let known = colors.iter().map(|&color| Deduction::Absent { color }).collect();
        let mut explanation = self.citing(Idea::KnownAlready, known)?;
        explanation.words = format!(
            "{} had ruled {} out, so {} here tested nothing.",
            numbered(&explanation.clues, "Guess", "Guesses"),
            self.listed_names(colors),
            counted(slots.len(), "peg", "pegs"),
        );
        Ok(Some(explanation))
    }

    /// The slots of `code` whose color is in no possible code.
    pub(super) fn ruled_out_slots(&self, code: Code) -> Vec<usize> {
        let facts = self.evidence.facts();
        code.colors().iter().positions(|&color| *facts.pegs_of(color).end() == 0).collect()
    }

    pub(super) fn certain_answer(&self) -> Result<Option<Explanation>, SolveError> {
        if !self.parts.tells_nothing() {
            return Ok(None);
        }
        let rules = self.evidence.rules();
        let gives_that_answer = |secret: Code| self.parts.get(rules.answer(secret, self.guess)) > 0;
        let is_certain = |candidates: &Candidates| {
            candidates.part_sizes(self.guess).is_ok_and(|parts| parts.tells_nothing())
        };
        let enough = self.evidence.enough_for_claim(gives_that_answer, is_certain, self.stop)?;
        let clues = enough.into_iter().map(|(place, _)| place).collect_vec();
        let words = format!(
            "{} had made its answer certain, so it told nothing.",
            numbered(&clues, "Guess", "Guesses")
        );
        Ok(Some(Explanation { clues, ..Explanation::new(Idea::KnownAlready, words) }))
    }

    pub(super) fn contradiction(&self) -> Option<Explanation> {
        if !self.gives_up_a_win() || !self.splits_worse() {
            return None;
        }
        let broken = self.broken_clue(Idea::Contradiction)?;
        Some(broken.followed_by("So it could not win, and it told less than a code that fits."))
    }

    /// How the guess goes against the first clue that it breaks: in its colors, or else in their
    /// places.
    pub(super) fn broken_clue(&self, idea: Idea) -> Option<Explanation> {
        let (place, clue) = self.evidence.first_clue(|clue| !clue.allows(self.guess))?;
        let number = place + 1;
        let perfect = clue.feedback.perfect();
        let right_colors = perfect + clue.feedback.other();
        let kept_slots = shared_slots(self.guess, clue.guess);

        let mut explanation = Explanation::new(idea, String::new());
        explanation.clues.push(place);
        if let Some(broken) = Deduction::broken_by(self.guess, clue) {
            explanation.words = broken.shown_by(&format!("guess {number}"), &self.names());
            explanation.known.push(broken);
            explanation.pegs.extend(broken.slots_in(clue.guess).into_iter().map(|it| (place, it)));
            explanation.pegs.extend(self.own_pegs(broken.slots_in(self.guess)));
        } else if kept_slots.len() != right_colors {
            let right = format!("right {}", self.names().noun());
            explanation.words = format!(
                "Guess {number} had {}, but this one keeps {} of its pegs.",
                some_or_no(right_colors, &right, &format!("{right}s")),
                against(kept_slots.len(), right_colors),
            );
            let slots_there = shared_slots(clue.guess, self.guess);
            explanation.pegs.extend(slots_there.into_iter().map(|slot| (place, slot)));
            explanation.pegs.extend(self.own_pegs(kept_slots));
        } else {
            let (one, many) = match self.names() {
                PegNames::Digits => ("bull", "bulls"),
                _ => ("perfect match", "perfect matches"),
            };
            explanation.words = format!(
                "Guess {number} had {}, but this one keeps {} of its pegs in place.",
                some_or_no(perfect, one, many),
                against(score(self.guess, clue.guess).perfect(), perfect),
            );
            let pairs = self.guess.colors().iter().zip(clue.guess.colors());
            let unmoved = pairs.positions(|(here, there)| here == there).collect_vec();
            explanation.pegs.extend(unmoved.iter().map(|&slot| (place, slot)));
            explanation.pegs.extend(self.own_pegs(unmoved));
        }
        Some(explanation)
    }

    /// An explanation, still without words, that rests on these deductions. It has the clues that
    /// they follow from, and the pegs that they speak of there and in the guess.
    pub(super) fn citing(
        &self,
        idea: Idea,
        known: Vec<Deduction>,
    ) -> Result<Explanation, SolveError> {
        let enough = self.evidence.enough_for(&known, self.stop)?;
        let slots_in = |code: Code| known.iter().flat_map(move |it| it.slots_in(code)).sorted();
        let mut explanation = Explanation::new(idea, String::new());
        for (place, clue) in enough {
            explanation.clues.push(place);
            explanation.pegs.extend(slots_in(clue.guess).map(|slot| (place, slot)));
        }
        explanation.pegs.extend(self.own_pegs(slots_in(self.guess)));
        Ok(Explanation { known, ..explanation })
    }
}

/// The slots of `code` whose pegs `other` has too, anywhere. No peg of either counts twice.
fn shared_slots(code: Code, other: Code) -> Vec<usize> {
    let mut unused = other.colors().to_vec();
    let mut slots = Vec::new();
    for (slot, color) in code.colors().iter().enumerate() {
        if let Some(index) = unused.iter().position(|it| it == color) {
            unused.swap_remove(index);
            slots.push(slot);
        }
    }
    slots
}

/// `no right color`, `2 right colors`.
fn some_or_no(count: usize, one: &str, many: &str) -> String {
    if count == 0 { format!("no {one}") } else { counted(count, one, many) }
}

/// A count that should have been `wanted`: `none`, `only 1`, `3`.
fn against(count: usize, wanted: usize) -> String {
    match count {
        0 => "none".to_owned(),
        _ if count < wanted => format!("only {count}"),
        _ => count.to_string(),
    }
}
