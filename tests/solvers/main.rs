//! The solvers of both games, held against answers obtained another way.

mod chances;
mod exact;
mod levels;
mod maps;
mod mastermind;
mod orders;
mod variants;
