//! What is said of a game in play, and the hints behind it, for the screens and the lines alike.

pub mod connect_four;
mod hinter;
pub mod mastermind;

pub use hinter::Hinter;

pub const REVIEW_WAITS: &str = "The review opens once the game is over";
