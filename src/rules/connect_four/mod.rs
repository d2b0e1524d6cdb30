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
mod game;
mod grid;
mod moves;
mod notation;
mod pasted;
mod position;
mod variant;

pub use board::{Cell, Column, Line, Size, SizeError};
pub use game::{Game, Situation};
pub use grid::{Grid, GridError};
pub use moves::{Move, Player};
pub use notation::{Counting, NotationError};
pub use pasted::{Conventions, FirstDisc, PasteError, Pasted, Transcript};
pub use position::{MoveError, Outcome, Position};
pub use variant::{Rules, RulesError, Variant};
