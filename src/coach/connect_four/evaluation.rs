//! What a move is worth: a proven score, or an estimate.

use std::collections::BTreeMap;
use std::fmt;

use crate::rules::connect_four::{Move, Position};
use crate::solvers::connect_four::{Bounds, Estimate, Score, Verdict};

/// How a game ends under perfect play. It displays as `wins in 6 turns`, `draws` or `loses at once`.
///
/// A turn is one of the winner's own, whereas the number of a move counts those of both players.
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
            Self::Win(moves) => format!("wins in {moves} turns"),
            Self::Draw => "draws".to_owned(),
            Self::Loss(0) => "makes their line".to_owned(),
            Self::Loss(1) => "loses at once".to_owned(),
            Self::Loss(moves) => format!("loses in {moves} turns"),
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

/// What is known so far of the moves of a position. It reports each evaluation that it takes.
pub(super) struct Evaluations<'r> {
    position: Position,
    moves: BTreeMap<Move, Evaluation>,
    report: &'r mut dyn FnMut(Move, Evaluation),
}

impl<'r> Evaluations<'r> {
    pub fn new(position: Position, report: &'r mut dyn FnMut(Move, Evaluation)) -> Self {
        Self { position, moves: BTreeMap::new(), report }
    }

    /// Takes an evaluation, unless the move is proven already.
    pub fn add(&mut self, made: Move, evaluation: Evaluation) {
        if !self.is_proven(made) {
            self.moves.insert(made, evaluation);
            (self.report)(made, evaluation);
        }
    }

    /// Takes the move's score, if `bounds` prove it.
    pub fn add_if_exact(&mut self, made: Move, bounds: Bounds) {
        if let Some(score) = bounds.exact() {
            self.add(made, Evaluation::proven(score, &self.position));
        }
    }

    pub fn is_proven(&self, made: Move) -> bool {
        self.moves.get(&made).is_some_and(|known| known.score().is_some())
    }

    pub fn into_moves(self) -> BTreeMap<Move, Evaluation> {
        self.moves
    }

    pub fn is_all_proven(&self) -> bool {
        self.position.legal_moves().all(|made| self.is_proven(made))
    }
}
