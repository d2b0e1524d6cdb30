//! Column numbers, scores, and the arrow over an advised column.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Diagram, Geometry, Trim};
use crate::coach::connect_four::Forecast;
use crate::rules::connect_four::Column;
use crate::ui::{Canvas, Role, Theme};

pub(super) fn draw(canvas: &mut Canvas, geometry: &Geometry, diagram: &Diagram) {
    if geometry.trim == Trim::Bare {
        return;
    }
    let theme = canvas.theme;
    for column in diagram.position.size().columns() {
        let row =
            Rect { y: geometry.origin.y + geometry.bottom() / 2, ..geometry.text_row(column, 0) };
        let number = Span::styled(column.to_string(), number_style(&theme, diagram, column));
        match score(&theme, diagram, column, geometry) {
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
    if let Some(column) = diagram.advised {
        let row = geometry.text_row(column, geometry.hover_top());
        let style = match diagram.hovering(canvas.now) {
            Some((hovered, player)) if hovered == column => theme.badge(Role::Disc(player)),
            _ => theme.strong(Role::Good),
        };
        canvas.put_centered(row, "▼", style);
    }
}

fn number_style(theme: &Theme, diagram: &Diagram, column: Column) -> Style {
    if diagram.is_full(column) && !diagram.position.is_over() {
        Style::new().dim().crossed_out()
    } else if diagram.cursor == Some(column) {
        theme.strong(Role::Accent).underlined()
    } else {
        Style::new()
    }
}

fn score(
    theme: &Theme,
    diagram: &Diagram,
    column: Column,
    geometry: &Geometry,
) -> Option<Span<'static>> {
    let scores = diagram.scores.filter(|_| diagram.position.landing(column).is_ok())?;
    let Some(evaluation) = scores.get(column.index()).copied().flatten() else {
        return Some(Span::styled("…", theme.faint()));
    };
    let is_best = scores.iter().flatten().all(|other| other.rank() <= evaluation.rank());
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
