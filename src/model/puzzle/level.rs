use std::fmt;
use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::coach::{connect_four, mastermind};

/// The games that have puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The numbers of its levels. In Connect Four that is the number of moves to the win.
    pub fn levels(self) -> RangeInclusive<u8> {
        let win_in = connect_four::Puzzle::WIN_IN;
        match self {
            Self::ConnectFour => *win_in.start() as u8..=*win_in.end() as u8,
            Self::Mastermind => mastermind::Difficulty::LEVELS,
        }
    }
}

/// A game and one of its levels. It displays as `win in 3` or `level 2 of 5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleLevel {
    game: PuzzleGame,
    number: u8,
}

impl PuzzleLevel {
    pub fn new(game: PuzzleGame, number: u8) -> Option<Self> {
        game.levels().contains(&number).then_some(Self { game, number })
    }

    pub fn easiest(game: PuzzleGame) -> Self {
        Self { game, number: *game.levels().start() }
    }

    /// A step above the easiest on Monday, and a step harder every other day until Sunday.
    pub fn daily(game: PuzzleGame, date: Date) -> Self {
        Self::easiest(game).stepped(1 + date.weekday().to_monday_zero_offset() / 2)
    }

    pub fn game(self) -> PuzzleGame {
        self.game
    }

    pub fn number(self) -> u8 {
        self.number
    }

    /// What a puzzle of this level is rated, where nothing more is known of it.
    pub fn usual_rating(self) -> i32 {
        1100 + 200 * i32::from(self.number - self.game.levels().start())
    }

    /// The level so many steps harder, or this one if there is none.
    pub(super) fn stepped(self, steps: i8) -> Self {
        Self::new(self.game, self.number.saturating_add_signed(steps)).unwrap_or(self)
    }
}

impl fmt::Display for PuzzleLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, number } = self;
        match game {
            PuzzleGame::ConnectFour => write!(f, "win in {number}"),
            PuzzleGame::Mastermind => write!(f, "level {number} of {}", game.levels().end()),
        }
    }
}
