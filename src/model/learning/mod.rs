//! The player's way through the lessons, and the drills from their own games.

mod drill;
mod drills;
mod learned;
mod logbook;
mod schedule;
mod state;
mod training;

pub use drill::Drill;
pub use drills::{GameDrills, Moment, Reviewed, Turns};
pub use learned::Learned;
pub use logbook::{Answer, Logbook, Solved};
pub use schedule::{Agenda, Rest};
pub use state::Learning;
pub use training::{Source, Training};
