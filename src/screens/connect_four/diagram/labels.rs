//! What is written around the board, in the terminal's own text: numbers, scores and chances.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Diagram, Geometry, Mark, Trim};
use crate::coach::connect_four::Forecast;
use crate::rules::connect_four::{Cell, Column, Move};
use crate::ui::picture::{self, Medium, Place, Shape, Tone};
use crate::ui::{Canvas, Focus, Role, Theme};

pub(super) fn draw(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram) {
    if geometry.trim == Trim::Bare {
        return;
    }
    let theme = canvas.theme;
    for column in diagram.position.size().columns() {
        let row = geometry.text_column(column);
        let was_popped = diagram.popped == Some(column) && diagram.scores.is_none();
        let label = if was_popped { Move::Pop(column) } else { Move::Drop(column) };
        let mut number = Span::styled(label.to_string(), number_style(&theme, diagram, column));
        if diagram.cursor == Some(column) {
            number.style = Focus::Place.on(number.style);
        }
        match score(&theme, diagram, Move::Drop(column), geometry) {
            Some(score) if geometry.has_inline_scores => {
                // Between tight columns, a space would not show which number a score belongs to.
                let has_room = usize::from(row.width) > number.width() + score.width();
                let joint = match row.width {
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
}

fn draw_pop_scores(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram) {
    for column in diagram.position.size().columns() {
        let Some(score) = score(&canvas.theme, diagram, Move::Pop(column), geometry) else {
            continue;
        };
        let row = Rect { y: geometry.area().bottom() - 1, ..geometry.text_column(column) };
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
        let row = Rect { y: geometry.area().bottom() - 1, ..geometry.text_column(column) };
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
        let hole = geometry.hole(Cell { column: Column::new(0), row });
        if geometry.medium == Medium::Pixels {
            // These rows are not level with those of the text.
            let place = Place { x: f32::from(x) + 0.5, y: hole.y, rx: 0.5, ry: 0.6 };
            let (role, tone) =
                if is_wanted { (Role::Accent, Tone::Strong) } else { (Role::Neutral, Tone::Plain) };
            let margin = Rect { x, width: 1, ..geometry.picture_area() };
            picture::draw(
                canvas,
                margin,
                vec![Shape::label(place, row + 1, role, tone)],
                Medium::Pixels,
            );
        } else {
            let style = if is_wanted { Style::new().bold() } else { canvas.theme.faint() };
            canvas.put(x, hole.text_row().y, &(row + 1).to_string(), style);
        }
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
    let text = if geometry.across <= 4 { text.replace('~', "") } else { text };
    Some(Span::styled(text, if is_best { style.bold() } else { style }))
}
