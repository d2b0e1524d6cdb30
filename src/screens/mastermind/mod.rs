//! Mastermind's screens.

mod board;
mod breaker;
mod crossing;
mod entry;
mod palette;
mod picture;
mod play;
mod puzzle;
mod review;
mod secret;
mod setup;
mod stage;
mod words;

pub use breaker::BreakerScreen;
pub use picture::{
    draw_game_picture, draw_palette_picture, draw_picture, draw_picture_with_secret,
};
pub use play::{PlayScreen, begin_solo};
pub use puzzle::PuzzleScreen;
pub use review::ReviewScreen;
pub use secret::SecretScreen;
pub use setup::SetupForm;
pub use words::summary;

pub const DIRECTIONS: &str = include_str!("../../../assets/directions/mastermind.txt");
