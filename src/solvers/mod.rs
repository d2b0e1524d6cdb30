//! Search for both games. Randomness, budgets and stop flags are passed in.

pub mod connect_four;
pub mod mastermind;
mod stop;

pub use stop::Stop;
