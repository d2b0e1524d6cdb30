//! Which puzzle to offer, and how each went.

mod level;
mod log;
mod result;
mod run;

pub use level::{PuzzleGame, PuzzleLevel};
pub use log::PuzzleLog;
pub use result::PuzzleResult;
pub use run::{PuzzleEvent, PuzzleRun};
