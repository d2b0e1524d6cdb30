//! Spaced repetition: the log of answers, and when each drill or card is due again.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::model::{Id, PuzzleGame};
use crate::rules::connect_four::{Game, Player};

/// The days after each pass in a row. One more pass, and the drill is learned.
const INTERVALS: [u8; 5] = [1, 3, 7, 16, 35];

/// What the player did in lessons and drills. Each run of the program writes a log of its own, so
/// no two copies ever change one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewLog {
    pub id: Id,
    pub solved: Vec<Solved>,
    pub answers: Vec<Answer>,
}

/// An exercise that was solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved {
    pub lesson: String,
    /// From 1.
    pub exercise: usize,
}

/// The cards that are learned together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum CardSet {
    Repertoire(Player),
    Study(Id),
}

/// What was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The turn with this number in one of the player's games.
    Drill { game: Id, turn: usize },
    /// The position after `moves`. With a `lapse`, it was asked because that game left the repertoire.
    Card { set: CardSet, moves: Game, lapse: Option<Id> },
}

/// How a drill or a card went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub subject: Subject,
    /// Which answer to this subject it is, from 1. That orders them whatever the clock says.
    pub round: u32,
    pub day: Date,
    pub passed: bool,
}

impl Answer {
    pub(super) fn lapse(&self) -> Option<&Id> {
        if let Subject::Card { lapse, .. } = &self.subject { lapse.as_ref() } else { None }
    }
}

/// How long a drill stays away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interval {
    /// It has not been tried, or its days have passed.
    Over,
    Days {
        from: Date,
        days: u8,
    },
    /// It is learned.
    ForGood,
}

impl Interval {
    /// The interval that follows these answers to one drill, which come in order.
    pub(super) fn after(answers: &[&Answer]) -> Self {
        let Some(last) = answers.last() else { return Self::Over };
        // A lapse in a game starts a card over, as a miss does.
        let since_lapse = answers.iter().rev().take_while_inclusive(|it| it.lapse().is_none());
        let passes = since_lapse.take_while(|answer| answer.passed).count();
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

/// How many drills have each interval. It stays small, so a frame can count what is due.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DueDates {
    connect_four: BTreeMap<Interval, u32>,
    mastermind: BTreeMap<Interval, u32>,
}

impl DueDates {
    pub(super) fn add(&mut self, game: PuzzleGame, interval: Interval, today: Date) {
        let counts = match game {
            PuzzleGame::ConnectFour => &mut self.connect_four,
            PuzzleGame::Mastermind => &mut self.mastermind,
        };
        let interval = if interval.due(today) == Some(today) { Interval::Over } else { interval };
        *counts.entry(interval).or_default() += 1;
    }

    pub fn due(&self, game: PuzzleGame, today: Date) -> usize {
        let due = self.of(game).iter().filter(|(interval, _)| interval.due(today) == Some(today));
        due.map(|(_, &count)| count as usize).sum()
    }

    /// The first day on which a drill is due.
    pub fn next_day(&self, game: PuzzleGame, today: Date) -> Option<Date> {
        self.of(game).keys().filter_map(|interval| interval.due(today)).min()
    }

    /// All drills, the learned ones too.
    pub fn total(&self, game: PuzzleGame) -> usize {
        self.of(game).values().map(|&count| count as usize).sum()
    }

    fn of(&self, game: PuzzleGame) -> &BTreeMap<Interval, u32> {
        match game {
            PuzzleGame::ConnectFour => &self.connect_four,
            PuzzleGame::Mastermind => &self.mastermind,
        }
    }
}
