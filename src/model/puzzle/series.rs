//! The ways to play one puzzle after another, and the choice of the next by its rating.

use itertools::Itertools;
use jiff::Timestamp;
use rand::CryptoRng;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Occasion, PuzzleGame, PuzzleKind, PuzzleLevel, PuzzleLog, PuzzleResult};
use crate::coach::connect_four::{CollectedPuzzle, PuzzleGoal};
use crate::coach::mastermind::{self, Idea};
use crate::model::Topic;
use crate::rules::{SeededRng, seeded_rng};

/// A rule for which puzzle comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSeries {
    /// Of any idea and kind, near the player's rating.
    Mixed(PuzzleGame),
    /// Ever harder, until the first miss.
    Streak(PuzzleGame),
    /// On one idea, near the player's rating.
    OnIdea(Topic),
    /// Of Connect Four, with one goal, near the player's rating.
    WithGoal(PuzzleGoal),
    /// Of one kind, at a level that follows the player's results.
    Rising(PuzzleKind),
    AtLevel(PuzzleLevel),
}

impl PuzzleSeries {
    pub fn game(self) -> PuzzleGame {
        match self {
            Self::Mixed(game) | Self::Streak(game) => game,
            Self::OnIdea(topic) => topic.game(),
            Self::WithGoal(_) => PuzzleGame::ConnectFour,
            Self::Rising(kind) => kind.game(),
            Self::AtLevel(level) => level.game(),
        }
    }

    /// The puzzle that comes next for a player with this `log`, as a result that is not yet tried.
    pub(super) fn next(
        self,
        log: &PuzzleLog,
        seed: u64,
        now: Timestamp,
        rng: &mut impl CryptoRng,
    ) -> PuzzleResult {
        let near_the_rating = |pool: Pool| {
            pool.near(log.rating(self.game(), now).value(), log, &mut seeded_rng(seed))
        };
        let (choice, occasion) = match self {
            Self::Mixed(game) => (near_the_rating(Pool::of_game(game)), Occasion::Chosen),
            Self::Streak(game) => next_in_streak(game, log, seed),
            Self::OnIdea(topic) => (near_the_rating(Pool::on(topic)), Occasion::IdeaTold),
            Self::WithGoal(goal) => (near_the_rating(Pool::with_goal(goal)), Occasion::Chosen),
            Self::Rising(kind) => {
                (Choice::made(log.next_level(kind, now), seed), Occasion::Offered)
            }
            Self::AtLevel(level) => (Choice::made(level, seed), Occasion::Chosen),
        };
        let Choice { level, seed, rating } = choice;
        PuzzleResult { occasion, rating, ..PuzzleResult::new(level, seed, now, rng) }
    }
}

/// Goes on with the streak that is under way, or begins one. The choice follows from the streak
/// alone, so that leaving and coming back does not skip a hard puzzle.
fn next_in_streak(game: PuzzleGame, log: &PuzzleLog, seed: u64) -> (Choice, Occasion) {
    let (id, solved, last) = match log.streak_under_way(game) {
        Some((id, place, result)) => (id, place, Some(result)),
        None => (log.unused_streak_id(game, seed), 0, None),
    };
    let place = solved + 1;
    let rng = &mut seeded_rng(id ^ u64::from(place) << 32);
    (Pool::of_game(game).harder_than(last, log, rng), Occasion::Streak { id, place })
}

/// How much farther from a rating than the nearest puzzle another may be, and still be chosen.
const NEAR: i32 = 100;
/// Each puzzle of a streak is rated at least this much above the last, while there is such a one.
const STREAK_STEP: i32 = 30;

/// The puzzle that was chosen.
struct Choice {
    level: PuzzleLevel,
    seed: u64,
    /// Known at once for a collected puzzle, and for any other once it is made.
    rating: Option<i32>,
}

impl Choice {
    fn made(level: PuzzleLevel, seed: u64) -> Self {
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
struct Pool {
    game: PuzzleGame,
    candidates: Vec<Candidate>,
}

impl Pool {
    fn of_game(game: PuzzleGame) -> Self {
        match game {
            PuzzleGame::ConnectFour => Self::collected(|_| true),
            PuzzleGame::Mastermind => {
                Self::made(PuzzleKind::FindCode.levels().chain(PuzzleKind::SureGuess.levels()))
            }
        }
    }

    fn on(topic: Topic) -> Self {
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

    fn with_goal(goal: PuzzleGoal) -> Self {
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
    fn near(mut self, rating: i32, log: &PuzzleLog, rng: &mut SeededRng) -> Choice {
        self.prefer_new(log);
        self.keep_least(NEAR, |it| (it.rating - rating).abs());
        self.any(rng)
    }

    /// A puzzle that is a step harder than the `last`, or else one of the hardest.
    fn harder_than(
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
