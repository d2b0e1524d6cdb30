//! The Connect Four coach: every column's worth, hints, reviews of games, and puzzles.
//!
//! On 7x6 everything that it says is proven. On other boards it proves what a budget of nodes
//! allows, and calls the rest an estimate.

mod cause;
mod ending;
mod evaluation;
mod grading;
mod hint;
mod line;
mod move_review;
mod puzzle;
mod review;
mod tactics;

pub use cause::Cause;
pub use evaluation::{Evaluation, Forecast, evaluate_columns};
pub use hint::{Hint, Reason, hint};
pub use line::best_line;
pub use move_review::MoveReview;
pub use puzzle::{Attempt, Puzzle, PuzzleError};
pub use review::{accuracy, review};
