use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

use super::PuzzleLevel;
use crate::model::Id;

/// How one puzzle went. Saving it again, after another try, replaces it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleResult {
    pub id: Id,
    pub level: PuzzleLevel,
    /// The date, if it was a daily puzzle.
    pub daily: Option<Date>,
    /// What the puzzle was made from.
    pub seed: u64,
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
}
