//! Connect Four search, under any rules: a [`Solver`] for exact scores, a [`Level`] to play against,
//! the winning [`chance`] of ordinary play, and [`find_order`] for the moves that lead to a board.
//!
//! ```
//! use pegfall::rules::connect_four::{Game, Rules};
//! use pegfall::solvers::Stop;
//! use pegfall::solvers::connect_four::{Goal, Level, Limits, Solver, Verdict};
//!
//! let rules: Rules = "7x6 PopOut".parse()?;
//! let mut game = Game::parse(rules, "4441122337")?;
//! let mut solver = Solver::default();
//! let bounds = solver.solve(&game, Goal::Verdict, &Limits::default().with_nodes(100_000));
//! assert_eq!(bounds.verdict(), Some(Verdict::Win));
//!
//! game.play(Level::HARDEST.choose(&mut solver, &game, 0, &Stop::new())?)?;
//! assert_eq!(game.to_string(), "4441122337p4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod exact;
mod levels;
mod map;
mod options;
mod pop_out;
mod prover;
mod reach;
mod repertoire;
mod retrace;
mod score;
mod solver;

pub use levels::{Chance, Estimate, Level, LevelError, chance};
pub(crate) use levels::{Opinion, opinions, pop_out_estimates};
pub use map::{Map, MapError, Proof, Step};
pub use options::{Goal, Instructions, Limits, OpeningBook, OptionsError, SolverOptions};
pub(crate) use pop_out::{Aim, PopOutEngine};
pub(crate) use prover::Prover;
pub(crate) use reach::Reach;
pub use repertoire::{Advice, Answer, Card, Departure, Repertoire};
pub use retrace::{ORDER_BUDGET, OrderError, find_order, find_order_within};
pub use score::{Bounds, Score, Verdict};
pub use solver::Solver;

use super::Stop;
use crate::rules::connect_four::{MoveError, Position};

/// The parts of the solvers with which the programs in `examples` make the books and train the weights.
///
/// It needs the feature `training`, and may change with any release.
#[cfg(feature = "training")]
pub mod training {
    pub use super::exact::training::{book, follow_up_bound, guide, move_order, spare_pair_bounds};
    pub use super::levels::chance_training as chances;
    pub use super::map::training as maps;
}

/// Why a level has no move to play, or the coach nothing to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The game is won or drawn, so there is no move to look for.
    #[error("the game is already over")]
    GameOver,
    /// The move that was asked about cannot be played.
    #[error(transparent)]
    Illegal(MoveError),
    /// The [`Stop`] was raised before the answer was known.
    #[error("the search was stopped")]
    Stopped,
    /// The system refused the memory for a table.
    #[error("there is too little memory to search")]
    OutOfMemory,
}

impl SearchError {
    /// Refuses a finished game.
    pub(crate) fn unless_in_progress(position: &Position) -> Result<(), Self> {
        if position.is_over() { Err(Self::GameOver) } else { Ok(()) }
    }

    /// The `answer` of a search in an unfinished game, or why there is none. An answer that was
    /// reached after `stop` was raised may rest on a search that was cut short, so it is dropped.
    pub(crate) fn check<T>(answer: Option<T>, stop: &Stop) -> Result<T, Self> {
        if stop.is_raised() { Err(Self::Stopped) } else { answer.ok_or(Self::OutOfMemory) }
    }
}

impl From<MoveError> for SearchError {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::GameOver => Self::GameOver,
            error => Self::Illegal(error),
        }
    }
}
