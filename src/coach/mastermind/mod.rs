//! Hints, reviews and puzzles for Mastermind.

mod deduction;
mod hint;
mod puzzle;
mod review;

pub use deduction::{Deduction, deductions};
pub use hint::{explain_basis, explain_gain, explain_miss};
pub use puzzle::{Difficulty, Puzzle, PuzzleError};
pub use review::{GuessReview, Luck, accuracy, review_game, review_guess};
