//! Column numbers, scores, and the arrow over an advised column.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Board, Geometry, Trim};
use crate::coach::connect_four::Forecast;
use crate::rules::connect_four::Column;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Role, Theme};

pub(super) fn draw(canvas: &mut Canvas, geometry: &Geometry, board: &Board) {
    if geometry.trim == Trim::Bare {
        return;
    }
    let theme = canvas.theme;
    for column in board.position.size().columns() {
        let row =
            Rect { y: geometry.origin.y + geometry.bottom() / 2, ..geometry.text_row(column, 0) };
        let number = Span::styled(column.to_string(), number_style(&theme, board, column));
        match score(&theme, board, column, geometry) {
            Some(score) if geometry.has_inline_scores() => {
                // Between tight columns, a space would not show which number a score belongs to.
                let joint = match usize::from(geometry.inner())
                    .saturating_sub(number.width() + score.width())
                {
                    0 => "",
                    _ if geometry.inner() < 9 => ":",
                    _ => " ",
                };
                canvas.line(
                    row,
                    Line::from(vec![number, Span::styled(joint, theme.faint()), score]).centered(),
                );
            }
            Some(score) => {
                canvas.line(row, Line::from(number).centered());
                let width = row.width.max(score.width() as u16);
                canvas.line(Rect { y: row.y + 1, width, ..row }, Line::from(score).centered());
            }
            None => canvas.line(row, Line::from(number).centered()),
        }
    }
    if let Some(column) = board.advised {
        let row = geometry.text_row(column, geometry.hover_top());
        let style = match board.hovering(canvas.now) {
            Some((hovered, player)) if hovered == column => theme.badge(Role::Disc(player)),
            _ => theme.strong(Role::Good),
        };
        canvas.put_centered(row, "▼", style);
    }
}

fn number_style(theme: &Theme, board: &Board, column: Column) -> Style {
    if board.is_full(column) && !board.position.is_over() {
        Style::new().dim().crossed_out()
    } else if board.cursor == Some(column) {
        theme.strong(Role::Accent).underlined()
    } else {
        Style::new()
    }
}

fn score(
    theme: &Theme,
    board: &Board,
    column: Column,
    geometry: &Geometry,
) -> Option<Span<'static>> {
    let scores = board.scores.filter(|_| board.position.landing(column).is_ok())?;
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
