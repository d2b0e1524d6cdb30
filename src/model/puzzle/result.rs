use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::PuzzleLevel;
use crate::model::Id;

/// How the player came to a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    /// It was the day's, or its level followed from earlier results.
    #[default]
    Offered,
    /// The player chose its level, its goal, or mixed puzzles.
    Chosen,
    /// The player chose its idea, and so knew what to look for.
    IdeaTold,
    /// It had this place, from 1, in the streak with this id.
    Streak { id: u64, place: u32 },
}

/// How one puzzle went. Saving it again, after another try, replaces it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleResult {
    pub id: Id,
    pub level: PuzzleLevel,
    /// The date, if it was a daily puzzle.
    pub daily: Option<Date>,
    /// What the puzzle was made from.
    pub seed: u64,
    pub occasion: Occasion,
    /// The puzzle's own rating. Results from before there were ratings have none.
    pub rating: Option<i32>,
    /// Whether it was solved, on any try.
    pub solved: bool,
    /// The tries made, the successful one included.
    pub tries: u32,
    pub hints: u32,
    pub started: Timestamp,
    /// How long it was on the screen. Whole seconds are stored.
    pub time: Duration,
}

impl PuzzleResult {
    /// A puzzle begun `now`, not daily and not yet tried.
    pub fn new(level: PuzzleLevel, seed: u64, now: Timestamp) -> Self {
        Self {
            id: Id::new(now),
            level,
            daily: None,
            seed,
            occasion: Occasion::default(),
            rating: None,
            solved: false,
            tries: 0,
            hints: 0,
            started: now,
            time: Duration::ZERO,
        }
    }

    /// Whether it was solved at the first try, without a hint.
    pub const fn is_clean(&self) -> bool {
        self.solved && self.tries <= 1 && self.hints == 0
    }

    /// Whether it took a wrong try or a hint, so that it can no longer be clean.
    pub const fn is_missed(&self) -> bool {
        !self.is_clean() && (self.tries > 0 || self.hints > 0)
    }

    /// The puzzle's rating, or else the usual one of its level.
    pub fn puzzle_rating(&self) -> i32 {
        self.rating.unwrap_or_else(|| self.level.usual_rating())
    }
}
