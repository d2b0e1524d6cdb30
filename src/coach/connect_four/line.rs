//! Lines of perfect play.

use super::tactics::moves;
use crate::rules::connect_four::{Column, Move, Position};
use crate::solvers::connect_four::{Prover, Reach, Score};

/// A win in more moves than this is a distant one.
const LONGEST_NEAR_END: usize = 8;

/// Perfect play to the end, except that a line from the opening book to a distant end stops where
/// the book does. The rest of it would teach little, and take most of a review's time.
pub(super) fn line_for_review(prover: &mut Prover, position: &Position, score: Score) -> Vec<Move> {
    let is_distant = score.winner_moves(position).is_none_or(|moves| moves > LONGEST_NEAR_END);
    let length = match Reach::of(position.rules()).moves_left_in_book(position) {
        Some(left) if is_distant => left.max(1),
        _ => usize::MAX,
    };
    perfect_play(prover, position, score).take(length).map(Move::Drop).collect()
}

/// The moves of perfect play from a position whose score is known, each proven when it is asked
/// for. Of equal moves it takes the most natural, so the line does not depend on the solver's state.
pub(super) fn perfect_play(
    prover: &mut Prover,
    position: &Position,
    mut score: Score,
) -> impl Iterator<Item = Column> {
    let mut position = *position;
    std::iter::from_fn(move || {
        for (column, after) in moves(&position) {
            if prover.move_reaches(&after, score)? {
                position = after;
                score = -score;
                return Some(column);
            }
        }
        None
    })
}
