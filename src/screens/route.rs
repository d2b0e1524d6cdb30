use std::path::PathBuf;

use super::connect_four::AnalysisStart;
use crate::coach::mastermind::GuessReview;
use crate::model::{Id, MastermindSetup, Match, PuzzleRun, Record, Topic, Training};
use crate::rules::connect_four::Grid;
use crate::rules::mastermind::{Clue, Rules};
use crate::ui::Legend;

/// A screen to go to.
pub enum Route {
    Menu,
    Help(HelpTopic),
    History,
    Progress,
    ConnectFourSetup,
    /// Connect Four's form, with two people in its seats.
    ConnectFourForTwo,
    MastermindSetup,
    /// The form of Mastermind for two players, beginning with these rules.
    MastermindForTwo(Rules),
    /// Asks for a code.
    MastermindSecret(SecretUse),
    /// A game that was just begun. Leaving it leads to the menu.
    Game(Id),
    /// An earlier game, on the screen that it was left on if that is still there.
    Resume(Box<Record>),
    /// A game that was begun from a review. Leaving it leads back there.
    PlayOn(Id),
    RetryGuess(Box<GuessToRetry>),
    Review(Box<Record>),
    /// The analysis board. Opened right on top of itself, it takes its own place.
    Analysis(Box<AnalysisStart>),
    /// The position editor. It is opened from the analysis board, and leads back there.
    Editor(Grid),
    Learn,
    /// The lesson on an idea, from its first page.
    Lesson(Topic),
    Training(Box<Training>),
    Puzzles,
    /// Straight into puzzles on an idea.
    PuzzlesOn(Topic),
    Puzzle(Box<PuzzleRun>),
    Settings,
    Friend,
    MatchSetup(MatchKind),
    /// The form that takes an invitation or a challenge, with this text in it.
    Join(String),
    /// Shows this challenge word.
    Challenge(String),
    /// Claims a match, and goes on to it. Its invitation is to be written to the file.
    OpenMatch(Box<Match>, Option<PathBuf>),
    /// The game of the open match, or the wait for it. Leaving it leads to the menu.
    Match(Option<PathBuf>),
    MatchDetails,
}

/// What a form is to begin with a friend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MatchKind {
    Invitation,
    Challenge,
}

/// What a code is entered for.
#[derive(Clone, Copy)]
pub enum SecretUse {
    /// A game in which the computer breaks it while the player watches.
    Game(MastermindSetup),
    Challenge(Rules),
}

/// A turn of a reviewed game of Mastermind.
#[derive(Clone)]
pub struct GuessToRetry {
    pub rules: Rules,
    pub earlier: Vec<Clue>,
    /// The review of the guess that was made.
    pub review: GuessReview,
}

impl GuessToRetry {
    pub fn number(&self) -> usize {
        self.earlier.len() + 1
    }
}

/// What the help says of one screen.
pub struct HelpTopic {
    pub subject: &'static str,
    pub directions: &'static str,
    pub legends: Vec<Legend>,
}
