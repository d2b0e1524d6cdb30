//! What lessons and drills are made of.

use crate::coach::connect_four::{self, WinningLine};
use crate::coach::mastermind;
use crate::rules::connect_four::{Column, Game, Move, Player};
use crate::rules::mastermind::{Clue, Code, Rules};

#[derive(Clone, Debug)]
pub enum Step {
    /// Something to read, beside a board that shows it.
    Page {
        words: String,
        picture: Picture,
    },
    Exercise(Exercise),
}

#[derive(Clone, Debug)]
pub enum Picture {
    ConnectFour(ConnectFourPicture),
    Mastermind(MastermindPicture),
}

#[derive(Clone, Debug)]
pub struct ConnectFourPicture {
    pub game: Game,
    /// Moves that are played out from there.
    pub played: Vec<Move>,
    pub lines: Vec<WinningLine>,
    /// Whether the cells that each side gets by follow-up are marked.
    pub shows_plan: bool,
}

#[derive(Clone, Debug)]
pub struct MastermindPicture {
    pub rules: Rules,
    /// It is covered unless it is given.
    pub secret: Option<Code>,
    pub clues: Vec<Clue>,
    /// The rows that the words speak of, from 0.
    pub marked: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub ask: String,
    /// What is said of the right move. Without it, the coach speaks.
    pub praise: Option<String>,
    /// The name of the idea that it shows.
    pub idea: String,
    pub task: Task,
}

#[derive(Clone, Debug)]
pub enum Task {
    ConnectFour(ConnectFourTask),
    Mastermind(MastermindTask),
}

#[derive(Clone, Debug)]
pub struct ConnectFourTask {
    pub game: Game,
    pub player: Player,
    pub goal: connect_four::Goal,
    pub length: Length,
    /// The first moves that its author says reach the goal. The solver is the judge.
    pub accepted: Vec<Column>,
    /// What is drawn after the right move. Without any, the coach's lines are.
    pub lines: Vec<WinningLine>,
}

/// How far an exercise goes. Each of the player's moves has to reach the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    OneMove,
    /// To the end of the game, against perfect play.
    ToTheEnd,
    /// So many lines of so many moves each, against an ordinary player's replies.
    Lines {
        count: usize,
        moves: usize,
    },
}

#[derive(Clone, Debug)]
pub struct MastermindTask {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub goal: mastermind::Goal,
    /// With one, each right guess is answered, until it is found.
    pub secret: Option<Code>,
    pub hint: Option<String>,
    /// How many first guesses its author says reach the goal. The rules are the judge.
    pub accepted: usize,
}
