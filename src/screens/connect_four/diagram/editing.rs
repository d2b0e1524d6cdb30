//! What the position editor writes on the board: its cursor, and the cells at fault.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Diagram, Geometry};
use crate::rules::connect_four::Cell;
use crate::ui::{Canvas, Role};

pub(super) fn draw(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram) {
    // A round board in color lights the frame around the cursor instead.
    let is_painted = geometry.is_round() && canvas.theme.has_color();
    if let Some(cell) = diagram.cell_cursor.filter(|_| !is_painted) {
        draw_cursor(canvas, geometry, cell);
    }
    for &cell in &diagram.faults {
        let row = geometry.text_row_of(cell);
        // On a board of text, the middle says whose disc it is.
        let x = if geometry.is_round() { row.x + row.width / 2 } else { row.right() - 1 };
        canvas.put(x, row.y, "!", canvas.theme.badge(Role::Mark));
    }
}

fn draw_cursor(canvas: &mut Canvas, geometry: &Geometry, cell: Cell) {
    let row = geometry.text_row_of(cell);
    let wall = u16::from(geometry.gap > 0);
    let brackets = Rect { x: row.x - wall, width: row.width + 2 * wall, ..row };
    if brackets.width < 3 {
        return canvas.buffer.set_style(row, Style::new().reversed());
    }
    let style = canvas.theme.badge(Role::Mark);
    canvas.put(brackets.x, row.y, "[", style);
    canvas.put(brackets.right() - 1, row.y, "]", style);
}
