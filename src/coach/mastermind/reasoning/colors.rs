//! Arguments about which colors are in the code, and how often.

use itertools::Itertools;

use super::cells::Cells;
use super::reader::{Finding, Reader, Row, copies_in_words, effect, lacking, only, present};
use crate::coach::mastermind::deduction::{Deduction, clause};
use crate::coach::mastermind::voice::{Voice, by_count, number};
use crate::rules::mastermind::Color;

/// Two guesses that differ in more pegs are too hard to compare.
const MOST_SWAPS: usize = 2;
/// The most pegs that a reason lists as all that is left.
const MOST_LISTED: usize = 3;

/// Of `possible` copies, at most `spare` are false. So each color has its first few.
fn all_but(spare: usize, possible: Cells) -> impl Iterator<Item = Deduction> {
    possible.colors().filter_map(move |color| {
        let cells = possible.of(color);
        let pegs = cells.first_row() + cells.len().checked_sub(spare).filter(|&it| it > 0)?;
        Some(Deduction::AtLeast { color, pegs })
    })
}

/// Of `open` copies, at most `room` are true. So each color lacks its later ones.
fn no_more_than(room: usize, open: Cells) -> impl Iterator<Item = Deduction> {
    let crowded = open.colors().filter(move |&color| open.of(color).len() > room);
    crowded.map(move |color| Deduction::at_most(color, open.of(color).first_row() + room))
}

fn has_right(row: &Row, voice: &Voice) -> String {
    format!("{} has {}", voice.row(row.place), voice.right(row.right()))
}

impl Reader<'_> {
    /// The right colors that are known leave only so many to the other pegs of the guess.
    pub(super) fn account_for_colors(&self, row: &Row) -> Option<Finding> {
        let (sure, count) = (row.copies & self.copies.sure, row.right());
        let Some(room) = count.checked_sub(sure.len()) else {
            return self.breaks(|voice| {
                let (name, known) = (voice.row(row.place), copies_in_words(sure, true, voice));
                let (would, has) = (voice.right(sure.len()), only(count, number(count)));
                let has = if count == 0 { "none" } else { &has };
                format!("then {name} would have {would} ({known}), and it has {has}")
            });
        };
        self.shows(no_more_than(room, (row.copies & self.copies.possible) - sure), |voice| {
            let known = copies_in_words(sure, true, voice);
            match (sure.len(), room) {
                (0, _) => {
                    format!("{} has {}", voice.row(row.place), only(count, voice.right(count)))
                }
                (_, 0) => format!("{}, which must come from {known}", has_right(row, voice)),
                _ => format!(
                    "{}, {} of them from {known}",
                    has_right(row, voice),
                    number(sure.len())
                ),
            }
        })
    }

    /// The pegs of a guess that are not ruled out have to supply its right colors.
    pub(super) fn supply_colors(&self, row: &Row) -> Option<Finding> {
        let (possible, count) = (row.copies & self.copies.possible, row.right());
        // A lone color has to supply them all, whatever its own limit is.
        let is_lone = possible.len() >= count && possible.colors().count() == 1;
        let is_needed = |it: &Deduction| !is_lone || matches!(it, Deduction::Absent { .. });
        let out = || lacking(row.copies - possible).filter(is_needed);
        let Some(spare) = possible.len().checked_sub(count) else {
            return self.breaks(|voice| {
                let (name, why) = (voice.row(row.place), self.recall(", as ", out(), voice));
                format!("then {name} could not have its {}{why}", voice.right(count))
            });
        };
        let plainly = |voice: &Voice| has_right(row, voice) + &self.recall(", but ", out(), voice);
        if count == self.pegs() {
            let all = present(possible).chain(lacking(self.copies.possible - possible));
            return self.in_short(self.shows(all, plainly), |voice| {
                format!("the code is {}, in some order", copies_in_words(possible, false, voice))
            });
        }
        if spare == 0 {
            let finding = self.shows(present(possible), plainly);
            return self.in_short(finding, |voice| clause(&present(possible).collect_vec(), voice));
        }
        if let Ok(color) = possible.colors().exactly_one() {
            let is_news = count > self.notes.fewest_of(color);
            let exactly = is_news.then_some(Deduction::Exactly { color, pegs: count });
            return self.shows(exactly, plainly);
        }
        if spare == 1 && possible == row.copies {
            return self.shows(all_but(spare, possible), |voice| {
                format!("{}: only one of its {}s is wrong", has_right(row, voice), voice.peg())
            });
        }
        let (color, pegs) = self.first_needed(spare, possible)?;
        self.shows([Deduction::AtLeast { color, pegs }], |voice| {
            let has = has_right(row, voice) + &self.recall(", and ", out(), voice);
            let short_of = match pegs - 1 {
                0 => format!("Without {}", voice.pegs(1, color)),
                fewer => format!("With only {}", voice.counted_pegs(fewer, color)),
            };
            format!("{has}. {short_of} it could have only {}", number(count - 1))
        })
    }

    /// A color that needs more pegs than are known, if all but `spare` of these copies are true.
    fn first_needed(&self, spare: usize, possible: Cells) -> Option<(Color, usize)> {
        all_but(spare, possible).find_map(|needed| match needed {
            Deduction::AtLeast { color, pegs } if !self.notes.show(needed) => Some((color, pegs)),
            _ => None,
        })
    }

    /// Between two guesses with nearly the same pegs, what changed in the count of right colors
    /// belongs to the pegs that were swapped.
    pub(super) fn compare_colors(&self, first: &Row, second: &Row) -> Option<Finding> {
        let (taken_out, put_in) = (first.copies - second.copies, second.copies - first.copies);
        if taken_out.is_empty() || taken_out.len() > MOST_SWAPS {
            return None;
        }
        let swap = |effect: String, voice: &Voice| {
            let (earlier, later) = (voice.row(first.place), voice.row(second.place));
            let [old, new] = [taken_out, put_in].map(|it| copies_in_words(it, false, voice));
            format!("order aside, {later} is {earlier} with {new} instead of {old}. That {effect}")
        };
        [(first, second), (second, first)].into_iter().find_map(|(low, high)| {
            let (gained, lost) = (high.copies - low.copies, low.copies - high.copies);
            let (may_gain, sure_loss) = (gained & self.copies.possible, lost & self.copies.sure);
            let gain = high.right().checked_sub(low.right())?;
            if may_gain.len() != gain + sure_loss.len() {
                return None;
            }
            self.shows(present(may_gain).chain(lacking(lost - sure_loss)), |voice| {
                let out = (gained - may_gain).colors();
                let out = out.map(|color| Deduction::at_most(color, self.notes.most_of(color)));
                let effect = effect(low == first, gain, |count| voice.right(count));
                self.after_recalling(present(sure_loss).chain(out), swap(effect, voice), voice)
            })
        })
    }

    /// The right colors of one guess or two leave only so much room for the pegs that they lack.
    pub(super) fn fill_the_code(&self, first: &Row, second: Option<&Row>) -> Option<Finding> {
        let guessed = first.copies | second.map_or_else(Cells::default, |row| row.copies);
        let shared = second.map_or_else(Cells::default, |row| row.copies & first.copies);
        let twice = shared & self.copies.possible;
        let total = first.right() + second.map_or(0, Row::right);
        let besides = self.copies.sure - guessed;
        let taken = (total + besides.len()).checked_sub(twice.len())?;
        if twice.len() > 1 || total == twice.len() || (second.is_some() && taken < self.pegs()) {
            return None;
        }
        let found = |voice: &Voice| {
            let Some(second) = second else { return has_right(first, voice) };
            let (rows, total) = (voice.rows(&[first.place, second.place]), voice.right(total));
            match (shared.is_empty(), twice.is_empty()) {
                (true, _) => {
                    format!("{rows} have no {} in common, and {total} between them", voice.color())
                }
                (_, true) => {
                    format!("{rows} have {total} between them, and none can count for both")
                }
                _ => format!("{rows} have {total} between them"),
            }
        };
        let premises = |voice: &Voice| {
            if besides.is_empty() {
                return found(voice);
            }
            let lack = match second {
                Some(_) => "both lack".to_owned(),
                None => format!("{} lacks", voice.row(first.place)),
            };
            let known = copies_in_words(besides, false, voice);
            format!("{}. The code also has {known}, which {lack}", found(voice))
        };
        let sum = |pegs: String, voice: &Voice| {
            let that = if besides.is_empty() { "That" } else { "Together that" };
            format!("{}. {that} accounts for {pegs}", premises(voice))
        };
        let counts_twice =
            |voice: &Voice| format!("{} counts for both", copies_in_words(twice, false, voice));
        let Some(room) = self.pegs().checked_sub(taken) else {
            return self.breaks(|voice| {
                let pegs =
                    format!("{} in a code of {}", voice.any_pegs(taken), number(self.pegs()));
                match twice.is_empty() {
                    true => sum(pegs, voice),
                    false => sum(format!("{pegs}, even if {}", counts_twice(voice)), voice),
                }
            });
        };
        let open = self.copies.possible - guessed - besides;
        self.shows(present(twice).chain(no_more_than(room, open)), |voice| {
            let all = voice.any_pegs(self.pegs());
            if room > 0 {
                sum(format!("all but {} of the code", voice.any_pegs(room)), voice)
            } else if twice.is_empty() {
                sum(format!("all {all} of the code"), voice)
            } else {
                format!(
                    "{}. A code of {all} allows that only if {}",
                    premises(voice),
                    counts_twice(voice)
                )
            }
        })
    }

    /// The pegs of the code that no, one or two guesses have missed must be among those left.
    pub(super) fn find_the_rest(&self, rows: &[&Row]) -> Option<Finding> {
        let guessed: Cells = rows.iter().map(|row| row.copies).collect();
        let found: usize = rows.iter().map(|row| row.right()).sum();
        let missed = self.pegs().checked_sub(found).filter(|&it| it > 0)?;
        let left = self.copies.possible - guessed;
        let need = |voice: &Voice| {
            let missed = voice.any_pegs(missed);
            match rows {
                [] => format!("the code needs {missed}"),
                [row] => format!("{}, so it misses {missed} of the code", has_right(row, voice)),
                _ => {
                    let names = voice.rows(&rows.iter().map(|row| row.place).collect_vec());
                    let found = only(found, voice.right(found));
                    format!("{names} have {found} between them, so they miss {missed} of the code")
                }
            }
        };
        let fillers = |cells: Cells, voice: &Voice| match cells.is_empty() {
            true => "nothing is left to fill the gap".to_owned(),
            false => format!("only {} could be among them", copies_in_words(cells, false, voice)),
        };
        let Some(spare) = left.len().checked_sub(missed) else {
            return self
                .breaks(|voice| format!("{}, and then {}", need(voice), fillers(left, voice)));
        };
        if spare == 0 {
            return self.shows(present(left), |voice| {
                let (they, left) =
                    (by_count(missed, "It", "They"), copies_in_words(left, false, voice));
                format!("{}. {they} can only be {left}", need(voice))
            });
        }
        let (color, pegs) = self.first_needed(spare, left)?;
        let others = left - left.of(color);
        let needed = (others.len() <= MOST_LISTED).then_some(Deduction::AtLeast { color, pegs });
        self.shows(needed, |voice| match others.is_empty() {
            true => {
                format!("{}. Nothing but {} can fill the gap", need(voice), voice.plural(color))
            }
            false => {
                let (name, others) = (voice.plural(color), copies_in_words(others, false, voice));
                format!("{}. Apart from {name}, at most {others} could be among them", need(voice))
            }
        })
    }

    /// When every peg's color is known, there is no other.
    pub(super) fn code_is_full(&self) -> Option<Finding> {
        let sure = self.copies.sure;
        if sure.len() != self.pegs() {
            return None;
        }
        let finding = self.shows(lacking(self.copies.possible - sure), |voice| {
            format!(
                "now all {} are known: {}",
                voice.any_pegs(sure.len()),
                copies_in_words(sure, false, voice)
            )
        });
        self.in_short(finding, |_| "there is nothing else".to_owned())
    }
}
