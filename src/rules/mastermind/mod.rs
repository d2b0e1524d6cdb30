//! Mastermind with 2 to 8 pegs and 2 to 10 colors.
//!
//! ```
//! use pegfall::rules::mastermind::{Game, Outcome, Preset};
//!
//! let rules = Preset::Starter.rules();
//! let mut game = Game::new(rules, rules.size().parse_code("red blue green yellow")?)?;
//! let feedback = game.guess(rules.size().parse_code("rgby")?)?;
//! assert_eq!((feedback.perfect(), feedback.other()), (2, 2));
//! assert_eq!(game.outcome(), Outcome::InProgress);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer_text;
mod code;
mod color;
mod feedback;
mod game;
mod notation;
mod own_palette;
mod peg_names;
mod preset;
mod size;
mod variant_notation;

pub(crate) use answer_text::is_an_answer;
pub use code::{Code, CodeError};
pub use color::Color;
pub use feedback::{Clue, Feedback, FeedbackError, score};
pub use game::{Game, GuessError, Outcome};
pub use notation::ClueError;
pub use preset::{Preset, Rules};
pub use size::{RulesError, Size};
// The variants serve only the program. No documented function gives rules or an answer of theirs.
#[doc(hidden)]
pub use {
    feedback::{FeedbackKind, Pin},
    own_palette::{OwnPalette, PaletteError},
    peg_names::PegNames,
    variant_notation::Misread,
};
