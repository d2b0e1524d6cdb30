//! What is on the analysis board of Connect Four. It lasts until the program ends, and is not stored.

mod own_games;
mod tree;
mod undo;

pub use own_games::{OPENING_MOVES, OwnGames, Precedents};
pub use tree::{MoveTree, TreeError};
pub use undo::{Analysis, Change, Names};
