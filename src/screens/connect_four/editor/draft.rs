//! The board that is being set up, its cursor, and the way back through its changes.

use crate::rules::connect_four::{Cell, Column, Grid, Player};

/// Enough to fill the largest board many times over.
const MOST_UNDOS: usize = 1000;

#[derive(Clone, Copy)]
struct State {
    grid: Grid,
    cursor: Cell,
}

pub struct Draft {
    now: State,
    earlier: Vec<State>,
    undone: Vec<State>,
}

impl Draft {
    pub fn new(grid: Grid) -> Self {
        let now = State { grid, cursor: next_cell_of(&grid, Column::new(0)) };
        Self { now, earlier: Vec::new(), undone: Vec::new() }
    }

    pub fn grid(&self) -> Grid {
        self.now.grid
    }

    pub fn cursor(&self) -> Cell {
        self.now.cursor
    }

    /// Moves the cursor to `cell`, or as near as the board reaches.
    pub fn go_to(&mut self, cell: Cell) {
        let size = self.grid().size();
        let column = cell.column.min(Column::new(size.width() - 1));
        self.now.cursor = Cell { column, row: cell.row.min(size.height() - 1) };
    }

    pub fn go_to_column(&mut self, column: Column) {
        self.go_to(next_cell_of(&self.grid(), column));
    }

    /// Fills or empties the cell under the cursor.
    pub fn set(&mut self, disc: Option<Player>) {
        let mut grid = self.grid();
        grid.set(self.cursor(), disc);
        self.change(grid);
    }

    /// Makes `grid` the board, as one step for undo.
    pub fn change(&mut self, grid: Grid) {
        if grid == self.grid() {
            return;
        }
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.remove(0);
        }
        self.earlier.push(self.now);
        self.undone.clear();
        self.now.grid = grid;
        self.go_to(self.cursor());
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes the latest change back, if there is one, with the cursor where it was made.
    pub fn undo(&mut self) {
        if let Some(state) = self.earlier.pop() {
            self.undone.push(self.now);
            self.now = state;
        }
    }

    pub fn redo(&mut self) {
        if let Some(state) = self.undone.pop() {
            self.earlier.push(self.now);
            self.now = state;
        }
    }
}

/// The lowest empty cell of `column`, or its top if it is full.
fn next_cell_of(grid: &Grid, column: Column) -> Cell {
    grid.landing(column).unwrap_or(Cell { column, row: grid.size().height() - 1 })
}
