//! The maps that a search starts from, and the random changes that it makes to them.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::digits::{BLANK, Digits, HIGHEST, indices};
use super::graph::Graph;
use crate::rules::SeededRng;
use crate::solvers::connect_four::exact::Word;

/// Makes and changes the maps of one board at random.
pub struct Changes<'r> {
    pub rng: &'r mut SeededRng,
    /// The cells that may have a digit.
    pub cells: Vec<usize>,
    /// The highest digit that may be used.
    pub highest: u8,
    width: usize,
    height: usize,
    /// Whether follow-up needs one column in which the other rows are taken.
    needs_odd_column: bool,
}

impl<'r> Changes<'r> {
    pub fn new<W: Word>(graph: &Graph<W>, rng: &'r mut SeededRng) -> Self {
        Self {
            rng,
            cells: indices(graph.empty()).collect(),
            highest: HIGHEST,
            width: graph.grid.width as usize,
            height: graph.grid.height as usize,
            needs_odd_column: graph.opponent_moves_last(),
        }
    }

    /// Follow-up, roughly: every second cell has a 1, and those between have their column's digit.
    pub fn follow_up(&mut self) -> Digits {
        let odd_column = self.needs_odd_column.then(|| self.rng.random_range(0..self.width));
        let mut digits = Digits::NONE;
        for cells in self.cells.chunk_by(|&low, &high| low + 1 == high) {
            let is_odd = odd_column == Some(cells[0] / (self.height + 1));
            let is_odd = is_odd != self.rng.random_bool(0.1);
            let between = match self.rng.random_range(1..=self.highest.min(5)) {
                1 => BLANK,
                digit => digit,
            };
            for (from_top, &cell) in cells.iter().rev().enumerate() {
                digits.0[cell] = if (from_top % 2 == 1) == is_odd { 1 } else { between };
            }
        }
        digits.renumber();
        digits
    }

    pub fn any_cell(&mut self) -> usize {
        *self.cells.choose(self.rng).expect("an open game has empty cells")
    }

    /// `digits` with one or two changes among `cells`.
    pub fn around(&mut self, mut digits: Digits, cells: &[usize]) -> Digits {
        for _ in 0..if self.rng.random_bool(0.2) { 2 } else { 1 } {
            let [cell, other] = [(); 2].map(|()| cells[self.rng.random_range(0..cells.len())]);
            let (digit, highest) = (digits.0[cell], digits.highest());
            match self.rng.random_range(0..20) {
                0 | 1 => digits.0.swap(cell, other),
                2 | 3 if digit != BLANK => {
                    digits.reorder(digit, self.rng.random_range(1..=highest));
                }
                4 => self.exchange_rows(&mut digits, cell),
                5 => {
                    digits.0[cell] = self.rng.random_range(BLANK..=highest);
                    self.repeat_upwards(&mut digits, cell);
                }
                6..=10 if highest < self.highest => {
                    let new = self.rng.random_range(1..=highest + 1);
                    digits.make_room(new);
                    digits.0[cell] = new;
                }
                _ => digits.0[cell] = self.rng.random_range(BLANK..=highest),
            }
        }
        digits
    }

    /// Gives every second cell above `cell` its digit.
    pub fn repeat_upwards(&self, digits: &mut Digits, cell: usize) {
        for above in (cell..self.guard_above(cell)).step_by(2) {
            digits.0[above] = digits.0[cell];
        }
    }

    /// Makes the digits of `cell` and of the one on top of it take turns from there up, the upper first.
    fn exchange_rows(&self, digits: &mut Digits, cell: usize) {
        let pair = [digits.0[cell + 1], digits.0[cell]];
        for above in cell..self.guard_above(cell) {
            digits.0[above] = pair[(above - cell) % 2];
        }
    }

    fn guard_above(&self, cell: usize) -> usize {
        cell - cell % (self.height + 1) + self.height
    }
}
