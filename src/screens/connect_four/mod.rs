//! Connect Four's screens.

mod board;
mod picture;
mod play;
mod puzzle;
mod review;
mod scratch;
mod setup;
mod stage;
mod words;

pub use picture::{draw_game_picture, draw_picture};
pub use play::PlayScreen;
pub use puzzle::PuzzleScreen;
pub use review::{DIRECTIONS as REVIEW_DIRECTIONS, ImportForm, ReviewScreen};
pub use setup::{SetupForm, with_usual_names};
pub use words::summary;

pub const DIRECTIONS: &str = include_str!("../../../assets/directions/connect-four.txt");
