//! What is written on and around the board: numbers, scores, chances, arrows and the editor's cursor.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Diagram, Geometry, Mark, Trim};
use crate::coach::connect_four::Forecast;
use crate::rules::connect_four::{Cell, Column, Move};
use crate::ui::{Canvas, ColorDepth, Role, Theme};

pub(super) fn draw(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram) {
    if geometry.trim == Trim::Bare {
        return;
    }
    let theme = canvas.theme;
    for column in diagram.position.size().columns() {
        let row =
            Rect { y: geometry.origin.y + geometry.bottom() / 2, ..geometry.text_row(column, 0) };
        let was_popped = diagram.popped == Some(column) && diagram.scores.is_none();
        let label = if was_popped { Move::Pop(column) } else { Move::Drop(column) };
        let number = Span::styled(label.to_string(), number_style(&theme, diagram, column));
        match score(&theme, diagram, Move::Drop(column), geometry) {
            Some(score) if geometry.has_inline_scores() => {
                // Between tight columns, a space would not show which number a score belongs to.
                let has_room = usize::from(geometry.inner()) > number.width() + score.width();
                let joint = match geometry.inner() {
                    _ if !has_room => "",
                    ..9 => ":",
                    _ => " ",
                };
                let joint = Span::styled(joint, theme.faint());
                canvas.line(row, Line::from(vec![number, joint, score]).centered());
            }
            Some(score) => {
                canvas.line(row, Line::from(number).centered());
                let width = row.width.max(score.width() as u16);
                canvas.line(Rect { y: row.y + 1, width, ..row }, Line::from(score).centered());
            }
            None => canvas.line(row, Line::from(number).centered()),
        }
    }
    if geometry.trim == Trim::Chances {
        draw_chances(canvas, geometry, diagram);
    }
    if geometry.trim == Trim::Pops {
        draw_pop_scores(canvas, geometry, diagram);
    }
    draw_row_numbers(canvas, geometry, diagram);
    if let Some(Move::Drop(column)) = diagram.advised {
        let row = geometry.text_row(column, geometry.hover_top());
        let style = match diagram.hovering(canvas.now) {
            Some((hovered, player)) if hovered == column => theme.badge(Role::Disc(player)),
            _ => theme.strong(Role::Good),
        };
        canvas.put_centered(row, "▼", style);
    }
}

/// A label stays when its cell is filled, so that the words can still point at it.
pub(super) fn draw_on_discs(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram) {
    for label in &diagram.labels {
        if let Some(owner) = diagram.grid.at(label.cell)
            && !diagram.is_moving(label.cell, canvas.now)
        {
            let style = canvas.theme.badge(Role::Disc(owner));
            canvas.put_centered(geometry.text_row_of(label.cell), &label.sign.to_string(), style);
        }
    }
}

fn draw_pop_scores(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram) {
    for column in diagram.position.size().columns() {
        let Some(score) = score(&canvas.theme, diagram, Move::Pop(column), geometry) else {
            continue;
        };
        let row = Rect { y: geometry.area().bottom() - 1, ..geometry.text_row(column, 0) };
        let mark = if score.width() < usize::from(row.width) { "▼" } else { "" };
        let width = row.width.max(score.width() as u16);
        let line = Line::from(vec![Span::styled(mark, canvas.theme.faint()), score]);
        canvas.line(Rect { width, ..row }, line.centered());
    }
}

/// Chances are estimates, so they have none of the colors of a proof.
fn draw_chances(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram) {
    let Some(chances) = diagram.chances else { return };
    for column in diagram.position.legal_columns() {
        let Some(chance) = chances.get(column.index()).copied().flatten() else { continue };
        let with_sign = format!("{chance}%");
        let text = match geometry.across {
            across if with_sign.len() < usize::from(across) => with_sign,
            3.. => chance.to_string(),
            // Two digits would run into the neighbor's.
            _ if diagram.cursor == Some(column) => chance.percent().min(99).to_string(),
            _ => continue,
        };
        let row = Rect { y: geometry.area().bottom() - 1, ..geometry.text_row(column, 0) };
        canvas.put_centered(row, &text, canvas.theme.faint().italic());
    }
}

/// They stand in the margin to the left, if there is one. A row with a wanted cell stands out, since
/// that is the row that words speak of.
fn draw_row_numbers(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram) {
    let distance = if geometry.origin.x > 1 { 2 } else { 1 };
    let Some(x) = geometry.origin.x.checked_sub(distance) else { return };
    let marks = diagram.all_marks();
    for row in 0..diagram.position.size().height() {
        let is_wanted = marks.iter().any(|(cell, mark)| {
            cell.row == row
                && matches!(mark, Mark::Wanted(_) | Mark::WantedByBoth | Mark::Labeled(..))
        });
        let style = if is_wanted { Style::new().bold() } else { canvas.theme.faint() };
        let y = geometry.text_row_of(Cell { column: Column::new(0), row }).y;
        canvas.put(x, y, &(row + 1).to_string(), style);
    }
}

fn number_style(theme: &Theme, diagram: &Diagram, column: Column) -> Style {
    if diagram.is_closed(column) && !diagram.position.is_over() {
        Style::new().dim()
    } else if diagram.cursor == Some(column) {
        theme.strong(Role::Accent).underlined()
    } else {
        Style::new()
    }
}

fn score(
    theme: &Theme,
    diagram: &Diagram,
    scored: Move,
    geometry: &Geometry,
) -> Option<Span<'static>> {
    let scores = diagram.scores.filter(|_| diagram.position.play(scored).is_ok())?;
    let Some(evaluation) = scores.get(&scored) else {
        return Some(Span::styled("…", theme.faint()));
    };
    let is_best = scores.values().all(|other| other.rank() <= evaluation.rank());
    let style = match evaluation.forecast() {
        Some(Forecast::Win(_)) => theme.ink(Role::Good),
        Some(Forecast::Loss(_)) => theme.ink(Role::Bad),
        Some(Forecast::Draw) => Style::new(),
        None => theme.faint().italic(),
    };
    // In a narrow column the sign alone tells an estimate from a proof.
    let text = evaluation.to_string();
    let text = if geometry.inner() < 4 { text.replace('~', "") } else { text };
    Some(Span::styled(text, if is_best { style.bold() } else { style }))
}

/// Marks the discs that can be popped.
pub(super) fn draw_pops(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram) {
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

/// Draws the position editor's cursor, and the cells at fault.
pub(super) fn draw_editing(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram) {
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
