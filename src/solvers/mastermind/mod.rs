//! The Mastermind solver, for every size.
//!
//! [`Candidates`] are the codes that fit some clues, and give the next guess by any [`Strategy`].
//! A [`Tree`] is a strategy played out against every secret. Budgets count work and never time, so
//! every result is the same on every run and platform.

mod answers;
mod average;
mod best;
mod book;
#[cfg(feature = "training")]
mod book_writer;
mod breaker;
mod candidates;
mod choice;
mod compare;
mod conflict;
mod error;
mod evil;
mod greedy;
mod kernel;
mod limit;
mod measure;
mod packed;
mod per_peg;
mod plan;
mod prover;
mod quick_plan;
mod row;
mod sample;
mod search;
mod strategy;
mod suggestion;
mod symmetry;
mod tree;
mod workspace;

pub use answers::PartSizes;
pub use average::{Average, best_average};
pub use breaker::Strength;
pub use candidates::{Candidates, Facts};
pub use choice::Basis;
pub(crate) use compare::Comparison;
pub use conflict::{Suspects, first_contradicted, smallest_conflict, suspects, wrong_answers};
pub use error::SolveError;
pub use limit::InTime;
pub use strategy::{Strategy, UnknownStrategy};
pub use suggestion::Suggestion;
pub use tree::Tree;

/// The writer of the opening book, and the scoring kernels for testing and timing them one by one.
///
/// It needs the feature `training`, and may change with any release.
#[cfg(feature = "training")]
pub mod training {
    pub use super::book_writer::{write_book, write_book_for_limits};
    pub use super::kernel::{CodeSet, Partition, Path};
}
