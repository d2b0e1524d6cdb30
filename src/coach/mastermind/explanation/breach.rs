//! Guesses that go against the clues, or ask what those had settled.

use itertools::Itertools;

use super::{Explainer, Explanation};
use crate::coach::mastermind::deduction::clause;
use crate::coach::mastermind::voice::{capitalized, number, spelled};
use crate::coach::mastermind::{Deduction, Idea, Reasoning, Step};
use crate::rules::mastermind::{Clue, Code, Color, score};

/// A color is said to have been ruled out only if this many clues show that.
const MOST_CITED: usize = 2;

impl Explainer<'_> {
    pub(super) fn repeat(&self) -> Option<Explanation> {
        let (place, _) = self.evidence.first_clue(|clue| clue.guess == self.guess)?;
        let words = format!("It repeats guess {}, so its answer was known already.", place + 1);
        Some(Explanation { clues: vec![place], ..Explanation::new(Idea::KnownAlready, words) })
    }

    /// The best guess may use such a color too, as a blank. Only more pegs than it spends are waste.
    pub(super) fn ruled_out_colors(&self) -> Option<Explanation> {
        let slots = self.ruled_out_slots(self.guess);
        let is_waste = slots.len() > self.ruled_out_slots(self.best.guess).len();
        if !is_waste || !self.splits_worse() || !self.evidence.has_news() {
            return None;
        }
        let colors = slots.iter().map(|&slot| self.guess.colors()[slot]).unique().collect_vec();
        let reasoning = Reasoning::from_evidence(self.evidence);
        let mut choices = [&colors[..]].into_iter().chain(colors.chunks(1));
        choices.find_map(|colors| self.ruled_out(colors, &reasoning))
    }

    /// That these colors were out, if a player could have seen it from a clue or two.
    fn ruled_out(&self, colors: &[Color], reasoning: &Reasoning) -> Option<Explanation> {
        let known = colors.iter().map(|&color| Deduction::Absent { color }).collect_vec();
        let steps = reasoning.way_to(&known)?;
        let cited = steps.iter().flat_map(|step: &Step| step.clues.iter().copied());
        let clues = cited.sorted().dedup().collect_vec();
        if clues.len() > MOST_CITED || steps.len() > MOST_CITED {
            return None;
        }
        let slots_in = |code: Code| known.iter().flat_map(move |it| it.slots_in(code)).sorted();
        let rows = self.evidence.clues().iter().filter(|(place, _)| clues.contains(place));
        let pegs = rows.flat_map(|&(place, clue)| slots_in(clue.guess).map(move |it| (place, it)));
        let pegs = pegs.chain(self.own_pegs(slots_in(self.guess))).collect();
        let words = format!(
            "{} had ruled {} out, so {} here tested nothing.",
            capitalized(&self.voice().rows(&clues)),
            self.listed_names(colors.iter().copied()),
            self.voice().any_pegs(slots_in(self.guess).count()),
        );
        Some(Explanation { idea: Some(Idea::KnownAlready), words, known, steps, clues, pegs })
    }

    /// The slots of `code` whose color is in no possible code.
    pub(super) fn ruled_out_slots(&self, code: Code) -> Vec<usize> {
        let facts = self.evidence.facts();
        code.colors().iter().positions(|&color| *facts.pegs_of(color).end() == 0).collect()
    }

    /// A guess whose answer was certain, such as any but the only code that fits.
    pub(super) fn certain_answer(&self) -> Option<Explanation> {
        if self.parts.answers() > 1 {
            return None;
        }
        self.breach(Idea::Contradiction)
    }

    /// A guess that breaks a clue and gains nothing by it. That is an oversight, and no probe.
    pub(super) fn contradiction(&self) -> Option<Explanation> {
        let answers = self.parts.answers();
        let is_no_probe = || self.most_answers_without_a_probe().is_some_and(|it| it >= answers);
        if self.parts.can_win()
            || self.is_against_evil()
            || !(self.best.parts.can_win() || is_no_probe())
        {
            return None;
        }
        self.breach(Idea::Contradiction)
    }

    /// How the guess goes against the clue that shows it most plainly.
    pub(super) fn breach(&self, idea: Idea) -> Option<Explanation> {
        let broken = self.evidence.clues().iter().filter(|(_, clue)| !clue.allows(self.guess));
        let &(place, clue) = broken.min_by_key(|(_, clue)| subtlety(self.guess, clue))?;
        let voice = self.voice();
        let row = capitalized(&voice.row(place));
        let (had, kept) = (clue.feedback, score(self.guess, clue.guess));
        let (had_right, kept_right) = (had.perfect() + had.other(), kept.perfect() + kept.other());

        let mut known = Vec::new();
        let (clash, there, here) = if let Some(broken) = Deduction::broken_by(self.guess, clue) {
            known.push(broken);
            let clash = format!("{} This guess ignores that", broken.shown_by(place, &voice));
            (clash, broken.slots_in(clue.guess), broken.slots_in(self.guess))
        } else if had_right != kept_right {
            let here = shared_slots(self.guess, clue.guess);
            let clash = if had_right == 0 {
                let colors = here.iter().map(|&slot| self.guess.colors()[slot]).unique();
                let names = self.listed_names(colors);
                format!("{row} got no mark, which ruled {names} out. This guess ignores that")
            } else {
                format!(
                    "{row} got {}, so the code shares exactly {} with it. This guess shares {}",
                    spelled(had_right, "mark", "marks"),
                    voice.any_pegs(had_right),
                    against(kept_right, had_right),
                )
            };
            (clash, shared_slots(clue.guess, self.guess), here)
        } else {
            let pairs = self.guess.colors().iter().zip(clue.guess.colors());
            let unmoved = pairs.positions(|(here, there)| here == there).collect_vec();
            let count = voice.in_place(had.perfect());
            let clash = if had.perfect() == 0 {
                let cross =
                    |&slot: &usize| Deduction::SlotIsNot { slot, color: clue.guess.colors()[slot] };
                known.extend(unmoved.iter().map(cross));
                format!("{row} had {count}, so {}. This guess ignores that", clause(&known, &voice))
            } else {
                format!(
                    "{row} had {count}, so the code matches it in exactly {}. This guess matches \
                     in {}",
                    spelled(had.perfect(), "slot", "slots"),
                    against(kept.perfect(), had.perfect()),
                )
            };
            (clash, unmoved.clone(), unmoved)
        };
        let pegs = there.into_iter().map(|slot| (place, slot)).chain(self.own_pegs(here)).collect();
        let explanation = Explanation::new(idea, format!("{clash}, so it could not win."));
        Some(Explanation { known, clues: vec![place], pegs, ..explanation })
    }
}

/// How hard it is to see that `guess` breaks `clue`. An answer of nothing is plainest, and colors
/// are easier to count than places.
fn subtlety(guess: Code, clue: &Clue) -> u8 {
    let (had, kept) = (clue.feedback, score(guess, clue.guess));
    let differs_in_colors = had.perfect() + had.other() != kept.perfect() + kept.other();
    match (differs_in_colors, had.perfect(), had.other()) {
        (true, 0, 0) => 0,
        (false, 0, _) => 1,
        (true, ..) => 2,
        (false, ..) => 3,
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

/// A count that should have been `wanted`: `none`, `only one`, `three`.
fn against(count: usize, wanted: usize) -> String {
    match count {
        0 => "none".to_owned(),
        _ if count < wanted => format!("only {}", number(count)),
        _ => number(count),
    }
}
