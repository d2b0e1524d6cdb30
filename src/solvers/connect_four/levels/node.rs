//! A position as the heuristic search keeps it: the discs, and how full each line is.

use super::grid::{Cells, Crossing, Grid, MAX_LINES, ONE_DISC, RED, STRIDE, TALLIES, YELLOW, bits};
use crate::rules::connect_four::{Cell, Position};

/// A position in which the game goes on.
#[derive(Clone)]
pub(super) struct Node<'g> {
    pub grid: &'g Grid,
    discs: [Cells; 2],
    /// The cells, empty or not, of each line in which a side has lacked just one disc while the
    /// opponent had none there.
    near_wins: [Cells; 2],
    /// The discs in each line, counted as [`ONE_DISC`] says.
    tallies: [u8; MAX_LINES],
    /// The worth of red's open lines less that of yellow's.
    red_lead: i32,
    played: u32,
}

impl<'g> Node<'g> {
    fn empty(grid: &'g Grid) -> Self {
        Self {
            grid,
            discs: [0; 2],
            near_wins: [0; 2],
            tallies: [0; MAX_LINES],
            red_lead: 0,
            played: 0,
        }
    }

    pub fn new(grid: &'g Grid, position: &Position) -> Self {
        let mut node = Self::empty(grid);
        for column in position.size().columns() {
            for row in 0..position.height_of(column) {
                if let Some(player) = position.at(Cell { column, row }) {
                    node.put(player.index(), column.index() * STRIDE + row);
                }
            }
        }
        node
    }

    /// The number of discs on the board.
    pub fn played(&self) -> u32 {
        self.played
    }

    /// The side to move.
    pub fn mover(&self) -> usize {
        self.played as usize % 2
    }

    /// The cells that hold a side's discs.
    pub fn discs(&self, side: usize) -> Cells {
        self.discs[side]
    }

    /// The cell that a disc would fall to, in each column that has room.
    pub fn playable(&self) -> Cells {
        (self.filled() + self.grid.bottom_row) & self.grid.cells
    }

    /// The empty cells that would complete a line for a side.
    pub fn threats(&self, side: usize) -> Cells {
        self.near_wins[side] & !self.filled()
    }

    /// The moves that win at once.
    pub fn winning_moves(&self) -> Cells {
        self.threats(self.mover()) & self.playable()
    }

    /// The moves that stop a win which the opponent could play at once.
    pub fn blocking_moves(&self) -> Cells {
        self.threats(1 - self.mover()) & self.playable()
    }

    /// The moves after which the opponent cannot win at once.
    pub fn safe_moves(&self) -> Cells {
        let blocks = self.blocking_moves();
        let candidates = match blocks {
            0 => self.playable(),
            _ if blocks.is_power_of_two() => blocks,
            _ => 0,
        };
        let under_a_threat = self.threats(1 - self.mover()) >> 1;
        candidates & !under_a_threat
    }

    /// How far the mover's open lines outweigh the opponent's.
    pub fn lead(&self) -> i32 {
        if self.mover() == RED { self.red_lead } else { -self.red_lead }
    }

    /// What a disc in a cell would add to [`Self::lead`]: lines built up, and lines spoiled.
    pub fn gain(&self, bit: usize) -> i32 {
        let crossings = self.grid.lines_through(bit).iter();
        crossings.map(|&crossing| self.gain_in_line(self.mover(), crossing)).sum()
    }

    /// The position after the mover drops a disc in a playable cell.
    pub fn after(&self, bit: usize) -> Self {
        let mut next = self.clone();
        next.put(self.mover(), bit);
        next
    }

    /// The position or its mirror image, whichever comes first in a fixed order.
    pub fn canonical(self) -> Self {
        let mut mirrored = Self::empty(self.grid);
        for side in [RED, YELLOW] {
            for bit in bits(self.discs[side]) {
                let column = self.grid.size.width() - 1 - bit / STRIDE;
                mirrored.put(side, column * STRIDE + bit % STRIDE);
            }
        }
        if mirrored.discs < self.discs { mirrored } else { self }
    }

    /// A hash of the discs. Two positions may share one, but hardly ever do.
    pub fn hash(&self) -> u64 {
        // The sum has a bit above the discs of each column, so it determines the position.
        let key = self.discs[RED] + self.filled() + self.grid.bottom_row;
        let mix = |word: u64| (word ^ word >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        mix(mix(mix((key >> 64) as u64) ^ key as u64))
    }

    /// The cells that hold a disc.
    pub fn filled(&self) -> Cells {
        self.discs[RED] | self.discs[YELLOW]
    }

    fn put(&mut self, side: usize, bit: usize) {
        let mut gain = 0;
        for &crossing in self.grid.lines_through(bit) {
            gain += self.gain_in_line(side, crossing);
            let tally = &mut self.tallies[usize::from(crossing.line)];
            *tally += ONE_DISC[side];
            if *tally == self.grid.threat_discs * ONE_DISC[side] {
                self.near_wins[side] |= self.grid.lines[usize::from(crossing.line)].cells;
            }
        }
        self.red_lead += if side == RED { gain } else { -gain };
        self.discs[side] |= 1 << bit;
        self.played += 1;
    }

    fn gain_in_line(&self, side: usize, crossing: Crossing) -> i32 {
        let tally = self.tallies[usize::from(crossing.line)];
        // A tally is in range anyway. Saying so spares a bounds check.
        let [for_red, for_yellow] = self.grid.gains[side][usize::from(tally) % TALLIES];
        for_red * i32::from(crossing.weights[RED])
            + for_yellow * i32::from(crossing.weights[YELLOW])
    }
}
