//! Levels 1 to 7: players who look a few moves ahead, overlook some lines, and have whims.

use rand::RngExt;

use super::grid::{Direction, Grid, Line};
use super::node::Node;
use super::search::{self, Effort};
use super::value::{Insight, Value};
use crate::rules::SeededRng;
use crate::rules::connect_four::{Column, Position};
use crate::solvers::Stop;

/// Enough for any level's full depth on 7x6 nearly always, and a few hundredths of a second.
const NODES: u64 = 300_000;

/// The strengths and weaknesses of one level.
#[derive(Clone, Copy, Debug)]
pub(super) struct Amateur {
    /// Moves looked ahead, before checking who could win at once.
    pub depth: u8,
    pub insight: Insight,
    /// The chance in a hundred, each turn, of overlooking a diagonal in the lowest four rows.
    pub blindness: u32,
    /// The most that a passing fancy adds to a move's value.
    pub whim: Value,
}

/// Levels 1 to 7, spaced by the ladder benchmark.
pub(super) const AMATEURS: [Amateur; 7] = [
    Amateur { depth: 1, insight: Insight::Lines, blindness: 80, whim: 8_000 },
    Amateur { depth: 1, insight: Insight::Lines, blindness: 35, whim: 3_500 },
    Amateur { depth: 2, insight: Insight::Lines, blindness: 25, whim: 2_500 },
    Amateur { depth: 3, insight: Insight::Lines, blindness: 15, whim: 1_600 },
    Amateur { depth: 4, insight: Insight::Threats, blindness: 8, whim: 1_200 },
    Amateur { depth: 6, insight: Insight::Threats, blindness: 2, whim: 550 },
    Amateur { depth: 10, insight: Insight::Threats, blindness: 0, whim: 300 },
];

impl Amateur {
    /// The column to play, or `None` if stopped.
    pub fn choose(&self, position: &Position, rng: &mut SeededRng, stop: &Stop) -> Option<Column> {
        let noticed = |line: &Line| rng.random_range(0..100) >= self.chance_to_overlook(line);
        let grid = Grid::with_lines(position.rules(), noticed);
        let node = Node::new(&grid, position);
        let effort =
            Effort { depth: self.depth, nodes: NODES, insight: self.insight, margin: self.whim };
        let rated = search::rate(&node, effort, stop)?;
        Some(search::pick(&rated, self.whim, rng)?.column())
    }

    /// People see a stack most easily, then a row, and miss more the higher a line reaches.
    fn chance_to_overlook(&self, line: &Line) -> u32 {
        let tenths = match line.direction {
            Direction::Vertical => 2,
            Direction::Horizontal => 4,
            Direction::Diagonal => 7,
        };
        self.blindness * (tenths + line.highest_row().min(5) as u32) / 10
    }
}
