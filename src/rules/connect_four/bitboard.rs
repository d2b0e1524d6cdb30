//! Sets of cells as bits: `column × (height + 1) + row`. The spare bit above each column is always
//! clear, so that no line runs from the top of one column into the next.

use super::{Cell, Column, Line, Rules, Size, Variant};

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

/// The cells from which `length` discs follow one another, `step` apart.
fn starts_of_lines(discs: u128, step: usize, length: usize) -> u128 {
    let pairs = discs & (discs >> step);
    if length == 3 {
        return pairs & (pairs >> step);
    }
    let fours = pairs & (pairs >> (2 * step));
    fours & (fours >> ((length - 4) * step))
}

pub(super) fn has_line(rules: Rules, discs: u128) -> bool {
    let starts = |step| starts_of_lines(discs, step, rules.line_length());
    steps(rules.size()).into_iter().any(|step| starts(step) != 0)
}

/// The bits that would make a line with the others of `discs`. Some are taken, or off the board.
pub(super) fn completing(rules: Rules, discs: u128) -> u128 {
    let others = rules.line_length() - 1;
    let mut bits = 0;
    for step in steps(rules.size()) {
        // By count: the bits that have so many discs in a row ahead of them, and behind them.
        let mut ahead = [u128::MAX; Variant::LONGEST_LINE];
        let mut behind = ahead;
        for count in 1..=others {
            ahead[count] = (ahead[count - 1] & discs) >> step;
            behind[count] = (behind[count - 1] & discs) << step;
        }
        for count in 0..=others {
            bits |= ahead[count] & behind[others - count];
        }
    }
    bits
}

/// Every run that is long enough to win, each once and whole.
pub(super) fn lines(rules: Rules, discs: u128) -> Vec<Line> {
    let size = rules.size();
    let stride = size.height() + 1;
    let cell_at = |index: usize| Cell { column: Column::new(index / stride), row: index % stride };
    let mut lines = Vec::new();
    for step in steps(size) {
        let first_discs = starts_of_lines(discs, step, rules.line_length()) & !(discs << step);
        for start in (0..128).filter(|index| first_discs >> index & 1 == 1) {
            let run = (start..128).step_by(step).take_while(|index| discs >> index & 1 == 1);
            lines.push(Line(run.map(cell_at).collect()));
        }
    }
    lines
}
