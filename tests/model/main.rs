//! Games, puzzles and statistics as values, without a screen or a file.

mod analysis;
mod connect_four;
mod games;
mod mastermind;
mod puzzles;
mod records;
mod statistics;
