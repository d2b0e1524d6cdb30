//! A board drawn as rows of text, top first.

use itertools::Itertools;

use super::error::PasteError;
use super::line::Line;
use super::symbols;
use crate::rules::connect_four::{Cell, Grid, Size};

const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// The ways to head the columns, each with a character to a column.
const HEADINGS: [&str; 6] =
    ["123456789012", "123456789abc", "123456789🔟", "012345678901", "0123456789ab", "abcdefghijkl"];

/// A line, with a character for each of its cells.
struct Row {
    line: usize,
    cells: Vec<char>,
}

impl Row {
    fn is_well_written(&self) -> bool {
        self.cells.len() >= *Size::WIDTHS.start() && self.strange_symbols().next().is_none()
    }

    fn strange_symbols(&self) -> impl Iterator<Item = char> {
        self.cells.iter().copied().filter(|&symbol| !symbols::is_cell(symbol))
    }
}

/// The board that `lines` draw, or `None` if they are not meant as one.
pub(super) fn read(lines: &[Line]) -> Option<Result<Grid, PasteError>> {
    let rows = rows_of(lines);
    let has_rows = rows.iter().filter(|row| row.is_well_written()).count() >= 2;
    let has_numbered_moves = lines.iter().any(|line| line.text.starts_with("1. "));
    (has_rows && !has_numbered_moves).then(|| grid_of(&rows))
}

fn grid_of(rows: &[Row]) -> Result<Grid, PasteError> {
    for row in rows {
        if let Some(symbol) = row.strange_symbols().next() {
            return Err(PasteError::NotACell { line: row.line, symbol });
        }
    }
    let width = usual_width(rows.iter());
    if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
        return Err(PasteError::UnevenRow { line: row.line, cells: row.cells.len(), width });
    }
    let size = Size::new(width, rows.len())?;
    let written = rows.iter().flat_map(|row| row.cells.clone()).collect_vec();
    let pair = symbols::pair_among(&written)?;

    let mut grid = Grid::new(size);
    for (row, written) in rows.iter().rev().enumerate() {
        for (column, &symbol) in size.columns().zip(&written.cells) {
            grid.set(Cell { column, row }, pair.disc(symbol));
        }
    }
    Ok(grid)
}

/// The lines that hold cells, without the board's frame, its numbers and any caption.
fn rows_of(lines: &[Line]) -> Vec<Row> {
    let mut lines = lines.to_vec();
    lines.retain(|line| !is_frame(line.text) && !is_heading(line.text));
    let lines = without_captions(&lines);
    let is_numbered = has_row_numbers(lines);
    let without_number = |line: &Line| match line.text.strip_prefix(|c: char| c.is_ascii_digit()) {
        Some(text) if is_numbered => row_of(&Line { text, ..*line }),
        _ => row_of(line),
    };
    without_rules(lines.iter().map(without_number).collect())
}

fn row_of(line: &Line) -> Row {
    Row { line: line.number, cells: cells_of(line.text) }
}

/// `lines`, less the words at either end, such as a chat's greeting.
fn without_captions<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let rows = lines.iter().map(row_of).collect_vec();
    let width = usual_width(rows.iter().filter(|row| row.is_well_written()));
    // A row with slips in it must be named. Dropped, it would leave another board.
    let is_caption = |row: &&Row| row.cells.len() != width && row.strange_symbols().count() >= 2;
    let above = rows.iter().take_while(is_caption).count();
    let below = rows[above..].iter().rev().take_while(is_caption).count();
    &lines[above..lines.len() - below]
}

/// The characters of `text` that are more than spacing or the edge of a cell.
fn visible(text: &str) -> impl Iterator<Item = char> {
    // Emoji come with selectors of their style, and a keycap is a digit and a frame.
    let is_part_of_emoji = |c: char| matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{200b}');
    let is_edge = |c: char| BARS.contains(&c) || "[],'\"`".contains(c);
    text.chars().filter(move |&c| !c.is_whitespace() && !is_part_of_emoji(c) && !is_edge(c))
}

fn cells_of(text: &str) -> Vec<char> {
    let text = text.trim();
    let between_bars = text.strip_prefix(BARS).and_then(|rest| rest.strip_suffix(BARS));
    let boxes = between_bars.unwrap_or_default().split(BARS).collect_vec();
    // Where each cell has a box of its own, a blank one is an empty cell.
    if boxes.len() > 1 && boxes.iter().all(|text| !text.is_empty() && visible(text).count() <= 1) {
        return boxes.into_iter().map(|text| visible(text).next().unwrap_or('.')).collect();
    }
    visible(text).collect()
}

/// Whether `text` is a line such as `+---+`, `=====` or `└───┘`, or only a bracket.
fn is_frame(text: &str) -> bool {
    let is_only_for_frames = |c: char| matches!(c, '+' | '=' | '‾' | '\u{2500}'..='\u{257f}');
    let is_bracket = text.chars().all(|c| "[],".contains(c));
    is_bracket
        || visible(text).any(is_only_for_frames)
            && visible(text).all(|c| is_only_for_frames(c) || c == '-')
}

fn is_heading(text: &str) -> bool {
    let heading = visible(text).collect::<String>().to_lowercase();
    let heading = heading.replace("10", "a").replace("a11", "ab").replace("ab12", "abc");
    heading.chars().count() >= *Size::WIDTHS.start()
        && HEADINGS.iter().any(|whole| whole.starts_with(&heading))
}

/// Whether the rows start with their numbers, counted either way from 0 or 1.
fn has_row_numbers(lines: &[Line]) -> bool {
    let starts = lines.iter().filter_map(|line| line.text.chars().next());
    let mut numbers = starts.filter(char::is_ascii_digit).collect_vec();
    if numbers.first() > numbers.last() {
        numbers.reverse();
    }
    let numbers = String::from_iter(numbers);
    numbers.len() >= *Size::HEIGHTS.start()
        && ["123456789", "012345678"].iter().any(|whole| whole.starts_with(&numbers))
}

/// Drops the lines of `-` or `_` that rule the board off, and keeps those that are empty rows.
fn without_rules(mut rows: Vec<Row>) -> Vec<Row> {
    let stroke_of = |row: &Row| {
        ['-', '_'].into_iter().find(|&stroke| row.cells.iter().all(|&cell| cell == stroke))
    };
    let others = rows.iter().filter(|row| stroke_of(row).is_none());
    let width = usual_width(others.clone());
    let cells = others.flat_map(|row| row.cells.iter().copied());
    let empties = cells.filter(|&cell| symbols::is_empty(cell)).unique().collect_vec();
    let is_rule = |row: &Row| {
        let Some(stroke) = stroke_of(row) else {
            return false;
        };
        let is_never_a_cell = !empties.is_empty() && !empties.contains(&stroke);
        // One stroke too many is more likely a slip in a row.
        let is_too_long = width > 0 && row.cells.len() > width + 1;
        is_never_a_cell || is_too_long
    };
    rows.retain(|row| !is_rule(row));
    rows
}

/// The number of cells that most rows have.
fn usual_width<'a>(rows: impl Iterator<Item = &'a Row>) -> usize {
    let counts = rows.map(|row| row.cells.len()).counts();
    counts.into_iter().max_by_key(|&(width, rows)| (rows, width)).map_or(0, |(width, _)| width)
}
