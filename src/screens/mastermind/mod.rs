//! Mastermind's screens.

mod board;
mod breaker;
mod diagram;
mod hints;
mod picture;
mod play;
mod puzzle;
mod retry;
mod review;
mod secret;
mod setup;
mod stage;
mod training;
mod words;

pub use breaker::BreakerScreen;
pub use picture::{draw_game_picture, draw_palette_picture, draw_picture};
pub use play::{PlayScreen, begin_solo};
pub use puzzle::PuzzleScreen;
pub use retry::RetryScreen;
pub use review::ReviewScreen;
pub use secret::SecretScreen;
pub use setup::SetupForm;
pub use training::TrainingScreen;
pub use words::summary;

pub const DIRECTIONS: &str = include_str!("../../../assets/directions/mastermind.txt");

/// How long the feedback pegs of a guess take to appear, one by one.
const FEEDBACK_MILLIS: u64 = 320;
