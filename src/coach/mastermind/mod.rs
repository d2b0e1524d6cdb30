//! Hints, reviews and puzzles for Mastermind.

mod citation;
mod deduction;
mod evidence;
#[doc(hidden)]
pub mod exercise;
mod explanation;
mod hint;
mod idea;
mod luck;
mod numbers;
mod puzzle;
mod review;

pub use citation::{Citation, cite};
pub(crate) use citation::{fresh_deductions, numbered};
pub use deduction::{Deduction, deductions};
pub use explanation::Explanation;
pub(crate) use hint::{best_guess, explain_miss_in, explain_sure_gain};
pub use hint::{explain_basis, explain_gain, explain_miss};
pub use idea::Idea;
pub use luck::Luck;
pub(crate) use numbers::{about, chance_in_words};
#[doc(hidden)]
pub use puzzle::SureGuessPuzzle;
pub use puzzle::{Difficulty, Puzzle, PuzzleError};
pub use review::{
    GuessReview, accuracy, review_game, review_game_with_rules, review_guess,
    review_guess_with_rules,
};
