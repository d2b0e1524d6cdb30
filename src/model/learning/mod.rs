//! The player's way through the lessons, and spaced repetition: of drills from their own games, and
//! of cards from the repertoires and their studies.

mod cards;
mod deck;
mod drills;
mod schedule;
mod scheduler;
mod training;

pub use cards::{Card, CardList, Face, NEW_A_DAY, Progress, Recall};
pub use deck::Deck;
pub use drills::{Drill, GameDrills, Moment, Reviewed, Turns, departure};
pub use schedule::{Answer, CardSet, DueDates, Interval, ReviewLog, Solved, Subject};
pub use scheduler::Scheduler;
pub use training::{Pile, Source, Training};
