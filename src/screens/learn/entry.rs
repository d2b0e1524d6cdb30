//! What Learn offers.

use jiff::civil::Date;

use crate::model::{Lesson, Model, PuzzleGame};
use crate::screens::trainer::drills_in_words;

#[derive(Clone, Copy)]
pub enum Entry {
    Drills(PuzzleGame),
    Lesson(&'static Lesson),
}

/// How far an entry is done.
pub enum Standing {
    Untouched,
    Open(String),
    Done,
}

impl Entry {
    pub fn all() -> Vec<Self> {
        let drills = PuzzleGame::BOTH.into_iter().map(Self::Drills);
        drills.chain(Lesson::all().iter().map(Self::Lesson)).collect()
    }

    /// The heading that it stands under.
    pub fn section(self) -> &'static str {
        match self {
            Self::Drills(_) => "Drills from your games",
            Self::Lesson(lesson) => lesson.game.name(),
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Drills(game) => game.name().to_owned(),
            Self::Lesson(lesson) => format!("{:>2} {}", lesson.number(), lesson.title),
        }
    }

    pub fn standing(self, model: &Model, today: Date) -> Standing {
        match self {
            Self::Drills(game) => match model.scheduler.due_dates.due(game, today) {
                0 if model.scheduler.due_dates.total(game) == 0 => Standing::Untouched,
                0 => Standing::Done,
                due => Standing::Open(format!("{due} due")),
            },
            Self::Lesson(lesson) => {
                let total = lesson.exercises().count();
                match model.scheduler.deck().map_or(0, |deck| deck.solved(lesson).len()) {
                    0 => Standing::Untouched,
                    solved if solved == total => Standing::Done,
                    solved => Standing::Open(format!("{solved} of {total}")),
                }
            }
        }
    }

    pub fn note(self, model: &Model, today: Date) -> String {
        match self {
            Self::Drills(game) => drills_in_words(model, game, today),
            Self::Lesson(lesson) => lesson.summary.clone(),
        }
    }
}
