//! Connect Four search. [`Solver`] finds exact scores on every board size, and
//! [`PopOutSolver`] those of PopOut.

mod exact;
mod levels;
mod options;
mod pop_out;
mod prover;
mod reach;
mod retrace;
mod score;
mod solver;

pub use levels::{Chance, Estimate, Level, LevelError, chance};
pub(crate) use levels::{Opinion, opinions, pop_out_estimates};
pub use options::{Instructions, Limits, OpeningBook, OptionsError, SolverOptions};
pub(crate) use pop_out::Aim;
pub use pop_out::PopOutSolver;
pub(crate) use prover::Prover;
pub(crate) use reach::Reach;
#[doc(hidden)]
pub use retrace::{ORDER_BUDGET, OrderError, find_order, find_order_within};
pub use score::{Bounds, Score, Verdict};
pub use solver::{Goal, Solver};

/// The parts of the solvers with which the programs in `examples` make the books and train the weights.
///
/// It needs the feature `training`, and may change with any release.
#[cfg(feature = "training")]
pub mod training {
    pub use super::exact::training::{book, follow_up_bound, move_order};
    pub use super::levels::chance_training as chances;
}
