//! Whether a game leads to the board that is being set up.

use crate::rules::connect_four::{Cell, Game, Grid};
use crate::screens::Context;
use crate::screens::connect_four::ordering;
use crate::screens::jobs::Pending;
use crate::solvers::connect_four::OrderError;

pub enum Reachability {
    Searching(Pending<Result<Game, OrderError>>),
    Possible(Game),
    /// The board is impossible, or the search gave up.
    Refused(OrderError),
}

impl Reachability {
    /// What shows at a glance is known at once. The rest takes a job.
    pub fn of(grid: Grid) -> Self {
        if let Err(cause) = grid.check() {
            return Self::Refused(cause.into());
        }
        Self::Searching(ordering::search(grid))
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
