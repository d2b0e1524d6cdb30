//! Connect Four search. [`Solver`] finds exact scores on every board size.

mod exact;
mod levels;
mod options;
mod score;
mod solver;

#[doc(hidden)]
pub use exact::workshop;
pub use levels::{Estimate, Level, LevelError};
pub(crate) use levels::{Opinion, Prover, is_within_reach, opinions};
pub use options::{Instructions, Limits, OpeningBook, OptionsError, SolverOptions};
pub use score::{Bounds, Score, Verdict};
pub use solver::{Goal, Solver};
