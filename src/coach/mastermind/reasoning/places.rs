//! Arguments about where the pegs stand.

use itertools::Itertools;

use super::cells::Cells;
use super::reader::{Finding, Reader, Row, copies_in_words, crossed, effect, only, placed};
use crate::coach::mastermind::deduction::{Deduction, clause};
use crate::coach::mastermind::voice::{Voice, by_count, number, slots_in_words};
use crate::rules::mastermind::Color;
use crate::rules::words::listed;

/// Two guesses that differ in more slots are too hard to compare.
const MOST_CHANGES: usize = 2;

impl Reader<'_> {
    /// If the pegs in place are all known, no other is. If only just enough can be, they all are.
    pub(super) fn count_in_place(&self, row: &Row) -> Option<Finding> {
        let (sure, possible) = (row.places & self.places.sure, row.places & self.places.possible);
        let count = row.in_place();
        let has = |voice: &Voice| format!("{} has {}", voice.row(row.place), voice.in_place(count));
        let wrong = || self.against_places(row.places - possible);
        if row.right() == 0 {
            // Its colors are out altogether, which says more.
            None
        } else if sure.len() > count {
            self.breaks(|voice| {
                let (name, slots) = (voice.row(row.place), slots_in_words(&sure.rows()));
                let count = only(count, voice.in_place(count));
                format!("then {name} would be right in {slots}, and it has {count}")
            })
        } else if possible.len() < count {
            self.breaks(|voice| {
                let (name, why) = (voice.row(row.place), self.recall(", as ", wrong(), voice));
                format!("then {name} could not have its {}{why}", voice.in_place(count))
            })
        } else if sure.len() == count {
            self.shows(crossed(possible - sure), |voice| match sure.iter().next() {
                None => has(voice),
                Some((slot, color)) if count == 1 => {
                    format!(
                        "{}, which must be the {} in slot {}",
                        has(voice),
                        voice.name(color),
                        slot + 1
                    )
                }
                Some(_) => format!(
                    "{}, which must be those in {}",
                    has(voice),
                    slots_in_words(&sure.rows())
                ),
            })
        } else if possible.len() == count {
            let because = |voice: &Voice| has(voice) + &self.recall(", but ", wrong(), voice);
            let finding = self.shows(placed(possible), because);
            self.in_short(finding, |voice| clause(&placed(possible).collect_vec(), voice))
        } else {
            None
        }
    }

    /// Once the misplaced pegs are all known, any other color of the guess is in place or is out.
    pub(super) fn count_misplaced(&self, row: &Row, color: Color) -> Option<Finding> {
        let open = row.places & self.places.possible;
        let sure = row.copies & self.copies.sure;
        let homeless = |color: Color| sure.of(color).len().saturating_sub(open.of(color).len());
        let misplaced: Cells = sure.colors().map(|it| Cells::first(homeless(it), it)).collect();
        let count = row.clue.feedback.other();
        if misplaced.len() > count {
            return self.breaks(|voice| {
                let (name, pegs) = (voice.row(row.place), copies_in_words(misplaced, true, voice));
                let count = only(count, voice.misplaced(count));
                format!("then {name} would have {pegs} misplaced, and it has {count}")
            });
        } else if misplaced.len() < count || homeless(color) > 0 {
            return None;
        }
        let has = |voice: &Voice| {
            let name = voice.row(row.place);
            let has = format!("{name} has {}", only(count, voice.misplaced(count)));
            match count {
                0 => has,
                _ => format!("{has}, which must be {}", copies_in_words(misplaced, true, voice)),
            }
        };
        let (open, guessed) = (open.of(color), row.places.of(color));
        let wrong = guessed - open;
        let its = |cells: Cells, voice: &Voice| match cells.len() {
            1 => format!("its {} in {} is", voice.name(color), slots_in_words(&cells.rows())),
            _ => format!("its {} in {} are", voice.plural(color), slots_in_words(&cells.rows())),
        };
        if sure.of(color).len() == open.len() && !(open - self.places.sure).is_empty() {
            let finding = self.shows(placed(open), |voice| {
                let there = Deduction::AtLeast { color, pegs: open.len() };
                let joint = if count == 0 { ", and " } else { ". Yet " };
                let known = [there].into_iter().chain(self.against_places(wrong));
                has(voice) + &self.recall(joint, known, voice)
            });
            return self.in_short(finding, |voice| {
                let slots = clause(&placed(open).collect_vec(), voice);
                format!(
                    "{} must have {} in place: {slots}",
                    voice.row(row.place),
                    by_count(open.len(), "it", "them")
                )
            });
        }
        let limit = (!wrong.is_empty()).then(|| Deduction::at_most(color, open.len()));
        self.shows(limit, |voice| match count {
            0 => format!("{}, and {} not in place either", has(voice), its(wrong, voice)),
            _ => {
                format!("{}. Then {} neither misplaced nor in place", has(voice), its(wrong, voice))
            }
        })
    }

    /// Without a misplaced peg, a color can be only where the guess has it, unless it has pegs to
    /// spare.
    pub(super) fn none_misplaced(&self, row: &Row) -> Option<Finding> {
        if row.clue.feedback.other() > 0 {
            return None;
        }
        let elsewhere = self.places.possible - self.places.sure - row.places;
        let is_bound = |&color: &Color| self.notes.most_of(color) <= row.places.of(color).len();
        let cells: Cells =
            row.places.colors().filter(is_bound).map(|it| elsewhere.of(it)).collect();
        let finding = self.shows(crossed(cells), |voice| {
            let limits = cells.colors().map(|it| Deduction::at_most(it, self.notes.most_of(it)));
            let limits = self.recall(", and ", limits.filter(|_| self.notes.size.repeats()), voice);
            format!("{} has {}{limits}", voice.row(row.place), voice.misplaced(0))
        });
        self.in_short(finding, |voice| {
            let homes = cells.colors().enumerate().map(|(place, color)| {
                let slots = listed(row.places.of(color).iter().map(|(slot, _)| slot + 1), "or");
                let verb = if place == 0 { " can be" } else { "" };
                format!("{}{verb} only in slot {slots}", voice.pegs(1, color))
            });
            listed(homes, "and")
        })
    }

    /// Between two guesses that are nearly alike, what changed in the answer belongs to the slots
    /// that changed.
    pub(super) fn compare_places(&self, first: &Row, second: &Row) -> Option<Finding> {
        let changed = first.places - second.places;
        if changed.is_empty() || changed.len() > MOST_CHANGES {
            return None;
        }
        let change = |effect: String, voice: &Voice| {
            let (old, new) = (voice.row(first.place), voice.row(second.place));
            format!(
                "{new} is {old} with {} changed. That {effect}",
                slots_in_words(&changed.rows())
            )
        };
        if changed.len() == 1 && first.in_place() == second.in_place() {
            let both = changed | (second.places - first.places);
            let crosses = crossed(both).filter(|_| (both & self.places.sure).is_empty());
            return self.shows(crosses, |voice| {
                let count = voice.in_place(first.in_place());
                change(format!("made no difference: both have {count}"), voice)
            });
        }
        [(first, second), (second, first)].into_iter().find_map(|(low, high)| {
            let (gained, lost) = (high.places - low.places, low.places - high.places);
            let (may_gain, sure_loss) = (gained & self.places.possible, lost & self.places.sure);
            if low.in_place() > high.in_place()
                || may_gain.len() + low.in_place() != high.in_place() + sure_loss.len()
            {
                return None;
            }
            let filled = may_gain.rows();
            let emptied = (lost - sure_loss).iter().filter(|(slot, _)| !filled.contains(slot));
            let emptied = emptied.map(|(slot, color)| Deduction::SlotIsNot { slot, color });
            self.shows(placed(may_gain).chain(emptied), |voice| {
                let known = self.against_places(gained - may_gain).chain(placed(sure_loss));
                let gain = high.in_place() - low.in_place();
                let effect = effect(low == first, gain, |count| voice.in_place(count));
                self.after_recalling(known, change(effect, voice), voice)
            })
        })
    }

    /// Two guesses may have so many pegs in place that they need every slot between them.
    pub(super) fn share_slots(&self, first: &Row, second: &Row) -> Option<Finding> {
        let total = first.in_place() + second.in_place();
        let shared = first.places & second.places;
        if total != self.pegs() + shared.len() || shared.len() > 1 {
            return None;
        }
        let pairs = first.clue.guess.colors().iter().zip(second.clue.guess.colors());
        let choices = pairs.enumerate().map(|(slot, (&one, &other))| match one == other {
            true => Deduction::SlotIs { slot, color: one },
            false => Deduction::SlotIsEither { slot, colors: [one, other] },
        });
        let finding = self.shows(choices, |voice| {
            let [one, other] = [first, second]
                .map(|row| format!("{} has {}", voice.row(row.place), voice.in_place(row.in_place())));
            let slots = number(self.pegs());
            match shared.iter().next() {
                Some((slot, _)) => format!(
                    "{one}, and {other}. With just {slots} slots they must share one, and they agree \
                     only in slot {}",
                    slot + 1
                ),
                None => format!("{one}, and {other}. They agree nowhere, so that covers all {slots} slots"),
            }
        });
        self.in_short(finding, |voice| match clause(&placed(shared).collect_vec(), voice) {
            known if known.is_empty() => "each slot matches one of the two".to_owned(),
            known => format!("{known}, and each other slot matches one of the two"),
        })
    }

    /// A color that has just as many slots left as it has pegs is in them all.
    pub(super) fn last_slots(&self, color: Color) -> Option<Finding> {
        let (slots, pegs) = (self.places.possible.of(color), self.notes.fewest_of(color));
        self.shows(placed(slots).filter(|_| slots.len() == pegs), |voice| {
            let others = (0..self.pegs()).filter(|&slot| !self.notes.allows(slot, color));
            let others = listed(others.map(|slot| slot + 1), "or");
            let subject = match self.just_said {
                [Deduction::AtLeast { color: said, .. }] if *said == color => {
                    by_count(pegs, "it", "they").to_owned()
                }
                _ => format!("the code has {}, which", voice.pegs(pegs, color)),
            };
            format!("{subject} cannot be in slot {others}")
        })
    }

    /// A color whose pegs are all placed is in no other slot.
    pub(super) fn used_up(&self, color: Color) -> Option<Finding> {
        let slots = self.places.sure.of(color);
        if slots.len() != self.notes.most_of(color) {
            return None;
        }
        let finding = self.shows(crossed(self.places.possible.of(color) - slots), |voice| {
            let pegs = match slots.len() {
                1 => format!("{} is", voice.name(color)),
                _ => format!("{} are", voice.plural(color)),
            };
            format!("the only {pegs} in {}", slots_in_words(&slots.rows()))
        });
        self.in_short(finding, |voice| format!("no other slot is {}", voice.filling(color)))
    }
}
