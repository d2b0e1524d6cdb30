//! A puzzle while the player works on it.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use rand::CryptoRng;

use super::{Occasion, PuzzleGame, PuzzleLevel, PuzzleLog, PuzzleResult, PuzzleSeries};
use crate::model::{Rating, Topic};

/// One sitting at one puzzle of either game: which puzzle it is, and how it is going.
pub struct PuzzleRun {
    result: PuzzleResult,
    /// Where the next puzzle comes from, if one is to follow.
    series: Option<PuzzleSeries>,
    /// Every result so far, which decides the next puzzle, the rating and the streaks.
    log: PuzzleLog,
    /// The player's, with this puzzle counted once it has been tried.
    rating: Rating,
    rating_at_start: i32,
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
    pub fn daily(
        game: PuzzleGame,
        log: PuzzleLog,
        today: Date,
        now: Timestamp,
        rng: &mut impl CryptoRng,
    ) -> Self {
        let result = log.daily(game, today).cloned().unwrap_or_else(|| PuzzleResult {
            daily: Some(today),
            ..PuzzleResult::new(PuzzleLevel::daily(game, today), daily_seed(today), now, rng)
        });
        Self::new(result, PuzzleSeries::Rising(game.main_kind()), log, now)
    }

    /// The puzzle that `series` has next for a player with this `log`.
    pub fn of(
        series: PuzzleSeries,
        log: PuzzleLog,
        seed: u64,
        now: Timestamp,
        rng: &mut impl CryptoRng,
    ) -> Self {
        Self::new(series.next(&log, seed, now, rng), series, log, now)
    }

    /// The puzzle of an `earlier` result, once more.
    pub fn again(
        earlier: &PuzzleResult,
        log: PuzzleLog,
        now: Timestamp,
        rng: &mut impl CryptoRng,
    ) -> Self {
        let PuzzleResult { level, seed, rating, .. } = *earlier;
        let fresh = PuzzleResult::new(level, seed, now, rng);
        let result = PuzzleResult { occasion: Occasion::Again, rating, ..fresh };
        Self::new(result, PuzzleSeries::AtLevel(level), log, now)
    }

    /// No other puzzle follows this one.
    pub fn alone(self) -> Self {
        Self { series: None, ..self }
    }

    pub fn is_alone(&self) -> bool {
        self.series.is_none()
    }

    fn new(result: PuzzleResult, series: PuzzleSeries, log: PuzzleLog, now: Timestamp) -> Self {
        let rating = log.rating(result.level.game(), now);
        Self {
            is_settled: result.solved,
            result,
            series: Some(series),
            log,
            rating_at_start: rating.value(),
            rating,
            counted_until: None,
        }
    }

    /// The puzzle that follows this one.
    pub fn next(&self, seed: u64, now: Timestamp, rng: &mut impl CryptoRng) -> Option<Self> {
        Some(Self::of(self.series?, self.log.clone(), seed, now, rng))
    }

    pub fn result(&self) -> &PuzzleResult {
        &self.result
    }

    /// Gives the puzzle its own rating, unless a try has been counted without it.
    pub fn rate_puzzle(&mut self, rating: i32) {
        if self.result.tries == 0 && self.result.hints == 0 {
            self.result.rating = Some(rating);
        }
    }

    /// The player's rating, and how far this puzzle has moved it.
    pub fn rating(&self) -> (&Rating, i32) {
        (&self.rating, self.rating.value() - self.rating_at_start)
    }

    /// The idea that the player asked for.
    pub fn told_topic(&self) -> Option<Topic> {
        if let PuzzleSeries::OnIdea(topic) = self.series? { Some(topic) } else { None }
    }

    /// How many puzzles of its streak are solved, if it is in one.
    pub fn streak(&self) -> Option<u32> {
        let Occasion::Streak { place, .. } = self.result.occasion else { return None };
        Some(place - u32::from(!self.result.is_clean()))
    }

    pub fn has_ended_a_streak(&self) -> bool {
        self.streak().is_some() && self.result.is_missed()
    }

    /// Whether it can still be solved at the first try without a hint.
    pub fn is_at_stake(&self) -> bool {
        !self.is_settled && !self.result.is_missed()
    }

    /// Whether a hint or a wrong try would now end a streak.
    pub fn has_streak_at_stake(&self) -> bool {
        self.streak() > Some(0) && self.is_at_stake()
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
    pub fn apply(&mut self, event: PuzzleEvent, now: Timestamp) -> Option<&PuzzleResult> {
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
        self.rating = self.log.rating(self.result.level.game(), now.max(self.result.started));
        Some(&self.result)
    }

    /// `daily puzzle · 25 Dec`, `puzzle · streak 3`, `puzzle · odd threat`, or `puzzle`.
    pub fn title(&self) -> String {
        match (self.result.daily, self.streak(), self.told_topic()) {
            (Some(date), ..) => format!("daily puzzle · {}", date.strftime("%-d %b")),
            (_, Some(solved), _) if self.result.is_missed() => format!("streak ended at {solved}"),
            (_, Some(solved), _) => format!("puzzle · streak {solved}"),
            (.., Some(topic)) => format!("puzzle · {}", topic.title().to_lowercase()),
            _ if self.result.occasion == Occasion::Again => "missed puzzle".to_owned(),
            _ => "puzzle".to_owned(),
        }
    }

    /// How it is going, in a sentence or two.
    pub fn standing(&self) -> String {
        let Some(solved) = self.streak() else {
            if self.is_settled && !self.result.solved {
                return "not solved.".to_owned();
            }
            return self.log.standing(&self.result) + ".";
        };
        let best = self.log.puzzle_streak(self.result.level.game()).best;
        let words = match solved {
            _ if self.result.is_missed() => format!("the streak ended at {solved}."),
            0 => "one miss ends the streak.".to_owned(),
            _ => format!("{solved} in a row."),
        };
        if best > 0 { format!("{words} Your best is {best}.") } else { words }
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
