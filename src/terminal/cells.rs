//! Cells of text, as the sequences that show them.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::ui::{Abilities, picture};

const MODIFIER_CODES: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

/// Writes each cell at its column and row. Unless symbols are known to be narrow, the cursor is set
/// anew after each that may be wide, so that it cannot push the rest of its row aside.
pub fn write<'a>(
    out: &mut impl Write,
    cells: impl Iterator<Item = (u16, u16, &'a Cell)>,
    has_narrow_symbols: bool,
) -> io::Result<()> {
    let mut next_place = None;
    let mut style = None;
    for (x, y, cell) in cells {
        if next_place != Some((x, y)) {
            write!(out, "{}", MoveTo(x, y))?;
        }
        if style != Some(cell.style()) {
            write_style(out, cell)?;
            style = Some(cell.style());
        }
        let symbol = if cell.symbol() == picture::PIXELS { " " } else { cell.symbol() };
        out.write_all(symbol.as_bytes())?;
        let is_sure = has_narrow_symbols || !symbol.starts_with(Abilities::may_be_wide);
        next_place = is_sure.then_some((x + 1, y));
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
    write_color(out, cell.fg, 30)?;
    write_color(out, cell.bg, 40)?;
    write!(out, "m")
}

/// `base` is the code of black. The 16 basic colors have codes of their own. crossterm sends even
/// those as `38;5;N`, which only a terminal with 256 is sure to know.
fn write_color(out: &mut impl Write, color: Color, base: u8) -> io::Result<()> {
    let offset = match color {
        Color::Reset => return Ok(()),
        Color::Indexed(index) => return write!(out, ";{};5;{index}", base + 8),
        Color::Rgb(red, green, blue) => return write!(out, ";{};2;{red};{green};{blue}", base + 8),
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    write!(out, ";{}", base + offset)
}
