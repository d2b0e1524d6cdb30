//! Hints, reviews and puzzles, held against plain searches that share no code with them.

mod connect_four;
mod mastermind;
