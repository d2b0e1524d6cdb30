//! The heuristic search's opinion of a position, for boards that are too large to solve.

use std::fmt;
use std::ops::Neg;

use super::grid::Grid;
use super::node::Node;
use super::search::{self, Effort};
use super::value::{INFINITE, Insight, Value, final_disc};
use crate::rules::connect_four::{Column, Position};
use crate::solvers::Stop;

/// The value that is shown as 50.
const CLEAR_LEAD: i64 = 3_000;

/// An opinion of a player's chances, from -99 to 99 with 0 for even. It proves nothing.
///
/// It displays with a tilde, as in `~+35`, so that it is never taken for a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Estimate(i8);

impl Estimate {
    /// Neither side is ahead.
    pub const EVEN: Self = Self(0);

    /// How far the player seems to be ahead, from -99 to 99.
    pub fn lead(self) -> i32 {
        i32::from(self.0)
    }

    pub(super) fn of(value: Value) -> Self {
        let value = i64::from(value);
        Self((100 * value / (value.abs() + CLEAR_LEAD)) as i8)
    }
}

/// The same opinion from the other side.
impl Neg for Estimate {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0 { f.pad("~0") } else { f.pad(&format!("~{:+}", self.0)) }
    }
}

/// What the heuristic search thinks of one move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Opinion {
    pub column: Column,
    pub estimate: Estimate,
    /// Whether it saw the game end, so that the exact solver has a short way to a proof.
    pub is_decisive: bool,
}

/// An opinion of every legal move for the player who makes it, best first. `None` if stopped.
pub(crate) fn opinions(position: &Position, nodes: u64, stop: &Stop) -> Option<Vec<Opinion>> {
    let grid = Grid::new(position.rules());
    let node = Node::new(&grid, position);
    let effort = Effort { depth: u8::MAX, nodes, insight: Insight::Threats, margin: 2 * INFINITE };
    let rated = search::rate(&node, effort, stop)?;
    let opinions = rated.iter().map(|rated| Opinion {
        column: rated.column(),
        estimate: Estimate::of(rated.value),
        is_decisive: final_disc(rated.value).is_some(),
    });
    Some(opinions.collect())
}
