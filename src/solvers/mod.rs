//! Search for both games. Randomness, budgets and stop flags are passed in.

mod stop;

pub use stop::Stop;
