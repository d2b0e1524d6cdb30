//! Boards as programs and data sets have them: lists in brackets, rows on one line, and all the
//! cells in one list.

use std::ops::Range;

use itertools::Itertools;

use super::symbols::{BLANK, WrittenRow};
use super::table::Table;
use super::text::{FEWEST, Line, QUOTES, Style, chunks, items_of, symbol};
use super::{PasteError, captions, text};
use crate::rules::connect_four::Size;

/// The cells of the smallest board.
pub(super) const FEWEST_CELLS: usize = FEWEST * FEWEST;

/// A pair of brackets with no pair of their kind inside.
struct List {
    /// The place of what stands between the brackets.
    inside: Range<usize>,
    /// The place of the bracket that holds this list, which the rows of a board share.
    parent: Option<usize>,
    cells: usize,
}

/// Gives each row a line of its own, however the text was wrapped or joined. Such a line keeps the
/// number of the line where it began, and the words around it get lines of their own.
pub(super) fn unwrapped(lines: &[Line]) -> Result<Vec<Line>, PasteError> {
    let whole = lines.iter().map(|line| &line.text).join("\n");
    let number_at = |place: usize| lines[whole[..place].matches('\n').count()].number;
    let mut unwrapped = Vec::new();
    let mut add = |range: Range<usize>, is_list: bool| {
        let (first, text) = (whole[..range.start].matches('\n').count(), &whole[range]);
        if is_list {
            // A list may be wrapped anywhere, so its line breaks part cells and not rows.
            let line = Line::new(lines[first].number, &text.replace('\n', "\t"));
            unwrapped.extend(rows_on(Line { is_list, ..line }));
        } else {
            let parts = lines[first..].iter().zip(text.split('\n'));
            let parts = parts
                .map(|(line, text)| Line { margins: line.margins, ..Line::new(line.number, text) });
            unwrapped.extend(parts.flat_map(rows_on));
        }
    };

    let lists = lists_in(&whole);
    let mut boards = boards_among(&lists).into_iter();
    let board = boards.next().unwrap_or_default();
    if let Some(second) = boards.next() {
        return Err(PasteError::SecondBoard { line: number_at(second[0].inside.start) });
    }
    let mut place = 0;
    for list in lists.iter().filter(|_| !board.is_empty()) {
        let Some(before) = whole.get(place..list.inside.start - 1) else { continue };
        let is_of_board = board.iter().any(|row| row.inside == list.inside);
        // Another field of an object, such as its legal moves, is no row.
        if is_of_board || before.trim_end().ends_with([':', '=']) {
            add(place..list.inside.start - 1, false);
            place = list.inside.end + 1;
        }
        if is_of_board {
            add(list.inside.clone(), true);
        }
    }
    add(place..whole.len(), false);
    unwrapped.retain(|line| !line.text.is_empty());
    Ok(unwrapped)
}

/// The lists of `text` that could hold cells, in their order.
fn lists_in(text: &str) -> Vec<List> {
    let mut lists = Vec::new();
    for brackets in [['[', ']'], ['(', ')'], ['{', '}']] {
        let mut open = Vec::new();
        let mut is_innermost = false;
        for (place, bracket) in text.match_indices(brackets) {
            let opens = bracket.starts_with(brackets[0]);
            if opens {
                open.push(place);
            } else if let Some(start) = open.pop().filter(|_| is_innermost) {
                let inside = start + 1..place;
                let cells = cells_of_list(&text[inside.clone()]);
                let repeats = !cells.iter().all_unique();
                // A row of the narrowest board that has lost a cell must be seen, to be refused.
                let is_short_row = cells.len() == FEWEST - 1 && !open.is_empty();
                let may_be_row = cells.len() >= FEWEST && repeats || is_short_row;
                if may_be_row && !text[inside.clone()].contains('[') {
                    lists.push(List { inside, parent: open.last().copied(), cells: cells.len() });
                }
            }
            is_innermost = opens;
        }
    }
    lists.sort_by_key(|list| list.inside.start);
    lists
}

/// The lists that make a board: a long one alone, or those that stand side by side.
fn boards_among(lists: &[List]) -> Vec<Vec<&List>> {
    let (long, short): (Vec<_>, Vec<_>) = lists.iter().partition(|it| it.cells >= FEWEST_CELLS);
    let siblings = short.into_iter().into_group_map_by(|list| list.parent).into_values();
    let siblings =
        siblings.filter(|rows| rows.iter().filter(|it| it.cells >= FEWEST).count() >= FEWEST);
    let boards = long.into_iter().map(|list| vec![list]).chain(siblings);
    boards.sorted_by_key(|board| board[0].inside.start).collect()
}

/// The cells of a list, from what stands between its brackets.
pub(super) fn cells_of_list(text: &str) -> Vec<String> {
    let fields = text.trim().trim_end_matches(',').split(',').map(str::trim).collect_vec();
    // A program may print a cell as `Some(Red)` or `<Cell.RED: 1>`.
    if fields.len() < FEWEST || !text.contains(['(', '<']) {
        return items_of(text).into_iter().map(symbol).collect();
    }
    let number_in =
        |field: &str| chunks(field).last().filter(|it| text::number(it).is_some()).map(symbol);
    fields.into_iter().map(|field| number_in(field).unwrap_or(field.to_owned())).collect()
}

/// The rows of `"....", "..X."` or `..../..X.`, or else `line` as it is.
fn rows_on(line: Line) -> Vec<Line> {
    let is_row = |part: &&str| {
        let is_float =
            part.contains('.') && text::number(part.trim_matches(text::is_separator)).is_some();
        let style = Style::default();
        let cells = style.cells(style.apart_from_words(part).0);
        let is_bold_disc = part.trim().len() == "**X**".len() && part.matches("**").count() == 2;
        !is_float && !is_bold_disc && cells.len() >= FEWEST && cells.iter().unique().count() <= 3
    };
    for joint in ["\\n", "/", "\"", "'", ";", "]", ",", " ", "|"] {
        let parts = line.text.split(joint).collect_vec();
        let is_quote = usize::from(joint.starts_with(QUOTES));
        let enclosed = parts.iter().copied().skip(is_quote).step_by(1 + is_quote);
        // A comma or a space parts only rows that have neither within them.
        let enclosed =
            enclosed.filter(|part| ![",", " "].contains(&joint) || chunks(part).count() == 1);
        if enclosed.filter(is_row).count() >= FEWEST {
            return parts.into_iter().map(|part| Line::new(line.number, part)).collect();
        }
    }
    vec![line]
}

/// The board that one of `lines` lists cell by cell, or `None` if there is no such line.
pub(super) fn read_flat(lines: &[Line], size: Size) -> Option<Result<Table, PasteError>> {
    let style = Style::of(lines);
    // As moves, so many of three items would overflow the columns that they name.
    let is_flat = |line: &Line| {
        let times = fields_of(line).into_iter().counts().into_values();
        let is_of_words = style.apart_from_words(&line.text).1.len() > line.text.len() / 2;
        let is_rule =
            line.text.chars().all(|c| !c.is_alphanumeric() && !".,;".contains(c) && c.is_ascii());
        let may_be_moves = lines.len() == 1;
        let fewest =
            if may_be_moves { FEWEST_CELLS.max(3 * size.height() + 1) } else { FEWEST_CELLS };
        times.k_largest(3).sum::<usize>() >= fewest
            && (line.is_list || !is_rule && !is_of_words && !style.is_padded_title(&line.text))
    };
    let mut places = lines.iter().positions(is_flat);
    let place = places.next()?;
    Some(match places.next() {
        Some(second) => Err(PasteError::SecondBoard { line: lines[second].number }),
        None => flat_table(lines, place, size),
    })
}

/// The fields of a data set's row, the items of a list, or the glyphs of one long word.
fn fields_of(line: &Line) -> Vec<String> {
    if line.is_list {
        return cells_of_list(&line.text);
    }
    let fields = line.text.split([',', ';', '\t']).collect_vec();
    if fields.len() >= FEWEST_CELLS {
        let unquoted = fields.into_iter().map(|field| field.trim().trim_matches(QUOTES).trim());
        return unquoted.map(|it| symbol(if it.is_empty() { BLANK } else { it })).collect();
    }
    let items = items_of(&line.text);
    if items.len() >= FEWEST_CELLS {
        return items.into_iter().map(symbol).collect();
    }
    chunks(&line.text).map(text::glyphs).max_by_key(Vec::len).unwrap_or_default()
}

fn flat_table(lines: &[Line], place: usize, size: Size) -> Result<Table, PasteError> {
    let line = &lines[place];
    let mut fields = fields_of(line);
    let mut captions = lines.to_vec();
    captions.remove(place);
    let is_header = |line: &Line| cell_columns(&fields_of(line)).len() >= FEWEST_CELLS;
    let header = captions[..place].iter().rposition(is_header).map(|it| captions.remove(it));
    let mut names = header.as_ref().map(fields_of).unwrap_or_default();

    if header.is_some() {
        // The index of a printed table has no name.
        if fields.len() == names.len() + 1 && !line.text.contains([',', ';']) {
            fields.remove(0);
        }
        if fields.len() != names.len() {
            let (cells, width) = (fields.len(), names.len());
            return Err(PasteError::UnevenRow { line: line.number, cells, width });
        }
        let columns = cell_columns(&names);
        let others = (0..names.len()).filter(|it| !columns.contains(it));
        let others = others.filter(|&it| names[it] != BLANK);
        captions.extend(
            others.map(|it| Line::new(line.number, &format!("{}: {}", names[it], fields[it]))),
        );
        [names, fields] =
            [names, fields].map(|all| columns.iter().map(|&it| all[it].clone()).collect());
    } else if chunks(&line.text).count() < FEWEST_CELLS && !line.text.contains(",,") {
        let words = chunks(&line.text).filter(|chunk| text::glyphs(chunk).len() < FEWEST_CELLS);
        captions.push(Line::new(line.number, &words.format(" ").to_string()));
    }

    let places: Option<Vec<_>> = names.iter().map(|name| place_named(name)).collect();
    let places = places.filter(|places| !places.is_empty());
    let stated = |keys| captions::number_given(&captions, keys);
    let size = match &places {
        Some(places) => {
            let (columns, rows): (Vec<_>, Vec<_>) = places.iter().copied().unzip();
            let count = |places: Vec<usize>| places.into_iter().max().map_or(0, |last| last + 1);
            Size::new(count(columns), count(rows))?
        }
        None => Size::new(
            stated(&["columns", "cols", "width"]).unwrap_or(size.width()),
            stated(&["rows", "height"]).unwrap_or(size.height()),
        )?,
    };
    let mut result = None;
    if header.is_none() && !line.is_list {
        result = take_label(&mut fields, size);
    }
    if fields.len() != size.cells() {
        return Err(PasteError::ListLength { cells: fields.len(), size });
    }

    let (width, height) = (size.width(), size.height());
    // The UCI data set goes by columns from the bottom left, and all others by rows from the top.
    let letters = fields.iter().map(|field| field.to_lowercase()).collect_vec();
    let is_uci = letters.iter().all(|it| ["b", "x", "o"].contains(&it.as_str()))
        && (letters.iter().any(|it| it == "b") || header.is_none() && line.text.contains("x,o"));
    let mut rows =
        vec![WrittenRow { line: line.number, cells: vec![String::new(); width] }; height];
    for (index, field) in fields.into_iter().enumerate() {
        let (column, row) = match &places {
            Some(places) => places[index],
            None if is_uci => (index / height, index % height),
            None => (index % width, height - 1 - index / width),
        };
        rows[height - 1 - row].cells[column] = field;
    }
    Ok(Table { rows, captions, result })
}

/// Takes a row's label off its end. One that looks like a cell is returned, since only the board
/// can show that it is the winner and not a cell too many.
fn take_label(fields: &mut Vec<String>, size: Size) -> Option<String> {
    while fields.len() > size.cells() && fields.last().is_some_and(|last| last == BLANK) {
        fields.pop();
    }
    let (last, cells) = fields.split_last()?;
    let is_word = last.len() > 2 && !cells.contains(last);
    if is_word {
        fields.pop();
        return None;
    }
    (cells.len() == size.cells()).then(|| fields.pop())?
}

/// Which of a header's `names` are those of cells, by their numbers: `a1`, `pos_01`, `cell0` or `0`.
fn cell_columns(names: &[String]) -> Vec<usize> {
    let stem = |name: &String| {
        let stem = name.replace(|c: char| c.is_ascii_digit(), "");
        // The names `a1` to `g6` belong together, although their letters differ.
        let stem = if stem.len() == 1 { String::new() } else { stem };
        name.ends_with(|c: char| c.is_ascii_digit()).then_some(stem)
    };
    let numbered = names.iter().enumerate().unique_by(|&(_, name)| name);
    let by_stem = numbered.filter_map(|(place, name)| Some((stem(name)?, place))).into_group_map();
    let mut columns =
        by_stem.into_values().max_by_key(|places| (places.len(), places[0])).unwrap_or_default();
    let number = |name: &str| name.replace(|c: char| !c.is_ascii_digit(), "").parse::<usize>().ok();
    columns.sort_by_key(|&place| number(&names[place]));
    columns
}

/// The column and the row of a name such as `a1`, from 0 at the bottom left.
fn place_named(name: &str) -> Option<(usize, usize)> {
    match *name.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'l', row @ b'1'..=b'9'] => {
            Some(((column - b'a').into(), (row - b'1').into()))
        }
        _ => None,
    }
}
