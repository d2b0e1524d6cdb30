//! The exact Connect Four solver.

mod book;
mod follow_up;
mod limits;
mod minimax;
mod scores;
mod spare_pairs;
mod zones;

use pegfall::rules::connect_four::{Game, Position, Size};
use pegfall::solvers::connect_four::{Goal, Limits, OpeningBook, Solver, SolverOptions};

/// One thread, a small table and no book.
fn plain_options() -> SolverOptions {
    SolverOptions::default().with_threads(1).with_memory_mib(4).with_book(OpeningBook::Ignored)
}

fn solver(options: SolverOptions) -> Solver {
    Solver::new(options).unwrap()
}

fn position(size: &str, moves: &str) -> Position {
    Game::parse(size.parse::<Size>().unwrap(), moves).unwrap().position()
}

fn score(solver: &mut Solver, position: &Position) -> i32 {
    solver.solve(position, Goal::Score, &Limits::default()).exact().unwrap().value()
}
