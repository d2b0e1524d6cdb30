//! Which puzzle to offer, and how each went.

mod choice;
mod level;
mod log;
mod result;
mod run;
mod series;

pub use level::{PuzzleGame, PuzzleKind, PuzzleLevel};
pub use log::PuzzleLog;
pub use result::{Occasion, PuzzleResult};
pub use run::{PuzzleEvent, PuzzleRun};
pub use series::PuzzleSeries;
