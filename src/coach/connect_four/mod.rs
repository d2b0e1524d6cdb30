//! The Connect Four coach: every move's worth, hints, reviews of games, and puzzles.
//!
//! On 7x7, 8x5 and the boards that fit inside them, everything that it says is proven. On other
//! boards and in the variants it proves what a budget of nodes allows, and calls the rest an estimate.
//!
//! ```
//! use pegfall::coach::Grade;
//! use pegfall::coach::connect_four::{Idea, hint, review_move};
//! use pegfall::rules::connect_four::{Column, Game, Size};
//! use pegfall::solvers::{Stop, connect_four::Solver};
//!
//! let game = Game::parse(Size::STANDARD, "4455")?;
//! let (solver, stop) = (&mut Solver::default(), &Stop::new());
//! assert_eq!(hint(solver, &game, stop)?.to_string(), "Column 3 wins in 2 turns.");
//!
//! let review = review_move(solver, &game, Column::new(0), stop)?;
//! assert_eq!(review.grade, Grade::Blunder);
//! assert_eq!(review.explanation.and_then(|it| it.idea), Some(Idea::OpenThree));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod analyst;
mod drops;
mod estimates;
mod evaluation;
mod explain;
mod explanation;
mod hint;
mod idea;
mod judgment;
mod line;
mod move_review;
mod page;
mod plan;
mod pop_out;
mod puzzle;
mod review;
mod rule;
mod story;
mod tactics;
mod unpictured;
mod warning;
mod words;

pub use advice::{best_line, evaluate_moves, guide, guide_to, hint};
pub(crate) use advice::{evaluations_for_hint, guide_by, prove_moves};
pub use evaluation::{Evaluation, Forecast};
pub use explanation::{Continuation, Explanation, Label, Sign};
pub use hint::{Guide, Hint, Reason};
pub use idea::Idea;
pub use judgment::{Goal, Judgment, judge};
pub use move_review::MoveReview;
pub(crate) use move_review::{CLEARLY_BETTER, KnownScores, SHORT_WIN};
pub use plan::Plan;
pub use puzzle::{CollectedPuzzle, Puzzle, PuzzleError, PuzzleGoal, Solution};
pub(crate) use review::prove_move;
pub use review::{accuracy, key_moments, review, review_move, turning_points};
pub use story::{Reader, Story};
pub use tactics::{WinningLine, threat_lines};
pub(crate) use unpictured::whereabouts;
pub(crate) use warning::Warning;
