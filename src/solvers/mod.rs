//! Search for both games. Randomness, budgets and stop flags are passed in.

pub mod connect_four;
pub mod mastermind;
mod search_error;
mod stop;

pub use search_error::SearchError;
pub use stop::Stop;
