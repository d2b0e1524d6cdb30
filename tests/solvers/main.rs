//! The solvers of both games, held against answers obtained another way.

mod exact;
mod levels;
mod mastermind;
mod orders;
