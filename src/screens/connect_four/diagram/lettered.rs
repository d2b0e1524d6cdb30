//! The board in text: for small terminals, and for ASCII.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Diagram, Disc, Emphasis, Geometry};
use crate::rules::connect_four::{Column, Player};
use crate::ui::{Canvas, Role, disc};

pub(super) fn draw(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram, discs: &[Disc]) {
    draw_grid(canvas, geometry, diagram);
    for &(cell, mark) in &diagram.marks {
        let style = canvas.theme.strong(mark.role());
        canvas.put_centered(geometry.text_row_of(cell), &mark.label(), style);
    }
    discs.iter().for_each(|disc| draw_disc(canvas, geometry, disc));
}

/// The frame as lines between the columns, and a dot in each empty cell.
pub(super) fn draw_grid(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram) {
    let theme = canvas.theme;
    let origin = geometry.origin;
    let rows = origin.y + geometry.top().div_ceil(2)..origin.y + geometry.bottom() / 2;
    let frame = Rect { y: rows.start, height: rows.len() as u16, ..geometry.area() };
    canvas.fill(frame, Role::Hole);

    if let Some(cursor) = diagram.cursor {
        let column = geometry.text_row(cursor, 0);
        canvas.fill(Rect { x: column.x, width: column.width, ..frame }, Role::HoleLit);
    }
    let wall = if theme.has_color() { theme.ink(Role::BoardLit) } else { theme.faint() };
    for index in (0..=diagram.position.size().width()).filter(|_| geometry.gap > 0) {
        let x = origin.x + geometry.left(Column::new(index)) - geometry.gap.div_ceil(2);
        let is_lit = diagram
            .cursor
            .is_some_and(|cursor| index == cursor.index() || index == cursor.number());
        let style = if is_lit && !theme.has_color() { Style::new().bold() } else { wall };
        rows.clone().for_each(|y| canvas.put(x, y, "│", style));
    }
    for cell in diagram.cells() {
        if diagram.position.at(cell).is_none() || diagram.way_down(cell, canvas.now).is_some() {
            canvas.put_centered(geometry.text_row_of(cell), "·", theme.ink(Role::TrayFaint));
        }
    }
}

fn draw_disc(canvas: &mut Canvas, geometry: &Geometry, disc: &Disc) {
    let theme = canvas.theme;
    let player = disc.player;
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
