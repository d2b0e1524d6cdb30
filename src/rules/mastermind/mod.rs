//! Mastermind with 2 to 8 pegs and 2 to 10 colors.
//!
//! ```
//! use pegfall::rules::mastermind::{Game, Outcome, Preset};
//!
//! let rules = Preset::Starter.rules();
//! let mut game = Game::new(rules, rules.parse_code("red blue green yellow")?)?;
//! let feedback = game.guess(rules.parse_code("rgby")?)?;
//! assert_eq!((feedback.perfect(), feedback.other()), (2, 2));
//! assert_eq!(game.outcome(), Outcome::InProgress);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer_notation;
mod code;
mod feedback;
mod game;
mod notation;
mod peg_names;
mod preset;
mod riddle;

pub use code::{Code, CodeError, Color, RulesError, Size};
pub use feedback::{Clue, Feedback, FeedbackError, FeedbackKind, Pin, score};
pub use game::{Game, GuessError, Outcome};
pub use notation::NotationError;
pub use peg_names::{OwnPalette, PaletteError, PegNames};
pub use preset::{Preset, Rules};
