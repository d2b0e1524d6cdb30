//! Connect Four search. [`Solver`] finds exact scores on every board size.

mod chance;
mod exact;
mod levels;
mod options;
mod prover;
mod reach;
mod retrace;
mod score;
mod solver;

pub use chance::{Chance, chance};
#[doc(hidden)]
pub use exact::workshop;
pub use levels::{Estimate, Level, LevelError};
pub(crate) use levels::{Opinion, opinions};
pub use options::{Instructions, Limits, OpeningBook, OptionsError, SolverOptions};
pub(crate) use prover::Prover;
pub(crate) use reach::Reach;
#[doc(hidden)]
pub use retrace::{ORDER_BUDGET, OrderError, find_order, find_order_within};
pub use score::{Bounds, Score, Verdict};
pub use solver::{Goal, Solver};
