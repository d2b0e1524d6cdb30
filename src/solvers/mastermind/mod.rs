//! The Mastermind solver, for every size.
//!
//! ```
//! use pegfall::rules::mastermind::Preset;
//! use pegfall::solvers::Stop;
//! use pegfall::solvers::mastermind::{Candidates, Strategy};
//!
//! let (rules, stop) = (Preset::Classic.rules(), Stop::new());
//! let clues = [rules.parse_clue("rrbb=1,0")?, rules.parse_clue("rgyy=0,2")?];
//! let candidates = Candidates::with_rules(rules, &clues, &stop)?;
//! assert_eq!(candidates.count(), 41);
//! assert_eq!(candidates.suggest(Strategy::Best, &stop)?.guess.to_string(), "gybo");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Candidates`] are the codes that fit some clues, and give the next guess by any [`Strategy`].
//! A [`Tree`] is a strategy played out against every secret. Budgets count work and never time, so
//! every result is the same on every run and platform.

mod answers;
mod best;
mod book;
#[cfg(feature = "training")]
mod book_writer;
mod candidates;
mod compare;
mod conflict;
mod error;
mod evil;
mod greedy;
mod kernel;
mod measure;
mod packed;
mod per_peg;
mod plan;
mod prover;
mod search;
mod strategy;
mod suggestion;
mod symmetry;
mod tree;
mod workspace;

pub use answers::PartSizes;
pub use best::{Average, best_average};
pub use candidates::{Candidates, Facts};
pub(crate) use compare::Comparison;
pub use conflict::{Suspects, first_contradicted, smallest_conflict, suspects, wrong_answers};
pub use error::SolveError;
pub use plan::{Basis, InTime};
pub use strategy::{Strategy, Strength, UnknownStrategy};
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
