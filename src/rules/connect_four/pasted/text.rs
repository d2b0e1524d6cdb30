//! Takes pasted text apart: into lines, each line into words and cells, and cells into glyphs.

use itertools::Itertools;

use super::symbols::{BLANK, NOTHING, is_word_for_empty};

pub(super) const BARS: [char; 6] = ['|', '│', '┃', '║', '¦', '｜'];
pub(super) const QUOTES: [char; 2] = ['"', '\''];
/// The fewest cells of a row, and the fewest rows of a board.
pub(super) const FEWEST: usize = 4;

/// A line that is not blank, or a part of one, without its outer spaces.
#[derive(Clone)]
pub(super) struct Line {
    /// From 1, with blank lines counted.
    pub(super) number: usize,
    pub(super) text: String,
    /// Whether it stood in brackets as a list, so that each of its items is a cell.
    pub(super) is_list: bool,
    /// How many spaces stood before it and after it. They may be blank cells.
    pub(super) margins: [usize; 2],
}

impl Line {
    pub(super) fn new(number: usize, text: &str) -> Self {
        let margins = [text.trim_start(), text.trim_end()].map(|rest| text.len() - rest.len());
        Self { number, text: text.trim().to_owned(), is_list: false, margins }
    }
}

/// `text` without a terminal's color codes, such as `ESC[31m`, however their escape is spelled.
pub(super) fn without_colors(text: &str) -> String {
    const ESCAPES: [&str; 7] = ["\u{1b}", "␛", "^", "\\e", "\\033", "\\x1b", "\\u001b"];
    let text = text.replace("^[[", "^[");
    // Copying may drop the escapes, and then the code that resets the color gives them away.
    let has_reset = text.contains("[0m");
    let mut parts = text.split('[');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let escape = ESCAPES.iter().find(|escape| plain.ends_with(**escape));
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        match rest.strip_prefix('m') {
            Some(after) if escape.is_some() || has_reset && rest != part => {
                plain.truncate(plain.len() - escape.map_or(0, |it| it.len()));
                plain.push_str(after);
            }
            _ => plain.extend(["[", part]),
        }
    }
    plain
}

/// The lines of `text`, less what a chat or a file adds. Terminals paste a lone CR between lines,
/// so that ends one too.
pub(super) fn lines_of(text: &str) -> Vec<Line> {
    // A spreadsheet's empty cells are only tabs, which trimming would lose.
    let has_empty_fields = text.contains("\t\t");
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let fields = line.split('\t').collect_vec();
        let is_of_fields = has_empty_fields
            && fields.len() >= FEWEST
            && fields.iter().all(|field| field.chars().count() <= 2);
        let line = if is_of_fields { fields.join(",") } else { line.to_owned() };
        // A chat quotes with `>`, and fences code in with backticks.
        let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}';
        let text = line.trim_start_matches(|c| is_padding(c) || c == '>');
        let text = text.trim_end_matches(is_padding);
        let is_fence = text.starts_with("```") && text[3..].chars().all(char::is_alphanumeric);
        if !text.is_empty() && !is_fence {
            let unquoted = line.trim_start_matches(['>', '\u{feff}']);
            let [left, right] = Line::new(number, unquoted).margins;
            let margins = [left.saturating_sub(usize::from(line.starts_with('>'))), right];
            lines.push(Line { margins, ..Line::new(number, text) });
        }
    }
    lines
}

/// What one sees as single signs: characters, and a chat's shortcodes such as `:red_circle:`.
/// Digits and letters that are drawn as emoji become the plain ones.
pub(super) fn glyphs(mut text: &str) -> Vec<String> {
    let mut glyphs = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some((name, rest)) = shortcode(text) {
            glyphs.push(plain_shortcode(name));
            text = rest;
        } else {
            glyphs.extend(plain_character(first));
            text = &text[first.len_utf8()..];
        }
    }
    glyphs
}

/// The name in the `:name:` or `<:name:1234>` that `text` starts with, and the text after that.
fn shortcode(text: &str) -> Option<(&str, &str)> {
    let custom = text.strip_prefix("<:").or(text.strip_prefix("<a:"));
    let from_name = custom.or(text.strip_prefix(':'))?;
    let length = from_name.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
    let (name, rest) = (&from_name[..length], from_name[length..].strip_prefix(':')?);
    let rest = match custom {
        Some(_) => rest.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('>')?,
        None => rest,
    };
    name.contains(char::is_alphabetic).then_some((name, rest))
}

fn plain_shortcode(name: &str) -> String {
    const NUMBERS: [&str; 11] = [
        "zero",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "keycap_ten",
    ];
    match NUMBERS.iter().position(|&number| number == name) {
        Some(number) => number.to_string(),
        None => match name.trim_start_matches("regional_indicator_") {
            letter if letter.len() == 1 => letter.to_owned(),
            _ => format!(":{name}:"),
        },
    }
}

/// `None` for a character that has no width, such as the frame that makes a digit a keycap.
fn plain_character(character: char) -> Option<String> {
    let after = |first: char| u32::from(character) - u32::from(first);
    Some(match character {
        '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{200b}'..='\u{200d}' | '\u{feff}' => return None,
        '🔟' => "10".to_owned(),
        '①'..='⑫' => (after('①') + 1).to_string(),
        '０'..='９' => after('０').to_string(),
        '🇦'..='🇿' => char::from(b'a' + after('🇦') as u8).to_string(),
        '−' => "-".to_owned(),
        _ => character.to_string(),
    })
}

/// Whether `character` stands between cells, and is never one.
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || BARS.contains(&character) || "[](){},;'\"`".contains(character)
}

/// What stands between the separators of `text`.
pub(super) fn chunks(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|chunk| !chunk.is_empty())
}

/// The glyphs of `text` that are no separators.
pub(super) fn visible(text: &str) -> Vec<String> {
    chunks(text).flat_map(glyphs).collect()
}

/// Whether `chunk` is a word or an arrow. A run of cells has at most three different letters.
fn is_prose(chunk: &str) -> bool {
    let glyphs = glyphs(chunk);
    let letters = glyphs.iter().filter_map(|glyph| glyph.parse::<char>().ok());
    let letters = letters.filter(|sign| sign.is_alphabetic()).collect_vec();
    let different = letters.iter().map(char::to_ascii_lowercase).unique().count();
    let is_capitalized = matches!(&letters[..], [first, rest @ ..]
        if first.is_uppercase() && rest.iter().all(|it| it.is_lowercase())
            && glyphs.len() <= letters.len() + 1);
    let is_word = different >= 4 || different >= 2 && (glyphs.len() < FEWEST || is_capitalized);
    let is_label = glyphs.len() > 1 && glyphs.last().is_some_and(|last| last == ":");
    let is_arrow = chunk == "//" || glyphs.iter().any(|glyph| "<>←→".contains(glyph));
    is_word && !chunk.starts_with('.') && !is_word_for_empty(chunk) || is_label || is_arrow
}

/// What only the whole text shows about how its cells are written.
#[derive(Default)]
pub(super) struct Style {
    /// The words that are cells, such as `red` and `empty`.
    word_cells: Vec<String>,
    /// Nothing between two commas is a cell, as in a spreadsheet's file.
    has_empty_fields: bool,
    /// Whether a cell stands left of the first bar, and right of the last. The rule `--+---+--`
    /// shows both.
    pub(super) open_sides: [bool; 2],
}

impl Style {
    pub(super) fn of(lines: &[Line]) -> Self {
        // A row has at most three different words, and some word fills a third of the board.
        let repeated_words = lines.iter().flat_map(|line| {
            let words = chunks(&line.text).filter(|it| is_prose(it) || is_word_for_empty(it));
            let words = words.collect_vec();
            let is_row = words.iter().unique().count() <= 3 && !words.iter().all_unique();
            words.into_iter().filter(move |_| is_row)
        });
        let mut times = repeated_words.counts();
        if times.values().all(|&times| times <= FEWEST) {
            times.clear();
        }
        let is_open_rule = |line: &Line| {
            let spans = line.text.split(['+', '┼', '|']).map(str::trim).collect_vec();
            let is_span = |span: &&str| span.len() > 1 && span.chars().all(|c| "-─:".contains(c));
            spans.len() >= FEWEST && spans.iter().all(is_span)
        };
        let has_empty_field = |line: &Line| line.text.contains(",,") || line.text.contains(";;");
        Self {
            word_cells: times.into_keys().map(String::from).collect(),
            has_empty_fields: lines.iter().any(has_empty_field),
            open_sides: [lines.iter().any(is_open_rule); 2],
        }
    }

    fn is_word_cell(&self, chunk: &str) -> bool {
        self.word_cells.iter().any(|word| word == chunk)
    }

    /// The longest stretch of `text` that has no words, and all the rest. A row is such a stretch.
    pub(super) fn apart_from_words<'a>(&self, text: &'a str) -> (&'a str, String) {
        let mut stretches = Vec::new();
        let (mut start, mut place) = (0, 0);
        for piece in text.split_inclusive(is_separator) {
            let chunk = piece.trim_end_matches(is_separator);
            // In `board=..X.`, only the name is a word.
            let name = chunk.find(|c: char| !c.is_alphabetic()).filter(|&length| length >= 3);
            let name = name.filter(|&length| chunk[length..].starts_with([':', '=']));
            let is_call =
                piece.ends_with('(') && chunk.len() >= 3 && chunk.chars().all(char::is_alphabetic);
            let is_word = (is_call || is_prose(chunk)) && !self.is_word_cell(chunk);
            if let Some(length) = name.map(|it| it + 1).or(is_word.then_some(chunk.len())) {
                stretches.push(start..place);
                start = place + length;
            }
            place += piece.len();
        }
        stretches.push(start..text.len());
        let signs = |stretch: &str| stretch.chars().filter(|c| !c.is_whitespace()).count();
        let longest = stretches.into_iter().max_by_key(|stretch| signs(&text[stretch.clone()]));
        let longest = longest.expect("there is a stretch");
        let (before, after) = (&text[..longest.start], &text[longest.end..]);
        let mut stretch = text[longest].trim();
        // These signs belong to the words: `board = …` and `… # a comment`.
        if !before.is_empty() {
            stretch = stretch.trim_start_matches(QUOTES);
            let after_colon =
                stretch.strip_prefix(':').filter(|rest| rest.starts_with(is_separator));
            stretch = after_colon.unwrap_or(stretch).trim_start_matches('=').trim_start();
        }
        if !after.is_empty() {
            stretch = stretch.strip_suffix(['#', '(']).unwrap_or(stretch).trim_end();
        }
        (stretch, format!("{before} {after}").trim().to_owned())
    }

    /// Whether `text` has only words, and the commas with which a spreadsheet fills its line.
    pub(super) fn is_padded_title(&self, text: &str) -> bool {
        let title = text.trim_end_matches([',', ';']);
        let has_words = !self.apart_from_words(title).1.is_empty();
        has_words && text.len() - title.len() >= 2 && title.matches([',', ';']).count() < FEWEST
    }

    /// The cells of `text`, taken as a row.
    pub(super) fn cells(&self, text: &str) -> Vec<String> {
        let boxes = [self.between_bars(text), in_brackets(text), self.between_commas(text)];
        let is_one_cell = |text: &&str| chunks(text).count() <= 1;
        let is_row = |boxes: &Vec<&str>| boxes.len() >= FEWEST && boxes.iter().all(is_one_cell);
        if let Some(boxes) = boxes.into_iter().find(is_row) {
            return boxes.into_iter().map(cell_in_box).collect();
        }

        let items = items_of(text);
        let is_spaced = items.len() >= FEWEST;
        let are_alike = items.iter().map(|item| glyphs(item).len()).all_equal();
        let is_whole = |item: &str| {
            let is_name = item.len() == 2 && item.chars().all(char::is_alphanumeric);
            // The `6.` of `6. ..X....` numbers the row.
            let is_row_number = item.len() == 2 && item.ends_with('.') && number(item).is_some();
            is_spaced && (are_alike || is_name || number(item).is_some())
                || is_row_number
                || item == "-1"
                || is_word_for_empty(item)
                || self.is_word_cell(item)
        };
        let cells = |item| if is_whole(item) { vec![symbol(item)] } else { glyphs(item) };
        items.into_iter().flat_map(cells).collect()
    }

    fn between_bars<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let mut boxes = text.split(BARS).collect_vec();
        let last = boxes.len() - 1;
        for (outer, is_open) in [(last, self.open_sides[1]), (0, self.open_sides[0])] {
            match boxes.get(outer).map(|text| chunks(text).next()) {
                Some(None) if is_open => boxes[outer] = BLANK,
                Some(None) => drop(boxes.remove(outer)),
                _ => {}
            }
        }
        boxes
    }

    fn between_commas<'a>(&self, text: &'a str) -> Vec<&'a str> {
        if self.has_empty_fields { text.split([',', ';']).collect() } else { Vec::new() }
    }
}

/// The boxes of `[ ][X][O]` or `( ) (X) (O)`, with any label before or after them.
fn in_brackets(text: &str) -> Vec<&str> {
    let [open, close] = if text.matches('(').count() >= FEWEST { ['(', ')'] } else { ['[', ']'] };
    let mut boxes = Vec::new();
    if text.matches(open).count() >= FEWEST {
        for part in text.split(close) {
            let (outside, inside) = part.rsplit_once(open).unzip();
            boxes.extend(chunks(outside.unwrap_or(part)));
            boxes.extend(inside.map(|it| if it.is_empty() { BLANK } else { it }));
        }
    }
    boxes
}

fn cell_in_box(text: &str) -> String {
    match chunks(text).next() {
        // A disc may be underlined or in bold: `_X_`, `**X**`.
        Some(item) => {
            symbol(Some(item.trim_matches(['_', '*'])).filter(|it| !it.is_empty()).unwrap_or(item))
        }
        None if text.is_empty() => NOTHING.to_owned(),
        None => BLANK.to_owned(),
    }
}

/// The chunks of `text`, among which a blank in quotes is one too.
pub(super) fn items_of(text: &str) -> Vec<&str> {
    let is_paired = |&quote: &char| text.contains(quote) && text.matches(quote).count() % 2 == 0;
    let Some(quote) = QUOTES.into_iter().find(is_paired) else { return chunks(text).collect() };
    let mut items = Vec::new();
    for (part, is_quoted) in text.split(quote).zip([false, true].into_iter().cycle()) {
        items.extend(chunks(part));
        items.extend((is_quoted && part.trim().is_empty()).then_some(BLANK));
    }
    items
}

/// The symbol that a whole item is. `1`, `+1`, `1.` and `1.0` are the same one.
pub(super) fn symbol(item: &str) -> String {
    number(item).map_or_else(|| glyphs(item).concat(), |number| number.to_string())
}

/// The whole number that `item` is, in any way that a program prints it.
pub(super) fn number(item: &str) -> Option<i32> {
    let item = item.replace('−', "-");
    let has_digit_first =
        item.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit());
    let value: f64 = item.parse().ok().filter(|_| has_digit_first)?;
    (value.fract() == 0.0 && value.abs() < 1000.0).then_some(value as i32)
}
