//! A board read aloud: by columns, by rows or by diagonals. Rows count from 1 at the bottom.

use itertools::Itertools;

use crate::commentary::connect_four::{no_threats, pop_threats};
use crate::plain::context::Refused;
use crate::rules::connect_four::{Cell, Column, Game, Move, MoveError, Player, Position};
use crate::rules::words::{capitalized, listed};

/// The lines that `words` ask for, if they ask about the board.
pub fn read(words: &[&str], game: &Game) -> Option<Result<Vec<String>, Refused>> {
    let position = &game.position();
    Some(Ok(match *words {
        ["board" | "columns"] => columns(position),
        ["board", number] | ["board", "column", number] => {
            return Some(one_column(position, number.parse().ok()?));
        }
        ["rows"] => rows(position),
        ["row", number] | ["board", "row", number] => {
            return Some(one_row(position, number.parse().ok()?));
        }
        ["diagonals"] => diagonals(position),
        ["moves"] => moves(game),
        _ => return None,
    }))
}

/// The board as `connect4 show` prints it, for a braille display or the eye.
pub fn grid(position: &Position) -> String {
    format!("{position}\n{}", position.size().columns().map(Column::symbol).join(" "))
}

/// `column 4` or `columns 1, 2 and 7`.
fn named(columns: &[Column]) -> String {
    format!("{} {}", if columns.len() == 1 { "column" } else { "columns" }, listed(columns, "and"))
}

fn columns(position: &Position) -> Vec<String> {
    let (empty, used): (Vec<_>, Vec<_>) =
        position.size().columns().partition(|&it| position.height_of(it) == 0);
    if used.is_empty() {
        return vec!["The board is empty.".to_owned()];
    }
    let mut lines = vec!["Each column from the bottom up.".to_owned()];
    lines.extend(used.into_iter().map(|it| column(position, it)));
    if !empty.is_empty() {
        let verb = if empty.len() == 1 { "is" } else { "are" };
        lines.push(format!("{} {verb} empty.", capitalized(named(&empty))));
    }
    lines
}

fn one_column(position: &Position, number: usize) -> Result<Vec<String>, Refused> {
    let width = position.size().width();
    let asked = position.size().columns().find(|column| column.number() == number);
    let asked = asked.ok_or_else(|| format!("The columns are 1 to {width}."))?;
    Ok(vec![column(position, asked)])
}

fn column(position: &Position, column: Column) -> String {
    let mut discs =
        (0..position.height_of(column)).filter_map(|row| position.at(Cell { column, row }));
    match position.height_of(column) {
        0 => format!("Column {column} is empty."),
        height if height == position.size().height() => {
            format!(
                "Column {column}: {}. {}.",
                discs.join(", "),
                capitalized(MoveError::ColumnFull(column))
            )
        }
        _ => format!("Column {column}: {}.", discs.join(", ")),
    }
}

fn rows(position: &Position) -> Vec<String> {
    match position.size().columns().map(|it| position.height_of(it)).max() {
        Some(used @ 1..) => (0..used).map(|index| row(position, index)).collect(),
        _ => columns(position),
    }
}

fn one_row(position: &Position, number: usize) -> Result<Vec<String>, Refused> {
    let height = position.size().height();
    let index = number.checked_sub(1).filter(|&index| index < height);
    let index = index.ok_or_else(|| format!("The rows are 1, at the bottom, to {height}."))?;
    Ok(vec![row(position, index)])
}

fn row(position: &Position, row: usize) -> String {
    let of = |player| {
        let is_held = |&column: &Column| position.at(Cell { column, row }) == Some(player);
        let held = position.size().columns().filter(is_held).collect_vec();
        (!held.is_empty()).then(|| format!("{player} in {}", named(&held)))
    };
    match Player::BOTH.into_iter().filter_map(of).join("; ") {
        discs if discs.is_empty() => format!("Row {} is empty.", row + 1),
        discs => format!("Row {}: {discs}.", row + 1),
    }
}

/// Those that are long enough for a line and have two discs or more, each from its first disc up.
fn diagonals(position: &Position) -> Vec<String> {
    let cells = position.size().all_cells().sorted_by_key(|cell| cell.row).collect_vec();
    let mut lines = Vec::new();
    for (way, slope) in [("right", 1), ("left", -1)] {
        let by_diagonal = cells
            .iter()
            .into_group_map_by(|it| it.column.index() as isize - slope * it.row as isize);
        for (_, diagonal) in by_diagonal.into_iter().sorted_by_key(|(place, _)| *place) {
            let held =
                diagonal.iter().positions(|&&cell| position.at(cell).is_some()).collect_vec();
            if let [first, .., last] = held[..]
                && diagonal.len() >= position.rules().variant().line_length()
            {
                let disc = |cell: &&Cell| {
                    position.at(**cell).map_or("empty".to_owned(), |it| it.to_string())
                };
                let discs = diagonal[first..=last].iter().map(disc).join(", ");
                lines.push(format!("Up to the {way} from {}: {discs}.", diagonal[first].words()));
            }
        }
    }
    if lines.is_empty() {
        lines.push("No diagonal has two discs.".to_owned());
    }
    lines
}

fn moves(game: &Game) -> Vec<String> {
    let said = |(made, player): (&Move, Player)| match made {
        Move::Drop(column) => format!("{player} {column}"),
        other => format!("{player} {}", other.words()),
    };
    match game.moves() {
        [] => vec!["No move has been played.".to_owned()],
        moves => vec![capitalized(
            moves.iter().zip(Player::BOTH.into_iter().cycle()).map(said).join(", "),
        )],
    }
}

/// The cells where either side would complete a line.
pub fn threats(position: &Position) -> Vec<String> {
    let variant = position.rules().variant();
    let mut lines = Vec::new();
    for player in Player::BOTH {
        for cell in position.threats(player) {
            let when = if position.landing(cell.column) == Ok(cell) { "now" } else { "later" };
            let (name, line) = (capitalized(player), variant.line_word());
            lines.push(format!(
                "{name} makes {line} at {}, which can be played {when}.",
                cell.words()
            ));
        }
    }
    lines.extend(pop_threats(position));
    if lines.is_empty() {
        lines.push(no_threats(variant));
    }
    lines
}
