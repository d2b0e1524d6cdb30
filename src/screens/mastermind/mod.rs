//! Mastermind's screens.

mod advice;
mod answer;
mod attempt;
mod board;
mod breaker;
mod diagram;
mod geometry;
mod guesser;
mod hints;
mod match_screen;
mod notes;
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
pub use diagram::{
    draw_game_picture, draw_palette_picture, draw_picture, draw_sample_picture, picture_of,
};
pub use match_screen::MatchScreen;
pub use play::{PlayScreen, begin_against_evil, begin_solo, begin_with_secret, solo_play};
pub use puzzle::PuzzleScreen;
pub use retry::RetryScreen;
pub use review::{ReviewScreen, review_page};
pub use secret::SecretScreen;
pub use setup::{RulesRow, SetupForm, rounds_field};
pub use training::TrainingScreen;
pub use words::{DIRECTIONS, summary};

/// How long the feedback pegs of a guess take to appear, one by one.
const FEEDBACK_MILLIS: u64 = 320;
