//! Connect Four's screens.

mod advice;
mod analysis;
mod board;
mod diagram;
mod editor;
mod hint;
mod opponent;
mod picture;
mod play;
mod played_line;
mod playout;
mod puzzle;
mod review;
mod setup;
mod sizing;
mod stage;
mod training;
mod words;

pub use analysis::{AnalysisScreen, AnalysisStart, DIRECTIONS as ANALYSIS_DIRECTIONS};
pub use editor::EditorScreen;
pub use picture::{draw_game_picture, draw_picture};
pub use play::PlayScreen;
pub use puzzle::PuzzleScreen;
pub use review::ReviewScreen;
pub use setup::SetupForm;
pub use training::TrainingScreen;
pub use words::summary;

use crate::model::{ConnectFourPlay, Play, Record};

pub const DIRECTIONS: &str = include_str!("../../../assets/directions/connect-four.txt");
pub const REVIEW_DIRECTIONS: &str =
    include_str!("../../../assets/directions/connect-four-review.txt");

fn play_of(record: &Record) -> &ConnectFourPlay {
    let Play::ConnectFour(play) = &record.play else { unreachable!("a game keeps its kind") };
    play
}
