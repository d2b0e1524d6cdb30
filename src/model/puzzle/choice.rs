//! Chooses a puzzle by its rating.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{PuzzleGame, PuzzleKind, PuzzleLevel, PuzzleLog, PuzzleResult};
use crate::coach::connect_four::{CollectedPuzzle, PuzzleGoal};
use crate::coach::mastermind::{self, Idea};
use crate::model::Topic;
use crate::rules::SeededRng;

/// How much farther from a rating than the nearest puzzle another may be, and still be chosen.
const NEAR: i32 = 100;
/// Each puzzle of a streak is rated at least this much above the last, while there is such a one.
const STREAK_STEP: i32 = 30;

/// The puzzle that was chosen.
pub(super) struct Choice {
    pub level: PuzzleLevel,
    pub seed: u64,
    /// Known at once for a collected puzzle, and for any other once it is made.
    pub rating: Option<i32>,
}

impl Choice {
    pub fn made(level: PuzzleLevel, seed: u64) -> Self {
        Self { level, seed, rating: None }
    }
}

/// One collected puzzle, or a level whose puzzles are made without end.
#[derive(Clone, Copy)]
struct Candidate {
    level: PuzzleLevel,
    seed: Option<u64>,
    rating: i32,
}

/// What there is to choose from. It is never empty.
pub(super) struct Pool {
    game: PuzzleGame,
    candidates: Vec<Candidate>,
}

impl Pool {
    pub fn of_game(game: PuzzleGame) -> Self {
        match game {
            PuzzleGame::ConnectFour => Self::collected(|_| true),
            PuzzleGame::Mastermind => {
                Self::made(PuzzleKind::FindCode.levels().chain(PuzzleKind::SureGuess.levels()))
            }
        }
    }

    pub fn on(topic: Topic) -> Self {
        let sure_guesses = PuzzleKind::SureGuess.levels();
        match topic {
            Topic::ConnectFour(idea) => Self::collected(|it| it.idea == idea),
            Topic::Mastermind(Idea::WeakSplit) => Self::made(sure_guesses),
            Topic::Mastermind(idea @ (Idea::Probe | Idea::GuessLimit)) => {
                Self::made(sure_guesses.filter(|level| {
                    mastermind::Puzzle::sure_guess_idea(level.number()) == Ok(idea)
                }))
            }
            Topic::Mastermind(Idea::Contradiction | Idea::KnownAlready) => {
                Self::made(PuzzleKind::FindCode.levels())
            }
        }
    }

    pub fn with_goal(goal: PuzzleGoal) -> Self {
        Self::collected(|it| it.puzzle.goal.name() == goal.name())
    }

    fn collected(is_wanted: impl Fn(&CollectedPuzzle) -> bool) -> Self {
        let candidate = |it: &CollectedPuzzle| {
            let kind = PuzzleKind::Collected(it.idea, it.puzzle.goal);
            let level = kind.at(it.puzzle.length() as u8).expect("no longer win is played out");
            Candidate { level, seed: Some(it.seed), rating: it.rating }
        };
        let wanted = CollectedPuzzle::all().iter().filter(|it| is_wanted(it));
        Self { game: PuzzleGame::ConnectFour, candidates: wanted.map(candidate).collect() }
    }

    fn made(levels: impl Iterator<Item = PuzzleLevel>) -> Self {
        let candidate =
            |level: PuzzleLevel| Candidate { level, seed: None, rating: level.usual_rating() };
        Self { game: PuzzleGame::Mastermind, candidates: levels.map(candidate).collect() }
    }

    /// A puzzle near `rating`. One that the player has met comes again only when all have been met.
    pub fn near(mut self, rating: i32, log: &PuzzleLog, rng: &mut SeededRng) -> Choice {
        self.prefer_new(log);
        self.keep_least(NEAR, |it| (it.rating - rating).abs());
        self.any(rng)
    }

    /// A puzzle that is a step harder than the `last`, or else one of the hardest.
    pub fn harder_than(
        mut self,
        last: Option<&PuzzleResult>,
        log: &PuzzleLog,
        rng: &mut SeededRng,
    ) -> Choice {
        // A puzzle that is made was chosen by its level, whatever it then turned out to be rated.
        let chosen_as = |last: &PuzzleResult| match last.level.kind() {
            PuzzleKind::Collected(..) => last.puzzle_rating(),
            _ => last.level.usual_rating(),
        };
        let floor = last.map_or(i32::MIN, |last| chosen_as(last) + STREAK_STEP);
        if self.candidates.iter().any(|it| it.rating >= floor) {
            self.candidates.retain(|it| it.rating >= floor);
            self.keep_least(STREAK_STEP, |it| it.rating);
            self.prefer_new(log);
        } else {
            self.prefer_new(log);
            self.keep_least(0, |it| -it.rating);
        }
        self.any(rng)
    }

    /// Keeps the puzzles that the player has met least often.
    fn prefer_new(&mut self, log: &PuzzleLog) {
        let meetings = log.results(self.game).counts_by(|it| (it.level, Some(it.seed)));
        self.keep_least(0, |it| meetings.get(&(it.level, it.seed)).map_or(0, |&n| n as i32));
    }

    /// Keeps the candidates whose `measure` is within `slack` of the least.
    fn keep_least(&mut self, slack: i32, measure: impl Fn(&Candidate) -> i32) {
        let least = self.candidates.iter().map(&measure).min().unwrap_or(0);
        self.candidates.retain(|it| measure(it) <= least + slack);
    }

    fn any(&self, rng: &mut SeededRng) -> Choice {
        let Candidate { level, seed, rating } =
            *self.candidates.choose(rng).expect("a pool is never empty");
        match seed {
            Some(seed) => Choice { level, seed, rating: Some(rating) },
            None => Choice::made(level, rng.random::<u32>().into()),
        }
    }
}
