//! What never changes during a search: the cells of a board, its winning lines and their worth.

use crate::rules::connect_four::{Column, Player, Rules, Size};

/// A set of cells, one bit each. Every size uses the same layout, so that shifts are constants.
pub(super) type Cells = u128;

/// Bits per column: the nine rows of the tallest board and a spare one that stops carries.
pub(super) const STRIDE: usize = 10;

/// The columns of the widest board.
pub(super) const MAX_WIDTH: usize = 12;

/// The lines of three on the largest board, which are more than those of any other length.
pub(super) const MAX_LINES: usize = 314;

/// Which way a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Vertical,
    Horizontal,
    Diagonal,
}

/// A row of cells that wins the game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub cells: Cells,
    pub direction: Direction,
    /// The row of its lowest cell, from 0.
    pub lowest_row: usize,
    /// Its weight in red's and in yellow's evaluation.
    weights: [u8; 2],
}

impl Line {
    /// The row of its highest cell, from 0.
    pub fn highest_row(&self) -> usize {
        self.lowest_row
            + if self.direction == Direction::Horizontal {
                0
            } else {
                self.cells.count_ones() as usize - 1
            }
    }
}

/// A line, as seen from one of its cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    /// Its index in [`Grid::lines`].
    pub line: u16,
    /// A copy of its weights, so that the innermost loop need not look the line up.
    pub weights: [u8; 2],
}

/// A board's shape, and those of its lines that a player has noticed.
pub(super) struct Grid {
    pub size: Size,
    /// The number of cells.
    pub area: u32,
    pub cells: Cells,
    pub bottom_row: Cells,
    /// The rows that fall to red and to yellow when all other columns have filled up.
    pub own_rows: [Cells; 2],
    pub lines: Vec<Line>,
    /// The discs in a line that make a threat.
    pub threat_discs: u8,
    pub gains: Gains,
    /// For each bit of [`Cells`], the lines through it.
    lines_through: Vec<Vec<Crossing>>,
}

impl Grid {
    /// The grid with every line on it.
    pub fn new(rules: Rules) -> Self {
        Self::with_lines(rules, |_| true)
    }

    /// The grid of a player who sees only the lines that `noticed` accepts.
    pub fn with_lines(rules: Rules, noticed: impl FnMut(&Line) -> bool) -> Self {
        let size = rules.size();
        let width = size.width();
        let height = size.height();
        let bottom_row = (0..width).fold(0, |row, column| row | cell(column, 0));
        let mut own_rows = [0; 2];
        for row in 0..height {
            own_rows[((width - 1) * height + row) % 2] |= bottom_row << row;
        }

        let mut lines = all_lines(rules, own_rows);
        lines.retain(noticed);
        let mut lines_through = vec![Vec::new(); width * STRIDE];
        for (index, line) in (0..).zip(&lines) {
            for bit in bits(line.cells) {
                lines_through[bit].push(Crossing { line: index, weights: line.weights });
            }
        }

        let cells = own_rows[0] | own_rows[1];
        let area = size.cells() as u32;
        let threat_discs = rules.line_length() as u8 - 1;
        let gains = gains(rules.line_length());
        Self { size, area, cells, bottom_row, own_rows, lines, threat_discs, gains, lines_through }
    }

    /// The lines through a cell.
    pub fn lines_through(&self, bit: usize) -> &[Crossing] {
        &self.lines_through[bit]
    }

    /// In each column, the cells above the lowest cell of `marked`.
    pub fn above(&self, marked: Cells) -> Cells {
        // The subtraction borrows up to the lowest mark of each column, or else its spare bit.
        let capped = marked | self.bottom_row << (STRIDE - 1);
        !(capped ^ (capped - self.bottom_row)) & self.cells
    }
}

/// The set that holds one cell.
fn cell(column: usize, row: usize) -> Cells {
    1 << (column * STRIDE + row)
}

/// The column that a bit of [`Cells`] is in.
pub(super) fn column_of(bit: usize) -> Column {
    Column::new(bit / STRIDE)
}

/// The bit numbers of a set's cells, lowest first.
pub(super) fn bits(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if cells == 0 {
            return None;
        }
        let bit = cells.trailing_zeros() as usize;
        cells &= cells - 1;
        Some(bit)
    })
}

/// Every line of a board.
fn all_lines(rules: Rules, own_rows: [Cells; 2]) -> Vec<Line> {
    let last = rules.line_length() - 1;
    let shape_of = |cell_at: &dyn Fn(usize) -> Cells| (0..=last).map(cell_at).sum::<Cells>();
    // For each direction: the line at the bottom left, and how far it reaches to the right and up.
    let shapes = [
        (Direction::Vertical, shape_of(&|place| cell(0, place)), 0, last),
        (Direction::Horizontal, shape_of(&|place| cell(place, 0)), last, 0),
        (Direction::Diagonal, shape_of(&|place| cell(place, place)), last, last),
        (Direction::Diagonal, shape_of(&|place| cell(last - place, place)), last, last),
    ];
    let mut lines = Vec::with_capacity(MAX_LINES);
    for (direction, shape, right, up) in shapes {
        for column in 0..rules.size().width().saturating_sub(right) {
            for lowest_row in 0..rules.size().height().saturating_sub(up) {
                let cells = shape << (column * STRIDE + lowest_row);
                let weights = own_rows.map(|rows| weight(direction, lowest_row, cells & rows));
                lines.push(Line { cells, direction, lowest_row, weights });
            }
        }
    }
    lines
}

/// Low lines come into play sooner, upright ones are easy to block, and a level one is worth most
/// to the player whose row it is in.
fn weight(direction: Direction, lowest_row: usize, in_own_rows: Cells) -> u8 {
    let on_the_floor = match direction {
        Direction::Vertical => 10,
        Direction::Diagonal => 34,
        Direction::Horizontal if lowest_row == 0 => 29,
        Direction::Horizontal if in_own_rows != 0 => 72,
        Direction::Horizontal => 38,
    };
    (on_the_floor * (100 - 15 * lowest_row.min(6)) / 100) as u8
}

/// The sides, as indices.
pub(super) const RED: usize = Player::Red.index();
pub(super) const YELLOW: usize = Player::Yellow.index();

/// A line's tally is its red discs plus eight times its yellow ones.
pub(super) const ONE_DISC: [u8; 2] = [1, 8];
pub(super) const TALLIES: usize = 64;

/// What a disc does to a line, as `gains[side][tally][owner]`: it builds up the worth that the line
/// has for its own side, or spoils the worth that it had for the other.
/// It is a table, because this is the search's innermost loop.
pub(super) type Gains = [[[i32; 2]; TALLIES]; 2];

/// What a line that the opponent has not entered is worth, by the number of discs in it.
/// With one disc missing it is a threat, which is valued apart.
fn line_worth(length: usize) -> &'static [i32] {
    match length {
        3 => &[0, 7, 5, 0],
        4 => &[0, 5, 8, 5, 0],
        5 => &[0, 2, 5, 10, 8, 0],
        _ => &[0, 1, 3, 6, 11, 9, 0],
    }
}

fn gains(length: usize) -> Gains {
    let worth = line_worth(length);
    let mut gains = [[[0; 2]; TALLIES]; 2];
    for discs in 0..length {
        for (owner, other) in [(RED, YELLOW), (YELLOW, RED)] {
            let tally = discs * usize::from(ONE_DISC[owner]);
            gains[owner][tally][owner] = worth[discs + 1] - worth[discs];
            gains[other][tally][owner] = worth[discs];
        }
    }
    gains
}
