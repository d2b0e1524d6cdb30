//! Simple facts about the secret, and how they are said.

use std::fmt;

use itertools::Itertools;

use super::voice::{RowName, Voice, capitalized, ordinal, slots_in_words};
use crate::rules::mastermind::{Clue, Code, Color, PegNames, Pin};
use crate::rules::words::listed;

/// A fact about the secret, of the kind that a player notes down.
///
/// It displays as a sentence without its full stop. Slots count from 0 here and from 1 in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Deduction {
    /// `Slot 2 is green`
    SlotIs { slot: usize, color: Color },
    /// `There is no blue`
    Absent { color: Color },
    /// `The code has exactly two reds`
    Exactly { color: Color, pegs: usize },
    /// `The code has at least two reds`
    AtLeast { color: Color, pegs: usize },
    /// `Slot 3 is red or blue`
    SlotIsEither { slot: usize, colors: [Color; 2] },
    /// `Slot 1 is not red`
    SlotIsNot { slot: usize, color: Color },
    /// `There is no second red`
    AtMost { color: Color, pegs: usize },
}

impl Deduction {
    /// That there are at most so many `pegs` of a color, which may be none.
    pub(super) fn at_most(color: Color, pegs: usize) -> Self {
        if pegs == 0 { Self::Absent { color } } else { Self::AtMost { color, pegs } }
    }

    pub(super) fn is_true_of(self, code: Code) -> bool {
        let count = |color: Color| code.colors().iter().filter(|&&peg| peg == color).count();
        match self {
            Self::SlotIs { slot, color } => code.colors()[slot] == color,
            Self::SlotIsEither { slot, colors } => colors.contains(&code.colors()[slot]),
            Self::SlotIsNot { slot, color } => code.colors()[slot] != color,
            Self::Absent { color } => count(color) == 0,
            Self::Exactly { color, pegs } => count(color) == pegs,
            Self::AtLeast { color, pegs } => count(color) >= pegs,
            Self::AtMost { color, pegs } => count(color) <= pegs,
        }
    }

    /// The slots of `guess` that hold a peg which it speaks of.
    pub(super) fn slots_in(self, guess: Code) -> Vec<usize> {
        let is_meant = |(place, peg): (usize, &Color)| match self {
            Self::SlotIs { slot, color } | Self::SlotIsNot { slot, color } => {
                place == slot && *peg == color
            }
            Self::SlotIsEither { slot, colors } => place == slot && colors.contains(peg),
            Self::Absent { color }
            | Self::Exactly { color, .. }
            | Self::AtLeast { color, .. }
            | Self::AtMost { color, .. } => *peg == color,
        };
        guess.colors().iter().enumerate().positions(is_meant).collect()
    }

    /// The sentence that it displays as, with the pegs called by these `names`.
    pub fn in_words(self, names: &PegNames) -> String {
        capitalized(&clause(&[self], &Voice::new(*names, RowName::Guess)))
    }

    /// Something that a per-peg `clue` shows at a glance, and that is not true of `code`.
    pub(super) fn broken_by(code: Code, clue: Clue) -> Option<Self> {
        clue.feedback.perfect_slots()?;
        let pegs = clue.guess.colors();
        let mut shown = Vec::new();
        for (slot, &color) in pegs.iter().enumerate() {
            let is_marked = |other: &usize| clue.feedback.pin(*other) != Pin::Miss;
            let marked = pegs.iter().positions(|&it| it == color).filter(is_marked).count();
            shown.extend(match clue.feedback.pin(slot) {
                Pin::Perfect => vec![Self::SlotIs { slot, color }],
                Pin::Other => {
                    vec![Self::AtLeast { color, pegs: marked }, Self::SlotIsNot { slot, color }]
                }
                Pin::Miss if marked == 0 => vec![Self::Absent { color }],
                Pin::Miss => {
                    vec![Self::Exactly { color, pegs: marked }, Self::SlotIsNot { slot, color }]
                }
            });
        }
        let is_plainest = |it: &Self| matches!(it, Self::SlotIs { .. } | Self::Absent { .. });
        shown.into_iter().filter(|it| !it.is_true_of(code)).min_by_key(|it| !is_plainest(it))
    }

    /// `Guess 2 showed that slot 1 is red.`, for the row at this `place`.
    pub(super) fn shown_by(self, place: usize, voice: &Voice) -> String {
        capitalized(&format!("{} showed that {}.", voice.row(place), clause(&[self], voice)))
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(&PegNames::Colors))
    }
}

/// Several deductions as one clause: `slot 1 is red, and there is no blue or green`.
pub(super) fn clause(deductions: &[Deduction], voice: &Voice) -> String {
    let parts = [placed(deductions, voice), crossed(deductions, voice), counts(deductions, voice)];
    let parts = parts.into_iter().filter(|part| !part.is_empty()).collect_vec();
    match parts.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{}, and {last}", rest.join(", ")),
        _ => parts.concat(),
    }
}

/// `slots 1 and 2 are red and slot 3 is blue or green`.
fn placed(deductions: &[Deduction], voice: &Voice) -> String {
    let mut known = Vec::new();
    let mut either = Vec::new();
    for &deduction in deductions {
        match deduction {
            Deduction::SlotIs { slot, color } => known.push((slot, color)),
            Deduction::SlotIsEither { slot, colors } => {
                let [one, other] = colors.map(|color| voice.filling(color));
                either.push(format!("slot {} is {one} or {other}", slot + 1));
            }
            _ => {}
        }
    }
    let known = by_color(known).into_iter().map(|(slots, color)| match slots[..] {
        [slot] => format!("slot {} is {}", slot + 1, voice.filling(color)),
        _ => format!("{} are {}", slots_in_words(&slots), voice.fillings(color)),
    });
    listed(known.chain(either), "and")
}

/// `slot 1 is not red and slot 2 not blue`, `slot 3 is neither red nor blue`.
fn crossed(deductions: &[Deduction], voice: &Voice) -> String {
    let crosses = deductions.iter().filter_map(|deduction| match *deduction {
        Deduction::SlotIsNot { slot, color } => Some((slot, color)),
        _ => None,
    });
    let crosses = crosses.collect_vec();
    if let [(slot, one), (same, other)] = crosses[..]
        && slot == same
    {
        let [one, other] = [one, other].map(|color| voice.filling(color));
        return format!("slot {} is neither {one} nor {other}", slot + 1);
    }
    let phrases = by_color(crosses).into_iter().enumerate().map(|(place, (slots, color))| {
        let (verb, color) = match slots.len() {
            1 => (" is", voice.filling(color)),
            _ => (" are", voice.fillings(color)),
        };
        format!("{}{} not {color}", slots_in_words(&slots), if place == 0 { verb } else { "" })
    });
    listed(phrases, "and")
}

/// The slots of each color, in the order of their first.
pub(super) fn by_color(mut pegs: Vec<(usize, Color)>) -> Vec<(Vec<usize>, Color)> {
    pegs.sort();
    let slots_of = |color| pegs.iter().filter(|it| it.1 == color).map(|it| it.0).dedup().collect();
    pegs.iter().map(|&(_, color)| color).unique().map(|color| (slots_of(color), color)).collect()
}

/// `the code has a red and exactly two blues, but no green`, `there is no green or second red`.
fn counts(deductions: &[Deduction], voice: &Voice) -> String {
    let mut present = Vec::new();
    let mut absent = Vec::new();
    let mut capped = Vec::new();
    let exactly = |pegs, color| format!("exactly {}", voice.counted_pegs(pegs, color));
    for &deduction in deductions {
        match deduction {
            Deduction::Exactly { color, pegs } => present.push(exactly(pegs, color)),
            Deduction::AtLeast { color, pegs } => present.push(match pegs {
                _ if deductions.contains(&Deduction::AtMost { color, pegs }) => {
                    exactly(pegs, color)
                }
                1 => voice.pegs(1, color),
                _ => format!("at least {}", voice.pegs(pegs, color)),
            }),
            Deduction::AtMost { color, pegs }
                if !deductions.contains(&Deduction::AtLeast { color, pegs }) =>
            {
                capped.push(format!("{} {}", ordinal(pegs), voice.name(color)));
            }
            Deduction::Absent { color } => absent.push(voice.name(color)),
            _ => {}
        }
    }
    let lacking = [absent, capped].into_iter().filter(|names| !names.is_empty());
    let lacking = lacking.map(|names| format!("no {}", listed(names, "or"))).join(" and ");
    match (listed(present, "and"), lacking) {
        (present, lacking) if present.is_empty() && lacking.is_empty() => String::new(),
        (present, lacking) if present.is_empty() => format!("there is {lacking}"),
        (present, lacking) if lacking.is_empty() => format!("the code has {present}"),
        (present, lacking) => format!("the code has {present}, but {lacking}"),
    }
}
