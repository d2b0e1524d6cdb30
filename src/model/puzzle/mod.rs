//! Which puzzle to offer, and how each went.

mod level;
mod log;
mod run;
mod series;

pub use level::{PuzzleGame, PuzzleKind, PuzzleLevel};
pub use log::{Occasion, PuzzleLog, PuzzleResult};
pub use run::{PuzzleEvent, PuzzleRun};
pub use series::PuzzleSeries;
