//! Arguments from per-peg feedback, where each mark speaks for itself.

use super::cells::Cells;
use super::reader::{Finding, Reader, Row, crossed, placed};
use crate::coach::mastermind::deduction::Deduction;
use crate::coach::mastermind::voice::{number, slots_in_words};
use crate::rules::mastermind::{Color, Pin};
use crate::rules::words::listed;

/// The places of a guess that got this mark.
fn marked(row: &Row, pin: Pin) -> Cells {
    let pegs = row.places.iter().filter(|&(slot, _)| row.clue.feedback.pin(slot) == pin);
    pegs.map(|(slot, color)| Cells::in_row(slot, 1 << color.index())).collect()
}

impl Reader<'_> {
    pub(super) fn marked_right(&self, row: &Row) -> Option<Finding> {
        let news = marked(row, Pin::Perfect) - self.places.sure;
        self.shows(placed(news), |voice| {
            format!("{} is marked right in {}", voice.row(row.place), slots_in_words(&news.rows()))
        })
    }

    pub(super) fn marked_absent(&self, row: &Row) -> Option<Finding> {
        let missed = marked(row, Pin::Miss);
        let is_news = |&color: &Color| {
            missed.of(color) == row.places.of(color) && self.notes.most_of(color) > 0
        };
        let colors = || missed.colors().filter(is_news);
        self.shows(colors().map(|color| Deduction::Absent { color }), |voice| {
            let names = listed(colors().map(|color| voice.name(color)), "and");
            format!("{} has {names} marked absent", voice.row(row.place))
        })
    }

    /// A color that is in the code, but not in every slot where the guess has it.
    pub(super) fn marked_elsewhere(&self, row: &Row, color: Color) -> Option<Finding> {
        let [misplaced, missed] = [Pin::Other, Pin::Miss].map(|pin| marked(row, pin).of(color));
        let guessed = row.places.of(color).len();
        let pegs = guessed - missed.len();
        if pegs == 0 || (misplaced | missed).is_empty() {
            return None;
        }
        let count = match missed.is_empty() {
            true => Deduction::AtLeast { color, pegs },
            false => Deduction::Exactly { color, pegs },
        };
        self.shows(crossed(misplaced | missed).chain([count]), |voice| {
            let name = voice.row(row.place);
            if guessed == 1 {
                return format!("{name} has its {} marked misplaced", voice.name(color));
            }
            let kinds = [("right", pegs - misplaced.len()), ("misplaced", misplaced.len())];
            let kinds = kinds.into_iter().chain([("absent", missed.len())]).filter(|it| it.1 > 0);
            let kinds = kinds.enumerate().map(|(place, (mark, pegs))| match place {
                0 => format!("{} marked {mark}", voice.counted_pegs(pegs, color)),
                _ => format!("{} {mark}", number(pegs)),
            });
            format!("{name} has {}", listed(kinds, "and"))
        })
    }
}
