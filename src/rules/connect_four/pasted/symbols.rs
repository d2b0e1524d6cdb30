//! Works out which of a board's symbols is the empty cell, and which two are the discs.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{PasteError, shown};
use crate::rules::connect_four::Player;

/// The symbol of a cell that holds only space.
pub(super) const BLANK: &str = " ";
/// The symbol of a field that holds not even space, as between the commas of `,,`.
pub(super) const NOTHING: &str = "";

/// Each color that a disc may have, with the signs that stand for it.
const COLORS: [(&str, &str); 9] = [
    ("red", "r🔴🟥❤♥"),
    ("yellow", "y🟡🟨💛"),
    ("blue", "🔵🟦💙"),
    ("black", "⚫⬛●◼◾■🖤"),
    ("white", "w⚪⬜○◯◻◽□🤍"),
    ("green", "g🟢🟩💚"),
    ("orange", "🟠🟧🧡"),
    ("purple", "🟣🟪💜"),
    ("brown", "🟤🟫🤎"),
];

/// A row of a board, as it was written.
#[derive(Clone)]
pub(super) struct WrittenRow {
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

/// How firmly custom says which of two discs moves first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Order {
    /// The first always does: red and yellow, `X` and `O`, `1` and `2`.
    Fixed,
    /// The first does, unless the board or a caption says otherwise: `1` and `-1`, red and blue.
    Usual,
    /// There is no custom: black and white.
    Unknown,
}

/// The symbols of a board's two discs, in their customary order. A disc that is not on the board
/// has none.
pub(super) struct Discs {
    pub(super) symbols: [Option<String>; 2],
    pub(super) order: Order,
}

impl Discs {
    /// Finds the discs among `rows`, which are given top first.
    pub(super) fn among(rows: &[WrittenRow]) -> Result<Self, PasteError> {
        let symbols = symbols_of(rows);
        let discs = by_gravity(rows, &symbols).unwrap_or_else(|| by_looks(rows, &symbols));
        let [first, second] = match discs[..] {
            [] => return Ok(Self { symbols: [None, None], order: Order::Fixed }),
            [only] => [Some(only), None],
            [one, other] => [Some(one), Some(other)],
            _ => return Err(stray_among(rows, discs)),
        };
        let (order, symbols) = match (order_of(first, second), order_of(second, first)) {
            (Some(order), None) => (order, [first, second]),
            (None, Some(order)) => (order, [second, first]),
            _ => (Order::Unknown, [first, second]),
        };
        Ok(Self { symbols: symbols.map(|symbol| symbol.map(String::from)), order })
    }

    /// Red and yellow, as a record has them.
    pub(super) fn red_and_yellow() -> Self {
        Self { symbols: ["red", "yellow"].map(|it| Some(it.to_owned())), order: Order::Fixed }
    }

    /// What a message calls a disc: by its color, or else by its symbol.
    pub(super) fn name(&self, disc: usize) -> String {
        match &self.symbols[disc] {
            Some(symbol) => color_of(symbol).map_or_else(|| shown(symbol), String::from),
            None => Player::BOTH[disc].to_string(),
        }
    }

    /// Which disc `cell` holds, if any.
    pub(super) fn in_cell(&self, cell: &str) -> Option<usize> {
        self.symbols.iter().position(|symbol| symbol.as_deref() == Some(cell))
    }

    /// Which disc `name` is the symbol or the color of.
    pub(super) fn named(&self, name: &str) -> Option<usize> {
        let only = |is_meant: &dyn Fn(&str) -> bool| {
            let is_disc = |symbol: &Option<String>| symbol.as_deref().is_some_and(is_meant);
            self.symbols.iter().positions(is_disc).exactly_one().ok()
        };
        // The letter B is black or blue.
        let is_b =
            |symbol: &str| symbol.eq_ignore_ascii_case("b") && ["black", "blue"].contains(&name);
        let color = color_of(name);
        self.in_cell(name).or_else(|| only(&|symbol| symbol.eq_ignore_ascii_case(name))).or_else(
            || only(&|symbol| is_b(symbol) || color.is_some() && color_of(symbol) == color),
        )
    }
}

/// The symbols of `rows`, the most frequent first.
pub(super) fn symbols_of(rows: &[WrittenRow]) -> Vec<&str> {
    let cells = || rows.iter().flat_map(|row| &row.cells).map(String::as_str);
    let times = cells().counts();
    cells().unique().sorted_by_key(|symbol| Reverse(times[symbol])).collect()
}

/// Spells each letter in one case, if the board has too many symbols otherwise. Some programs mark
/// the last move by its case.
pub(super) fn fold_case(rows: &mut [WrittenRow]) {
    let symbols = symbols_of(rows).into_iter().map(String::from).collect_vec();
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells).filter(|_| symbols.len() > 3) {
        let usual = symbols.iter().find(|symbol| symbol.eq_ignore_ascii_case(cell));
        cell.clone_from(usual.expect("the cell's own symbol is among them"));
    }
}

/// The discs, if one symbol lies on top of all others as empty cells do, and leaves as many of one
/// disc as of the other, give or take one. A full board has only its two discs.
pub(super) fn by_gravity<'a>(rows: &[WrittenRow], symbols: &[&'a str]) -> Option<Vec<&'a str>> {
    let count =
        |symbol: &str| rows.iter().flat_map(|row| &row.cells).filter(|it| *it == symbol).count();
    let is_on_top = |empty: &str| {
        let mut stacked =
            rows.iter().tuple_windows().flat_map(|(a, b)| a.cells.iter().zip(&b.cells));
        stacked.all(|(above, below)| above == empty || below != empty)
    };
    // A minus may be a disc, beside a plus.
    let may_be_disc = |symbol: &&str| !is_blank(symbol) || *symbol == "-" && symbols.contains(&"+");
    let empties = symbols.iter().copied().filter(|empty| is_on_top(empty));
    let empties = empties.sorted_by_key(|empty| !may_look_empty(empty));
    let others = |empty: &str| symbols.iter().copied().filter(|&it| it != empty).collect_vec();
    empties.map(others).chain([symbols.to_vec()]).find(|discs| {
        discs.iter().all(may_be_disc)
            && match discs[..] {
                [] => symbols.iter().all(|symbol| !is_customary_disc(symbol)),
                [only] => count(only) == 1,
                [one, other] => count(one).abs_diff(count(other)) <= 1,
                _ => false,
            }
    })
}

/// The discs of a board that no game leads to, so that what is wrong with it can be named.
fn by_looks<'a>(rows: &[WrittenRow], symbols: &[&'a str]) -> Vec<&'a str> {
    let mut discs = symbols.to_vec();
    // Among many `0`, a lone `NaN` is the stray.
    let is_empty_blank = symbols.len() <= 3 || is_blank(symbols[0]) || !may_look_empty(symbols[0]);
    let is_gap = |symbol: &str| symbol == NOTHING && symbols.len() > 3;
    discs.retain(|symbol| !is_blank(symbol) || !is_empty_blank || is_gap(symbol));
    if discs.len() == symbols.len() {
        let on_top = |symbol: &str| rows[0].cells.iter().filter(|it| *it == symbol).count();
        let may_be_empty = |symbol: &&str| symbols.len() > 2 || !is_customary_disc(symbol);
        let empties = symbols.iter().copied().rev().filter(may_be_empty);
        let empty =
            empties.max_by_key(|it| (may_look_empty(it), !is_customary_disc(it), on_top(it)));
        discs.retain(|&symbol| Some(symbol) != empty);
    }
    discs
}

/// The error that names the least likely of three or more `discs`.
fn stray_among(rows: &[WrittenRow], mut discs: Vec<&str>) -> PasteError {
    discs.sort_by_key(|symbol| !is_customary_disc(symbol));
    let pairs = discs.iter().copied().cartesian_product(discs.iter().copied());
    let pairs = pairs
        .filter(|(a, b)| a != b)
        .filter_map(|(a, b)| Some((order_of(Some(a), Some(b))?, (a, b))));
    let (one, other) = pairs.min_by_key(|it| it.0).map_or((discs[0], discs[1]), |it| it.1);
    discs.retain(|&symbol| symbol != one && symbol != other);
    let row = rows.iter().find(|row| row.cells.iter().any(|cell| cell == discs[0]));
    PasteError::NotACell {
        line: row.expect("the symbol comes from these rows").line,
        symbol: discs[0].to_owned(),
        discs: [one, other].map(String::from),
    }
}

/// How firmly custom has `first` move before `second`, if it does. One of them may be missing.
fn order_of(first: Option<&str>, second: Option<&str>) -> Option<Order> {
    let (first, second) = (first.map(plain_name), second.map(plain_name));
    match (first.as_deref(), second.as_deref()) {
        (Some("red"), Some("yellow") | None)
        | (Some("x"), Some("o") | None)
        | (Some("1"), Some("2") | None)
        | (None, Some("yellow" | "o" | "2")) => Some(Order::Fixed),
        (Some("red" | "x"), Some(_))
        | (Some(_), Some("yellow"))
        | (Some("1"), Some("-1"))
        | (Some("0"), Some("1"))
        | (Some("a"), Some("b"))
        | (Some("p1"), Some("p2"))
        | (Some("+"), Some("-")) => Some(Order::Usual),
        _ => None,
    }
}

/// Which disc `name` customarily stands for: 0 for red, `X` or player 1, and 1 for the other.
pub(super) fn customary_place(name: &str) -> Option<usize> {
    match plain_name(name).as_str() {
        "red" | "x" | "1" | "p1" => Some(0),
        "yellow" | "o" | "2" | "p2" => Some(1),
        _ => None,
    }
}

/// The letter `O` is left out, since it also draws a hole.
fn is_customary_disc(symbol: &str) -> bool {
    customary_place(symbol).is_some() && !symbol.eq_ignore_ascii_case("o")
}

/// The color of `symbol` if it has one, and else the symbol in lower case.
fn plain_name(symbol: &str) -> String {
    match symbol {
        "❌" | "✖" | "×" => "x".to_owned(),
        "⭕" => "o".to_owned(),
        _ => color_of(symbol).map_or_else(|| symbol.to_lowercase(), String::from),
    }
}

/// The color of an emoji, an initial, a word or a name such as `:red_circle:`.
pub(super) fn color_of(symbol: &str) -> Option<&'static str> {
    let symbol = symbol.to_lowercase();
    let is_meant = |&&(name, signs): &&(&str, &str)| {
        symbol.parse().is_ok_and(|sign: char| signs.contains(sign))
            || symbol.split(|c: char| !c.is_alphabetic()).any(|word| word == name)
    };
    COLORS.iter().find(is_meant).map(|&(name, _)| name)
}

/// Whether `word` is a program's word for an empty cell, such as `None` or `Cell.EMPTY`.
pub(super) fn is_word_for_empty(word: &str) -> bool {
    let last = word.trim_matches(':').rsplit(['.', ':', '_']).next().unwrap_or(word);
    ["none", "null", "nil", "nan", "empty", "blank"].iter().any(|it| it.eq_ignore_ascii_case(last))
}

/// Whether `symbol` can only be an empty cell.
pub(super) fn is_blank(symbol: &str) -> bool {
    symbol.chars().all(|sign| " .-_·‧⋅–—".contains(sign)) || is_word_for_empty(symbol)
}

/// Whether `symbol` is often an empty cell, although it may be a disc too.
pub(super) fn may_look_empty(symbol: &str) -> bool {
    let is_plain = !symbol.is_ascii() || symbol.len() > 1;
    is_blank(symbol)
        || symbol == "0"
        || is_plain && matches!(color_of(symbol), Some("black" | "white"))
}
