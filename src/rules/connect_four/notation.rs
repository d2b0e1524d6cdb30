//! Moves as people write them: compact, separated, numbered, in letters, or in a link.

use itertools::Itertools;

use super::{Column, Game, Move, MoveError, Rules};
use crate::rules::words::{counted, items, quoted};

/// What people write after a move, to praise it, doubt it or say that it wins.
const MARKS: [char; 7] = ['!', '?', '‼', '⁇', '⁉', '⁈', '#'];
/// The hyphen, and what word processors make of it.
const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
const AFTER_A_NUMBER: [char; 4] = ['.', ')', ':', '…'];
/// From this width on, `a` to `c` are also the columns 10 to 12.
const WIDTH_WITH_LETTERS: usize = 10;
/// What stands before the column of a pop.
const POP: [char; 2] = ['p', 'P'];

/// The number that the leftmost column has in some text. Links and letters do not depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    /// As people count.
    #[default]
    FromOne,
    /// As many programs count.
    FromZero,
}

/// Why some text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The text is blank.
    #[error("there are no moves: write columns such as 4453, or - for the empty board")]
    Empty,
    /// A line ends inside the text, so it may be several positions.
    #[error("there is a line break among the moves: give one position a line, ended by LF or CRLF")]
    LineBreak,
    /// Two items with only space between them, as in a list of scored positions.
    #[error(
        "{} looks like moves followed by a score: give the moves alone, or put a comma between two columns",
        quoted(.0)
    )]
    MovesAndScore(String),
    /// An item names no column.
    #[error("move {number}: {} is not a column: {}", quoted(.item), accepted_columns(*.width))]
    NotAColumn {
        /// Which move, from 1.
        number: usize,
        /// What was written.
        item: String,
        /// The board's width.
        width: usize,
    },
    /// A move cannot be played.
    #[error("move {number}: {cause}")]
    Illegal {
        /// Which move, from 1.
        number: usize,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// An item names no column, where columns count from 0.
    #[error("move {number}: {} is not a column: from zero, the columns are 0 to {}", quoted(.item), .width - 1)]
    #[non_exhaustive]
    NotAColumnFromZero {
        /// Which move, from 1.
        number: usize,
        /// What was written.
        item: String,
        /// The board's width.
        width: usize,
    },
    /// A move such as `d3` names a row that its disc does not land in.
    #[error("move {number}: {} names the wrong row: that disc lands in row {}", quoted(.item), .row + 1)]
    #[non_exhaustive]
    WrongRow {
        /// Which move, from 1.
        number: usize,
        /// What was written.
        item: String,
        /// Where the disc lands, from 0 at the bottom.
        row: usize,
    },
    /// Among moves such as `d1`, an item is not one.
    #[error("move {number}: {} is not a column letter and a row, as in d1: write every move the same way", quoted(.item))]
    #[non_exhaustive]
    NotACell {
        /// Which move, from 1.
        number: usize,
        /// What was written.
        item: String,
    },
    /// A move number does not fit the moves before it.
    #[error(
        "the move number {} comes after {}: a move is missing, or there is one too many",
        quoted(.item), counted(*.moves_before, "move", "moves")
    )]
    #[non_exhaustive]
    Misnumbered {
        /// What was written.
        item: String,
        /// How many moves stand before it.
        moves_before: usize,
    },
    /// A link has no `pos=`, or several.
    #[error("the link does not give one position: it needs one pos=, as in ?pos=4453")]
    Link,
}

fn accepted_columns(width: usize) -> String {
    let letters = match width {
        10 => " (a for 10)",
        11 => " (a and b for 10 and 11)",
        12 => " (a, b and c for 10, 11 and 12)",
        _ => "",
    };
    format!("the columns are 1 to {width}{letters}")
}

impl Game {
    /// Plays `moves`, or none for `-`. These are all the same game:
    ///
    /// ```
    /// use pegfall::rules::connect_four::{Game, Size};
    ///
    /// let link = "https://connect4.gamesolver.org/?pos=4453";
    /// for moves in ["4,4,5,3", "4 4 5 3", "4-4-5-3", "1. 4 4 2. 5 3", "d1 d2 e1! c1", "ddec", link] {
    ///     assert_eq!(Game::parse(Size::STANDARD, moves)?.to_string(), "4453");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// In PopOut `p4` pops column 4, and `=` takes the draw.
    ///
    /// ```
    /// use pegfall::rules::connect_four::{Game, Rules, Size, Variant};
    ///
    /// let rules = Rules::new(Size::STANDARD, Variant::PopOut)?;
    /// assert_eq!(Game::parse(rules, "4, 4, 5, 3, P4")?.to_string(), "4453p4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse(rules: impl Into<Rules>, moves: &str) -> Result<Self, NotationError> {
        parse(rules.into(), moves, Counting::FromOne)
    }

    /// The next moves, written in any of those ways. Alone, `12` is a column if there is one.
    pub(crate) fn read_next(&self, moves: &str) -> Result<Vec<Move>, NotationError> {
        let (stretch, mut game) = (Stretch::of(self.rules(), moves), self.clone());
        stretch.play_on(&mut game, stretch.is_lettered())?;
        Ok(game.moves()[self.moves().len()..].to_vec())
    }
}

pub(super) fn parse(rules: Rules, text: &str, counting: Counting) -> Result<Game, NotationError> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if is_link(text) && !text.contains(char::is_whitespace) {
        return match moves_in_link(text)? {
            "" => Ok(Game::new(rules)),
            moves => parse_words(rules, moves, Counting::FromOne),
        };
    }
    parse_words(rules, text, counting)
}

fn parse_words(rules: Rules, text: &str, counting: Counting) -> Result<Game, NotationError> {
    let all_words: Vec<&str> = items(text).collect();
    let words = without_result(&all_words, counting);
    let list = List::of(words);
    // Numbers and rows show that several lines are one game. Bare columns do not.
    if text.contains(['\r', '\n']) && !list.is_numbered() && !list.is_of_cells() {
        return Err(NotationError::LineBreak);
    }
    let may_end_in_score = words.len() == all_words.len() && !text.contains([',', ';']);
    match *words {
        ["-"] => Ok(Game::new(rules)),
        _ if list.moves.is_empty() => Err(NotationError::Empty),
        [word] if is_compact(rules, word, &list, counting) => {
            play_columns(rules, &symbols_of(rules, word), counting)
        }
        [_, second]
            if may_end_in_score
                && !list.is_numbered()
                && !are_letters(rules, &list.moves)
                && may_be_score(rules, second) =>
        {
            Err(NotationError::MovesAndScore(text.to_owned()))
        }
        _ => {
            list.check_numbers(0)?;
            if list.is_of_cells() {
                play_cells(rules, &list.moves)
            } else {
                play_columns(rules, &list.moves, counting)
            }
        }
    }
}

/// The moves of a word in compact notation. The letter of a pop stays with its column.
fn symbols_of(rules: Rules, word: &str) -> Vec<&str> {
    let symbols = word.split_inclusive(|c| !(rules.has_pops() && POP.contains(&c)));
    symbols.filter(|symbol| !symbol.starts_with(MARKS)).collect()
}

/// Some moves out of the middle of a game, as they stand between two brackets of a study.
pub(super) struct Stretch<'a> {
    rules: Rules,
    list: List<'a>,
}

impl<'a> Stretch<'a> {
    pub fn of(rules: Rules, text: &'a str) -> Self {
        // PGN writes a mark such as `!` as `$1`. A result may stand alone, after a bracket.
        let is_mark =
            |word: &str| word.strip_prefix('$').is_some_and(|it| it.parse::<u8>().is_ok());
        let words = ["-"].into_iter().chain(items(text).filter(|&it| !is_mark(it))).collect_vec();
        let words = &without_result(&words, Counting::FromOne)[1..];
        let mut list = if words == ["-"] { List::default() } else { List::of(words) };
        if let [word] = *words {
            // Alone, `12` would be two moves of a game. Here it is the column, if there is one.
            let item = word.trim_start_matches(POP).trim_end_matches(MARKS);
            let column = column_named(item, Counting::FromOne);
            let is_one_move = column.is_some_and(|it| it.index() < rules.size().width());
            let is_pop = rules.has_pops() && word.starts_with(POP);
            if !is_one_move && (is_pop || is_compact(rules, word, &list, Counting::FromOne)) {
                list.moves = symbols_of(rules, word);
            }
        }
        Self { rules, list }
    }

    /// How many moves it has.
    pub fn len(&self) -> usize {
        self.list.moves.len()
    }

    /// Whether it shows that the whole text names its columns by letters, from `a`.
    pub fn is_lettered(&self) -> bool {
        are_letters(self.rules, &self.list.moves)
    }

    pub fn play_on(&self, game: &mut Game, by_letter: bool) -> Result<(), NotationError> {
        self.list.check_numbers(game.moves().len())?;
        self.list.moves.iter().try_for_each(|item| match is_cell(item) {
            true => play_cell(game, item),
            false => play_column(game, item, by_letter, Counting::FromOne),
        })
    }
}

/// A score of PopOut, such as `W3`, looks like a cell.
fn may_be_score(rules: Rules, word: &str) -> bool {
    !is_cell(word) || (rules.has_pops() && word.starts_with(['W', 'L']))
}

/// The words of a game, less a result at their end.
fn without_result<'a, 'b>(words: &'a [&'b str], counting: Counting) -> &'a [&'b str] {
    let [moves @ .., last] = words else {
        return words;
    };
    // From zero, the `1-0` of `3-3 1-0` is two moves.
    let may_be_moves =
        counting == Counting::FromZero && moves.iter().any(|word| word.contains(DASHES));
    let is_color = |word: &str| ["red", "yellow"].contains(&word.to_lowercase().as_str());
    let before_result = match last.replace(DASHES, "-").to_lowercase().as_str() {
        "1-0" | "0-1" if !may_be_moves => moves,
        "1/2-1/2" | "½-½" | "0.5-0.5" | "*" | "draw" => moves,
        "wins" if moves.last().is_some_and(|word| is_color(word)) => &moves[..moves.len() - 1],
        _ => words,
    };
    if before_result.is_empty() { words } else { before_result }
}

/// Whether `word`, which stands alone, has a column in each character.
fn is_compact(rules: Rules, word: &str, list: &List, counting: Counting) -> bool {
    if list.is_of_cells() {
        let is_symbol = |symbol: &str| {
            column_named(symbol, counting).is_some()
                || (rules.has_pops() && symbol.starts_with(POP))
        };
        let has_letters = rules.size().width() >= WIDTH_WITH_LETTERS;
        return has_letters && word.split_inclusive(|_| true).all(is_symbol);
    }
    !list.is_numbered() && !word.contains(DASHES)
}

/// The column of `d`, which is the fourth.
fn lettered_column(item: &str) -> Option<Column> {
    let letter = item.parse::<char>().ok()?.to_ascii_lowercase();
    ('a'..='l').position(|it| it == letter).map(Column::new)
}

/// Whether `moves` name their columns by letters alone, as in `d d e c`. On a wide board `a` to `c`
/// are the columns 10 to 12, unless a later letter stands among them.
fn are_letters(rules: Rules, moves: &[&str]) -> bool {
    let columns = moves.iter().filter(|&&item| item != "=");
    let columns = columns.map(|item| lettered_column(item.strip_prefix(POP).unwrap_or(item)));
    columns.collect::<Option<Vec<_>>>().is_some_and(|columns| {
        let is_narrow = rules.size().width() < WIDTH_WITH_LETTERS;
        columns.iter().any(|column| is_narrow || column.index() > 2)
    })
}

fn play_columns(rules: Rules, moves: &[&str], counting: Counting) -> Result<Game, NotationError> {
    let by_letter = are_letters(rules, moves);
    let mut game = Game::new(rules);
    moves.iter().try_for_each(|item| play_column(&mut game, item, by_letter, counting))?;
    Ok(game)
}

fn play_column(
    game: &mut Game,
    item: &str,
    by_letter: bool,
    counting: Counting,
) -> Result<(), NotationError> {
    let (rules, number) = (game.rules(), game.moves().len() + 1);
    let popped = item.strip_prefix(POP).filter(|_| rules.has_pops());
    let named = match lettered_column(popped.unwrap_or(item)).filter(|_| by_letter) {
        Some(column) if popped.is_some() => Move::Pop(column),
        Some(column) => Move::Drop(column),
        None => move_named(rules, item, number, counting)?,
    };
    game.play(named).map_err(|cause| NotationError::Illegal { number, cause })
}

/// Reads `item`, which is the move of this `number`.
fn move_named(
    rules: Rules,
    item: &str,
    number: usize,
    counting: Counting,
) -> Result<Move, NotationError> {
    if rules.has_pops() && item == "=" {
        return Ok(Move::TakeDraw);
    }
    let popped = item.strip_prefix(POP).filter(|_| rules.has_pops());
    let width = rules.size().width();
    let column = match (column_named(popped.unwrap_or(item), counting), counting) {
        (Some(column), Counting::FromOne) => column,
        (Some(column), Counting::FromZero) if column.index() < width => column,
        (_, Counting::FromOne) => {
            return Err(NotationError::NotAColumn { number, item: item.to_owned(), width });
        }
        (_, Counting::FromZero) => {
            let item = item.to_owned();
            return Err(NotationError::NotAColumnFromZero { number, item, width });
        }
    };
    Ok(if popped.is_some() { Move::Pop(column) } else { Move::Drop(column) })
}

fn column_named(item: &str, counting: Counting) -> Option<Column> {
    let number = match item {
        "0" => 0,
        "10" => 10,
        "11" => 11,
        "12" => 12,
        symbol => Column::from_symbol(symbol.parse().ok()?)?.number(),
    };
    match counting {
        Counting::FromOne => number.checked_sub(1).map(Column::new),
        Counting::FromZero => Some(Column::new(number)),
    }
}

fn play_cells(rules: Rules, moves: &[&str]) -> Result<Game, NotationError> {
    let mut game = Game::new(rules);
    moves.iter().try_for_each(|item| play_cell(&mut game, item))?;
    Ok(game)
}

fn play_cell(game: &mut Game, item: &str) -> Result<(), NotationError> {
    let number = game.moves().len() + 1;
    if game.rules().has_pops() && (item.starts_with(POP) || item == "=") {
        return play_column(game, item, false, Counting::FromOne);
    }
    if !is_cell(item) {
        return Err(NotationError::NotACell { number, item: item.to_owned() });
    }
    let column = Column::new(usize::from(item.as_bytes()[0].to_ascii_lowercase() - b'a'));
    let row = game.position().height_of(column);
    game.play(column).map_err(|cause| NotationError::Illegal { number, cause })?;
    if item[1..].parse() != Ok(row + 1) {
        return Err(NotationError::WrongRow { number, item: item.to_owned(), row });
    }
    Ok(())
}

/// A move number, such as `2.` or `2...`.
struct Number<'a> {
    text: &'a str,
    value: Option<usize>,
    /// Dots say that the second move of a pair follows.
    has_dots: bool,
    moves_before: usize,
}

/// The moves of a list as they were written, each still to be read.
#[derive(Default)]
struct List<'a> {
    moves: Vec<&'a str>,
    numbers: Vec<Number<'a>>,
}

impl<'a> List<'a> {
    fn of(words: &[&'a str]) -> Self {
        // In `1 d1 d2 2 e1`, a number needs no dot to be told from a move.
        let has_bare_numbers = matches!(words, ["1", second, ..] if is_cell(second));
        let mut list = Self::default();
        for &word in words {
            let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
            let after_number = after_digits.trim_start_matches(AFTER_A_NUMBER);
            let has_digits = after_digits.len() < word.len();
            let has_ending = after_number.len() < after_digits.len();
            if has_digits && (has_ending || has_bare_numbers && after_digits.is_empty()) {
                list.add_number(&word[..word.len() - after_number.len()]);
                list.add_moves(after_number);
            } else if let (Some(number), "..." | "…") = (list.numbers.last_mut(), word) {
                number.has_dots = true;
            } else {
                list.add_moves(word);
            }
        }
        list
    }

    fn add_number(&mut self, text: &'a str) {
        self.numbers.push(Number {
            text,
            value: text.trim_end_matches(AFTER_A_NUMBER).parse().ok(),
            has_dots: text.contains("..") || text.contains('…'),
            moves_before: self.moves.len(),
        });
    }

    fn add_moves(&mut self, word: &'a str) {
        let is_signed = word.starts_with(DASHES) && !word.trim_matches(DASHES).is_empty();
        let is_leading_dash = word.starts_with(DASHES) && self.moves.is_empty();
        if is_signed || is_leading_dash {
            // `-2` is a score and `-` the empty board. They stay whole, to be refused.
            self.moves.push(word);
            return;
        }
        for part in word.split(DASHES).flat_map(|part| part.split(MARKS)) {
            match cells_in(part) {
                Some(cells) => self.moves.extend(cells),
                None => self.moves.push(part),
            }
        }
    }

    /// Whether the list starts with a move number.
    fn is_numbered(&self) -> bool {
        self.numbers.first().is_some_and(|number| number.moves_before == 0)
    }

    /// Whether the moves are written as `d1` is.
    fn is_of_cells(&self) -> bool {
        self.moves.first().is_some_and(|first| is_cell(first))
    }

    /// Checks that the numbers count either every move or every pair, so that none was lost.
    /// So many moves were `played` before the list.
    fn check_numbers(&self, played: usize) -> Result<(), NotationError> {
        let before = |number: &Number| played + number.moves_before;
        let counts_moves =
            |number: &Number| number.value == Some(before(number) + 1) && !number.has_dots;
        if self.numbers.len() >= self.moves.len() && self.numbers.iter().all(counts_moves) {
            return Ok(());
        }
        let counts_pairs = |number: &Number| {
            let is_mid_pair = before(number) % 2 == 1;
            number.value == Some(before(number) / 2 + 1) && number.has_dots == is_mid_pair
        };
        let first_misfit =
            |fits: &dyn Fn(&Number) -> bool| self.numbers.iter().position(|number| !fits(number));
        let Some(as_pairs) = first_misfit(&counts_pairs) else {
            return Ok(());
        };
        // The way of counting that holds for longer is the one that was meant.
        let number = &self.numbers[as_pairs.max(first_misfit(&counts_moves).unwrap_or(0))];
        Err(NotationError::Misnumbered {
            item: number.text.to_owned(),
            moves_before: before(number),
        })
    }
}

/// Whether `word` is one or more moves such as `d1`, perhaps with marks after it.
fn is_cell(word: &str) -> bool {
    cells_in(word.trim_end_matches(MARKS)).is_some_and(|cells| !cells.is_empty())
}

/// The moves of `d1d2`, if `word` holds nothing but letters that are each followed by a row.
fn cells_in(mut word: &str) -> Option<Vec<&str>> {
    let mut cells = Vec::new();
    while !word.is_empty() {
        let row_on = word.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
        let rest = row_on.trim_start_matches(|c: char| c.is_ascii_digit());
        if rest.len() == row_on.len() {
            return None;
        }
        cells.push(&word[..word.len() - rest.len()]);
        word = rest;
    }
    Some(cells)
}

/// Whether `word` is a link, with or without its scheme.
fn is_link(word: &str) -> bool {
    let has_host = word.split_once('/').is_some_and(|(host, _)| {
        host.rsplit_once('.').is_some_and(|(_, ending)| ending.chars().all(char::is_alphabetic))
    });
    has_host || word.contains("://") || positions(word).next().is_some()
}

/// The one link with moves in a sentence. With a number beside it, it is not the whole story.
pub(super) fn link_in_sentence(text: &str) -> Option<&str> {
    let (links, words): (Vec<&str>, Vec<&str>) =
        text.split_whitespace().partition(|word| moves_in_link(word).is_ok());
    let has_numbers = words.iter().any(|word| word.contains(|c: char| c.is_ascii_digit()));
    links.into_iter().exactly_one().ok().filter(|_| !has_numbers)
}

/// The moves in `link`, which may be none.
fn moves_in_link(link: &str) -> Result<&str, NotationError> {
    // A sentence or a chat may have put these around it.
    let link = link.trim_end_matches(['.', ',', '!', ')', '>', '/', '"', '\'']);
    positions(link).exactly_one().map_err(|_| NotationError::Link)
}

fn positions(link: &str) -> impl Iterator<Item = &str> {
    let parameters = link.split(['?', '&', '#']).filter_map(|part| part.split_once('='));
    parameters.filter(|(name, _)| name.eq_ignore_ascii_case("pos")).map(|(_, value)| value)
}
