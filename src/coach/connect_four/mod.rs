//! The Connect Four coach: every column's worth, hints, reviews of games, and puzzles.
//!
//! On 7x6, 6x7, 8x5 and the boards that fit inside them, everything that it says is proven. On other
//! boards and in the variants it proves what a budget of nodes allows, and calls the rest an estimate.

mod columns;
mod estimates;
mod evaluation;
mod explain;
mod explanation;
mod grading;
mod guide;
mod hint;
mod idea;
mod judgment;
mod key_moments;
mod ladder;
mod line;
mod move_review;
mod plan;
mod pop_out;
mod puzzle;
mod review;
mod tactics;
mod winning_line;
mod words;

pub use columns::evaluate_moves;
pub(crate) use columns::prove_moves;
pub use evaluation::{Evaluation, Forecast};
pub use explanation::{Continuation, Explanation};
pub(crate) use guide::guide_by;
pub use guide::{Guide, guide};
pub use hint::{Hint, Reason, hint};
pub use idea::Idea;
pub use judgment::{Goal, Judgment, judge};
pub use key_moments::key_moments;
pub(crate) use ladder::level_rating;
pub use line::best_line;
pub use move_review::MoveReview;
pub use plan::Plan;
pub(crate) use puzzle::Puzzle as GoalPuzzle;
pub use puzzle::{CollectedPuzzle, Puzzle, PuzzleError, PuzzleGoal, Solution};
pub(crate) use review::{KnownScores, prove_move};
pub use review::{accuracy, review, review_move};
pub use winning_line::{WinningLine, threat_lines};
