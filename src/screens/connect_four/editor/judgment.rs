//! Whether a game leads to the board that is being set up.

use crate::rules::connect_four::{Cell, Game, Grid};
use crate::screens::Context;
use crate::screens::jobs::Pending;
use crate::solvers::connect_four::{OrderError, find_order};

pub enum Judgment {
    Searching(Pending<Result<Game, OrderError>>),
    Possible(Game),
    /// The board is impossible, or the search gave up.
    Refused(OrderError),
}

impl Judgment {
    /// What shows at a glance is known at once. The rest takes a job.
    pub fn of(grid: Grid) -> Self {
        if let Err(cause) = grid.check() {
            return Self::Refused(cause.into());
        }
        Self::Searching(Pending::new(move |_, stop| {
            Ok(find_order(&grid, stop).ok_or("the search for an order of moves was stopped")?)
        }))
    }

    pub fn poll(&mut self, cx: &mut Context) {
        let Self::Searching(search) = self else { return };
        match search.take(cx) {
            Some(Ok(game)) => *self = Self::Possible(game),
            Some(Err(cause)) => *self = Self::Refused(cause),
            None => {}
        }
    }

    /// The discs to point at.
    pub fn faults(&self) -> &[Cell] {
        match self {
            Self::Refused(OrderError::Grid(cause)) => cause.cells(),
            _ => &[],
        }
    }
}
