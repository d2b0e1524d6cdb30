use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::civil::Date;
use skillratings::Outcomes;

use super::{PuzzleGame, PuzzleLevel, PuzzleResult};
use crate::model::{Rating, Streak};
use crate::rules::words::counted;

/// Every puzzle result, and what follows from them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleLog {
    oldest_first: Vec<PuzzleResult>,
}

impl PuzzleLog {
    /// The log of `results`, in any order.
    pub fn new(mut results: Vec<PuzzleResult>) -> Self {
        results.sort_by_key(|result| result.started);
        Self { oldest_first: results }
    }

    /// Adds `result`, or replaces the one with its id.
    pub fn insert(&mut self, result: PuzzleResult) {
        self.oldest_first.retain(|known| known.id != result.id);
        let place = self.oldest_first.partition_point(|known| known.started <= result.started);
        self.oldest_first.insert(place, result);
    }

    /// The results for `game`, oldest first.
    pub fn results(&self, game: PuzzleGame) -> impl DoubleEndedIterator<Item = &PuzzleResult> {
        self.oldest_first.iter().filter(move |result| result.level.game() == game)
    }

    /// The level to practice next. A failure steps down. A clean solution steps up, but after a
    /// first failure it takes two in a row. Daily puzzles do not count, as nobody chose them.
    pub fn next_level(&self, game: PuzzleGame, now: Timestamp) -> PuzzleLevel {
        let mut practice: Vec<_> = self.results(game).filter(|it| it.daily.is_none()).collect();
        // Results from the future had a wrong clock. If all are, it is today's clock that is wrong.
        if practice.first().is_some_and(|oldest| oldest.started <= now) {
            practice.retain(|result| result.started <= now);
        }
        let Some((last, earlier)) = practice.split_last() else {
            return PuzzleLevel::easiest(game);
        };
        let has_never_failed = earlier.iter().all(|result| result.solved);
        let follows_a_clean_one =
            earlier.last().is_some_and(|result| result.is_clean() && result.level == last.level);
        if !last.solved {
            last.level.stepped(-1)
        } else if last.is_clean() && (has_never_failed || follows_a_clean_one) {
            last.level.stepped(1)
        } else {
            last.level
        }
    }

    /// The player's rating at the puzzles of `game`.
    pub fn rating(&self, game: PuzzleGame, now: Timestamp) -> Rating {
        // A result from the future had a wrong clock, and all that is sure is that it came earlier.
        let misdated = self.results(game).filter(|result| result.started > now);
        let mut rating = Rating::default();
        for result in misdated.chain(self.results(game).filter(|result| result.started <= now)) {
            let outcome = if result.is_clean() { Outcomes::WIN } else { Outcomes::LOSS };
            rating.add(result.level.usual_rating().into(), outcome, 1.0);
        }
        rating
    }

    /// The result of the daily puzzle for `date`: the first solution, or else the latest attempt.
    pub fn daily(&self, game: PuzzleGame, date: Date) -> Option<&PuzzleResult> {
        let attempts = || self.results(game).filter(move |result| result.daily == Some(date));
        attempts().find(|result| result.solved).or_else(|| attempts().next_back())
    }

    /// Days in a row, up to `today`, with the daily puzzle solved. Yesterday's streak lasts until
    /// today is over.
    pub fn daily_streak(&self, game: PuzzleGame, today: Date) -> Streak {
        let solved = self.results(game).filter(|result| result.solved);
        let days: BTreeSet<Date> = solved.filter_map(|result| result.daily).collect();
        let mut streak = Streak::default();
        let mut previous = None;
        for &day in days.range(..=today) {
            if previous != day.yesterday().ok() {
                streak.add(false);
            }
            streak.add(true);
            previous = Some(day);
        }
        if previous != Some(today) && previous != today.yesterday().ok() {
            streak.add(false);
        }
        streak
    }

    /// `solved at the first try in 1:05, 1 hint, streak 3`, or as much of that as applies.
    pub fn standing(&self, result: &PuzzleResult) -> String {
        let seconds = result.time.as_secs();
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        let mut words = match result.tries {
            0 | 1 if result.solved => format!("solved at the first try in {time}"),
            tries if result.solved => format!("solved at try {tries} in {time}"),
            0 => "not solved yet".to_owned(),
            tries => format!("not solved after {}", counted(tries as usize, "try", "tries")),
        };
        if result.hints > 0 {
            words += &format!(", {}", counted(result.hints as usize, "hint", "hints"));
        }
        if let Some(date) = result.daily.filter(|_| result.solved) {
            words += &format!(", streak {}", self.daily_streak(result.level.game(), date).current);
        }
        words
    }

    /// A line to copy that gives nothing away.
    pub fn share_text(&self, result: &PuzzleResult) -> String {
        let which = result.daily.map_or(format!("puzzle {}", result.seed), |date| date.to_string());
        let game = result.level.game().name();
        format!("pegfall {game} {which}, {}: {}", result.level, self.standing(result))
    }
}
