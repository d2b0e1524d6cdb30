//! A board drawn as rows, top first. Each line is a row, a frame, the columns' labels or a caption.

use std::ops::Range;

use itertools::Itertools;

use super::symbols::{self, BLANK, NOTHING, WrittenRow, is_blank, may_look_empty, symbols_of};
use super::table::Table;
use super::text::{BARS, FEWEST, Line, Style, chunks, items_of, symbol, visible};
use super::{PasteError, lists};
use crate::rules::connect_four::Size;

/// What a rule begins with, if the board has a bar at its side.
const CORNERS: [char; 9] = ['+', '┌', '├', '└', '╭', '╰', '╔', '╠', '╚'];

/// A line, taken apart as if it were a row.
struct Parsed<'a> {
    line: &'a Line,
    kind: Kind,
    cells: Vec<String>,
    /// The stretch of the line that the cells come from.
    body: &'a str,
    /// The words before and after the cells.
    words: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// So many labels of columns.
    Labels(usize),
    /// Only strokes such as `-` and `_`: a frame, or a row of empty cells.
    Strokes,
    /// A row or a caption.
    Other,
}

impl<'a> Parsed<'a> {
    fn new(line: &'a Line, style: &Style) -> Self {
        let (body, words) = if line.is_list {
            (line.text.as_str(), String::new())
        } else if style.is_padded_title(&line.text) {
            style.apart_from_words(line.text.trim_end_matches([',', ';']))
        } else {
            style.apart_from_words(&line.text)
        };
        let cells = if line.is_list { lists::cells_of_list(body) } else { style.cells(body) };
        let signs = visible(body);
        let kind = match labels_in(&line.text) {
            Some(count) => Kind::Labels(count),
            None if !signs.is_empty() && signs.iter().all(|sign| is_stroke(sign)) => Kind::Strokes,
            None => Kind::Other,
        };
        Self { line, kind, cells, body, words }
    }

    fn row(&self) -> WrittenRow {
        WrittenRow { line: self.line.number, cells: self.cells.clone() }
    }

    /// Its bars and its spacing, which the rows of a board share and a frame need not.
    fn skeleton(&self) -> (usize, bool) {
        (self.body.matches(BARS).count(), self.body.contains(char::is_whitespace))
    }

    /// What stands outside its outer bars, on the left and on the right.
    fn outer_items(&self) -> [Option<&str>; 2] {
        [self.body.split(BARS).next(), self.body.rsplit(BARS).next()].map(|it| chunks(it?).next())
    }

    /// How many spaces stand outside its outer bars, on the left and on the right.
    fn outer_spaces(&self) -> [usize; 2] {
        let text = &self.line.text;
        let outside = [text.split(BARS).next(), text.rsplit(BARS).next()];
        [0, 1].map(|side| match outside[side].unwrap_or_default() {
            "" => self.line.margins[side],
            quote if chunks(quote).next().is_none() => quote.matches(' ').count(),
            _ => 0,
        })
    }

    fn is_all_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.trim().is_empty())
    }

    /// The error for a line that has no place in a board of `width` columns.
    fn misfit(&self, width: usize) -> PasteError {
        let line = self.line.number;
        if self.words.is_empty() && self.cells.len() >= 3 && self.cells.len() != width {
            return PasteError::UnevenRow { line, cells: self.cells.len(), width };
        }
        PasteError::StrayLine { line, text: self.line.text.clone() }
    }
}

fn is_stroke(sign: &str) -> bool {
    sign.chars().all(|c| "-_=+~:‾¯–—/\\".contains(c) || ('\u{2500}'..='\u{259f}').contains(&c))
}

/// How many columns `text` labels, if it is `1 2 3 4`, `0123`, `a b c d`, `col1,col2…` or the like.
fn labels_in(text: &str) -> Option<usize> {
    let plain = |text: &str| visible(text).concat().to_lowercase();
    let (body, words) = Style::default().apart_from_words(text);
    let digits = plain(text).replace(|c: char| !c.is_ascii_digit(), "");
    let numbered =
        chunks(text).filter(|it| plain(it).contains(|c: char| c.is_ascii_digit())).count();
    // The digits of `12:34` or `Game 1234` label nothing.
    let is_one_run = words.is_empty() && plain(text).contains(&digits);
    let letters =
        [text, body].map(|it| plain(it).replace(|c: char| !c.is_ascii_alphanumeric(), ""));
    (FEWEST..=*Size::WIDTHS.end()).find(|&count| {
        let is_counted = |first: usize| digits == (first..first + count).join("");
        let is_spelled = |all: &str| letters.iter().any(|it| *it == all[..count]);
        let has_letter_digits =
            count > 9 && ["123456789abc", "0123456789ab"].into_iter().any(is_spelled);
        let is_numbered =
            (is_counted(0) || is_counted(1)) && !letters[0].starts_with(&format!("{digits}a"));
        is_spelled("abcdefghijkl")
            || has_letter_digits
            || is_numbered && (is_one_run || numbered == count)
    })
}

/// The board that `lines` draw, or `None` if they are not meant as one. Where the drawing leaves
/// open what is frame and what is board, the `expected` size decides.
pub(super) fn read(lines: &[Line], expected: Size) -> Option<Result<Table, PasteError>> {
    match with_gaps_filled(lines, expected.width()) {
        Ok(lines) => read_cells(&lines, expected),
        // The spaces may also be cells in quotes.
        Err(cause) => Some(read_cells(lines, expected).and_then(Result::ok).ok_or(cause)),
    }
}

fn read_cells(lines: &[Line], expected: Size) -> Option<Result<Table, PasteError>> {
    let parsed = |style: &Style| lines.iter().map(|line| Parsed::new(line, style)).collect_vec();
    let mut style = Style::of(lines);
    if style.open_sides == CLOSED {
        style.open_sides = match open_sides(&parsed(&style), expected) {
            Ok(sides) => sides,
            Err(cause) => return Some(Err(cause)),
        };
    }
    let lines = parsed(&style);
    let width = usual_width(&lines)?;
    let places = places_of_rows(&lines, width);
    let rows = places.iter().map(|&place| lines[place].row()).collect_vec();

    // Lines of moves or of words may be equally long too, but they have no empty cells.
    let empties = rows.iter().flat_map(|row| &row.cells).filter(|it| may_look_empty(it)).count();
    // The outer cells may be labels or a frame.
    let has_few_symbols =
        rows.iter().filter(|row| row.cells[1..width - 1].iter().unique().count() <= 3).count()
            >= FEWEST;
    let is_meant = has_few_symbols || rows.len() >= 2 && empties * 3 >= rows.len() * width;
    is_meant.then(|| table_of(&lines, &places, expected))
}

/// The sides of a board that has a bar at each.
const CLOSED: [bool; 2] = [false; 2];
/// The sides of one that has bars only between its columns.
const OPEN: [bool; 2] = [true; 2];

/// Whether a column stands left of the first bar, and right of the last. Where empty cells are
/// blank, ` | |X| | ` has five cells or three, and only labels or the `expected` size can tell.
fn open_sides(lines: &[Parsed], expected: Size) -> Result<[bool; 2], PasteError> {
    let barred = lines.iter().filter(|line| line.kind == Kind::Other && line.skeleton().0 >= 3);
    let by_bars = barred.clone().into_group_map_by(|line| line.skeleton().0).into_iter();
    let (bars, rows) = by_bars.max_by_key(|(bars, rows)| (rows.len(), *bars)).unwrap_or_default();
    let boxes = rows.iter().flat_map(|row| row.body.split(BARS).skip(1).take(bars - 1));
    let cells = boxes.clone().map(|it| chunks(it).next()).collect_vec();
    if barred.clone().count() < FEWEST || cells.iter().flatten().any(|cell| is_blank(cell)) {
        return Ok(CLOSED);
    }
    // Only the outer columns may have blanks left, with two kinds of disc between them.
    let times = cells.iter().counts();
    let is_full = times.len() == 2 && times.values().all(|&times| times > 1);
    let has_corner = |line: &Parsed| line.kind == Kind::Strokes && line.body.starts_with(CORNERS);
    if !(cells.contains(&None) || is_full) || lines.iter().any(has_corner) {
        return Ok(CLOSED);
    }

    let width = |sides: &[bool; 2]| bars - 1 + sides.iter().filter(|&&is_open| is_open).count();
    let is_labeled =
        |it: &&[bool; 2]| lines.iter().any(|line| line.kind == Kind::Labels(width(it)));
    let is_expected =
        |it: &&[bool; 2]| (width(it), rows.len()) == (expected.width(), expected.height());
    let unclear = PasteError::BlankCells { line: rows[0].line.number };
    // A board of the expected size looks two columns narrower once its outer blanks are trimmed.
    let may_be_trimmed = is_expected(&&OPEN) && !is_labeled(&&CLOSED);
    let outer = |side: usize| barred.clone().map(move |row| row.outer_items()[side]);
    let has_row_labels = [0, 1].into_iter().any(|side| outer(side).unique().count() > 3);
    if has_row_labels {
        return if may_be_trimmed { Err(unclear) } else { Ok(CLOSED) };
    }

    let has_disc = [0, 1].map(|side| outer(side).any(|item| item.is_some()));
    let blank = boxes.map(|it| it.chars().count() / 2 + 1).min().unwrap_or(1);
    // The text as a whole may have been trimmed.
    let has_room = [(0, &rows[1..]), (1, &rows[..rows.len() - 1])].map(|(side, rows)| {
        rows.iter().all(|it| it.outer_items()[side].is_some() || it.outer_spaces()[side] >= blank)
    });
    // Editors strip the ends of lines, so a lack of room there proves nothing.
    let [left, right] = [0, 1].map(|side| has_disc[side] || has_room[side]);
    let readings = [
        (CLOSED, has_disc == [false; 2] && !may_be_trimmed),
        (OPEN, left),
        ([true, false], left && !right),
        ([false, true], right && !has_disc[0]),
    ];
    let readings = readings.iter().filter(|it| it.1).map(|it| it.0).collect_vec();
    let only = readings.iter().exactly_one().ok().filter(|&&it| it == CLOSED || it == has_room);
    let sides = readings.iter().find(is_labeled).or(readings.iter().find(is_expected)).or(only);
    sides.copied().ok_or(unclear)
}

/// Puts bars between the cells of `|    X O      |`, where only its place tells a disc's column.
fn with_gaps_filled(lines: &[Line], width: usize) -> Result<Vec<Line>, PasteError> {
    let inside = |line: &Line| {
        let in_hashes = || line.text.split('#').collect_tuple();
        let (before, inside, after) = line.text.split(BARS).collect_tuple().or_else(in_hashes)?;
        let is_frame = inside
            .chars()
            .any(|c| c != ' ' && may_look_empty(&c.to_string()) || "=~─═".contains(c));
        (!is_frame).then(|| [before, inside, after].map(String::from))
    };
    let rows = lines.iter().filter(|line| labels_in(&line.text).is_none());
    let rows = rows.filter_map(|line| Some((line.number, inside(line)?))).collect_vec();
    let insides = rows.iter().map(|(_, [_, inside, _])| inside.chars().collect_vec()).collect_vec();
    let discs = |inside: &Vec<char>| inside.iter().positions(|&c| c != ' ').collect_vec();
    let mut lines = lines.to_vec();
    let Ok(length) = insides.iter().map(Vec::len).all_equal_value() else { return Ok(lines) };
    let fits = |&(pitch, margin): &(usize, usize)| {
        let is_in_a_column = |place: usize| place % pitch == margin && place / pitch < width;
        length.checked_sub(margin + pitch * (width - 1) + 1).is_some_and(|rest| rest < pitch)
            && insides.iter().flat_map(discs).all(is_in_a_column)
    };
    let layout = [(1, 0), (2, 0), (2, 1), (3, 1)].into_iter().find(fits);
    let has_gaps = insides
        .first()
        .is_some_and(|top| discs(top).len() < FEWEST.max(discs(&insides[insides.len() - 1]).len()));
    if !has_gaps || rows.len() < FEWEST || length < FEWEST {
        return Ok(lines);
    }
    let (pitch, margin) = layout.ok_or(PasteError::BlankCells { line: rows[0].0 })?;
    for ((number, [before, _, after]), inside) in rows.iter().zip(&insides) {
        let cells = (0..width).map(|column| inside[margin + pitch * column]).join("|");
        if let Some(line) = lines.iter_mut().find(|line| line.number == *number) {
            line.text = format!("{before}|{cells}|{after}");
        }
    }
    Ok(lines)
}

/// The number of cells that most rows have. Strokes have a say only where there is nothing else,
/// since a frame may have more lines than the board has rows.
fn usual_width(lines: &[Parsed]) -> Option<usize> {
    let widths = |kind: Kind| {
        let of_kind = lines.iter().filter(move |line| line.kind == kind);
        of_kind.map(|line| line.cells.len()).filter(|&width| width >= FEWEST)
    };
    let times = widths(Kind::Other).chain(widths(Kind::Strokes)).counts();
    let usual = widths(Kind::Other).max_by_key(|width| (times[width], *width));
    let of_strokes = widths(Kind::Strokes)
        .max_by_key(|width| (Size::WIDTHS.contains(width), times[width], *width));
    usual.filter(|width| times[width] > 1).or(of_strokes)
}

/// Which of `lines` are rows of `width` cells, perhaps still in a frame of cells.
fn places_of_rows(lines: &[Parsed], width: usize) -> Vec<usize> {
    let is_row = |line: &Parsed| line.kind == Kind::Other && line.cells.len() == width;
    let mut places = lines.iter().positions(is_row).collect_vec();

    // A caption may happen to have as many signs as a row, but not the same ones.
    let has_lists = lines.iter().any(|line| line.line.is_list);
    let may_be_words = |line: &Parsed| !line.words.is_empty() || has_lists && !line.line.is_list;
    let all_places = places.clone();
    places.retain(|&place| {
        let others =
            all_places.iter().filter(|&&it| it != place && lines[it].cells != lines[place].cells);
        let known = symbols_at(lines, others.copied());
        let cells = &lines[place].cells;
        let is_known = |cell: &&String| known.contains(cell) || may_look_empty(cell);
        !may_be_words(&lines[place])
            || known.iter().copied().chain(cells).unique().count() <= 3
            || cells.iter().filter(is_known).count() * 2 >= width
    });

    // Blank boxes over a rule are a table's empty header, or the upper half of tall cells.
    let known = symbols_at(lines, places.iter().copied().filter(|&it| !lines[it].is_all_blank()));
    if known.iter().any(|it| may_look_empty(it)) && !known.iter().any(|it| it.trim().is_empty()) {
        let is_ruled =
            |place: usize| lines.get(place + 1).is_some_and(|it| it.kind == Kind::Strokes);
        places.retain(|&place| !(lines[place].is_all_blank() && is_ruled(place)));
    }

    places.extend(rows_of_strokes(lines, &places, width));
    places.sort_unstable();
    places
}

/// The different cells of the lines at these `places`.
fn symbols_at<'a>(lines: &'a [Parsed], places: impl Iterator<Item = usize>) -> Vec<&'a String> {
    places.flat_map(|place| &lines[place].cells).unique().collect()
}

/// The lines of strokes that are built like the rows at `places`, and have the same symbols.
fn rows_of_strokes(lines: &[Parsed], places: &[usize], width: usize) -> Vec<usize> {
    let known = symbols_at(lines, places.iter().copied());
    let is_stroke = |line: &Parsed| line.kind == Kind::Strokes && line.cells.len() == width;
    let strokes = lines.iter().positions(is_stroke).collect_vec();
    let model = places.last().or(strokes.get(strokes.len() / 2)).map(|&place| &lines[place]);
    let is_row = |&place: &usize| {
        let cells = &lines[place].cells;
        let has_room = known.iter().copied().chain(cells).unique().count() <= 3;
        // The other rows may be full, or the discs may be `+` and `-`.
        let is_new_symbol = match cells.iter().all_equal_value() {
            Ok(only) => only.chars().count() == 1 && !known.iter().any(|it| may_look_empty(it)),
            Err(_) => cells.iter().all(|it| it == "+" || it == "-"),
        };
        model.is_some_and(|model| model.skeleton() == lines[place].skeleton())
            && (cells.iter().all(|cell| known.contains(&cell)) || has_room && is_new_symbol)
    };
    strokes.iter().copied().filter(is_row).collect()
}

fn table_of(lines: &[Parsed], places: &[usize], expected: Size) -> Result<Table, PasteError> {
    let captions = account_for_the_rest(lines, places)?;
    let mut rows = places.iter().map(|&place| lines[place].row()).collect_vec();
    take_off_row_labels(&mut rows);
    let labels = lines.iter().filter_map(|line| match line.kind {
        Kind::Labels(count) => Some((line.line.number, count)),
        _ => None,
    });
    let labels = labels.collect_vec();
    let labeled_width = labels.first().map(|&(_, count)| count);
    while let Some(inside) = without_frame(&rows, labeled_width, expected) {
        rows = inside;
    }
    let width = rows[0].cells.len();
    if let Some(&(line, labels)) = labels.iter().find(|&&(_, count)| count != width) {
        return Err(PasteError::Labels { line, labels, width });
    }

    let has_floor = rows.len() > FEWEST && is_floor(&rows, &lines[places[places.len() - 1]]);
    if has_floor {
        rows.pop();
    }
    let is_top_in_doubt = rows[0].line == lines[places[0]].line.number
        && rows.len() > FEWEST
        && may_be_lid(lines, places, &rows, has_floor);
    if is_top_in_doubt && (width, rows.len() - 1) == (expected.width(), expected.height()) {
        rows.remove(0);
    } else if is_top_in_doubt && (width, rows.len()) != (expected.width(), expected.height()) {
        return Err(PasteError::RowOrFrame { line: rows[0].line, width, rows: rows.len() });
    }
    Ok(Table { rows, captions, result: None })
}

/// Checks that each line which is no row is a frame, labels or a caption, and returns the captions.
fn account_for_the_rest(lines: &[Parsed], places: &[usize]) -> Result<Vec<Line>, PasteError> {
    let (top, bottom) = (places[0], places[places.len() - 1]);
    let rows = Rows { model: &lines[bottom], symbols: symbols_at(lines, places.iter().copied()) };
    let mut captions = Vec::new();
    for (place, line) in lines.iter().enumerate() {
        let number = line.line.number;
        let is_row = places.contains(&place);
        let is_beside_a_row = places.iter().any(|&row| lines[row].line.number == number);
        let is_inside = (top..bottom).contains(&place) && !is_beside_a_row;
        let is_stray = match line.kind {
            _ if is_row => false,
            _ if line.line.is_list => true,
            Kind::Labels(_) => is_inside,
            Kind::Strokes => place < bottom && rows.may_lack_empty_row(line),
            Kind::Other if line.is_all_blank() && line.words.is_empty() => {
                place < bottom && rows.may_lack_empty_row(line)
            }
            Kind::Other => {
                !rows.is_ornament(line) && (is_inside || rows.may_lack(line, is_beside_a_row))
            }
        };
        if is_stray {
            return Err(line.misfit(rows.width()));
        }
        let text = if line.kind == Kind::Other && !is_row { &line.line.text } else { &line.words };
        captions.extend((!text.is_empty()).then(|| Line::new(number, text)));
    }
    Ok(captions)
}

/// What a board's rows look like. A line that resembles them may be a row with a slip in it. It
/// must be refused, since without it another board would be left.
struct Rows<'a> {
    model: &'a Parsed<'a>,
    symbols: Vec<&'a String>,
}

impl Rows<'_> {
    fn width(&self) -> usize {
        self.model.cells.len()
    }

    /// How many of `signs` are the board's symbols, or could be its empty cell.
    fn count(&self, signs: &[String]) -> usize {
        let has_empty = self.symbols.iter().any(|symbol| may_look_empty(symbol));
        let is_symbol = |sign: &&String| {
            self.symbols.iter().any(|it| it.eq_ignore_ascii_case(sign))
                || !has_empty && may_look_empty(sign)
        };
        signs.iter().filter(is_symbol).count()
    }

    /// Whether `line` repeats one sign and cannot be a row, as a line of arrows or of `#` does.
    fn is_ornament(&self, line: &Parsed) -> bool {
        let is_sign = |cell: &String| {
            !cell.contains(|c: char| c.is_alphanumeric() && c != 'v') || cell.starts_with(':')
        };
        let Ok(sign) = line.cells.iter().all_equal_value() else { return false };
        let is_too_long = line.cells.len() > self.width() + 1 && !may_look_empty(sign);
        line.words.is_empty() && is_sign(sign) && (self.count(&line.cells) == 0 || is_too_long)
    }

    /// Whether `line`, which has only strokes or blanks, is an empty row of the wrong length.
    fn may_lack_empty_row(&self, line: &Parsed) -> bool {
        let ((bars, is_spaced), (row_bars, are_rows_spaced)) =
            (line.skeleton(), self.model.skeleton());
        let is_built_alike =
            (bars == 0) == (row_bars == 0) && (is_spaced == are_rows_spaced || line.is_all_blank());
        // Space between two bars has no cells to count.
        let is_a_cell_off = line.cells.len().abs_diff(self.width()) == 1
            || line.cells.is_empty() && bars == 2 && self.count(&[BLANK.to_owned()]) == 1;
        is_built_alike && is_a_cell_off && self.count(&line.cells) == line.cells.len()
    }

    /// Whether `line` is a row with a slip in it, or a disc that has no column.
    fn may_lack(&self, line: &Parsed, is_beside_a_row: bool) -> bool {
        let (cells, width) = (&line.cells, self.width());
        if is_a_date(line.body) {
            return false;
        }
        let (length, known) = (cells.len(), self.count(cells));
        let is_nearly_as_long = length.abs_diff(width) <= 1;
        let is_alone = line.words.is_empty() && (!is_beside_a_row || length >= FEWEST);
        let all_symbols = self.symbols.iter().copied().chain(cells).unique().count();
        // Words may be mixed up with the cells, or be cells themselves.
        let items = |text| items_of(text).into_iter().map(symbol).collect_vec();
        let mut runs = chunks(&line.line.text).map(visible).chain([items(&line.line.text)]);

        is_alone && (known == length || known >= 2 && length >= FEWEST)
            || is_nearly_as_long && (is_alone || all_symbols <= 3)
            || known >= 3 && known * 3 >= length * 2
            || self.count(&items(line.body)) >= 3
            || runs.any(|run| self.count(&run) >= FEWEST.max(width - 2))
    }
}

/// Whether `text` is a date or a time, whose digits may be the board's symbols too.
fn is_a_date(text: &str) -> bool {
    let mut shapes = chunks(text).map(|chunk| chunk.replace(|c: char| c.is_ascii_digit(), "9"));
    let known = ["9999-99-99", "99/99/9999", "99.99.9999", "9:99", "99:99", "99:99:99"];
    // A row of `1`, `2` and `-` may have such a shape, but no further digit.
    text.contains(['0', '3', '4', '5', '6', '7', '8', '9', ':'])
        && shapes.all(|it| known.contains(&it.as_str()))
}

/// Takes away the numbers or letters that count the rows at either side, upward or downward.
fn take_off_row_labels(rows: &mut Vec<WrittenRow>) {
    for is_left in [true, false] {
        let label =
            |row: &WrittenRow| row.cells[if is_left { 0 } else { row.cells.len() - 1 }].clone();
        let last_signs = rows.iter().filter_map(|row| label(row).trim().chars().last());
        let mut labels = String::from_iter(last_signs).to_lowercase();
        if labels.chars().next() > labels.chars().last() {
            labels = labels.chars().rev().collect();
        }
        let counts = |all: &&str| labels.len() >= FEWEST && all.starts_with(&labels);
        if ["0123456789", "123456789", "abcdefghi"].iter().any(counts) {
            // A table's empty header has no label.
            rows.retain(|row| !label(row).trim().is_empty());
            for row in rows.iter_mut() {
                row.cells.remove(if is_left { 0 } else { row.cells.len() - 1 });
            }
        }
    }
}

/// The rows inside a frame that is drawn in cells, as sides of `⬛` are, if they have one.
fn without_frame(
    rows: &[WrittenRow],
    labeled_width: Option<usize>,
    expected: Size,
) -> Option<Vec<WrittenRow>> {
    let width = rows[0].cells.len();
    let symbols = symbols_of(rows);
    let discs = symbols::by_gravity(rows, &symbols).unwrap_or_default();
    let may_be_frame = |symbol: &&str| {
        let is_letter =
            symbol.chars().all(char::is_alphanumeric) && !["", "v", "V"].contains(symbol);
        !is_letter && !["🔴", "🟡"].contains(symbol) && !discs.contains(symbol)
    };
    let corners =
        [&rows[0], &rows[rows.len() - 1]].map(|row| [&row.cells[0], &row.cells[width - 1]]);
    let mut frames = corners.into_iter().flatten().map(String::as_str).filter(may_be_frame);

    // Sides that are drawn like empty cells show only by the labels, which leave them out.
    let sides = rows.iter().flat_map(|row| [&row.cells[0], &row.cells[width - 1]]);
    let has_unlabeled_sides = labeled_width == Some(width - 2) && sides.clone().all_equal();
    let inside = frames.find_map(|frame| inside_of(frame, rows, expected));
    inside.or_else(|| has_unlabeled_sides.then(|| columns_of(rows, 1..width - 1)))
}

/// What `frame` lies around, if that symbol is nowhere inside and cannot be the empty cell.
fn inside_of(frame: &str, rows: &[WrittenRow], expected: Size) -> Option<Vec<WrittenRow>> {
    let is_other = |cell: &String| cell != frame;
    let (top, bottom) =
        rows.iter().positions(|row| row.cells.iter().any(is_other)).minmax().into_option()?;
    let columns = rows.iter().flat_map(|row| row.cells.iter().positions(is_other));
    let (left, right) = columns.minmax().into_option()?;
    let inside = columns_of(&rows[top..=bottom], left..right + 1);
    let (width, symbols) = (right + 1 - left, symbols_of(&inside));

    let has_own_empty = match symbols::by_gravity(&inside, &symbols) {
        Some(discs) => discs.len() < symbols.len(),
        None => symbols.iter().any(|symbol| may_look_empty(symbol)),
    };
    let has_floor = bottom + 1 < rows.len();
    let has_sides = width < rows[0].cells.len();
    let is_as_expected =
        has_sides && (width, inside.len()) == (expected.width(), expected.height());
    // Blank rows above rows of `_` are rows too.
    let may_be_rows = !has_sides && is_blank(frame) && frame != NOTHING;
    let is_frame =
        !symbols.contains(&frame) && !may_be_rows && (has_own_empty || has_floor || is_as_expected);
    (is_frame && width >= FEWEST && inside.len() >= FEWEST).then_some(inside)
}

fn columns_of(rows: &[WrittenRow], columns: Range<usize>) -> Vec<WrittenRow> {
    let cut = |row: &WrittenRow| WrittenRow {
        line: row.line,
        cells: row.cells[columns.clone()].to_vec(),
    };
    rows.iter().map(cut).collect()
}

/// Whether the last of `rows`, which `line` draws, is a stroke under the discs.
fn is_floor(rows: &[WrittenRow], line: &Parsed) -> bool {
    let [.., above, last] = rows else { return false };
    line.kind == Kind::Strokes && last.cells.iter().all_equal() && above.cells != last.cells
}

/// Whether the top row looks as a lid would: the twin of a floor, a Markdown table's rule, or its
/// empty header.
fn may_be_lid(lines: &[Parsed], places: &[usize], rows: &[WrittenRow], has_floor: bool) -> bool {
    let top = &lines[places[0]];
    let has_bars = top.skeleton().0 > 0;
    let is_under_header =
        places[0].checked_sub(1).map(|above| &lines[above]).is_some_and(|above| {
            matches!(above.kind, Kind::Labels(_)) && above.skeleton().0 == top.skeleton().0
        });
    let is_rule = has_bars && is_under_header && rows[0].cells[0] == "-";
    let is_header = top.is_all_blank() && places[1] == places[0] + 2 && places[2] == places[1] + 1;
    top.kind == Kind::Strokes && (has_floor || is_rule) || is_header
}
