//! Settings, saved games and puzzle results, in memory and on disk.

mod id;
mod name;
mod puzzles;
mod record;
mod settings;
mod setups;
mod streak;

pub use id::GameId;
pub use name::{Name, NameError};
pub use puzzles::{PuzzleGame, PuzzleLog, PuzzleResult};
pub use record::{
    Aids, BreakerPlay, ConnectFourPlay, GradeCounts, Kind, Maker, MastermindPlay, Notes, Play,
    Record, ReviewSummary, Seat, SideSummary, Tally,
};
pub use settings::{Animation, Settings, ThemeChoice};
pub use setups::{ConnectFourSetup, MastermindSetup, Mode, Setups};
pub use streak::Streak;
