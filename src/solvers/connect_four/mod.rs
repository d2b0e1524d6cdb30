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

mod error;
mod exact;
mod levels;
mod options;
mod pop_out;
mod prover;
mod reach;
mod retrace;
mod score;
mod solver;

pub use error::SearchError;
pub use levels::{Chance, Estimate, Level, LevelError, chance};
pub(crate) use levels::{Opinion, opinions, pop_out_estimates};
pub use options::{Goal, Instructions, Limits, OpeningBook, OptionsError, SolverOptions};
pub(crate) use pop_out::{Aim, PopOutEngine};
pub(crate) use prover::Prover;
pub(crate) use reach::Reach;
pub use retrace::{ORDER_BUDGET, OrderError, find_order, find_order_within};
pub use score::{Bounds, Score, Verdict};
pub use solver::Solver;

/// The parts of the solvers with which the programs in `examples` make the books and train the weights.
///
/// It needs the feature `training`, and may change with any release.
#[cfg(feature = "training")]
pub mod training {
    pub use super::exact::training::{book, follow_up_bound, move_order};
    pub use super::levels::chance_training as chances;
}
