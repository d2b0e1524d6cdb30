//! Settings, saved games and puzzle results, in memory and on disk.

mod disk;
mod format;
mod history;
mod home;
mod id;
mod name;
mod notice;
mod puzzles;
mod record;
mod settings;
mod setups;
mod statistics;
mod store;
mod streak;

pub use history::History;
pub use home::Home;
pub use id::GameId;
pub use name::{Name, NameError};
pub use notice::{Flaw, Notice, Unreadable};
pub use puzzles::{PuzzleGame, PuzzleLog, PuzzleResult};
pub use record::{
    Aids, BreakerPlay, ConnectFourPlay, GradeCounts, Kind, Maker, MastermindPlay, Notes, Play,
    Record, ReviewSummary, Seat, SideSummary, Tally,
};
pub use settings::{Animation, Mistake, Settings, ThemeChoice};
pub use setups::{ConnectFourSetup, MastermindSetup, Mode, Setups};
pub use statistics::{ConnectFourStatistics, Guesses, MastermindStatistics, Results, Statistics};
pub use store::{Reader, Startup, Store};
pub use streak::Streak;
