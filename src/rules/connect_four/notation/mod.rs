//! Moves as people write them.

mod error;
mod link;
mod list;

pub use error::NotationError;
pub(super) use link::link_in_sentence;
use list::{DASHES, List, MARKS, is_cell};

use super::{Column, Game, Move, Rules};
use crate::rules::words::items;

/// From this width on, `a` to `c` are also the columns 10 to 12.
const WIDTH_WITH_LETTERS: usize = 10;
/// What stands before the column of a pop.
const POP: [char; 2] = ['p', 'P'];

/// The number that the leftmost column has in some text. Links and letters do not depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    /// As people count.
    FromOne,
    /// As many programs count.
    FromZero,
}

impl Game {
    /// Plays `moves`, or none for `-`. These are all the same game:
    ///
    /// ```
    /// use pegfall::rules::connect_four::{Game, Size};
    ///
    /// let link = "https://connect4.gamesolver.org/?pos=4453";
    /// for moves in ["4,4,5,3", "4 4 5 3", "4-4-5-3", "1. 4 4 2. 5 3", "d1 d2 e1! c1", link] {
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
}

pub(super) fn parse(rules: Rules, text: &str, counting: Counting) -> Result<Game, NotationError> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if link::is_link(text) && !text.contains(char::is_whitespace) {
        return match link::moves_in(text)? {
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
            // The letter of a pop stays with its column.
            let symbols = word.split_inclusive(|c| !(rules.has_pops() && POP.contains(&c)));
            play_columns(rules, symbols.filter(|symbol| !symbol.starts_with(MARKS)), counting)
        }
        [_, second] if may_end_in_score && !list.is_numbered() && may_be_score(rules, second) => {
            Err(NotationError::MovesAndScore(text.to_owned()))
        }
        _ => {
            list.check_numbers()?;
            if list.is_of_cells() {
                play_cells(rules, &list.moves)
            } else {
                play_columns(rules, list.moves.into_iter(), counting)
            }
        }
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

fn play_columns<'a>(
    rules: Rules,
    moves: impl Iterator<Item = &'a str>,
    counting: Counting,
) -> Result<Game, NotationError> {
    let mut game = Game::new(rules);
    for (number, item) in (1..).zip(moves) {
        let named = move_named(rules, item, number, counting)?;
        game.play(named).map_err(|cause| NotationError::Illegal { number, cause })?;
    }
    Ok(game)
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
    for (number, &item) in (1..).zip(moves) {
        if rules.has_pops() && (item.starts_with(POP) || item == "=") {
            let named = move_named(rules, item, number, Counting::FromOne)?;
            game.play(named).map_err(|cause| NotationError::Illegal { number, cause })?;
            continue;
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
    }
    Ok(game)
}
