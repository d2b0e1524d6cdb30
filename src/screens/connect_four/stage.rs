//! Where the board and its words go, and the keys and clicks that choose a column.

use ratatui::layout::{Rect, Size as Room};

use super::board::{Geometry, Trim};
use crate::rules::connect_four::{Column, Size};
use crate::ui::key::Key;
use crate::ui::key_table::{KeyTable, Legend, Rank};
use crate::ui::layout::{self, Words};
use crate::ui::theme::Theme;

/// The rows that a screen with much to say would like under the board, where there is no panel.
const WORDY_ROWS: u16 = 6;

/// Places the board of a screen with much to say. Without a panel, it leaves more rows for that
/// than a game does.
pub fn arrange(area: Rect, size: Size, trim: Trim, theme: &Theme) -> (Geometry, Words) {
    let geometry = Geometry::fit(size, layout::board_room(area), trim, theme);
    if let (place, words @ Words::Panel(_)) = layout::arrange(area, geometry.outer()) {
        return (geometry.at(place.as_position()), words);
    }
    let fit = |rows| Geometry::fit(size, Room::new(area.width, area.height - rows), trim, theme);
    let leaves = |&rows: &u16| fit(rows).outer().height + rows <= area.height;
    let geometry = (1..=WORDY_ROWS).rev().find(leaves).map_or(geometry, fit);
    let board = geometry.outer();
    let both = layout::centered(area, area.width - 2, board.height + WORDY_ROWS + 1);
    let top = both.y + board.height + u16::from(both.height > board.height + WORDY_ROWS);
    let words = Rect { y: top, height: both.bottom().saturating_sub(top), ..both };
    let left = area.x + area.width.saturating_sub(board.width) / 2;
    (geometry.at((left, both.y).into()), Words::Status(words))
}

/// Binds each column's number or letter. Those that the board lacks act too, to say why not.
pub fn bind_columns<'t, A: Copy>(
    keys: &'t mut KeyTable<A>,
    size: Size,
    brief: &str,
    action: fn(Column) -> A,
) -> &'t mut Legend {
    let label = match size.width() {
        width @ ..=9 => format!("1–{width}"),
        10 => "1–9 a".to_owned(),
        width => format!("1–9 a–{}", Column::new(width - 1).symbol()),
    };
    let columns = (0..*Size::WIDTHS.end()).map(Column::new);
    keys.group(&label, brief, columns.map(|column| (Key::Char(column.symbol()), action(column))))
}

/// Binds the keys that choose a column and drop a disc in it, as in a game.
pub fn bind_drops<A: Copy>(
    keys: &mut KeyTable<A>,
    size: Size,
    cursor: Column,
    move_cursor: fn(isize) -> A,
    drop_in: fn(Column) -> A,
) {
    keys.left_right("column", move_cursor).explain("Choose a column").rank(Rank::Essential);
    let enter = keys.key(Key::Enter, "drop", drop_in(cursor));
    enter.explain("Drop a disc. So does Down").rank(Rank::Essential);
    keys.also([(Key::Down, drop_in(cursor))]);
    let numbers = bind_columns(keys, size, "drop there", drop_in);
    numbers.explain("Drop in that column").rank(Rank::Unlisted);
}
