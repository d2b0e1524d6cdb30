//! What comes of a move in a puzzle, in words and played out on the board.

use crate::coach::connect_four::{Continuation, Explanation, Idea, Puzzle, best_line, review_move};
use crate::rules::connect_four::{Column, Game, Position};
use crate::screens::Context;
use crate::screens::connect_four::diagram::Diagram;
use crate::screens::connect_four::playout::Playout;
use crate::solvers::Stop;
use crate::solvers::connect_four::Solver;

/// Why a move wins, or why it does not.
#[derive(Clone)]
pub struct Lesson {
    pub idea: Option<Idea>,
    /// Its moves go on to the end of the game.
    pub continuation: Continuation,
    /// The board that the words speak of: the one after the move.
    after: Position,
}

impl Lesson {
    /// `None` if `stop` was raised.
    pub fn of(solver: &mut Solver, before: &Position, column: Column, stop: &Stop) -> Option<Self> {
        let explanation = review_move(solver, before, column, stop)?.explanation;
        Self::new(solver, before, column, explanation, stop)
    }

    /// `None` if `stop` was raised.
    pub fn of_solution(solver: &mut Solver, puzzle: &Puzzle, stop: &Stop) -> Option<Self> {
        let explanation = puzzle.explanation(solver, stop)?;
        Self::new(solver, &puzzle.game().position(), puzzle.solution(), Some(explanation), stop)
    }

    fn new(
        solver: &mut Solver,
        before: &Position,
        column: Column,
        explanation: Option<Explanation>,
        stop: &Stop,
    ) -> Option<Self> {
        let idea = explanation.as_ref().and_then(|explanation| explanation.idea);
        let mut continuation =
            explanation.map(|explanation| explanation.played).unwrap_or_default();
        // A plan marks half of the board, and would bury the lines that a puzzle is about.
        continuation.plan = None;
        if continuation.moves.is_empty() {
            continuation.moves.push(column);
        }
        let end =
            continuation.moves.iter().try_fold(*before, |at, &column| at.play(column)).ok()?;
        continuation.moves.extend(best_line(solver, &end, stop));
        Some(Self { idea, continuation, after: before.play(column).ok()? })
    }

    /// Plays `moves` out from `game`, with the lesson's lines joined, after a moment's pause.
    pub fn playout(&self, game: &Game, moves: &[Column], cx: &Context) -> Playout {
        let mut playout = Playout::new(game, &[], cx);
        playout.extend(moves);
        playout.lines.clone_from(&self.continuation.lines);
        playout
    }

    /// The board of `playout`. Where it is the one that the words speak of, it shows their cells too.
    pub fn diagram<'p>(&self, playout: &'p Playout) -> Diagram<'p> {
        let mut diagram = playout.diagram();
        if diagram.position == self.after {
            diagram.lines.clear();
            diagram.show(&self.continuation);
        }
        diagram.numbers_rows = true;
        diagram
    }
}
