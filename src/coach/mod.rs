//! Hints, reviews and puzzles: what the solvers know, put in words.

pub mod connect_four;
mod grade;
pub mod mastermind;

pub use grade::Grade;
