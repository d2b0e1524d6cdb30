//! How the coach names players, cells and lines.

use super::four::Four;
use crate::rules::connect_four::{Cell, Player};

pub(super) fn side(player: Player) -> &'static str {
    match player {
        Player::Red => "Red",
        Player::Yellow => "Yellow",
    }
}

/// `column 3, row 5`.
pub(super) fn place(cell: Cell) -> String {
    format!("column {}, row {}", cell.column, cell.row + 1)
}

/// `odd threat in column 3, row 5`.
pub(super) fn threat(cell: Cell) -> String {
    let parity = if is_on_odd_row(cell) { "odd" } else { "even" };
    format!("{parity} threat in {}", place(cell))
}

/// Odd as people count, from 1 at the bottom.
pub(super) fn is_on_odd_row(cell: Cell) -> bool {
    cell.row.is_multiple_of(2)
}

/// `line along row 3`, `stack in column 2` or `diagonal from column 2, row 1`.
pub(super) fn line(four: &Four) -> String {
    let [first, .., last] = four.cells;
    if first.row == last.row {
        format!("line along row {}", first.row + 1)
    } else if first.column == last.column {
        format!("stack in column {}", first.column)
    } else {
        format!("diagonal from {}", place(if first.row < last.row { first } else { last }))
    }
}
