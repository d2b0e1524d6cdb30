//! Puzzles, from positions of real games. One of a given length is made from a seed. Those on an
//! idea take too long to find, and come from a collection.

mod attempt;
mod collection;
mod goal;
mod judgment;
mod of_length;
mod rating;

pub use attempt::Attempt;
pub use collection::CollectedPuzzle;
pub use goal::{GoalPuzzle, PuzzleGoal, Solution};
pub use judgment::Judgment;
pub use of_length::{Puzzle, PuzzleError};
