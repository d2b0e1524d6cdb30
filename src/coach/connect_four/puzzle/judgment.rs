//! Whether a move reaches a puzzle's goal.

use std::fmt;

use super::goal::{GoalPuzzle, PuzzleGoal, play_on};
use crate::coach::connect_four::evaluation::Forecast;
use crate::coach::connect_four::explanation::Continuation;
use crate::coach::connect_four::line::perfect_play;
use crate::coach::connect_four::review::review_move;
use crate::rules::connect_four::{Column, Position};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Prover, Solver};

/// What a move in a [`GoalPuzzle`] comes to. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Judgment {
    /// It is the last move that was to be found.
    Solved,
    /// It keeps to the goal, and the puzzle goes on.
    Right {
        /// The opponent's longest defense.
        reply: Column,
        /// The player's moves still to come, the winning one included.
        moves_left: usize,
    },
    /// It wins in this many moves, where fewer were asked for.
    TooSlow(usize),
    /// It ends worse than the solution.
    Wrong(Forecast),
}

impl fmt::Display for Judgment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Solved => "Solved.".to_owned(),
            Self::Right { moves_left: 1, .. } => "Right. Now finish it.".to_owned(),
            Self::Right { moves_left, .. } => format!("Right. {moves_left} moves to go."),
            Self::TooSlow(moves) => format!("That wins in {moves} moves. There is a faster win."),
            Self::Wrong(Forecast::Draw) => "That only draws.".to_owned(),
            Self::Wrong(forecast) => format!("That {forecast}."),
        })
    }
}

impl GoalPuzzle {
    /// Judges `column` in `position`: the puzzle's own, or one reached by right moves and their
    /// replies. `None` if the move is illegal or `stop` was raised.
    pub fn judge(
        &self,
        solver: &mut Solver,
        position: &Position,
        column: Column,
        stop: &Stop,
    ) -> Option<Judgment> {
        let after = position.play(column).ok()?;
        if self.length() == 1 && column == self.column {
            return Some(Judgment::Solved);
        }
        let prover = &mut Prover::unlimited(solver, stop);
        let score = -prover.score(&after)?;
        Some(match Forecast::of(score, position) {
            Forecast::Win(1) => Judgment::Solved,
            Forecast::Win(moves) if self.goal == PuzzleGoal::FastestWin && score < self.score => {
                Judgment::TooSlow(moves)
            }
            Forecast::Win(moves) => {
                let reply = perfect_play(prover, &after, -score).next()?;
                Judgment::Right { reply, moves_left: moves - 1 }
            }
            forecast => Judgment::Wrong(forecast),
        })
    }

    /// What comes of a wrong move in `position`. `None` if it is illegal or `stop` was raised.
    pub fn refutation(
        solver: &mut Solver,
        position: &Position,
        column: Column,
        stop: &Stop,
    ) -> Option<Continuation> {
        let (idea, mut refutation) = match review_move(solver, position, column, stop)
            .ok()?
            .explanation
        {
            Some(explanation) => (explanation.idea, explanation.played),
            None => (None, Continuation { moves: vec![column.into()], ..Continuation::default() }),
        };
        play_on(&mut refutation, idea, position, solver, stop)?;
        Some(refutation)
    }
}
