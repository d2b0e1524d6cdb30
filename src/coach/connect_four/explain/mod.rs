//! Finds the idea behind a move, and puts it in words.
//!
//! A won position is played out many times ([`strong_games`]), to see how the games
//! [`finish`] and what is their [`decider`]. A bad move is then set against the better one: it
//! either [`allowed`] the opponent's win, or [`missed`] a win of the player's own.

mod allowed;
mod at_once;
mod decider;
mod fault;
mod finding;
mod finish;
mod missed;
mod praise;
mod rule;
mod scored_move;
mod strong_games;

pub(super) use fault::explain_fault;
pub(super) use praise::{explain_solution, explain_win, praise};
pub(super) use scored_move::{Effort, ScoredMove};
