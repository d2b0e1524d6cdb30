//! A board drawn as rows of text, top first.

use itertools::Itertools;

use super::error::PasteError;
use super::line::Line;
use super::symbols;
use crate::rules::connect_four::{Cell, Grid, Size};

const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// The ways to head the columns, each with a character to a column.
const HEADINGS: [&str; 7] = [
    "123456789012",
    "123456789abc",
    "123456789🔟ab",
    "012345678901",
    "0123456789ab",
    "abcdefghijkl",
    "🇦🇧🇨🇩🇪🇫🇬🇭🇮🇯🇰🇱",
];

/// A line, with a character for each of its cells.
struct Row {
    line: usize,
    cells: Vec<char>,
}

/// Whether `lines` are meant as a board, though it may have mistakes.
pub(super) fn is_board(lines: &[Line]) -> bool {
    let is_row = |row: &Row| {
        row.cells.len() >= *Size::WIDTHS.start() && row.cells.iter().all(|&c| symbols::is_cell(c))
    };
    let is_numbered_move = |line: &Line| line.text.starts_with("1. ");
    rows_of(lines).into_iter().filter(is_row).count() >= 2 && !lines.iter().any(is_numbered_move)
}

pub(super) fn read(lines: &[Line]) -> Result<Grid, PasteError> {
    let rows = rows_of(lines);
    for row in &rows {
        if let Some(&symbol) = row.cells.iter().find(|&&symbol| !symbols::is_cell(symbol)) {
            return Err(PasteError::NotACell { line: row.line, symbol });
        }
    }
    let width = usual_width(rows.iter());
    if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
        return Err(PasteError::UnevenRow { line: row.line, cells: row.cells.len(), width });
    }
    let size = Size::new(width, rows.len())?;
    symbols::check(&rows.iter().flat_map(|row| row.cells.clone()).collect_vec())?;

    let mut grid = Grid::new(size);
    for (row, written) in rows.iter().rev().enumerate() {
        for (column, &symbol) in size.columns().zip(&written.cells) {
            grid.set(Cell { column, row }, symbols::disc(symbol));
        }
    }
    Ok(grid)
}

/// The lines that hold cells, without the board's frame and numbers.
fn rows_of(lines: &[Line]) -> Vec<Row> {
    let mut lines = lines.to_vec();
    lines.retain(|line| !is_frame(line.text) && !is_heading(line.text));
    let is_labelled = has_row_numbers(&lines);
    let row_of = |line: &Line| {
        let text = if is_labelled { &line.text[1..] } else { line.text };
        Row { line: line.number, cells: cells_of(text) }
    };
    without_rules(lines.iter().map(row_of).collect())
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

/// Whether each line starts with its row's number, counted either way from 0 or 1.
fn has_row_numbers(lines: &[Line]) -> bool {
    let mut labels = lines.iter().filter_map(|line| line.text.chars().next()).collect_vec();
    if labels.first() > labels.last() {
        labels.reverse();
    }
    let labels = String::from_iter(labels);
    lines.len() >= *Size::HEIGHTS.start()
        && ["123456789", "012345678"].iter().any(|whole| whole.starts_with(&labels))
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

/// `lines`, less those at either end that are words, such as a caption or a chat's greeting.
pub(super) fn without_words_around<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    // A row with a slip or two in it is not words: it must be named, and not dropped.
    let is_words = |line: &&Line| {
        let strange = visible(line.text).filter(|&c| !symbols::is_cell(c)).count();
        2 * strange > visible(line.text).count()
    };
    let lines = &lines[lines.iter().take_while(is_words).count()..];
    &lines[..lines.len() - lines.iter().rev().take_while(is_words).count()]
}
