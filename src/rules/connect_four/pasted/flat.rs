//! A board as one list of cells, as data sets have it.

use super::error::PasteError;
use crate::rules::connect_four::{Cell, Grid, Player, Size};
use crate::rules::words::items;

#[derive(Clone, Copy)]
enum Format {
    /// Kaggle's ConnectX: by rows from the top.
    Kaggle,
    /// The UCI data set: by columns from the bottom left, and then a label.
    Uci,
}

impl Format {
    /// What stands for an empty cell, the first player's disc and the second's.
    fn symbols(self) -> &'static str {
        match self {
            Self::Kaggle => "0, 1, 2",
            Self::Uci => "b, x, o",
        }
    }

    /// The place of `item` among the symbols.
    fn place_of(self, item: &str) -> Option<usize> {
        items(self.symbols()).position(|symbol| symbol.eq_ignore_ascii_case(item))
    }

    fn cells(self, size: Size) -> Vec<Cell> {
        let mut cells: Vec<Cell> = size.all_cells().collect();
        if let Self::Kaggle = self {
            cells.sort_by_key(|cell| size.height() - cell.row);
        }
        cells
    }
}

/// The board in `text`, or `None` if it is not meant as such a list.
pub(super) fn read(text: &str, size: Size) -> Option<Result<Grid, PasteError>> {
    let list: Vec<&str> = items(text).map(|item| item.trim_matches(['"', '\''])).collect();
    // As moves, so many of these would overflow the three columns that they name.
    let is_meant = |format: &Format| {
        list.iter().filter_map(|item| format.place_of(item)).count() > 3 * size.height()
    };
    let format = [Format::Kaggle, Format::Uci].into_iter().find(is_meant)?;
    Some(fill(format, &list, size))
}

fn fill(format: Format, list: &[&str], size: Size) -> Result<Grid, PasteError> {
    let list = match (format, list) {
        (Format::Uci, [cells @ .., label]) if format.place_of(label).is_none() => cells,
        _ => list,
    };
    if list.len() != size.cells() {
        return Err(PasteError::ListLength { cells: list.len(), size });
    }
    let mut grid = Grid::new(size);
    for ((number, &item), cell) in (1..).zip(list).zip(format.cells(size)) {
        let place = format.place_of(item).ok_or_else(|| PasteError::NotInList {
            number,
            item: item.to_owned(),
            symbols: format.symbols(),
        })?;
        grid.set(cell, [None, Some(Player::Red), Some(Player::Yellow)][place]);
    }
    Ok(grid)
}
