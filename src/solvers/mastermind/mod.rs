//! The Mastermind solver, for every size.
//!
//! [`Candidates`] are the codes that fit some clues, and give the next guess by any [`Strategy`].
//! A [`Tree`] is a strategy played out against every secret. Budgets count work and never time, so
//! every result is the same on every run and platform.

mod answers;
mod average;
mod best;
mod book;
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
pub use conflict::{first_contradicted, smallest_conflict, wrong_answers};
pub use error::SolveError;
pub use limit::InTime;
pub use strategy::{Strategy, UnknownStrategy};
pub use suggestion::Suggestion;
pub use tree::Tree;

/// For the benchmarks and the program that makes the book. No part of the interface.
#[doc(hidden)]
pub mod internals {
    pub use super::book_writer::{write_book, write_book_for_limits};
    pub use super::kernel::{CodeSet, Partition, Path};
}
