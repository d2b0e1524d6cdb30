//! The board in text: for small terminals, and for ASCII.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Diagram, Disc, Emphasis, Geometry, Mark, marks};
use crate::coach::connect_four::WinningLine;
use crate::rules::connect_four::{Column, Player};
use crate::ui::{Canvas, Role, disc, text};

pub(super) fn draw(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram, discs: &[Disc]) {
    draw_grid(canvas, geometry, diagram);
    for line in &diagram.lines {
        tint(canvas, geometry, line);
        marks::write_between(canvas, geometry, line);
    }
    for (cell, mark) in diagram.all_marks() {
        let label = mark.label();
        let text = match diagram.line_through(cell) {
            Some(line) => joined(&label, marks::glyph(line), geometry),
            None => label,
        };
        canvas.put_centered(geometry.text_row_of(cell), &text, mark.style(&canvas.theme));
    }
    discs.iter().for_each(|disc| draw_disc(canvas, geometry, disc));
}

/// Lays the owner's color under the cells of `line`.
fn tint(canvas: &mut Canvas, geometry: &Geometry, line: &WinningLine) {
    let ground = Style::new().bg(Mark::Wanted(line.player).ground(&canvas.theme));
    for &cell in line.cells() {
        let y = geometry.origin.y + geometry.cell_top(cell) / 2;
        let area = Rect { y, height: geometry.down / 2, ..geometry.text_row_of(cell) };
        canvas.buffer.set_style(area, ground);
    }
}

/// `face` with the glyph of its line on either side, as far as a cell has room.
fn joined(face: &str, joint: &str, geometry: &Geometry) -> String {
    match geometry.inner().saturating_sub(text::width(face)) {
        0 => face.to_owned(),
        1 => format!("{face}{joint}"),
        _ => format!("{joint}{face}{joint}"),
    }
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
        if diagram.grid.at(cell).is_none() || diagram.is_moving(cell, canvas.now) {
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
    let has_sides = geometry.inner() > 2;
    let text = match (disc.emphasis, disc.joint) {
        (Emphasis::Winning, _) if has_sides => format!("*{face}*"),
        (Emphasis::Last, _) if has_sides => format!("[{face}]"),
        (_, Some(joint)) => joined(&face, joint, geometry),
        _ if geometry.down > 2 => format!("({face})"),
        _ => face,
    };
    let row = geometry.text_row(disc.column, disc.top);
    canvas.put_centered(row, &text, style);
    // The outline would cover the joints.
    if is_large && disc.joint.is_none() {
        canvas.put_centered(Rect { y: row.y - 1, ..row }, ".-.", theme.ink(role));
        canvas.put_centered(Rect { y: row.y + 1, ..row }, "'-'", theme.ink(role));
    }
}
