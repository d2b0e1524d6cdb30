use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

use super::{PuzzleGame, PuzzleLevel, PuzzleLog, PuzzleResult};

/// One sitting at one puzzle of either game: which puzzle it is, and how it is going.
pub struct PuzzleRun {
    result: PuzzleResult,
    /// Every result so far, which decides the next level and the streak.
    log: PuzzleLog,
    /// When the time was last counted, unless the clock is stopped.
    counted_until: Option<Duration>,
    /// Whether the result is final, so that playing on changes nothing.
    is_settled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleEvent {
    Hint,
    /// A wrong answer, after which the player may try again.
    Miss,
    Solve,
    /// The player asks for the solution. That counts as a hint, so that coming back to a daily
    /// puzzle with the answer in mind does not look like a clean solution.
    GiveUp,
}

impl PuzzleRun {
    /// The puzzle of `today`, with any earlier tries at it.
    pub fn daily(game: PuzzleGame, log: PuzzleLog, today: Date, now: Timestamp) -> Self {
        let result = log.daily(game, today).cloned().unwrap_or_else(|| PuzzleResult {
            daily: Some(today),
            ..PuzzleResult::new(PuzzleLevel::daily(game, today), daily_seed(today), now)
        });
        Self { is_settled: result.solved, result, log, counted_until: None }
    }

    /// A new puzzle at the level that the player's results call for.
    pub fn practice(game: PuzzleGame, log: PuzzleLog, seed: u64, now: Timestamp) -> Self {
        let result = PuzzleResult::new(log.next_level(game, now), seed, now);
        Self { result, log, counted_until: None, is_settled: false }
    }

    /// The practice puzzle that follows this one.
    pub fn next(&self, seed: u64, now: Timestamp) -> Self {
        Self::practice(self.result.level.game(), self.log.clone(), seed, now)
    }

    pub fn result(&self) -> &PuzzleResult {
        &self.result
    }

    /// Counts the time since the last call. `now` is any steady time.
    pub fn count_time(&mut self, now: Duration) {
        if let Some(since) = self.counted_until.filter(|_| !self.is_settled) {
            self.result.time = self.result.time.saturating_add(now.saturating_sub(since));
        }
        self.counted_until = Some(now);
    }

    /// Leaves out the time since it was last counted.
    pub fn stop_clock(&mut self) {
        self.counted_until = None;
    }

    /// Returns the result to store, if the event changed it.
    pub fn apply(&mut self, event: PuzzleEvent) -> Option<&PuzzleResult> {
        if self.is_settled {
            return None;
        }
        let count = match event {
            PuzzleEvent::Hint | PuzzleEvent::GiveUp => &mut self.result.hints,
            PuzzleEvent::Miss | PuzzleEvent::Solve => &mut self.result.tries,
        };
        *count = count.saturating_add(1);
        self.result.solved = event == PuzzleEvent::Solve;
        self.is_settled = matches!(event, PuzzleEvent::Solve | PuzzleEvent::GiveUp);
        self.log.insert(self.result.clone());
        Some(&self.result)
    }

    /// `daily puzzle · 25 Dec`, or `puzzle`.
    pub fn title(&self) -> String {
        match self.result.daily {
            Some(date) => format!("daily puzzle · {}", date.strftime("%-d %b")),
            None => "puzzle".to_owned(),
        }
    }

    pub fn standing(&self) -> String {
        self.log.standing(&self.result)
    }

    pub fn share_text(&self) -> String {
        self.log.share_text(&self.result)
    }
}

/// The date as a number, such as 20261225, so that `--seed` can name a day's puzzle.
fn daily_seed(date: Date) -> u64 {
    let year = u64::from(date.year().unsigned_abs());
    year * 10_000 + date.month() as u64 * 100 + date.day() as u64
}
