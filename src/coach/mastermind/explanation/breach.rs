//! Guesses that go against the clues, or ask what those had settled.

use itertools::Itertools;

use super::{Explainer, Explanation, Lapse};
use crate::coach::mastermind::deduction::clause;
use crate::coach::mastermind::voice::{by_count, capitalized, number, spelled};
use crate::coach::mastermind::{Deduction, Idea, Reasoning, Step};
use crate::rules::mastermind::{Clue, Code, Color, score};

/// A color is said to have been ruled out only if this many clues show that.
const MOST_CITED: usize = 2;
/// And only if it takes no more words than this to say how.
const MOST_WORDS: usize = 37;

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

    /// That these colors were out, if a player could have seen it from a clue or two. Unless
    /// those show it at a glance, the words say how.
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
        let is_per_peg = self.evidence.rules().is_per_peg();
        let is_plain = |color: &Color| {
            rows.clone().any(|(_, Clue { guess, feedback })| {
                guess.colors().contains(color)
                    && (is_per_peg || feedback.perfect() + feedback.other() == 0)
            })
        };
        let is_plain = colors.iter().all(is_plain);
        let pegs = rows.flat_map(|&(place, clue)| slots_in(clue.guess).map(move |it| (place, it)));
        let pegs = pegs.chain(self.own_pegs(slots_in(self.guess))).collect();
        let names = self.listed_names(colors.iter().copied());
        let wasted = self.voice().any_pegs(slots_in(self.guess).count());
        let words = if is_plain {
            let rows = capitalized(&self.voice().rows(&clues));
            format!("{rows} had ruled {names} out, so {wasted} here tested nothing.")
        } else {
            let how = steps.iter().map(|step| &step.words).join(" ");
            format!("{how} Yet this guess spends {wasted} on {names}.")
        };
        let is_short = words.split_whitespace().count() <= MOST_WORDS;
        let explanation = Explanation::new(Idea::KnownAlready, words);
        is_short.then_some(Explanation { known, steps, clues, pegs, ..explanation })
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
        let &(place, clue) = broken.min_by_key(|(_, clue)| lapse(self.guess, clue))?;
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
                    "{row} got {}: exactly {} of its {}s {} somewhere in the code. This guess reuses {}",
                    spelled(had_right, "mark", "marks"),
                    number(had_right),
                    voice.peg(),
                    by_count(had_right, "is", "are"),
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
        let lapse = (!self.evidence.rules().is_per_peg()).then(|| lapse(self.guess, &clue));
        Some(Explanation { known, clues: vec![place], pegs, lapse, ..explanation })
    }
}

/// In what way `guess` breaks `clue`.
fn lapse(guess: Code, clue: &Clue) -> Lapse {
    let (had, kept) = (clue.feedback, score(guess, clue.guess));
    let differs_in_colors = had.perfect() + had.other() != kept.perfect() + kept.other();
    match (differs_in_colors, had.perfect(), had.other()) {
        (true, 0, 0) => Lapse::KeptAbsentColor,
        (false, 0, _) => Lapse::KeptWrongSlot,
        (true, ..) => Lapse::MiscountedMarks,
        (false, ..) => Lapse::MiscountedPlaces,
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
