//! How each puzzle went, and the ratings, levels and streaks that follow from that.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use rand::CryptoRng;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;

use super::{PuzzleGame, PuzzleKind, PuzzleLevel};
use crate::model::rating::Encounter;
use crate::model::{Id, Rating, Streak};
use crate::rules::words::counted;

/// How much a puzzle counts for the rating when its idea was told.
const WEIGHT_IF_TOLD: f64 = 0.5;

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
    /// It was missed before, and came back.
    Again,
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
    pub fn new(level: PuzzleLevel, seed: u64, now: Timestamp, rng: &mut impl CryptoRng) -> Self {
        Self {
            id: Id::new(now, rng),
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

    /// Every result, oldest first.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = &PuzzleResult> {
        self.oldest_first.iter()
    }

    /// The results for `game` that count, oldest first. A puzzle that comes back does not.
    pub fn results(&self, game: PuzzleGame) -> impl DoubleEndedIterator<Item = &PuzzleResult> {
        self.all().filter(move |it| it.level.game() == game && it.occasion != Occasion::Again)
    }

    /// The level to practice next. A failure steps down. A clean solution steps up, but after a
    /// first failure it takes two in a row. Only puzzles whose level was set so are counted.
    pub fn next_level(&self, kind: PuzzleKind, now: Timestamp) -> PuzzleLevel {
        let is_practice = |it: &&PuzzleResult| {
            it.level.kind() == kind && it.daily.is_none() && it.occasion == Occasion::Offered
        };
        let mut practice: Vec<_> = self.results(kind.game()).filter(is_practice).collect();
        // Results from the future had a wrong clock. If all are, it is today's clock that is wrong.
        if practice.first().is_some_and(|oldest| oldest.started <= now) {
            practice.retain(|result| result.started <= now);
        }
        let Some((last, earlier)) = practice.split_last() else {
            return kind.easiest();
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

    /// The player's rating at the puzzles of `game`. Each puzzle counts once, by its first try.
    pub fn rating(&self, game: PuzzleGame, now: Timestamp) -> Rating {
        // A result from the future had a wrong clock, and all that is sure is that it came earlier.
        let misdated = self.results(game).filter(|result| result.started > now);
        let in_order = misdated.chain(self.results(game).filter(|result| result.started <= now));
        let first_tries = in_order.unique_by(|result| (result.level, result.seed, result.daily));
        let encounter = |result: &PuzzleResult| Encounter {
            at: result.started,
            opponent: result.puzzle_rating().into(),
            outcome: if result.is_clean() { Outcomes::WIN } else { Outcomes::LOSS },
            weight: if result.occasion == Occasion::IdeaTold { WEIGHT_IF_TOLD } else { 1.0 },
        };
        Rating::after(first_tries.map(encounter), now)
    }

    /// The streak of puzzles that is under way, and the longest. No clock goes into it.
    pub fn puzzle_streak(&self, game: PuzzleGame) -> Streak {
        let best = self.in_streaks(game).filter(|(.., result)| result.is_clean());
        Streak {
            current: self.streak_under_way(game).map_or(0, |(_, place, _)| place),
            best: best.map(|(_, place, _)| place).max().unwrap_or(0),
        }
    }

    /// The last puzzle of the streak that has had no miss, with the streak's id and its place there.
    /// If two running copies have each begun one, it is the longer.
    pub(super) fn streak_under_way(&self, game: PuzzleGame) -> Option<(u64, u32, &PuzzleResult)> {
        let misses = self.in_streaks(game).filter(|(.., result)| !result.is_clean());
        let ended: HashSet<u64> = misses.map(|(id, ..)| id).collect();
        let alive = self.in_streaks(game).filter(|(id, ..)| !ended.contains(id));
        alive.max_by_key(|&(_, place, _)| place)
    }

    /// The first id from `seed` on that no streak has. With `--seed`, the same seeds come again.
    pub(super) fn unused_streak_id(&self, game: PuzzleGame, seed: u64) -> u64 {
        let used: HashSet<u64> = self.in_streaks(game).map(|(id, ..)| id).collect();
        (seed..u64::MAX).find(|id| !used.contains(id)).unwrap_or(seed)
    }

    fn in_streaks(&self, game: PuzzleGame) -> impl Iterator<Item = (u64, u32, &PuzzleResult)> {
        self.results(game).filter_map(|result| match result.occasion {
            Occasion::Streak { id, place } => Some((id, place, result)),
            _ => None,
        })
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
        let which = match (result.daily, result.occasion, result.level.kind()) {
            (Some(date), ..) => date.to_string(),
            (_, Occasion::Streak { place, .. }, _) => format!("puzzle {place} of a streak"),
            // Its seed means nothing without its idea.
            (.., PuzzleKind::Collected(..)) => format!("puzzle rated {}", result.puzzle_rating()),
            _ => format!("puzzle {}", result.seed),
        };
        let game = result.level.game().name();
        format!("pegfall {game} {which}, {}: {}", result.level, self.standing(result))
    }
}
