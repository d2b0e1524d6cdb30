//! When drills come back.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;

use super::logbook::Answer;
use crate::model::PuzzleGame;

/// The days after each pass in a row. One more pass, and the drill is learned.
const INTERVALS: [u8; 5] = [1, 3, 7, 16, 35];

/// How long a drill stays away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rest {
    /// It has not been tried, or has rested long enough.
    Over,
    Days {
        from: Date,
        days: u8,
    },
    /// It is learned.
    ForGood,
}

impl Rest {
    /// The rest that follows these answers to one drill, which come in order.
    pub(super) fn after(answers: &[&Answer]) -> Self {
        let Some(last) = answers.last() else { return Self::Over };
        let passes = answers.iter().rev().take_while(|answer| answer.passed).count();
        match INTERVALS.get(passes.saturating_sub(1)) {
            Some(&days) => Self::Days { from: last.day, days },
            None => Self::ForGood,
        }
    }

    /// The day on which the drill is due, and no earlier than `today`.
    pub fn due(self, today: Date) -> Option<Date> {
        match self {
            Self::Over => Some(today),
            // An answer from the future had a wrong clock, and must not put the drill off for years.
            Self::Days { from, .. } if from > today => Some(today),
            Self::Days { from, days } => {
                Some(from.saturating_add(i64::from(days).days()).max(today))
            }
            Self::ForGood => None,
        }
    }
}

/// How many drills have each rest. It stays small, so the menu can count what is due without
/// reading the drills.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Agenda {
    pub connect_four: BTreeMap<Rest, u32>,
    pub mastermind: BTreeMap<Rest, u32>,
}

impl Agenda {
    pub(super) fn add(&mut self, game: PuzzleGame, rest: Rest, today: Date) {
        let counts = match game {
            PuzzleGame::ConnectFour => &mut self.connect_four,
            PuzzleGame::Mastermind => &mut self.mastermind,
        };
        let rest = if rest.due(today) == Some(today) { Rest::Over } else { rest };
        *counts.entry(rest).or_default() += 1;
    }

    pub fn due(&self, game: PuzzleGame, today: Date) -> usize {
        let due = self.of(game).iter().filter(|(rest, _)| rest.due(today) == Some(today));
        due.map(|(_, &count)| count as usize).sum()
    }

    /// The first day on which a drill is due.
    pub fn next_day(&self, game: PuzzleGame, today: Date) -> Option<Date> {
        self.of(game).keys().filter_map(|rest| rest.due(today)).min()
    }

    /// All drills, the learned ones too.
    pub fn total(&self, game: PuzzleGame) -> usize {
        self.of(game).values().map(|&count| count as usize).sum()
    }

    fn of(&self, game: PuzzleGame) -> &BTreeMap<Rest, u32> {
        match game {
            PuzzleGame::ConnectFour => &self.connect_four,
            PuzzleGame::Mastermind => &self.mastermind,
        }
    }
}
