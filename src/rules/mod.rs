//! What is legal and what happened. A value of one of these types that exists is valid.

pub mod connect_four;
pub mod mastermind;
pub mod name;
mod random;
pub(crate) mod words;

pub use random::{SeededRng, seeded_rng};
