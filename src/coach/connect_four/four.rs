//! Lines of four, complete or not.

use itertools::iproduct;

use crate::rules::connect_four::{Cell, Column, Player, Position, Size};

/// The way from one cell of a line to the next.
#[derive(Clone, Copy)]
struct Step {
    right: isize,
    up: isize,
}

const STEPS: [Step; 4] = [
    Step { right: 1, up: 0 },
    Step { right: 1, up: 1 },
    Step { right: 1, up: -1 },
    Step { right: 0, up: 1 },
];

impl Step {
    /// The cell that is `count` steps from `start`, if the board has it.
    fn repeated(self, start: Cell, count: isize, size: Size) -> Option<Cell> {
        let index = start.column.index().checked_add_signed(count * self.right)?;
        let row = start.row.checked_add_signed(count * self.up)?;
        (index < size.width() && row < size.height())
            .then_some(Cell { column: Column::new(index), row })
    }
}

/// Four cells in a row that a player has, or is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Four {
    /// Whose line it is.
    pub player: Player,
    /// The cells from left to right, or upwards in a vertical line.
    pub cells: [Cell; 4],
}

impl Four {
    /// The line that runs from `start` by `step`, if the board has room for it.
    fn starting_at(size: Size, player: Player, start: Cell, step: Step) -> Option<Self> {
        let cell = |count: isize| step.repeated(start, count, size);
        Some(Self { player, cells: [start, cell(1)?, cell(2)?, cell(3)?] })
    }

    /// Every line of a board, as `player`'s, from the bottom up.
    pub(crate) fn all(size: Size, player: Player) -> impl Iterator<Item = Self> {
        let cells = iproduct!(0..size.height(), size.columns(), STEPS);
        cells.filter_map(move |(row, column, step)| {
            Self::starting_at(size, player, Cell { column, row }, step)
        })
    }

    fn through(size: Size, player: Player, cell: Cell) -> impl Iterator<Item = Self> {
        iproduct!(STEPS, -3..=0).filter_map(move |(step, count)| {
            Self::starting_at(size, player, step.repeated(cell, count, size)?, step)
        })
    }

    /// The lines that a disc of `player`'s in `cell` completes, or has completed.
    pub(super) fn completed_by(position: &Position, player: Player, cell: Cell) -> Vec<Self> {
        let is_held = |&other: &Cell| other == cell || position.at(other) == Some(player);
        let lines = Self::through(position.size(), player, cell);
        lines.filter(|line| line.cells.iter().all(is_held)).collect()
    }

    /// Whether the other side has none of its cells.
    pub(crate) fn is_open_in(&self, position: &Position) -> bool {
        self.cells.iter().all(|&cell| position.at(cell) != Some(self.player.opponent()))
    }

    /// The cells that are still empty.
    pub fn lacking(&self, position: &Position) -> Vec<Cell> {
        self.cells.into_iter().filter(|&cell| position.at(cell).is_none()).collect()
    }
}

/// Every line of either player that lacks one disc, Red's first. None once the game is over.
pub fn threat_lines(position: &Position) -> Vec<Four> {
    let mut lines = Vec::new();
    for player in Player::BOTH {
        for threat in position.threats(player) {
            lines.extend(Four::completed_by(position, player, threat));
        }
    }
    lines
}
