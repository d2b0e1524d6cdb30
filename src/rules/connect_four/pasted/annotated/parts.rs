//! Finds the moves, which may take many lines, among the other lines of a record.

use std::iter;

use itertools::Itertools;

use crate::rules::connect_four::Pasted;
use crate::rules::connect_four::pasted::record::{self, SET_UP, STUDY, TITLE};
use crate::rules::connect_four::pasted::text::{Line, lines_of};

/// The label that each of PGN's tags stands for.
const TAGS: [(&str, &str); 8] = [
    ("Study", STUDY),
    ("Event", STUDY),
    ("Name", STUDY),
    ("Title", STUDY),
    ("Red", "Red:"),
    ("White", "Red:"),
    ("Yellow", "Yellow:"),
    ("Black", "Yellow:"),
];

#[derive(Default)]
pub(super) struct Parts {
    /// The moves with their brackets and line ends.
    pub moves: String,
    /// The number of the line on which they begin.
    pub first_line: usize,
    /// The other lines, with PGN's tags as labels. `Moves:` is among them, without its moves.
    pub lines: Vec<Line>,
    /// Whether it has a line that only a study has.
    pub is_titled: bool,
    /// Whether the moves stand after `Moves:`.
    pub is_labeled: bool,
    /// What the tags say of the rules: the size, and then the variant.
    rules: [Option<String>; 2],
    /// The length of the other lines, which is held to that of any record.
    other_bytes: usize,
    /// The line that went past that length.
    excess: Option<Line>,
}

impl Parts {
    pub fn of(text: &str) -> Self {
        let text = text.replace("\r\n", "\n");
        let mut rows = (1..).zip(text.split(['\n', '\r'])).peekable();
        let mut before_comments = rows.clone().take_while_inclusive(|(_, row)| !opens_comment(row));
        let label = before_comments.find(|(_, row)| moves_on(row).is_some());
        let mut parts = Self { is_labeled: label.is_some(), ..Self::default() };

        // Without the label, the moves begin on the first line that is nothing else.
        let is_head = |&(number, row): &(usize, &str)| match label {
            Some((first, _)) => number < first,
            None => row.trim_matches(is_padding).is_empty() || is_other(row),
        };
        rows.peeking_take_while(is_head).for_each(|(number, row)| parts.add(number, row));
        let Some((first_line, first)) = rows.next() else { return parts.with_stated_rules() };
        parts.first_line = first_line;
        parts.lines.push(Line::new(first_line, "Moves:"));

        let is_quoted = first.trim_start().starts_with('>');
        let first = moves_on(first).unwrap_or(first.trim_start_matches(is_padding));
        let mut is_in_comment = parts.add_moves(first, false);
        while let Some((_, row)) = rows.next_if(|(_, row)| is_in_comment || !is_other(row)) {
            let row = row.trim_start().strip_prefix('>').filter(|_| is_quoted).unwrap_or(row);
            is_in_comment = parts.add_moves(row, is_in_comment);
        }
        rows.for_each(|(number, row)| parts.add(number, row));
        parts.with_stated_rules()
    }

    /// A line whose meaning would be lost: moves away from the others, or a position to start from.
    pub fn stray(&self) -> Option<&Line> {
        let is_stray = |line: &&Line| {
            let has_brackets = line.number > self.first_line && line.text.contains(['{', '(']);
            (has_brackets && !record::has_label(line)) || tag(&line.text).is_some()
        };
        self.lines.iter().find(is_stray).or(self.excess.as_ref())
    }

    /// Adds a row of moves, and says whether a comment is open at its end.
    fn add_moves(&mut self, row: &str, mut is_in_comment: bool) -> bool {
        self.moves.extend([row, "\n"]);
        let mut signs = row.chars();
        while let Some(sign) = signs.next() {
            match sign {
                '\\' if is_in_comment => _ = signs.next(),
                '{' | '}' => is_in_comment = sign == '{',
                _ => {}
            }
        }
        is_in_comment
    }

    fn add(&mut self, number: usize, row: &str) {
        self.other_bytes += row.trim().len();
        if self.other_bytes > Pasted::MAX_BYTES {
            self.excess.get_or_insert_with(|| Line::new(number, row));
        } else if let Some(line) = lines_of(row).pop() {
            // PGN lets several tags share a line.
            let text =
                if tag(&line.text).is_some() { one_tag_a_line(&line.text) } else { line.text };
            text.lines().for_each(|text| self.add_line(Line::new(number, text)));
        }
    }

    fn add_line(&mut self, line: Line) {
        let number = line.number;
        let Some((name, value)) = tag(&line.text) else {
            self.is_titled |= [STUDY, SET_UP].iter().any(|it| record::after(it, &line).is_some());
            return self.lines.push(line);
        };
        self.is_titled = true;
        match name.to_lowercase().as_str() {
            // PGN writes what is unknown as a question mark.
            _ if value == "?" => {}
            "size" | "board" | "rules" => self.rules[0] = Some(value),
            "variant" if !value.eq_ignore_ascii_case("standard") => self.rules[1] = Some(value),
            "fen" => self.lines.push(line),
            _ => {
                let label = TAGS.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name));
                let labeled =
                    |(_, label): &(_, &str)| Line::new(number, &format!("{label} {value}"));
                self.lines.extend(label.map(labeled));
            }
        }
    }

    fn with_stated_rules(mut self) -> Self {
        if let [Some(_), _] | [_, Some(_)] = self.rules {
            let size = self.rules[0].as_deref().unwrap_or("7x6");
            let variant = self.rules[1].as_deref().unwrap_or_default();
            self.lines.push(Line::new(1, &format!("{TITLE} {size} {variant}")));
        }
        self
    }
}

/// A chat quotes with `>`.
fn is_padding(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '>' | '\u{feff}')
}

/// What follows `Moves:`, if `row` starts with that.
fn moves_on(row: &str) -> Option<&str> {
    let (label, moves) = row.trim_start_matches(is_padding).split_at_checked("Moves:".len())?;
    label.eq_ignore_ascii_case("Moves:").then_some(moves)
}

/// A brace in a name opens none.
fn opens_comment(row: &str) -> bool {
    row.contains('{') && !is_other(row)
}

/// Whether `row` is the title, a labeled line, a tag, a row of the diagram or a chat's fence.
fn is_other(row: &str) -> bool {
    let line = Line::new(0, row.trim_start_matches(is_padding));
    record::has_label(&line)
        || record::after(TITLE, &line).is_some()
        || tag(&line.text).is_some()
        || ["```", "⚪", "🔴", "🟡"].iter().any(|start| line.text.starts_with(start))
}

pub fn one_tag_a_line(text: &str) -> String {
    text.replace("\"] [", "\"]\n[").replace("\"][", "\"]\n[")
}

/// The name and the value of `[Event "The center"]`.
pub fn tag(text: &str) -> Option<(&str, String)> {
    let (name, value) = text.strip_prefix('[')?.strip_suffix(']')?.trim().split_once(' ')?;
    let mut signs = value.trim().strip_prefix('"')?.strip_suffix('"')?.chars();
    let unescaped = iter::from_fn(|| match signs.next()? {
        '\\' => signs.next(),
        sign => Some(sign),
    });
    name.chars().all(|sign| sign.is_ascii_alphabetic()).then(|| (name, unescaped.collect()))
}
