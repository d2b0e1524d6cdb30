//! What a guess left untested or tested twice, and what makes a probe good.

use itertools::Itertools;

use super::{Explainer, Explanation};
use crate::coach::mastermind::Idea;
use crate::coach::mastermind::voice::{by_count, capitalized, slots_in_words, spelled};
use crate::rules::mastermind::{Clue, Code, Color, score};
use crate::rules::words::{grouped, listed};
use crate::solvers::mastermind::SolveError;

/// A probe is said to be needed only after trying every code that fits, of at most this many.
const MOST_TRIED: u32 = 150;
/// From this many pegs of one color on, a guess is said to lean on it.
const MANY_PEGS: usize = 3;
/// The most colors that are named as the choices for a slot.
const MOST_CHOICES: usize = 3;

impl Explainer<'_> {
    pub(super) fn good_probe(&self) -> Option<Explanation> {
        if self.parts.can_win() {
            return None;
        }
        self.most_answers_without_a_probe().filter(|&most| most < self.parts.answers())?;
        let how = match self.parts.worst_case() {
            1 => format!("it tells all {} codes apart, as no code that fits could", self.codes()),
            _ => format!("it tells the {} codes apart better than any that fits", self.codes()),
        };
        Some(Explanation::new(Idea::Probe, format!("It could not win, but {how}.")))
    }

    /// The guess gets as many answers as any code that fits, and a probe gets more.
    pub(super) fn missed_probe(&self) -> Option<Explanation> {
        let answers = self.parts.answers();
        if !self.parts.can_win()
            || self.best.parts.answers() <= answers
            || self.most_answers_without_a_probe() != Some(answers)
        {
            return None;
        }
        let pegs = self.guess.colors().len();
        let (mut settled, open): (Vec<_>, Vec<_>) = (0..pegs).partition(|&it| self.is_settled(it));
        if settled.iter().all(|&slot| self.guess.colors()[slot] == self.best.guess.colors()[slot]) {
            settled.clear();
        }
        let words = match settled.len() {
            0 => format!(
                "The {} possible codes were much alike. Breaking a clue on purpose would have told \
                 them apart better.",
                self.codes()
            ),
            count => format!(
                "{} {} settled, so it tested only {}. Trying other {}s in {} would have told more.",
                capitalized(&slots_in_words(&settled)),
                by_count(count, "was", "were"),
                slots_in_words(&open),
                self.voice().color(),
                by_count(count, "the settled slot", "the settled slots"),
            ),
        };
        Some(Explanation { pegs: self.own_pegs(settled), ..Explanation::new(Idea::Probe, words) })
    }

    /// Whether every possible code has the same color in this slot.
    fn is_settled(&self, slot: usize) -> bool {
        Color::ALL.iter().filter(|&&it| self.evidence.facts().allows(slot, it)).count() == 1
    }

    /// Something that the best guess tests and this one does not, if this one tells less.
    pub(super) fn weak_test(&self) -> Option<Explanation> {
        if !self.splits_worse() {
            return None;
        }
        (self.leaning())
            .or_else(|| self.near_repeat())
            .or_else(|| self.reordering())
            .or_else(|| self.colors_left_out())
    }

    fn leaning(&self) -> Option<Explanation> {
        let (pegs, color) = commonest_color(self.guess);
        let known = *self.evidence.facts().pegs_of(color).start();
        if pegs < MANY_PEGS.max(known + 2) || pegs <= commonest_color(self.best.guess).0 {
            return None;
        }
        let voice = self.voice();
        let tested = self.guess.colors().iter().unique().count();
        let words = format!(
            "It has {}, so it tests only {}.",
            voice.pegs(pegs, color),
            spelled(tested, voice.color(), &format!("{}s", voice.color())),
        );
        let pegs = self.own_pegs(self.guess.colors().iter().positions(|&it| it == color));
        Some(Explanation { pegs, ..Explanation::of_few_colors(words) })
    }

    fn near_repeat(&self) -> Option<Explanation> {
        let pegs = self.guess.colors().len();
        let is_near = |code: Code, clue: &Clue| score(code, clue.guess).perfect() + 1 == pegs;
        let is_weak = |clue: &Clue| is_near(self.guess, clue) && !is_near(self.best.guess, clue);
        let (place, clue) = self.evidence.first_clue(is_weak).filter(|_| pegs > 2)?;
        let (kept, changed): (Vec<_>, Vec<_>) =
            (0..pegs).partition(|&slot| self.guess.colors()[slot] == clue.guess.colors()[slot]);
        let words = format!(
            "It changes only {} of guess {}, so it tests the other {} a second time.",
            slots_in_words(&changed),
            place + 1,
            self.voice().any_pegs(kept.len()),
        );
        let there = kept.iter().map(|&slot| (place, slot));
        let pegs = there.chain(self.own_pegs(kept.iter().copied())).collect();
        Some(Explanation { clues: vec![place], pegs, ..Explanation::new(Idea::WeakSplit, words) })
    }

    fn reordering(&self) -> Option<Explanation> {
        let sorted = |code: Code| code.colors().iter().copied().sorted().collect_vec();
        let (place, _) = self.evidence.first_clue(|it| sorted(it.guess) == sorted(self.guess))?;
        let left_out = self.tested_only_by_the_best();
        let words = format!(
            "It only reorders guess {}, so it tests the same {}s again and leaves {} untested.",
            place + 1,
            self.voice().color(),
            self.listed_names(left_out.iter().copied()),
        );
        let explanation = Explanation::of_few_colors(words);
        (!left_out.is_empty()).then(|| Explanation { clues: vec![place], ..explanation })
    }

    fn colors_left_out(&self) -> Option<Explanation> {
        let left_out = self.tested_only_by_the_best();
        let in_doubt =
            |code: Code| code.colors().iter().unique().filter(|&&it| self.is_in_doubt(it)).count();
        if left_out.is_empty() || in_doubt(self.guess) >= in_doubt(self.best.guess) {
            return None;
        }
        let palette = self.evidence.rules().size().palette().iter().copied();
        let is_left_out = |color: &Color| !self.guess.colors().contains(color);
        let untried = palette.filter(|&it| self.evidence.is_untried(it) && self.is_in_doubt(it));
        let untried = untried.collect_vec();
        let words = if untried.iter().all(is_left_out)
            && left_out.iter().any(|it| untried.contains(it))
        {
            format!(
                "No guess had tried {} yet, and this one leaves {} out too.",
                listed(untried.iter().map(|&it| self.voice().name(it)), "or"),
                by_count(untried.len(), "it", "them"),
            )
        } else {
            let pegs = listed(left_out.iter().map(|&it| self.voice().pegs(1, it)), "or");
            format!(
                "It was still open whether the code has {pegs}, and this guess does not test that."
            )
        };
        Some(Explanation::of_few_colors(words))
    }

    /// Whether some of the possible codes have this color, and some do not.
    fn is_in_doubt(&self, color: Color) -> bool {
        let pegs = self.evidence.facts().pegs_of(color);
        *pegs.start() == 0 && *pegs.end() > 0
    }

    /// The colors in doubt that the best guess has, and this one lacks.
    pub(super) fn tested_only_by_the_best(&self) -> Vec<Color> {
        let colors = self.best.guess.colors().iter().copied().sorted().dedup();
        colors.filter(|it| self.is_in_doubt(*it) && !self.guess.colors().contains(it)).collect()
    }

    /// What the guess's commonest answer would leave open, if the best guess splits the codes better.
    pub(super) fn open_question(&self) -> Result<Option<Explanation>, SolveError> {
        let worst = self.parts.worst_case();
        let is_coarser = self.parts.answers() < self.best.parts.answers()
            || worst > self.best.parts.worst_case();
        let commonest = self.parts.iter().filter(|&(_, codes)| codes == worst).last();
        let Some((feedback, _)) = commonest.filter(|_| self.splits_worse() && is_coarser) else {
            return Ok(None);
        };
        let clue = Clue { guess: self.guess, feedback };
        let facts = self.evidence.candidates().after(clue, self.stop)?.facts();
        let choices_for =
            |slot| Color::ALL.into_iter().filter(|&it| facts.allows(slot, it)).collect_vec();
        let slots = (0..self.guess.colors().len()).map(|slot| (slot, choices_for(slot)));
        let open = slots.filter(|(_, choices)| (2..=MOST_CHOICES).contains(&choices.len()));
        let fault = match open.min_by_key(|(_, choices)| choices.len()) {
            Some((slot, choices)) => format!(
                "It may not show whether slot {} is {}",
                slot + 1,
                listed(choices.into_iter().map(|it| self.voice().filling(it)), "or"),
            ),
            None => "It may leave too much open".to_owned(),
        };
        let (worst, codes) = (grouped(worst), grouped(self.codes()));
        let words =
            format!("{fault}: {worst} of the {codes} possible codes give it the same answer.");
        Ok(Some(Explanation::new(Idea::WeakSplit, words)))
    }

    /// The most different answers that a code which fits can get, unless there are too many to try.
    pub(super) fn most_answers_without_a_probe(&self) -> Option<usize> {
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
