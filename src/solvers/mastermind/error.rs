use crate::rules::mastermind::{CodeError, Size};
use crate::solvers::Stop;

use super::Strategy;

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
    /// A proof of the optimum would take too long.
    #[error(
        "`optimal` cannot finish a proof for {} pegs and {} colors: use `best`, the strongest \
         search that can",
        .0.pegs(),
        .0.colors()
    )]
    OptimalOutOfReach(Size),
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
pub(crate) fn check(stop: &Stop) -> Result<(), SolveError> {
    if stop.is_raised() { Err(SolveError::Stopped) } else { Ok(()) }
}
