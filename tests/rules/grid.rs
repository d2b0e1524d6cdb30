//! Connect Four on a plain grid of letters.

use std::collections::BTreeSet;

pub type Cells = BTreeSet<(usize, usize)>;

pub struct Grid {
    pub columns: Vec<Vec<char>>,
    pub height: usize,
}

impl Grid {
    pub fn new(width: usize, height: usize) -> Self {
        Self { columns: vec![Vec::new(); width], height }
    }

    fn at(&self, column: isize, row: isize) -> Option<char> {
        self.columns.get(usize::try_from(column).ok()?)?.get(usize::try_from(row).ok()?).copied()
    }

    /// The runs of four or more that `letter` would have through a cell if it stood there.
    pub fn runs_through(&self, letter: char, column: usize, row: usize) -> BTreeSet<Cells> {
        let run = |(across, up): (isize, isize)| {
            let mut cells = Cells::from([(column, row)]);
            for way in [-1, 1] {
                let (mut x, mut y) = (column as isize + way * across, row as isize + way * up);
                while self.at(x, y) == Some(letter) {
                    cells.insert((x as usize, y as usize));
                    (x, y) = (x + way * across, y + way * up);
                }
            }
            cells
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .into_iter()
            .map(run)
            .filter(|run| run.len() >= 4)
            .collect()
    }

    pub fn threats(&self, letter: char) -> Cells {
        let empty =
            |column: usize| (self.columns[column].len()..self.height).map(move |row| (column, row));
        (0..self.columns.len())
            .flat_map(empty)
            .filter(|&(column, row)| !self.runs_through(letter, column, row).is_empty())
            .collect()
    }

    pub fn text(&self) -> String {
        let row_text = |row: usize| {
            let cells =
                self.columns.iter().map(|column| column.get(row).unwrap_or(&'.').to_string());
            cells.collect::<Vec<_>>().join(" ")
        };
        (0..self.height).rev().map(row_text).collect::<Vec<_>>().join("\n")
    }
}
