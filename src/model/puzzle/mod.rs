//! Which puzzle to offer, and how each went.

mod log;
mod missed;
mod run;
mod series;

use std::fmt;
use std::ops::RangeInclusive;

use jiff::civil::Date;

pub use log::{Occasion, PuzzleLog, PuzzleResult};
pub use missed::MissedPuzzle;
pub use run::{PuzzleEvent, PuzzleRun};
pub use series::PuzzleSeries;

use crate::coach::connect_four::{self, Idea, PuzzleGoal};
use crate::coach::mastermind;

/// One of the two games, as puzzles, lessons and drills name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleGame {
    ConnectFour,
    Mastermind,
}

impl PuzzleGame {
    pub const BOTH: [Self; 2] = [Self::ConnectFour, Self::Mastermind];

    pub fn name(self) -> &'static str {
        match self {
            Self::ConnectFour => "Connect Four",
            Self::Mastermind => "Mastermind",
        }
    }

    /// The name that commands and their output use.
    pub fn command(self) -> &'static str {
        match self {
            Self::ConnectFour => "connect4",
            Self::Mastermind => "mastermind",
        }
    }

    /// The kind of its daily puzzles.
    pub fn main_kind(self) -> PuzzleKind {
        match self {
            Self::ConnectFour => PuzzleKind::WinIn,
            Self::Mastermind => PuzzleKind::FindCode,
        }
    }

    /// The numbers of the levels of its main kind.
    pub fn levels(self) -> RangeInclusive<u8> {
        self.main_kind().numbers()
    }
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleKind {
    /// A win in so many moves.
    WinIn,
    /// The one move that reaches a goal, from the collection.
    Collected(Idea, PuzzleGoal),
    /// The one code that fits the clues.
    FindCode,
    /// A guess that is sure to win in time.
    SureGuess,
}

impl PuzzleKind {
    pub fn game(self) -> PuzzleGame {
        match self {
            Self::WinIn | Self::Collected(..) => PuzzleGame::ConnectFour,
            Self::FindCode | Self::SureGuess => PuzzleGame::Mastermind,
        }
    }

    /// The numbers of its levels. In Connect Four they count the moves that are to be found.
    pub fn numbers(self) -> RangeInclusive<u8> {
        let win_in = connect_four::Puzzle::WIN_IN;
        match self {
            Self::WinIn => *win_in.start() as u8..=*win_in.end() as u8,
            Self::Collected(..) => 1..=connect_four::Puzzle::LONGEST_TACTIC as u8,
            Self::FindCode | Self::SureGuess => mastermind::Puzzle::LEVELS,
        }
    }

    /// Its levels, the easiest first.
    pub fn levels(self) -> impl Iterator<Item = PuzzleLevel> + Clone {
        self.numbers().map(move |number| PuzzleLevel { kind: self, number })
    }

    pub fn easiest(self) -> PuzzleLevel {
        PuzzleLevel { kind: self, number: *self.numbers().start() }
    }

    pub fn at(self, number: u8) -> Option<PuzzleLevel> {
        self.numbers().contains(&number).then_some(PuzzleLevel { kind: self, number })
    }
}

/// A kind of puzzle and one of its levels. With a seed, that names a puzzle.
///
/// It displays as `win in 3` or `level 2 of 8`, and never tells an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleLevel {
    kind: PuzzleKind,
    number: u8,
}

impl PuzzleLevel {
    /// A level of the game's main kind.
    pub fn new(game: PuzzleGame, number: u8) -> Option<Self> {
        game.main_kind().at(number)
    }

    pub fn easiest(game: PuzzleGame) -> Self {
        game.main_kind().easiest()
    }

    /// A step above the easiest on Monday, and a step harder every other day until Sunday.
    pub fn daily(game: PuzzleGame, date: Date) -> Self {
        Self::easiest(game).stepped(1 + date.weekday().to_monday_zero_offset() / 2)
    }

    pub fn kind(self) -> PuzzleKind {
        self.kind
    }

    pub fn game(self) -> PuzzleGame {
        self.kind.game()
    }

    pub fn number(self) -> u8 {
        self.number
    }

    /// The median rating of its puzzles, as the `puzzles` benchmark prints it. It stands in where a
    /// puzzle's own is not known.
    pub fn usual_rating(self) -> i32 {
        let ratings: &[i32] = match self.kind {
            PuzzleKind::WinIn => &[1210, 1450, 1590, 1720, 1780, 1800, 1860],
            PuzzleKind::Collected(..) => return 1400,
            PuzzleKind::FindCode => &[1060, 1220, 1510, 1660, 2000, 2100, 2220, 2510],
            PuzzleKind::SureGuess => &[1300, 1410, 1520, 1740, 1800, 1970, 2150, 2170],
        };
        ratings[usize::from(self.number - self.kind.numbers().start())]
    }

    /// The level so many steps harder, or this one if there is none.
    fn stepped(self, steps: i8) -> Self {
        self.kind.at(self.number.saturating_add_signed(steps)).unwrap_or(self)
    }
}

impl fmt::Display for PuzzleLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, number } = self;
        match kind {
            PuzzleKind::WinIn => write!(f, "win in {number}"),
            PuzzleKind::Collected(_, PuzzleGoal::Draw) => f.write_str("hold the draw"),
            PuzzleKind::Collected(_, PuzzleGoal::Survive) => f.write_str("defense"),
            PuzzleKind::Collected(..) => f.write_str("find the win"),
            PuzzleKind::FindCode => write!(f, "level {number} of {}", kind.numbers().end()),
            PuzzleKind::SureGuess => write!(f, "sure guess, level {number}"),
        }
    }
}
