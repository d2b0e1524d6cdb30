//! The heuristic search's opinions of the positions in a review.

use std::sync::OnceLock;

use crate::rules::connect_four::{Game, Position};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Opinion, Reach, opinions};

/// What estimating one position may cost.
const ESTIMATE_NODES: u64 = 150_000;

/// Lets a second thread estimate the opening of a game while the first proves its end. An opinion
/// is the same whichever thread works it out.
#[derive(Default)]
pub(super) struct Estimates {
    /// The positions that are seldom solved, each with its opinions once somebody has asked.
    opening: Vec<(Position, OnceLock<Option<Vec<Opinion>>>)>,
}

impl Estimates {
    pub fn for_game(game: &Game) -> Self {
        let reach = Reach::of(game.rules());
        let opening = (0..game.moves().len())
            .map(|moves| game.truncated(moves).position())
            .filter(|position| !reach.is_worth_solving(position))
            .map(|position| (position, OnceLock::new()));
        Self { opening: opening.collect() }
    }

    pub fn has_work_ahead(&self) -> bool {
        !self.opening.is_empty()
    }

    /// Estimates the opening before it is asked for.
    pub fn work_ahead(&self, stop: &Stop) {
        for (position, _) in &self.opening {
            self.of(position, stop);
        }
    }

    /// An opinion of each move, the best first. `None` if `stop` was raised.
    pub fn of(&self, position: &Position, stop: &Stop) -> Option<Vec<Opinion>> {
        let estimate = || opinions(position, ESTIMATE_NODES, stop);
        match self.opening.iter().find(|(known, _)| known == position) {
            Some((_, opinions)) => opinions.get_or_init(estimate).clone(),
            None => estimate(),
        }
    }
}
