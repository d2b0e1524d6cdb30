//! Games, puzzles and statistics as values, without a screen or a file.

mod analysis;
mod cards;
mod connect_four;
mod evil;
mod filter;
mod games;
mod ladder;
mod learning;
mod mastermind;
mod puzzle_series;
mod puzzle_solvers;
mod puzzles;
mod records;
mod simulation;
mod statistics;
mod today;
