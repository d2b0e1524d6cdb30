//! The reasons that a guess can be weak for, the limit on guesses aside, and what makes a probe good.

use itertools::Itertools;

use super::{Explainer, Explanation};
use crate::coach::mastermind::words::{counts_in_words, numbered};
use crate::coach::mastermind::{Deduction, Idea};
use crate::rules::mastermind::{Code, Color, PegNames, score};
use crate::rules::words::{counted, grouped};
use crate::solvers::mastermind::{Candidates, SolveError};

// Guesses that go against the clues, or ask what they had settled.
impl Explainer<'_> {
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
    fn citing(&self, idea: Idea, known: Vec<Deduction>) -> Result<Explanation, SolveError> {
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

/// A probe is said to be needed only after trying every code that fits, of at most this many.
const MOST_TRIED: u32 = 150;
/// From this many pegs of one color on, a guess is said to lean on it.
const MANY_PEGS: usize = 3;

// How well a guess tells the codes apart, and whether that took a probe.
impl Explainer<'_> {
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
