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
mod cell;
mod game;
mod grid;
mod moves;
mod notation;
mod outcome;
mod pasted;
mod player;
mod position;
mod situation;
mod size;
mod variant;

pub use cell::{Cell, Column};
pub use game::Game;
pub use grid::{Grid, GridError};
pub use moves::Move;
pub use notation::{Counting, NotationError};
pub use outcome::{Line, Outcome};
pub use pasted::{Conventions, FirstDisc, PasteError, Pasted, Transcript};
pub use player::Player;
pub use position::{MoveError, Position};
pub use situation::Situation;
pub use size::{Size, SizeError};
pub use variant::{Rules, RulesError, Variant};
