//! The Mastermind solver, for every size.
//!
//! [`Candidates`] are the codes that fit some clues, and give the next guess by any [`Strategy`].
//! A [`Tree`] is a strategy played out against every secret. Budgets count work and never time, so
//! every result is the same on every run and platform.

mod answers;
mod average;
mod best;
mod book;
mod breaker;
mod candidates;
mod compare;
mod conflict;
mod context;
mod error;
mod greedy;
mod kernel;
mod measure;
mod packed;
mod sample;
mod search;
mod strategy;
mod suggestion;
mod symmetry;
mod tree;

pub use answers::PartSizes;
pub use average::{Average, best_average};
pub use breaker::Strength;
pub use candidates::{Candidates, Facts};
pub use conflict::{first_contradicted, smallest_conflict, wrong_answers};
pub use error::SolveError;
pub use strategy::{Strategy, UnknownStrategy};
pub use suggestion::{Basis, Suggestion};
pub use tree::Tree;

/// For the benchmarks and the program that makes the book. No part of the interface.
#[doc(hidden)]
pub mod internals {
    pub use super::book::write_book;
    pub use super::kernel::{CodeSet, Partition, Path};
}
