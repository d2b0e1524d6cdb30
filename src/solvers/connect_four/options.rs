//! What a [`Solver`](super::Solver) is given: resources for its life, and a goal and limits for
//! one search.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::{Bounds, Score};
use crate::solvers::Stop;

/// Whether the solver consults its opening books. Scores are the same either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningBook {
    /// Positions in the book are not searched.
    Used,
    /// Every position is searched.
    Ignored,
}

/// Which instructions the solver runs on. Scores and node counts are the same either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Instructions {
    /// Vector instructions, if this processor has them.
    Fastest,
    /// The same, but none that are wider than AVX2's.
    UpToAvx2,
    /// Those that every processor has.
    Portable,
}

/// The resources of a solver.
///
/// ```
/// use pegfall::solvers::connect_four::{Solver, SolverOptions};
///
/// assert!(Solver::new(SolverOptions::default().with_memory_mib(4).with_threads(1)).is_ok());
/// assert!(Solver::new(SolverOptions::default().with_threads(0)).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolverOptions {
    /// The size of the table in MiB. The default is 64.
    pub memory_mib: usize,
    /// The threads that search. The default is one for each core, up to 8.
    pub threads: usize,
    /// The default is to use the book.
    pub book: OpeningBook,
    /// The default is the fastest.
    pub instructions: Instructions,
}

impl SolverOptions {
    /// The sizes that a table may have, in MiB, if the system has that much.
    pub const MEMORY_MIB: RangeInclusive<usize> = 1..=1 << 18;
    /// The numbers of threads that a solver may have.
    pub const THREADS: RangeInclusive<usize> = 1..=256;

    /// One thread and a small table, for a solver that works beside another.
    pub(crate) fn modest() -> Self {
        Self::default().with_threads(1).with_memory_mib(16)
    }

    /// These options with a table of another size.
    #[must_use]
    pub const fn with_memory_mib(self, memory_mib: usize) -> Self {
        Self { memory_mib, ..self }
    }

    /// These options with another number of threads.
    #[must_use]
    pub const fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// These options with or without the book.
    #[must_use]
    pub const fn with_book(self, book: OpeningBook) -> Self {
        Self { book, ..self }
    }

    /// These options on other instructions.
    #[must_use]
    pub const fn with_instructions(self, instructions: Instructions) -> Self {
        Self { instructions, ..self }
    }
}

impl Default for SolverOptions {
    fn default() -> Self {
        // Counting them reads several files, which takes longer than solving an easy position.
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));
        Self {
            memory_mib: 64,
            threads: CORES.min(8),
            book: OpeningBook::Used,
            instructions: Instructions::Fastest,
        }
    }
}

/// Why there can be no solver with some options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionsError {
    /// The size is outside [`SolverOptions::MEMORY_MIB`].
    #[error("the table takes 1 to {most} MiB, not {0}", most = SolverOptions::MEMORY_MIB.end())]
    Memory(usize),
    /// The system refused a table of this many MiB.
    #[error("the system cannot provide {0} MiB for the table")]
    MemoryUnavailable(usize),
    /// The number is outside [`SolverOptions::THREADS`].
    #[error("the solver takes 1 to {most} threads, not {0}", most = SolverOptions::THREADS.end())]
    Threads(usize),
}

/// When a search gives up and returns what it has proven. By default it never does.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// Ends the search when it is raised, within a few milliseconds.
    pub stop: Stop,
    /// The most nodes to search. Several threads may each pass it by a few hundred.
    pub nodes: Option<u64>,
}

impl Limits {
    /// No limit but `stop`.
    pub fn until(stop: &Stop) -> Self {
        Self { stop: stop.clone(), nodes: None }
    }

    /// These limits with a budget of nodes.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }
}

/// What a search is to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The exact score: see [`Bounds::exact`].
    Score,
    /// Only win, draw or loss, which is quicker: see [`Bounds::verdict`].
    Verdict,
    /// Only whether the score reaches this one: see [`Bounds::is_at_least`]. The farther it is from
    /// zero the shallower the search, so a short win is found quickly on any board.
    AtLeast(Score),
}

impl Goal {
    /// Whether `bounds` tell what this goal asks.
    pub(super) fn is_met_by(self, bounds: Bounds) -> bool {
        match self {
            Self::Score => bounds.exact().is_some(),
            Self::Verdict => bounds.verdict().is_some(),
            Self::AtLeast(score) => bounds.is_at_least(score).is_some(),
        }
    }
}
