//! Hints, reviews and puzzles for Mastermind.

mod deduction;
mod hint;
mod luck;
mod numbers;
mod puzzle;
mod review;

pub use deduction::{Deduction, deductions};
pub use hint::{explain_basis, explain_gain, explain_miss};
pub use luck::Luck;
pub(crate) use numbers::chance_in_words;
pub use puzzle::{Difficulty, Puzzle, PuzzleError};
pub use review::{
    GuessReview, accuracy, review_game, review_game_with_rules, review_guess,
    review_guess_with_rules,
};
