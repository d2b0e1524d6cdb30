//! Sets of cells as bits: `column × (height + 1) + row`. The spare bit above each column is always
//! clear, so that no line runs from the top of one column into the next.

use super::{Cell, Column, Line, Size};

pub(super) fn bit(size: Size, cell: Cell) -> u128 {
    1 << (cell.column.index() * (size.height() + 1) + cell.row)
}

pub(super) fn column_mask(size: Size, column: Column) -> u128 {
    ((1 << size.height()) - 1) * bit(size, Cell { column, row: 0 })
}

/// How far apart two neighbors are: up, along, and on both diagonals.
fn steps(size: Size) -> [usize; 4] {
    [1, size.height() + 1, size.height() + 2, size.height()]
}

/// The cells from which four discs follow one another, `step` apart.
fn starts_of_four(discs: u128, step: usize) -> u128 {
    let pairs = discs & (discs >> step);
    pairs & (pairs >> (2 * step))
}

pub(super) fn has_four(size: Size, discs: u128) -> bool {
    steps(size).into_iter().any(|step| starts_of_four(discs, step) != 0)
}

/// The bits that would make four with three of `discs`. Some are taken, or off the board.
pub(super) fn completing(size: Size, discs: u128) -> u128 {
    let mut bits = 0;
    for step in steps(size) {
        let ahead = |count: usize| discs >> (count * step);
        let behind = |count: usize| discs << (count * step);
        bits |= ahead(1) & ahead(2) & (ahead(3) | behind(1));
        bits |= behind(1) & behind(2) & (behind(3) | ahead(1));
    }
    bits
}

/// Every run of four or more, each once and whole.
pub(super) fn lines(size: Size, discs: u128) -> Vec<Line> {
    let stride = size.height() + 1;
    let cell_at = |index: usize| Cell { column: Column::new(index / stride), row: index % stride };
    let mut lines = Vec::new();
    for step in steps(size) {
        let first_discs = starts_of_four(discs, step) & !(discs << step);
        for start in (0..128).filter(|index| first_discs >> index & 1 == 1) {
            let run = (start..128).step_by(step).take_while(|index| discs >> index & 1 == 1);
            lines.push(Line(run.map(cell_at).collect()));
        }
    }
    lines
}
