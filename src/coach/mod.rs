//! Hints, reviews and puzzles: what the solvers know, put in words.

mod grade;

pub use grade::Grade;
