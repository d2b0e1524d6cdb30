//! Search for both games. Randomness, budgets and stop flags are passed in.

pub mod connect_four;
pub mod mastermind;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag that ends a search from another thread. Clones share one flag.
///
/// ```
/// let stop = pegfall::solvers::Stop::new();
/// let held_by_search = stop.clone();
/// stop.raise();
/// assert!(held_by_search.is_raised());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A flag that is not raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks every search that holds this flag to return. It cannot be lowered again.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the search should return.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
