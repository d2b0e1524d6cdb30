//! The headline figures of a page.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::model::Streak;
use crate::rules::words::grouped;
use crate::ui::page::WIDE;
use crate::ui::{Canvas, Flow};

const TALLEST_CHART: u16 = 28;

/// A number with a word or two for what it is.
pub struct Figure {
    value: String,
    label: String,
}

impl Figure {
    pub fn new(value: impl Into<String>, label: impl Into<String>) -> Self {
        Self { value: value.into(), label: label.into() }
    }

    pub fn count(count: u32, one: &str, many: &str) -> Self {
        Self::new(grouped(count), if count == 1 { one } else { many })
    }

    pub fn share(part: u32, whole: u32, label: &str) -> Self {
        Self::new(format!("{:.0}%", 100.0 * f64::from(part) / f64::from(whole.max(1))), label)
    }

    pub fn streak(streak: Streak) -> [Self; 2] {
        [
            Self::count(streak.current, "in a row", "in a row"),
            Self::count(streak.best, "best streak", "best streak"),
        ]
    }
}

/// Draws the figures side by side, each over its label.
pub fn draw_tiles(canvas: &mut Canvas, flow: &mut Flow, figures: &[Figure]) {
    let tiles = Layout::horizontal(figures.iter().map(|_| Constraint::Fill(1))).split(flow.take(2));
    for (figure, &tile) in figures.iter().zip(tiles.iter()) {
        let mut tile = Flow::new(tile);
        canvas.put_centered(tile.take(1), &figure.value, Style::new().bold());
        canvas.put_centered(tile.take(1), &figure.label, canvas.theme.faint());
    }
}

/// Draws as many of the figures as fit on one row.
pub fn draw_line(canvas: &mut Canvas, flow: &mut Flow, figures: &[Figure]) {
    let mut spans: Vec<Span> = Vec::new();
    for Figure { value, label } in figures {
        let used: usize = spans.iter().map(Span::width).sum();
        if used + value.len() + 1 + label.len() <= flow.free.width.into() {
            spans.push(Span::styled(value, Style::new().bold()));
            spans.push(Span::styled(format!(" {label}  "), canvas.theme.faint()));
        }
    }
    flow.line(canvas, spans);
}

/// Draws the figures at the top of `area`, and returns the rest, for charts that need `least_rows`.
pub fn draw_headline(canvas: &mut Canvas, area: Rect, figures: &[Figure], least_rows: u16) -> Rect {
    let mut flow = Flow::new(area);
    if area.height >= least_rows + 7 && area.width >= WIDE {
        flow.take(u16::from(area.height > 24));
        draw_tiles(canvas, &mut flow, figures);
        flow.take(1 + u16::from(area.height > 24));
    } else {
        draw_line(canvas, &mut flow, figures);
        flow.take(u16::from(area.height > least_rows + 4));
    }
    flow.take(TALLEST_CHART)
}
