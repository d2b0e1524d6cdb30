//! The library's judgment of a move in a win in so many moves.

use std::fmt;

use super::goal::GoalPuzzle;
use super::judgment::Judgment;
use super::of_length::Puzzle;
use crate::coach::connect_four::evaluation::Forecast;
use crate::coach::connect_four::line::best_line;
use crate::rules::connect_four::{Column, Position};
use crate::solvers::Stop;
use crate::solvers::connect_four::Solver;

/// What a move in a puzzle comes to. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attempt {
    /// It completes four.
    Solved,
    /// It wins as fast as any move.
    OnPace {
        /// The opponent's longest defense.
        reply: Column,
        /// The player's moves still to come, the winning one included.
        moves_left: usize,
    },
    /// It wins, but later.
    Slower {
        /// In how many moves, itself included.
        win_in: usize,
    },
    /// It does not win.
    Wrong {
        /// A draw or a loss.
        forecast: Forecast,
        /// Perfect play from the opponent's reply to the end of the game.
        refutation: Vec<Column>,
    },
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Solved => Judgment::Solved,
            Self::OnPace { reply, moves_left } => Judgment::Right { reply, moves_left },
            Self::Slower { win_in } => Judgment::TooSlow(win_in),
            Self::Wrong { forecast, .. } => Judgment::Wrong(forecast),
        }
        .fmt(f)
    }
}

impl Puzzle {
    /// Judges `column` in `position`: the puzzle's own, or one reached by moves that were on pace
    /// and their replies. `None` if the move is illegal or `stop` was raised.
    pub fn judge(
        &self,
        solver: &mut Solver,
        position: &Position,
        column: Column,
        stop: &Stop,
    ) -> Option<Attempt> {
        let attempt = match GoalPuzzle::from(self.clone()).judge(solver, position, column, stop)? {
            Judgment::Solved => Attempt::Solved,
            Judgment::Right { reply, moves_left } => Attempt::OnPace { reply, moves_left },
            Judgment::TooSlow(win_in) => Attempt::Slower { win_in },
            Judgment::Wrong(forecast) => {
                let refutation = best_line(solver, &position.play(column).ok()?, stop);
                let refutation = refutation.into_iter().filter_map(|made| made.column()).collect();
                Attempt::Wrong { forecast, refutation }
            }
        };
        (!stop.is_raised()).then_some(attempt)
    }
}
