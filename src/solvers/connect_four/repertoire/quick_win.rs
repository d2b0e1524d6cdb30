//! Wins that are near enough to see, found by trying every move.

use crate::rules::connect_four::{Column, Position};

/// A win in this many moves needs no card.
pub const QUICK_WIN: usize = 3;

/// The move of the quickest win, and how many moves that takes, if it is a quick one.
pub fn quick_win(position: &Position) -> Option<(Column, usize)> {
    (1..=QUICK_WIN).find_map(|moves| Some((winning_move(position, moves)?, moves)))
}

fn winning_move(position: &Position, moves: usize) -> Option<Column> {
    let wins = |&column: &Column| position.play(column).is_ok_and(|it| has_won(&it, moves - 1));
    position.legal_columns().find(wins)
}

/// Whether the player who has just moved wins with at most so many more `moves`.
pub fn has_won(position: &Position, moves: usize) -> bool {
    if moves == 0 || position.is_over() {
        return position.winner().is_some();
    }
    let mut replies = position.legal_columns().filter_map(|column| position.play(column).ok());
    replies.all(|reply| winning_move(&reply, moves).is_some())
}
