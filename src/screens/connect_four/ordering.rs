//! The job that finds an order of moves for a board.

use crate::rules::connect_four::{Game, Grid};
use crate::screens::jobs::Pending;
use crate::solvers::connect_four::{OrderError, find_order};

pub const WAITING: &str = "Looking for an order of moves…";

pub fn search(grid: Grid) -> Pending<Result<Game, OrderError>> {
    Pending::new(move |_, stop| {
        Ok(find_order(&grid, stop).ok_or("the search for an order of moves was stopped")?)
    })
}
