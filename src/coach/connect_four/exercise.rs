//! Judges a move by what an exercise asks for.

use super::evaluation::Forecast;
use super::explanation::Continuation;
use super::move_review::MoveReview;
use super::review::review_move;
use crate::rules::connect_four::{Column, Position};
use crate::solvers::Stop;
use crate::solvers::connect_four::Solver;

/// What a move has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win in at most this many moves, itself included.
    WinWithin(usize),
    /// Keep a forced win, however long it takes.
    Win,
    /// Not lose within this many of the opponent's moves.
    Survive(usize),
    /// Not lose at all.
    Hold,
    /// Keep the best result there is, and in a lost position hold out longest.
    Best,
    /// Be clearly better than this move, which was played in a game.
    Improve(Column),
}

impl Goal {
    /// The goal once the player has `made` so many right moves.
    pub fn after(self, made: usize) -> Self {
        match self {
            Self::WinWithin(moves) => Self::WinWithin(moves.saturating_sub(made)),
            _ => self,
        }
    }
}

/// What is said and shown of a move. Nothing in it gives a better move away.
#[derive(Clone, Debug)]
pub struct Judgment {
    pub is_right: bool,
    /// What comes of the move.
    pub continuation: Continuation,
}

/// `None` if the move is illegal or `stop` was raised.
pub fn judge(
    solver: &mut Solver,
    position: &Position,
    column: Column,
    goal: Goal,
    stop: &Stop,
) -> Option<Judgment> {
    let review = review_move(solver, position, column, stop).ok()?;
    let is_right = match (goal, review.played.forecast()) {
        (Goal::Improve(played), _) => {
            review.improves_on(&review_move(solver, position, played, stop).ok()?)
        }
        (Goal::WinWithin(most), Some(Forecast::Win(moves))) => moves <= most,
        (Goal::WinWithin(_), _) | (_, None) => false,
        (_, Some(Forecast::Win(_))) => true,
        (Goal::Win, _) => false,
        (Goal::Survive(least), Some(Forecast::Loss(moves))) => moves > least,
        (Goal::Hold, Some(Forecast::Loss(_))) => false,
        (Goal::Survive(_) | Goal::Hold, Some(Forecast::Draw)) => true,
        (Goal::Best, played) => played == review.best.forecast(),
    };
    Some(Judgment { is_right, continuation: continuation(review, is_right) })
}

/// The coach's own, unless it would praise a wrong move or find fault with a right one.
fn continuation(review: MoveReview, is_right: bool) -> Continuation {
    let result = match review.played.forecast() {
        Some(win @ Forecast::Win(_)) if !is_right => format!("It {win}. There is a faster win."),
        Some(Forecast::Draw) if !is_right => "Against the best defense, it only draws.".to_owned(),
        Some(Forecast::Draw) => "It holds the draw.".to_owned(),
        Some(forecast) => format!("With best play, it {forecast}."),
        None => review.effect(),
    };
    match review.explanation.clone() {
        Some(it) if it.is_telling() && it.better.is_none() == is_right => it.played,
        _ => Continuation {
            words: result,
            moves: review.moves_with_refutation(),
            ..Continuation::default()
        },
    }
}
