//! How the analysis board puts things.

use itertools::Itertools;

use crate::coach::connect_four::Forecast;
use crate::model::{Analysis, Change, Name};
use crate::rules::connect_four::{Cell, Player, Position};
use crate::rules::words::counted;
use crate::screens::connect_four::words::board;
use crate::ui::{Message, text};

pub const WAY_BACK: &str = "u brings the earlier moves back.";

/// In the title, a study's name leaves room for the place in it.
const NAME_WIDTH: u16 = 28;

/// What is said when something else has come onto the board.
pub fn remark(words: &str, has_way_back: bool) -> Option<Message> {
    let words = format!("{words} {}", if has_way_back { WAY_BACK } else { "" });
    (!words.trim().is_empty()).then(|| Message::plain(words.trim()))
}

/// `The center · move 7 of 23 · variation B · 7×6 · Ann vs Bo`.
pub fn title(analysis: &Analysis) -> String {
    let tree = analysis.tree();
    let mut parts =
        Vec::from_iter(analysis.label().map(|it| text::cut(it.name.as_str(), NAME_WIDTH)));
    if !tree.is_empty() {
        parts.push(format!("move {} of {}", tree.shown(), tree.line().moves().len()));
    }
    if tree.current() > 0 {
        parts.push(format!("variation {}", letter_of_line(tree.current())));
    } else if tree.lines().len() > 1 {
        parts.push("main line".to_owned());
    }
    parts.push(board(tree.rules()));
    if analysis.names().iter().any(Option::is_some) {
        let name = |player: Player| {
            let name = analysis.names()[player.index()].as_ref();
            name.map_or_else(|| text::capitalized(player), Name::to_string)
        };
        parts.push(Player::BOTH.map(name).join(" vs "));
    }
    parts.join(" · ")
}

/// Nothing for the main line, then `A` to `Z`, `AA`, `AB` and so on.
pub fn letter_of_line(line: usize) -> String {
    let Some(variation) = line.checked_sub(1) else { return String::new() };
    let letter = char::from(b'A' + (variation % 26) as u8);
    format!("{}{letter}", letter_of_line(variation / 26))
}

/// What is said after an undo. A move that is taken back speaks for itself.
pub fn taken_back(change: Change) -> Option<&'static str> {
    match change {
        Change::Move => None,
        Change::Line => Some("The line was taken back. Ctrl-R redoes it."),
        Change::Promotion => Some("The earlier main line is back. Ctrl-R redoes it."),
        Change::Deletion => Some("The deleted moves are back. Ctrl-R redoes it."),
        Change::Comment => Some("The comment is as it was. Ctrl-R redoes it."),
        Change::Replacement => Some("The earlier moves are back. Ctrl-R redoes it."),
    }
}

/// `Red to move`, `Yellow has won`, `Drawn`.
pub fn turn(position: &Position) -> String {
    match position.winner() {
        Some(winner) => format!("{} has won", text::capitalized(winner)),
        None if position.is_over() => "The game is drawn".to_owned(),
        None => format!("{} to move", text::capitalized(position.to_move())),
    }
}

/// How the game ends with best play, given the `result` for the player to move. It is as full as
/// `width` allows.
pub fn outlook(mover: Player, result: Forecast, width: u16) -> String {
    let (winner, moves) = match result {
        Forecast::Win(moves) => (mover, moves),
        Forecast::Loss(moves) => (mover.opponent(), moves),
        Forecast::Draw => return "Best play draws.".to_owned(),
    };
    let winner = text::capitalized(winner);
    let wins = format!("{winner} wins in {}.", counted(moves, "turn", "turns"));
    let fuller = [format!("With best play, {wins}"), format!("Best play: {wins}"), wins];
    fuller
        .into_iter()
        .find(|words| text::width(words) <= width)
        .unwrap_or(format!("{winner} wins."))
}

/// What stands in its place while the result is not proven.
pub fn open_outlook(has_a_draw: bool, is_proving: bool, width: u16) -> &'static str {
    let (fuller, brief) = match (has_a_draw, is_proving) {
        (true, true) => ("At least a draw. Still proving…", "Still proving…"),
        (true, false) => ("At least a draw.", "At least a draw."),
        (false, true) => ("No result yet. Still proving…", "Still proving…"),
        (false, false) => ("The result is not proven.", "Not proven."),
    };
    if text::width(fuller) <= width { fuller } else { brief }
}

/// Where `player` would make a line: `column 3, row 5 (odd); column 6, row 2 (even, playable)`.
pub fn threats(position: &Position, player: Player) -> Option<String> {
    let in_words = |cell: Cell| {
        let row = cell.row + 1;
        let parity = if row % 2 == 1 { "odd" } else { "even" };
        let playable = if position.landing(cell.column) == Ok(cell) { ", playable" } else { "" };
        format!("column {}, row {row} ({parity}{playable})", cell.column)
    };
    let threats = position.threats(player);
    (!threats.is_empty()).then(|| threats.into_iter().map(in_words).join("; "))
}
