//! A map as text: its rows from the top, with `/` between them, `#` for a disc and `.` for a blank.

use std::fmt;

use itertools::Itertools;

use super::digits::BLANK;
use super::{Map, MapError, index_of};
use crate::rules::connect_four::{Cell, Position};

impl Map {
    /// Reads the map of the player to move in `position`, as it is displayed. Spaces do not count,
    /// and line ends may stand for `/`. What is read is not yet [proven](Self::prove).
    pub fn parse(position: &Position, text: &str) -> Result<Self, MapError> {
        let mut map = Self::blank(position, position.to_move())?;
        let size = position.size();
        let is_symbol = |symbol: &char| !symbol.is_whitespace() && *symbol != '\u{feff}';
        let rows = text.split(['/', '\n']).map(|row| row.chars().filter(is_symbol).collect_vec());
        let rows = rows.filter(|row| !row.is_empty()).collect_vec();
        if rows.len() != size.height() || rows.iter().any(|row| row.len() != size.width()) {
            return Err(MapError::Shape(size));
        }
        for (row, symbols) in rows.into_iter().rev().enumerate() {
            for (column, symbol) in size.columns().zip(symbols) {
                let cell = Cell { column, row };
                map.digits.0[index_of(size, cell)] = match (symbol, position.at(cell)) {
                    ('#', Some(_)) | ('.', None) => BLANK,
                    ('1'..='9', None) => symbol as u8 - b'0',
                    (_, Some(_)) => return Err(MapError::Filled(cell)),
                    (_, None) => return Err(MapError::Empty(cell)),
                };
            }
        }
        Ok(map)
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.start.size();
        let symbol = |cell: Cell| match (self.start.at(cell), self.digit(cell)) {
            (Some(_), _) => '#',
            (None, Some(digit)) => char::from(b'0' + digit),
            (None, None) => '.',
        };
        let row =
            |row| String::from_iter(size.columns().map(|column| symbol(Cell { column, row })));
        f.pad(&(0..size.height()).rev().map(row).join("/"))
    }
}
