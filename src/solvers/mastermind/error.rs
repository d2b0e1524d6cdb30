//! Why the solver has no answer, and why a search ends early.

use super::strategy::Strategy;
use crate::rules::mastermind::{CodeError, Size};
use crate::rules::words::counted;
use crate::solvers::Stop;

/// Why the solver has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The stop flag was raised.
    #[error("the search was stopped")]
    Stopped,
    /// The clues conflict. [`smallest_conflict`](super::smallest_conflict) says which.
    #[error("no code fits all the clues")]
    NoCodeFits,
    /// A guess belongs to a game of another size.
    #[error(transparent)]
    IllegalGuess(#[from] CodeError),
    /// The strategy needs answers that are counts.
    #[error("`{0}` cannot play with per-peg feedback: use `best` or `simple`")]
    NotPerPeg(Strategy),
    /// A [`Tree`](super::Tree) needs answers that are counts.
    #[error("a strategy cannot be played out with per-peg feedback")]
    PerPegTree,
    /// No guess does what an exercise asks for.
    #[error("no guess reaches the goal")]
    GoalOutOfReach,
    /// A proof of the optimum would take too long.
    #[error(
        "`optimal` cannot finish a proof for {} pegs and {} colors: use `best`, the strongest \
         search that can",
        .0.pegs(),
        .0.colors()
    )]
    OptimalOutOfReach(Size),
    /// A proof of the optimum under the limit on guesses would take too long.
    #[error(
        "`optimal` cannot finish a proof with so few guesses: use `best`, the strongest search \
         that can"
    )]
    LimitOutOfReach,
    /// It is proven that no strategy finds every code within this limit on guesses.
    #[error("no strategy finds every code within {}", counted(*.0, "guess", "guesses"))]
    TooFewGuesses(usize),
    /// Playing out every secret would take too long.
    #[error("this size has {codes} codes, and the limit for playing out `{strategy}` is {limit}")]
    TooManyCodes {
        /// The strategy that was asked for.
        strategy: Strategy,
        /// How many codes the size has.
        codes: u32,
        /// The most that this strategy takes.
        limit: u32,
    },
}

/// Fails once the flag is raised.
pub(super) fn check_stop(stop: &Stop) -> Result<(), SolveError> {
    if stop.is_raised() { Err(SolveError::Stopped) } else { Ok(()) }
}

/// Why a search with a budget ended early.
#[derive(Debug)]
pub(super) enum Halt {
    OutOfWork,
    Failed(SolveError),
}

impl From<SolveError> for Halt {
    fn from(error: SolveError) -> Self {
        Self::Failed(error)
    }
}

/// The result, or `None` if the work ran out first.
pub(super) fn within_budget<T>(result: Result<T, Halt>) -> Result<Option<T>, SolveError> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Halt::OutOfWork) => Ok(None),
        Err(Halt::Failed(error)) => Err(error),
    }
}
