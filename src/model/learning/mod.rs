//! The player's way through the lessons, and spaced repetition of drills from their own games.

mod deck;
mod drills;
mod schedule;
mod scheduler;
mod training;

pub use deck::Deck;
pub use drills::{Drill, GameDrills, Moment, Reviewed, Turns};
pub use schedule::{Answer, DueDates, Interval, ReviewLog, Solved};
pub use scheduler::Scheduler;
pub use training::{Source, Training};
