//! Lines of four, complete or not.

use crate::rules::connect_four::{Cell, Column, Player, Position, Size};

/// Four cells in a row that a player has, or is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Four {
    /// Whose line it is.
    pub player: Player,
    /// The cells from left to right, or upwards in a vertical line.
    pub cells: [Cell; 4],
}

impl Four {
    /// Every line of a board, as `player`'s.
    pub(super) fn all(size: Size, player: Player) -> impl Iterator<Item = Self> {
        const STEPS: [(usize, isize); 4] = [(1, 0), (1, 1), (1, -1), (0, 1)];
        let line_from = move |start: Cell, (right, up): (usize, isize)| {
            let last_row = start.row.checked_add_signed(3 * up)?;
            let fits = start.column.index() + 3 * right < size.width() && last_row < size.height();
            let cell = |place: usize| Cell {
                column: Column::new(start.column.index() + place * right),
                row: start.row.wrapping_add_signed(place as isize * up),
            };
            fits.then(|| Self { player, cells: [0, 1, 2, 3].map(cell) })
        };
        let starts = (0..size.height())
            .flat_map(move |row| size.columns().map(move |column| Cell { column, row }));
        starts.flat_map(move |start| STEPS.into_iter().filter_map(move |it| line_from(start, it)))
    }

    /// The lines that a disc of `player`'s in `cell` completes, or has completed.
    pub(super) fn completed_by(position: &Position, player: Player, cell: Cell) -> Vec<Self> {
        let is_held = |&other: &Cell| other == cell || position.at(other) == Some(player);
        let lines = Self::all(position.size(), player);
        lines.filter(|line| line.cells.contains(&cell) && line.cells.iter().all(is_held)).collect()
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
