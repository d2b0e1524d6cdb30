//! The marks on the discs that can be popped.

use ratatui::layout::Rect;

use super::{Diagram, Geometry};
use crate::rules::connect_four::{Cell, Move};
use crate::ui::{Canvas, ColorDepth, Role};

pub(super) fn draw(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram) {
    let theme = canvas.theme;
    for column in diagram.position.size().columns() {
        let cell = Cell { column, row: 0 };
        let is_advised = diagram.advised == Some(Move::Pop(column));
        if !(is_advised || diagram.poppable.contains(&column))
            || diagram.is_moving(cell, canvas.now)
        {
            continue;
        }
        let role = if is_advised { Role::Good } else { Role::Disc(diagram.position.to_move()) };
        let row = geometry.text_row_of(cell);
        if geometry.is_round() {
            // A disc of even width has no middle character, so there the mark is in two halves.
            let has_halves = theme.depth != ColorDepth::LinuxConsole;
            let mark = if geometry.inner() % 2 == 1 || !has_halves { "▼" } else { "◥◤" };
            canvas.put_centered(row, mark, theme.badge(role));
        } else {
            // A disc of text is only its letter, so the mark goes over that, or else beside it.
            let beside = match geometry.down {
                ..=2 => Rect { x: row.x + row.width.div_ceil(2), width: 1, ..row },
                _ => Rect { y: row.y - 1, ..row },
            };
            let style = if is_advised { theme.badge(role) } else { theme.strong(role) };
            canvas.put_centered(beside, "▼", style);
        }
    }
}
