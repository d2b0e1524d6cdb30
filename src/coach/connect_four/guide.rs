//! A hint in three steps: the idea, where to look, and the move.

use super::explanation::Continuation;
use super::hint::{Hint, hint};
use super::idea::Idea;
use super::review::review_move;
use crate::rules::connect_four::{Column, Position};
use crate::solvers::Stop;
use crate::solvers::connect_four::Solver;

/// A hint that can be given a step at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guide {
    /// What the position turns on, if that has a name.
    pub idea: Option<Idea>,
    /// The first step: what to look for. It names no column.
    pub nudge: String,
    /// The second step: where to look.
    pub pointer: String,
    /// The neighboring columns that the second step speaks of. The move is in one of them.
    pub columns: Vec<Column>,
    /// The third step: the move and its result.
    pub hint: Hint,
    /// What the move does. Its words are empty if there is nothing to add.
    pub continuation: Continuation,
}

/// The best move as a hint in steps, or `None` if the game is over or `stop` was raised.
pub fn guide(solver: &mut Solver, position: &Position, stop: &Stop) -> Option<Guide> {
    let hint = hint(solver, position, stop)?;
    let explanation = review_move(solver, position, hint.column, stop)?.explanation;
    let idea = explanation.as_ref().and_then(|it| it.idea);
    let first = hint.column.index().saturating_sub(position.moves_played() % 3);
    let first = first.min(position.size().width() - 3);
    let columns: Vec<Column> = (first..first + 3).map(Column::new).collect();
    Some(Guide {
        idea,
        nudge: idea.map_or("No named idea decides here.", Idea::rule).to_owned(),
        pointer: format!("Look at columns {} to {}.", columns[0], columns[2]),
        columns,
        hint,
        continuation: explanation.map(|it| it.played).unwrap_or_default(),
    })
}
