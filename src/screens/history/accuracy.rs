//! Accuracy over time.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::bars;
use crate::rules::words::counted;
use crate::ui::{Canvas, Flow, Role};

const AXIS_WIDTH: u16 = 5;
/// The fewest and the most columns that one value takes. A narrower line is all corners.
const STEP_WIDTHS: (usize, usize) = (3, 6);
/// With fewer rows a line shows nothing, so there are bars, which have eight steps to a row.
const LEAST_LINE_ROWS: u16 = 6;

/// Draws the games from the oldest. If they do not all fit, each step is the mean of several.
pub fn draw(canvas: &mut Canvas, area: Rect, accuracy: &[u8]) {
    let faint = canvas.theme.faint();
    let mut flow = Flow::new(area);
    if accuracy.is_empty() {
        flow.heading(canvas, "Accuracy");
        flow.take(u16::from(area.height > 3));
        return flow.say(canvas, "Review a finished game to see it.", faint);
    }
    flow.heading(canvas, &format!("Accuracy, {:.0}% on average", mean(accuracy)));
    if flow.free.height <= LEAST_LINE_ROWS {
        for (percent, x) in columns(accuracy, area.width).into_iter().zip(area.x..) {
            let bar = Rect { x, width: 1, ..flow.free };
            bars::draw_upright(canvas, bar, percent.max(1.0) / 100.0, Role::Good);
        }
        return;
    }
    flow.take(u16::from(flow.free.height > 8));
    // An odd number of rows puts 50 on one of them.
    let frame = flow.take((flow.free.height - 2) | 1);
    let plot = Rect { x: frame.x + AXIS_WIDTH, width: frame.width - AXIS_WIDTH, ..frame };
    draw_axis(canvas, frame);
    draw_line(canvas, plot, &columns(accuracy, plot.width));
    let caption = format!("{}, oldest first", counted(accuracy.len(), "game", "games"));
    canvas.line(Rect { y: plot.bottom(), ..plot }, Line::styled(caption, faint));
}

/// The percentage for each of at most `width` columns.
fn columns(accuracy: &[u8], width: u16) -> Vec<f64> {
    let games = accuracy.len();
    let steps = games.min(usize::from(width) / STEP_WIDTHS.0);
    let count = (steps * STEP_WIDTHS.1).min(width.into());
    let column = |index: usize| {
        let step = index * steps / count;
        mean(&accuracy[step * games / steps..(step + 1) * games / steps])
    };
    (0..count).map(column).collect()
}

fn draw_axis(canvas: &mut Canvas, frame: Rect) {
    let grid = " ·".repeat(usize::from(frame.width - AXIS_WIDTH).div_ceil(2));
    for (index, row) in (0..).zip(frame.rows()) {
        let marks = match index {
            0 => format!("100┤{grid}"),
            _ if index == frame.height - 1 => format!("  0┤{grid}"),
            _ if index == frame.height / 2 => format!(" 50┤{grid}"),
            _ => "   │".to_owned(),
        };
        canvas.line(row, Line::styled(marks, canvas.theme.faint()));
    }
}

fn draw_line(canvas: &mut Canvas, plot: Rect, percents: &[f64]) {
    let style = canvas.theme.ink(Role::Good).not_dim();
    let row_of = |percent: &f64| {
        plot.bottom() - 1 - (percent / 100.0 * f64::from(plot.height - 1)).round() as u16
    };
    let mut before = row_of(&percents[0]);
    for (y, x) in percents.iter().map(row_of).zip(plot.x..) {
        for between in y.min(before)..y.max(before) {
            canvas.put(x, between, "│", style);
        }
        let (leaving, arriving) = match y.cmp(&before) {
            Ordering::Less => ("╯", "╭"),
            Ordering::Equal => ("─", "─"),
            Ordering::Greater => ("╮", "╰"),
        };
        canvas.put(x, before, leaving, style);
        canvas.put(x, y, arriving, style);
        before = y;
    }
    canvas.put(plot.x + percents.len() as u16 - 1, before, "●", style);
}

fn mean(percents: &[u8]) -> f64 {
    percents.iter().copied().map(f64::from).sum::<f64>() / percents.len() as f64
}
