//! Connect Four on any board from 4×4 to 12×9. A [`Variant`] has other lines, or pops.
//!
//! ```
//! use pegfall::rules::connect_four::{Column, Game, Outcome, Player, Size};
//!
//! let mut game = Game::parse(Size::STANDARD, "121212")?;
//! game.play(Column::new(0))?;
//! assert!(matches!(game.position().outcome(), Outcome::Won { by: Player::Red, .. }));
//! assert_eq!(game.to_string(), "1212121");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod board;
#[allow(missing_docs, reason = "it serves only the program")]
mod comment;
mod game;
mod grid;
mod moves;
mod notation;
mod pasted;
mod position;
#[allow(missing_docs, reason = "it serves only the program")]
mod tree;
mod variant;

pub use board::{Cell, Column, Line, Size, SizeError};
pub use game::{Game, Situation};
pub use grid::{Grid, GridError};
pub use moves::{Move, Player};
pub use notation::{Counting, NotationError};
pub use pasted::{Conventions, FirstDisc, PasteError, Pasted, Transcript};
pub use position::{MoveError, Outcome, Position};
pub use variant::{Rules, RulesError, Variant};
#[doc(hidden)]
pub use {
    comment::{Comment, CommentError},
    pasted::{Annotated, AnnotationError, ArchiveError, Archived, Concession},
    tree::{MoveTree, TreeError},
};
