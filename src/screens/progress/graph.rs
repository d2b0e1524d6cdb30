//! A rating or the accuracy over time.

use std::cmp::Ordering;
use std::iter;

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::bars;
use crate::model::Rating;
use crate::rules::words::counted;
use crate::ui::{Canvas, Flow, Role};

const AXIS_WIDTH: u16 = 6;
/// The fewest and the most columns that one value takes. A narrower line is all corners.
const STEP_WIDTHS: (usize, usize) = (2, 8);
/// With fewer rows a line shows nothing, so there are bars, which have eight steps to a row.
const LEAST_LINE_ROWS: u16 = 3;
/// The ends of a rating's axis are multiples of this.
const RATING_GRID: i32 = 100;

struct Graph {
    /// Oldest first, and at least one.
    values: Vec<i32>,
    /// What stands for several values, where they do not all fit.
    summary: fn(&[i32]) -> f64,
    lowest: i32,
    highest: i32,
    role: Role,
    caption: String,
}

/// `counted_as` is what one of its results is called, and what several are.
pub fn draw_rating(
    canvas: &mut Canvas,
    area: Rect,
    rating: &Rating,
    counted_as: [&str; 2],
    when_empty: &str,
) {
    let mut flow = Flow::new(area);
    let is_in_doubt = rating.results() > 0 && rating.is_provisional();
    flow.heading(canvas, if is_in_doubt { "Rating, still provisional" } else { "Rating" });
    if rating.results() == 0 {
        return draw_remedy(canvas, flow, when_empty);
    }
    draw_rating_alone(canvas, flow.free, rating, counted_as);
}

/// The graph without its heading.
pub fn draw_rating_alone(canvas: &mut Canvas, area: Rect, rating: &Rating, counted_as: [&str; 2]) {
    let start = Rating::default().value();
    let values = iter::once(start).chain(rating.past().iter().copied()).collect_vec();
    let (lowest, highest) = values.iter().minmax().into_option().expect("there is the start");
    let graph = Graph {
        lowest: lowest.div_euclid(RATING_GRID) * RATING_GRID,
        highest: (highest.div_euclid(RATING_GRID) + 1) * RATING_GRID,
        values,
        summary: |values| values[values.len() - 1].into(),
        role: Role::Accent,
        caption: counted(rating.results(), counted_as[0], counted_as[1]),
    };
    graph.draw(canvas, area);
}

/// There is no average, since a game is lost by one move and the rest may all be right.
pub fn draw_accuracy(canvas: &mut Canvas, area: Rect, accuracy: &[u8]) {
    let mut flow = Flow::new(area);
    flow.heading(canvas, "Accuracy, game by game");
    if accuracy.is_empty() {
        return draw_remedy(canvas, flow, "Review a finished game to see it.");
    }
    let graph = Graph {
        values: accuracy.iter().copied().map(i32::from).collect(),
        summary: |values| f64::from(values.iter().sum::<i32>()) / values.len() as f64,
        lowest: 0,
        highest: 100,
        role: Role::Good,
        caption: counted(accuracy.len(), "game", "games"),
    };
    graph.draw(canvas, flow.free);
}

fn draw_remedy(canvas: &mut Canvas, mut flow: Flow, words: &str) {
    flow.take(u16::from(flow.free.height > 3));
    flow.say(canvas, words, canvas.theme.faint());
}

impl Graph {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if area.height < LEAST_LINE_ROWS {
            for (share, x) in self.columns(area.width).into_iter().zip(area.x..) {
                bars::draw_upright(
                    canvas,
                    Rect { x, width: 1, ..area },
                    share.max(0.01),
                    self.role,
                );
            }
            return;
        }
        let mut flow = Flow::new(area);
        flow.take(u16::from(area.height > 10));
        let has_caption = area.height > 5;
        let rows = flow.free.height - u16::from(has_caption);
        // An odd number of rows puts the middle of the axis on one of them.
        let frame = flow.take(if has_caption { (rows - 1) | 1 } else { rows });
        let plot = Rect { x: frame.x + AXIS_WIDTH, width: frame.width - AXIS_WIDTH, ..frame };
        self.draw_axis(canvas, frame);
        self.draw_line(canvas, plot);
        if has_caption {
            let caption = format!("{}, oldest first", self.caption);
            let row = Rect { y: plot.bottom(), ..area };
            canvas.line(row, Line::styled(caption, canvas.theme.faint()).centered());
        }
    }

    /// The share of the axis, from 0 to 1, for each of at most `width` columns.
    fn columns(&self, width: u16) -> Vec<f64> {
        let values = self.values.len();
        let steps = values.min(usize::from(width) / STEP_WIDTHS.0);
        let count = (steps * STEP_WIDTHS.1).min(width.into());
        let column = |index: usize| {
            let step = index * steps / count;
            let value =
                (self.summary)(&self.values[step * values / steps..(step + 1) * values / steps]);
            (value - f64::from(self.lowest)) / f64::from(self.highest - self.lowest)
        };
        (0..count).map(column).collect()
    }

    fn draw_axis(&self, canvas: &mut Canvas, frame: Rect) {
        let grid = " ·".repeat(usize::from(frame.width - AXIS_WIDTH).div_ceil(2));
        let last = frame.height - 1;
        for (index, row) in (0..).zip(frame.rows()) {
            let value = match index {
                0 => Some(self.highest),
                _ if index == last => Some(self.lowest),
                _ if 2 * index == last => Some(self.lowest.midpoint(self.highest)),
                _ => None,
            };
            let marks = value.map_or("    │".to_owned(), |value| format!("{value:4}┤{grid}"));
            canvas.line(row, Line::styled(marks, canvas.theme.faint()));
        }
    }

    fn draw_line(&self, canvas: &mut Canvas, plot: Rect) {
        let style = canvas.theme.ink(self.role).not_dim();
        let shares = self.columns(plot.width);
        let row_of =
            |share: &f64| plot.bottom() - 1 - (share * f64::from(plot.height - 1)).round() as u16;
        let mut before = row_of(&shares[0]);
        for (y, x) in shares.iter().map(row_of).zip(plot.x..) {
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
        canvas.put(plot.x + shares.len() as u16 - 1, before, "●", style);
    }
}
