//! The layout of a screen that has a bar of tabs or filters, and a page under it.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::focus::Focus;
use super::key_table::Spots;
use super::layout::Flow;
use super::theme::Role;
use super::{layout, text};

/// From this width a page has two columns.
pub const WIDE: u16 = 70;

/// The places of the bar, with its rule, and of the page under it.
pub fn arrange(area: Rect) -> (Rect, Rect) {
    let mut flow = Flow::new(layout::centered(area, (area.width - 2).min(132), 42));
    let is_roomy = flow.free.height > 18;
    flow.take(is_roomy.into());
    let bar = flow.take(2);
    (bar, flow.take(flow.free.height - u16::from(flow.free.height > 20)))
}

/// Two columns with a gutter, the left one `percent` of the width.
pub fn columns(area: Rect, percent: u16) -> (Rect, Rect) {
    let gutter = if area.width > 100 { 6 } else { 3 };
    let left = Rect { width: (area.width - gutter) * percent / 100, ..area };
    (left, Rect { x: left.right() + gutter, width: area.width - left.width - gutter, ..area })
}

/// Draws the rule under `bar`, heavy under the part that is `chosen`.
pub fn draw_rule(canvas: &mut Canvas, bar: Rect, chosen: Rect) {
    let theme = canvas.theme;
    let heavy = if theme.ascii { "=" } else { "━" }.repeat(chosen.width.into());
    canvas.put(bar.x, bar.y + 1, &"─".repeat(bar.width.into()), theme.faint());
    canvas.put(chosen.x, bar.y + 1, &heavy, theme.strong(Role::Accent).not_dim());
}

/// Draws a row of tabs, each a label and what a click on it does, with the rule under them.
pub fn draw_tabs<A: Copy>(
    canvas: &mut Canvas,
    bar: Rect,
    tabs: &[(&str, A)],
    chosen: usize,
    spots: &mut Spots<A>,
) {
    let mut x = bar.x;
    for (index, &(label, action)) in tabs.iter().enumerate() {
        let place = Rect { x, width: text::width(label), ..bar };
        if index == chosen {
            canvas.put(
                x,
                bar.y,
                label,
                Focus::Place.on(canvas.theme.strong(Role::Accent).not_dim()),
            );
            draw_rule(canvas, bar, place);
        } else {
            canvas.put(x, bar.y, label, canvas.theme.faint());
        }
        spots.click(place, action);
        x = place.right() + if bar.width < WIDE { 2 } else { 4 };
    }
}

/// Stands in for a page whose files are being read.
pub fn draw_waiting(canvas: &mut Canvas, area: Rect) {
    canvas.put_centered(
        layout::centered(area, area.width, 1),
        "Reading…",
        Focus::Words.on(canvas.theme.faint()),
    );
}

/// Says why a page is empty, and what will fill it.
pub fn draw_absence(canvas: &mut Canvas, area: Rect, lack: &str, remedy: &str) {
    let lines = text::wrap(remedy, area.width.min(44));
    let mut flow = Flow::new(layout::centered(area, area.width, 2 + lines.len() as u16));
    canvas.put_centered(flow.take(2), lack, Focus::Row.on(Style::new().bold()));
    for line in lines {
        canvas.put_centered(flow.take(1), &line, canvas.theme.faint());
    }
}
