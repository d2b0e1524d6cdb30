//! One go at one puzzle of either game: which puzzle it is, how it is going, and saving that.

use std::time::Duration;

use jiff::civil::Date;

use super::words;
use crate::screens::{Context, Request};
use crate::storage::{PuzzleGame, PuzzleLog, PuzzleResult};

/// The bookkeeping behind a puzzle screen. Nothing is saved until there has been a try or a hint.
pub struct Trial {
    result: PuzzleResult,
    /// Every result so far, which decides the next difficulty and the streak.
    log: PuzzleLog,
    /// When the clock was last read, unless it is stopped.
    running_since: Option<Duration>,
    /// Whether the result is final, so that playing on changes nothing.
    is_settled: bool,
}

impl Trial {
    /// Today's puzzle, with any earlier tries at it.
    pub fn daily(game: PuzzleGame, log: PuzzleLog, cx: &Context) -> Self {
        let today = cx.clock.date();
        let result = log.daily(game, today).cloned().unwrap_or_else(|| {
            let (seed, difficulty) = (daily_seed(today), daily_difficulty(game, today));
            let begun = PuzzleResult::new(game, seed, difficulty, cx.clock.timestamp());
            PuzzleResult { daily: Some(today), ..begun }
        });
        Self { is_settled: result.solved, result, log, running_since: None }
    }

    /// A new puzzle at the difficulty that the player's results call for.
    pub fn practice(game: PuzzleGame, log: PuzzleLog, cx: &mut Context) -> Self {
        let difficulty = log.next_difficulty(game);
        let result = PuzzleResult::new(game, cx.seed(), difficulty, cx.clock.timestamp());
        Self { result, log, running_since: None, is_settled: false }
    }

    /// The practice puzzle that follows this one.
    pub fn next(&self, cx: &mut Context) -> Self {
        Self::practice(self.result.game, self.log.clone(), cx)
    }

    /// The puzzle's game, seed and difficulty, and the tries and hints so far.
    pub fn result(&self) -> &PuzzleResult {
        &self.result
    }

    /// Counts the time that the puzzle is on screen. A screen calls it on every tick.
    pub fn tick(&mut self, cx: &Context) {
        if let Some(since) = self.running_since.replace(cx.now).filter(|_| !self.is_settled) {
            self.result.time = self.result.time.saturating_add(cx.now.saturating_sub(since));
        }
    }

    pub fn pause(&mut self) {
        self.running_since = None;
    }

    pub fn note_hint(&mut self, cx: &mut Context) {
        self.save(cx, |result| result.hints = result.hints.saturating_add(1));
    }

    /// A wrong answer, after which the player may try again.
    pub fn note_miss(&mut self, cx: &mut Context) {
        self.save(cx, |result| result.tries = result.tries.saturating_add(1));
    }

    pub fn note_solved(&mut self, cx: &mut Context) {
        self.save(cx, |result| {
            (result.solved, result.tries) = (true, result.tries.saturating_add(1))
        });
        self.is_settled = true;
    }

    /// The player asked for the solution. That also counts as a hint, so that coming back to a
    /// daily puzzle with the answer in mind does not look like a clean solution.
    pub fn note_given_up(&mut self, cx: &mut Context) {
        self.note_hint(cx);
        self.is_settled = true;
    }

    /// For the title: `daily puzzle · 25 Dec` or `puzzle`.
    pub fn title(&self) -> String {
        match self.result.daily {
            Some(date) => format!("daily puzzle · {}", date.strftime("%-d %b")),
            None => "puzzle".to_owned(),
        }
    }

    /// How it has gone so far, and the streak if it is a daily puzzle.
    pub fn standing(&self) -> String {
        words::standing(&self.result, &self.log)
    }

    /// A line to copy that gives nothing away.
    pub fn share_text(&self) -> String {
        words::share_text(&self.result, &self.log)
    }

    fn save(&mut self, cx: &mut Context, change: impl FnOnce(&mut PuzzleResult)) {
        if !self.is_settled {
            self.tick(cx);
            change(&mut self.result);
            self.log.insert(self.result.clone());
            cx.request(Request::SavePuzzle(self.result.clone()));
        }
    }
}

/// The date as a number, such as 20261225, so that `--seed` can name a day's puzzle.
fn daily_seed(date: Date) -> u64 {
    let year = u64::from(date.year().unsigned_abs());
    year * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

/// A step above the easiest on Monday, and a step harder every other day until Sunday.
pub(super) fn daily_difficulty(game: PuzzleGame, date: Date) -> u8 {
    game.difficulties().start() + 1 + date.weekday().to_monday_zero_offset() as u8 / 2
}
