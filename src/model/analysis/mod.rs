//! The analysis board of Connect Four, the studies that are kept from it, and the player's own openings.

mod board;
mod built_in;
mod own_games;
mod study;

pub use board::{Analysis, Change};
pub use built_in::repertoire_study;
pub use own_games::{OPENING_MOVES, OwnGames, Precedents};
pub use study::{Import, Label, Names, Sheet, Studies, Study, StudyChange, repertoire_name};
