//! Connect Four's screens.

mod advice;
mod analysis;
mod animation;
mod attempt;
mod board;
mod conclusion;
mod diagram;
mod directions;
mod editor;
mod map_aid;
mod match_screen;
mod mover;
mod new_card;
mod opponent;
mod ordering;
mod picture;
mod play;
mod playout;
mod puzzle;
mod repertoire;
mod research;
mod review;
mod scoreboard;
mod setup;
mod sizing;
mod stage;
mod training;
mod words;

pub use analysis::{AnalysisScreen, AnalysisStart, DIRECTIONS as ANALYSIS_DIRECTIONS};
pub use animation::{animation_of, picture_of};
pub use editor::EditorScreen;
pub use match_screen::MatchScreen;
pub use picture::{draw_game_picture, draw_lesson_picture, draw_picture, draw_sample_picture};
pub use play::PlayScreen;
pub use puzzle::PuzzleScreen;
pub use review::{ReviewScreen, review_page};
pub use setup::{BoardRow, SetupForm};
pub use training::TrainingScreen;
pub use words::{name, summary};

use crate::model::{ConnectFourPlay, Play, Record};

pub const DIRECTIONS: &str = include_str!("../../../assets/directions/connect-four.txt");
pub const REVIEW_DIRECTIONS: &str =
    include_str!("../../../assets/directions/connect-four-review.txt");

fn play_of(record: &Record) -> &ConnectFourPlay {
    let Play::ConnectFour(play) = &record.play else { unreachable!("a game keeps its kind") };
    play
}
