//! The ways to play one puzzle after another.

use jiff::Timestamp;

use super::choice::{Choice, Pool};
use super::{Occasion, PuzzleGame, PuzzleKind, PuzzleLevel, PuzzleLog, PuzzleResult};
use crate::coach::connect_four::PuzzleGoal;
use crate::model::Topic;
use crate::rules::seeded_rng;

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
    pub(super) fn next(self, log: &PuzzleLog, seed: u64, now: Timestamp) -> PuzzleResult {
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
        PuzzleResult { occasion, rating, ..PuzzleResult::new(level, seed, now) }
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
