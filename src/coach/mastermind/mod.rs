//! Hints, reviews, exercises and puzzles for Mastermind.
//!
//! Everything here takes the game's [`Rules`](crate::rules::mastermind::Rules), so it minds the
//! limit on guesses and the kind of feedback, and calls the pegs by their names.
//!
//! ```
//! use pegfall::coach::{Grade, mastermind::review_game};
//! use pegfall::{rules::mastermind::Preset, solvers::Stop};
//!
//! let rules = Preset::Classic.rules();
//! let game = [rules.parse_clue("rrrr=0,0")?, rules.parse_clue("bbgy=4,0")?];
//! let reviews = review_game(rules, &game, &Stop::new()).collect::<Result<Vec<_>, _>>()?;
//! assert_eq!((reviews[0].grade, reviews[0].after), (Grade::Mistake, 625));
//! println!("{}", reviews[0].sentences.join(" "));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deduction;
mod evidence;
mod exercise;
mod explanation;
mod hint;
mod idea;
mod puzzle;
mod reasoning;
mod review;
mod story;
mod voice;
mod words;

pub use deduction::Deduction;
pub use exercise::{Exercise, Goal, Judgment};
pub use explanation::Explanation;
pub use hint::{Hint, explain_basis, explain_gain, explain_miss};
pub use idea::Idea;
pub use puzzle::{Puzzle, PuzzleError};
pub use reasoning::{Notes, Reasoning, Step};
pub use review::{GuessReview, Luck, accuracy, review_game, review_guess};
pub use story::Story;
pub(crate) use words::{about, chance_in_words, counts_in_words, numbered};
