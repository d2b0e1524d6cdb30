use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

use super::{GameId, Streak};

/// The games that have puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleGame {
    /// Win in N moves, where N is the difficulty.
    ConnectFour,
    /// Find the one code that fits the clues.
    Mastermind,
}

impl PuzzleGame {
    /// Both games.
    pub const BOTH: [Self; 2] = [Self::ConnectFour, Self::Mastermind];

    /// The difficulties of this game's puzzles.
    pub const fn difficulties(self) -> RangeInclusive<u8> {
        match self {
            Self::ConnectFour => 2..=8,
            Self::Mastermind => 1..=5,
        }
    }
}

/// How one puzzle went. Saving it again, after another try, replaces it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleResult {
    /// The name of its file.
    pub id: GameId,
    /// Whose puzzle it was.
    pub game: PuzzleGame,
    /// The date, if it was a daily puzzle.
    pub daily: Option<Date>,
    /// What the puzzle was made from.
    pub seed: u64,
    /// One of [`PuzzleGame::difficulties`].
    pub difficulty: u8,
    /// Whether it was solved, on any try.
    pub solved: bool,
    /// The tries made, the successful one included.
    pub tries: u32,
    /// The hints asked for.
    pub hints: u32,
    /// When it was begun.
    pub started: Timestamp,
    /// How long it took. Whole seconds are stored.
    pub time: Duration,
}

impl PuzzleResult {
    /// A puzzle begun `now`: not daily, not yet tried, with an id of its own.
    pub fn new(game: PuzzleGame, seed: u64, difficulty: u8, now: Timestamp) -> Self {
        Self {
            id: GameId::new(now),
            game,
            daily: None,
            seed,
            difficulty,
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
        self.oldest_first.iter().filter(move |result| result.game == game)
    }

    /// The difficulty to offer next. A failure steps down. A clean solution steps up, but after a
    /// first failure it takes two in a row. Daily puzzles do not count, as nobody chose them.
    pub fn next_difficulty(&self, game: PuzzleGame) -> u8 {
        let (easiest, hardest) = game.difficulties().into_inner();
        let mut earlier = self.results(game).filter(|result| result.daily.is_none()).rev();
        let Some(last) = earlier.next() else { return easiest };
        let mut earlier = earlier.peekable();
        let is_second_clean =
            earlier.peek().is_some_and(|it| it.is_clean() && it.difficulty == last.difficulty);
        let next = if !last.solved {
            last.difficulty.saturating_sub(1)
        } else if last.is_clean() && (is_second_clean || earlier.all(|result| result.solved)) {
            last.difficulty.saturating_add(1)
        } else {
            last.difficulty
        };
        next.clamp(easiest, hardest)
    }

    /// The result of the daily puzzle for `date`: the first solution, or else the latest attempt.
    pub fn daily(&self, game: PuzzleGame, date: Date) -> Option<&PuzzleResult> {
        let attempts = || self.results(game).filter(move |result| result.daily == Some(date));
        attempts().find(|result| result.solved).or_else(|| attempts().next_back())
    }

    /// Days in a row with the daily puzzle solved. Yesterday's streak lasts until `today` is over.
    pub fn daily_streak(&self, game: PuzzleGame, today: Date) -> Streak {
        let days: BTreeSet<Date> =
            self.results(game).filter(|result| result.solved).filter_map(|it| it.daily).collect();
        let mut streak = Streak::default();
        let mut previous = None;
        for day in days {
            if previous != day.yesterday().ok() {
                streak.end();
            }
            streak.extend();
            previous = Some(day);
        }
        if previous < today.yesterday().ok() {
            streak.end();
        }
        streak
    }
}
