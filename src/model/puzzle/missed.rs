//! The puzzles that were missed, and when each comes back.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::{Occasion, PuzzleGame, PuzzleLog, PuzzleResult};
use crate::model::Interval;

/// The days after a miss, and after the first clean solution. With the second, it is learned.
const INTERVALS: [u8; 2] = [1, 3];

/// A puzzle that was missed at some time, as it now stands.
#[derive(Clone, Debug)]
pub struct MissedPuzzle {
    /// The latest result at it, and the day of that.
    pub latest: PuzzleResult,
    pub day: Date,
    pub interval: Interval,
}

impl MissedPuzzle {
    pub fn game(&self) -> PuzzleGame {
        self.latest.level.game()
    }

    pub fn is_due(&self, today: Date) -> bool {
        self.interval.due(today) == Some(today)
    }

    pub fn has_come_back(&self) -> bool {
        self.latest.occasion == Occasion::Again
    }

    /// `None` if none of `results`, which are at one puzzle and in order, is a miss.
    fn after(results: &[&PuzzleResult], clock: &ZonedDateTime) -> Option<Self> {
        let day_of = |result: &PuzzleResult| clock.time_zone().to_datetime(result.started).date();
        let since_miss = &results[results.iter().rposition(|result| result.is_missed())?..];
        // Solving it again on the same day shows only that the answer is still in mind.
        let passes = since_miss.iter().map(|result| day_of(result)).dedup().count() - 1;
        let latest = *since_miss.last()?;
        let day = day_of(latest);
        let interval = match INTERVALS.get(passes) {
            Some(&days) => Interval::Days { from: day, days },
            None => Interval::ForGood,
        };
        Some(Self { latest: latest.clone(), day, interval })
    }
}

impl PuzzleLog {
    /// Those that have come back before are first, and then the latest misses.
    pub fn missed(&self, clock: &ZonedDateTime) -> Vec<MissedPuzzle> {
        let by_puzzle = self.all().into_group_map_by(|result| (result.level, result.seed));
        let missed = by_puzzle.values().filter_map(|results| MissedPuzzle::after(results, clock));
        let order = |it: &MissedPuzzle| {
            (!it.has_come_back(), Reverse(it.latest.started), it.latest.id.clone())
        };
        missed.sorted_by_key(order).collect()
    }
}
