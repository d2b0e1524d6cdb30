//! The board in text: for small terminals, and for ASCII.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Board, Disc, Emphasis, Geometry};
use crate::rules::connect_four::{Column, Player};
use crate::ui::canvas::Canvas;
use crate::ui::disc;
use crate::ui::theme::Role;

pub(super) fn draw(canvas: &mut Canvas, geometry: &Geometry, board: &Board, discs: &[Disc]) {
    draw_grid(canvas, geometry, board);
    for &(cell, mark) in &board.marks {
        canvas.put_centered(
            geometry.text_row_of(cell),
            &mark.label(),
            canvas.theme.strong(mark.role()),
        );
    }
    discs.iter().for_each(|disc| draw_disc(canvas, geometry, disc));
}

/// The frame as lines between the columns, and a dot in each empty cell.
pub(super) fn draw_grid(canvas: &mut Canvas, geometry: &Geometry, board: &Board) {
    let (theme, origin) = (canvas.theme, geometry.origin);
    let rows = origin.y + geometry.top().div_ceil(2)..origin.y + geometry.bottom() / 2;
    canvas.fill(
        Rect::new(origin.x, rows.start, geometry.outer().width, rows.len() as u16),
        Role::Hole,
    );

    if let Some(cursor) = board.cursor {
        let column = geometry.text_row(cursor, 0);
        canvas.fill(Rect { y: rows.start, height: rows.len() as u16, ..column }, Role::HoleLit);
    }
    let wall = if theme.has_color() { theme.ink(Role::BoardLit) } else { theme.faint() };
    for index in (0..=board.position.size().width()).filter(|_| geometry.gap > 0) {
        let x = origin.x + geometry.left(Column::new(index)) - geometry.gap.div_ceil(2);
        let is_lit =
            board.cursor.is_some_and(|cursor| index == cursor.index() || index == cursor.number());
        let style = if is_lit && !theme.has_color() { Style::new().bold() } else { wall };
        rows.clone().for_each(|y| canvas.put(x, y, "│", style));
    }
    for cell in board.cells() {
        if board.position.at(cell).is_none() || board.way_down(cell, canvas.now).is_some() {
            canvas.put_centered(geometry.text_row_of(cell), "·", theme.ink(Role::TrayFaint));
        }
    }
}

fn draw_disc(canvas: &mut Canvas, geometry: &Geometry, disc: &Disc) {
    let (theme, player) = (canvas.theme, disc.player);
    let role =
        if disc.top < geometry.top() { Role::PlayerText(player) } else { Role::Disc(player) };
    let style =
        if disc.emphasis == Emphasis::Winning { theme.badge(role) } else { theme.strong(role) };
    let glyph = disc::glyph(&theme, player);
    let is_large = geometry.down >= 6;
    let face = match player {
        Player::Red if is_large => glyph.repeat(3),
        Player::Yellow if is_large => format!(" {glyph} "),
        _ => glyph.to_owned(),
    };
    let text = match (disc.emphasis, geometry.inner()) {
        (_, ..=2) => face,
        (Emphasis::Winning, _) => format!("*{face}*"),
        (Emphasis::Last, _) => format!("[{face}]"),
        _ if geometry.down > 2 => format!("({face})"),
        _ => face,
    };
    let row = geometry.text_row(disc.column, disc.top);
    canvas.put_centered(row, &text, style);
    if is_large {
        canvas.put_centered(Rect { y: row.y - 1, ..row }, ".-.", theme.ink(role));
        canvas.put_centered(Rect { y: row.y + 1, ..row }, "'-'", theme.ink(role));
    }
}
