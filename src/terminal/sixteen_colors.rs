//! Cells in the sequences of a 16-color terminal. crossterm sends even those colors as `38;5;N`,
//! which only a terminal with 256 is sure to know.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

const MODIFIER_CODES: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

/// Writes each cell at its column and row.
pub fn write<'a>(
    out: &mut impl Write,
    cells: impl Iterator<Item = (u16, u16, &'a Cell)>,
) -> io::Result<()> {
    let mut cursor = None;
    let mut style = None;
    for (x, y, cell) in cells {
        if cursor != Some((x, y)) {
            write!(out, "{}", MoveTo(x, y))?;
        }
        if style != Some(cell.style()) {
            write_style(out, cell)?;
            style = Some(cell.style());
        }
        out.write_all(cell.symbol().as_bytes())?;
        cursor = Some((x + 1, y));
    }
    write!(out, "\x1b[0m")
}

/// Starts from a reset, as on the Linux console a bright color makes all later ones bright too.
fn write_style(out: &mut impl Write, cell: &Cell) -> io::Result<()> {
    write!(out, "\x1b[0")?;
    for (modifier, code) in MODIFIER_CODES {
        if cell.modifier.contains(modifier) {
            write!(out, ";{code}")?;
        }
    }
    write!(out, ";{};{}m", text_code(cell.fg), text_code(cell.bg) + 10)
}

/// The code for text in `color`. The code for a background is 10 more.
fn text_code(color: Color) -> u8 {
    match color {
        Color::Black => 30,
        Color::Red => 31,
        Color::Green => 32,
        Color::Yellow => 33,
        Color::Blue => 34,
        Color::Magenta => 35,
        Color::Cyan => 36,
        Color::Gray => 37,
        Color::DarkGray => 90,
        Color::LightRed => 91,
        Color::LightGreen => 92,
        Color::LightYellow => 93,
        Color::LightBlue => 94,
        Color::LightMagenta => 95,
        Color::LightCyan => 96,
        Color::White => 97,
        Color::Reset | Color::Indexed(_) | Color::Rgb(..) => 39,
    }
}
