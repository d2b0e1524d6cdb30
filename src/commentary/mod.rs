//! What is said of a game in play, and the hints behind it, for the screens and the lines alike.

pub mod breaker;
pub mod connect_four;
mod hinter;
pub mod mastermind;

pub use hinter::Hinter;

pub const REVIEW_WAITS: &str = "The review opens once the game is over";
pub const NO_MOVE_TO_REVIEW: &str = "There is no move to review";
pub const NO_GUESS_TO_REVIEW: &str = "There is no guess to review";
