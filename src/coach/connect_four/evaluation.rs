//! What a move is worth: a proven score, or an estimate.

use std::fmt;

use crate::rules::connect_four::Position;
use crate::solvers::connect_four::{Estimate, Score, Verdict};

/// How a game ends under perfect play. It displays as `wins in 6 moves`, `draws` or `loses at once`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Forecast {
    /// The player wins with this many more discs, the winning one included.
    Win(usize),
    /// Nobody wins.
    Draw,
    /// The opponent wins with this many more discs, the winning one included. That is none after a
    /// pop that makes their line.
    Loss(usize),
}

impl Forecast {
    /// What `score` means for the player to move, as the score of `position` or of a column in it.
    pub fn of(score: Score, position: &Position) -> Self {
        match (score.verdict(), score.winner_moves(position)) {
            (Verdict::Win, Some(moves)) => Self::Win(moves),
            (Verdict::Loss, Some(moves)) => Self::Loss(moves),
            _ => Self::Draw,
        }
    }
}

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Win(1) => "wins at once".to_owned(),
            Self::Win(moves) => format!("wins in {moves} moves"),
            Self::Draw => "draws".to_owned(),
            Self::Loss(0) => "makes their line".to_owned(),
            Self::Loss(1) => "loses at once".to_owned(),
            Self::Loss(moves) => format!("loses in {moves} moves"),
        })
    }
}

/// What a move is worth to the player who makes it.
///
/// It displays in at most four characters: `W11`, `=` or `L14` if proven, and `~+35` if not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Evaluation {
    /// The result of perfect play.
    Proven {
        /// As a number.
        score: Score,
        /// As a number of moves, this one included.
        forecast: Forecast,
    },
    /// The opinion of a bounded search.
    Estimated(Estimate),
}

impl Evaluation {
    pub(crate) fn proven(score: Score, position: &Position) -> Self {
        Self::Proven { score, forecast: Forecast::of(score, position) }
    }

    /// The score, if it is proven.
    pub fn score(self) -> Option<Score> {
        match self {
            Self::Proven { score, .. } => Some(score),
            Self::Estimated(_) => None,
        }
    }

    /// How the game ends, if that is proven.
    pub fn forecast(self) -> Option<Forecast> {
        match self {
            Self::Proven { forecast, .. } => Some(forecast),
            Self::Estimated(_) => None,
        }
    }

    /// A key that sorts the more desirable move higher. Estimates lie between proven wins and
    /// proven losses, and a proven draw is worth an even estimate.
    pub fn rank(self) -> impl Ord + Copy {
        match self {
            Self::Proven { score, .. } => (score, Estimate::EVEN),
            Self::Estimated(estimate) => (Score::DRAW, estimate),
        }
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Proven { forecast: Forecast::Win(moves), .. } => f.pad(&format!("W{moves}")),
            Self::Proven { forecast: Forecast::Loss(moves), .. } => f.pad(&format!("L{moves}")),
            Self::Proven { forecast: Forecast::Draw, .. } => f.pad("="),
            Self::Estimated(estimate) => estimate.fmt(f),
        }
    }
}
