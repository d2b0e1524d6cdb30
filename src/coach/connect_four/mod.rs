//! The Connect Four coach: every column's worth, hints, reviews of games, and puzzles.
//!
//! On 7x6 everything that it says is proven. On other boards it proves what a budget of nodes
//! allows, and calls the rest an estimate.

mod cause;
mod ending;
mod evaluation;
#[doc(hidden)]
pub mod exercise;
mod explain;
mod explanation;
mod four;
mod grading;
mod guide;
mod hint;
mod idea;
mod key_moments;
mod ladder;
mod line;
mod move_review;
mod plan;
mod puzzle;
mod review;
mod tactics;
mod words;

pub use cause::Cause;
pub use evaluation::{Evaluation, Forecast, evaluate_columns};
pub use explanation::{Continuation, Explanation};
pub use four::{Four, threat_lines};
pub use guide::{Guide, guide};
pub use hint::{Hint, Reason, hint};
pub use idea::Idea;
pub use key_moments::key_moments;
pub(crate) use ladder::level_rating;
pub use line::best_line;
pub use move_review::MoveReview;
pub use plan::Plan;
pub use puzzle::{Attempt, Puzzle, PuzzleError};
#[doc(hidden)]
pub use puzzle::{CollectedPuzzle, GoalPuzzle, Judgment, PuzzleGoal, Solution};
pub use review::{accuracy, review, review_move};
