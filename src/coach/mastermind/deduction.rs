//! Simple facts that follow from the clues.

use std::fmt;

use itertools::Itertools;

use crate::rules::mastermind::{Clue, Code, Color, PegNames, Pin, Size};
use crate::solvers::mastermind::{Candidates, Facts};

/// Something that is true of every code that fits the clues, and not of every code.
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
    /// `There are exactly two reds`
    Exactly { color: Color, pegs: usize },
    /// `There are at least two reds`
    AtLeast { color: Color, pegs: usize },
    /// `Slot 3 is red or blue`
    SlotIsEither { slot: usize, colors: [Color; 2] },
    /// `Slot 1 is not red`
    SlotIsNot { slot: usize, color: Color },
    /// `There is at most one red`
    AtMost { color: Color, pegs: usize },
}

/// What follows from the clues, the most useful first, leaving out what an earlier item plainly
/// implies. It is empty when the clues say nothing so simple, or conflict.
///
/// ```
/// use pegfall::coach::mastermind::deductions;
/// use pegfall::rules::mastermind::Preset;
/// use pegfall::solvers::{Stop, mastermind::Candidates};
///
/// let rules = Preset::Starter.rules();
/// let candidates = Candidates::with_rules(rules, &[rules.parse_clue("bbbb=0,0")?], &Stop::new())?;
/// assert_eq!(deductions(&candidates)[0].to_string(), "There is no blue");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deductions(candidates: &Candidates) -> Vec<Deduction> {
    if candidates.count() == 0 {
        return Vec::new();
    }
    let size = candidates.rules().size();
    let facts = candidates.facts();
    let slots: Vec<Vec<Color>> = (0..size.pegs())
        .map(|slot| size.palette().iter().copied().filter(|&c| facts.allows(slot, c)).collect())
        .collect();
    let mut found = about_slots(size, &facts, &slots);
    found.extend(size.palette().iter().flat_map(|&color| about_color(size, &facts, &slots, color)));
    found.sort_by_key(Deduction::rank);
    found
}

fn about_slots(size: Size, facts: &Facts, slots: &[Vec<Color>]) -> Vec<Deduction> {
    let in_play = |&color: &Color| *facts.pegs_of(color).end() > 0;
    let in_play: Vec<Color> = size.palette().iter().copied().filter(in_play).collect();
    let mut found = Vec::new();
    for (slot, colors) in slots.iter().enumerate() {
        match colors[..] {
            [color] => found.push(Deduction::SlotIs { slot, color }),
            [a, b] if in_play.len() > 2 => {
                found.push(Deduction::SlotIsEither { slot, colors: [a, b] })
            }
            _ => found.extend(
                (in_play.iter().copied())
                    .filter(|&color| !colors.contains(&color))
                    .filter(|&color| placed(slots, color) < *facts.pegs_of(color).end())
                    .map(|color| Deduction::SlotIsNot { slot, color }),
            ),
        }
    }
    found
}

fn about_color(size: Size, facts: &Facts, slots: &[Vec<Color>], color: Color) -> Vec<Deduction> {
    let (fewest, most) = facts.pegs_of(color).into_inner();
    // A count is worth saying only if the slots and the other colors do not make it plain.
    let places = slots.iter().filter(|colors| colors.contains(&color)).count();
    let taken: usize = size.palette().iter().map(|&color| *facts.pegs_of(color).start()).sum();
    let room = if size.repeats() { places.min(size.pegs() - taken + fewest) } else { 1 };
    let fewest_by_rules = usize::from(!size.repeats() && size.colors() == size.pegs());
    let more_than_seen = fewest > placed(slots, color).max(fewest_by_rules);
    let fewer_than_room = most < room;
    if most == 0 {
        vec![Deduction::Absent { color }]
    } else if fewest == most && (more_than_seen || fewer_than_room) {
        vec![Deduction::Exactly { color, pegs: most }]
    } else {
        let at_least = more_than_seen.then_some(Deduction::AtLeast { color, pegs: fewest });
        let at_most = fewer_than_room.then_some(Deduction::AtMost { color, pegs: most });
        at_least.into_iter().chain(at_most).collect()
    }
}

/// The number of slots that are known to have this color.
fn placed(slots: &[Vec<Color>], color: Color) -> usize {
    slots.iter().filter(|colors| colors[..] == [color]).count()
}

impl Deduction {
    pub(super) fn is_true_of(self, code: Code) -> bool {
        let count = |color: Color| code.colors().iter().filter(|&&peg| peg == color).count();
        let peg_in = |slot: usize| code.colors().get(slot).copied();
        match self {
            Self::SlotIs { slot, color } => peg_in(slot) == Some(color),
            Self::SlotIsEither { slot, colors } => {
                peg_in(slot).is_some_and(|it| colors.contains(&it))
            }
            Self::SlotIsNot { slot, color } => peg_in(slot) != Some(color),
            Self::Absent { color } => count(color) == 0,
            Self::Exactly { color, pegs } => count(color) == pegs,
            Self::AtLeast { color, pegs } => count(color) >= pegs,
            Self::AtMost { color, pegs } => count(color) <= pegs,
        }
    }

    /// Whether it is true of all the codes that have these facts in common.
    pub(super) fn follows_from(self, facts: &Facts) -> bool {
        let is_among = |slot: usize, colors: &[Color]| {
            let allowed = Color::ALL.into_iter().filter(|&it| facts.allows(slot, it)).collect_vec();
            !allowed.is_empty() && allowed.iter().all(|color| colors.contains(color))
        };
        match self {
            Self::SlotIs { slot, color } => is_among(slot, &[color]),
            Self::SlotIsEither { slot, colors } => is_among(slot, &colors),
            Self::SlotIsNot { slot, color } => !facts.allows(slot, color),
            Self::Absent { color } => *facts.pegs_of(color).end() == 0,
            Self::Exactly { color, pegs } => facts.pegs_of(color) == (pegs..=pegs),
            Self::AtLeast { color, pegs } => *facts.pegs_of(color).start() >= pegs,
            Self::AtMost { color, pegs } => *facts.pegs_of(color).end() <= pegs,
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

    /// Lower is more useful.
    pub(super) fn rank(&self) -> (u8, usize) {
        match *self {
            Self::SlotIs { .. } => (0, 0),
            Self::Absent { .. } => (1, 0),
            Self::Exactly { pegs, .. } => (2, usize::MAX - pegs),
            Self::AtLeast { pegs, .. } => (3, usize::MAX - pegs),
            Self::SlotIsEither { .. } => (4, 0),
            Self::SlotIsNot { .. } => (5, 0),
            Self::AtMost { pegs, .. } => (6, pegs),
        }
    }

    /// The sentence that it displays as, with the pegs called by these `names`.
    pub fn in_words(self, names: &PegNames) -> String {
        const NUMBERS: [&str; 7] = ["two", "three", "four", "five", "six", "seven", "eight"];
        let name = |color: Color| names.name(color);
        let there_are = |how: &str, pegs: usize, color: Color| {
            let color = name(color);
            // Someone's own name may have no plural in s.
            let plural = if let PegNames::Own(_) = names { " pegs" } else { "s" };
            match NUMBERS.get(pegs.wrapping_sub(2)) {
                Some(number) => format!("There are {how} {number} {color}{plural}"),
                None if pegs == 1 => format!("There is {how} one {color}"),
                None => format!("There are {how} {pegs} {color}{plural}"),
            }
        };
        match self {
            Self::Exactly { color, pegs } => there_are("exactly", pegs, color),
            Self::AtLeast { color, pegs } => there_are("at least", pegs, color),
            Self::AtMost { color, pegs } => there_are("at most", pegs, color),
            Self::Absent { color } => format!("There is no {}", name(color)),
            Self::SlotIs { slot, color } => format!("Slot {} is {}", slot + 1, name(color)),
            Self::SlotIsNot { slot, color } => format!("Slot {} is not {}", slot + 1, name(color)),
            Self::SlotIsEither { slot, colors: [a, b] } => {
                format!("Slot {} is {} or {}", slot + 1, name(a), name(b))
            }
        }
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
        shown.into_iter().filter(|it| !it.is_true_of(code)).min_by_key(Self::rank)
    }

    /// `Guess 2 showed that slot 1 is red.`, where `row` is `guess 2`.
    pub(super) fn shown_by(self, row: &str, names: &PegNames) -> String {
        let mut words = self.in_words(names);
        words[..1].make_ascii_lowercase();
        let mut sentence = format!("{row} showed that {words}.");
        sentence[..1].make_ascii_uppercase();
        sentence
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(&PegNames::Colors))
    }
}
