use super::connect_four::AnalysisStart;
use crate::model::{Id, MastermindSetup, PuzzleRun, Record};
use crate::ui::Legend;

/// A screen to go to.
pub enum Route {
    Help(HelpTopic),
    History,
    ConnectFourSetup,
    MastermindSetup,
    /// Asks for a code, then starts a game with it.
    MastermindSecret(MastermindSetup),
    /// A game that was just begun. Leaving it leads to the menu.
    Game(Id),
    /// An earlier game, on the screen that it was left on if that is still there.
    Resume(Box<Record>),
    /// A game that was begun from a review. Leaving it leads back there.
    Retry(Id),
    Review(Box<Record>),
    /// The analysis board. Opened right on top of itself, it takes its own place.
    Analysis(Box<AnalysisStart>),
    Puzzles,
    Puzzle(Box<PuzzleRun>),
    Settings,
}

/// What the help says of one screen.
pub struct HelpTopic {
    pub subject: &'static str,
    pub directions: &'static str,
    pub legends: Vec<Legend>,
}
