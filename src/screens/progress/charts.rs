//! What the pages of the progress are made of: headline figures, bars, and graphs over time.

use std::cmp::Ordering;
use std::iter;

use itertools::Itertools;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::model::{Rating, Streak};
use crate::rules::words::{counted, grouped};
use crate::ui::page::WIDE;
use crate::ui::picture::{self, Medium, Place, Point, Shape};
use crate::ui::{Canvas, Flow, Need, Panel, Role, Spots, Theme, text};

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
pub fn draw_in_a_row(canvas: &mut Canvas, flow: &mut Flow, figures: &[Figure]) {
    let mut spans: Vec<Span> = Vec::new();
    for Figure { value, label } in figures {
        let used: usize = spans.iter().map(Span::width).sum();
        if used + value.len() + 1 + label.len() <= flow.free.width.into() {
            spans.push(Span::styled(value, Style::new().bold()));
            spans.push(Span::styled(format!(" {label}  "), canvas.theme.faint()));
        }
    }
    canvas.line(flow.take(1), spans);
}

/// Draws the figures at the top of `area`, and returns the rest, for charts that need `least_rows`.
pub fn draw_headline(canvas: &mut Canvas, area: Rect, figures: &[Figure], least_rows: u16) -> Rect {
    let mut flow = Flow::new(area);
    if area.height >= least_rows + 7 && area.width >= WIDE {
        flow.take(u16::from(area.height > 24));
        draw_tiles(canvas, &mut flow, figures);
        flow.take(1 + u16::from(area.height > 24));
    } else {
        draw_in_a_row(canvas, &mut flow, figures);
        flow.take(u16::from(area.height > least_rows + 4));
    }
    flow.take(TALLEST_CHART)
}

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Fills a `share` of `area` from the bottom, and says how many rows that touched.
pub fn draw_upright(canvas: &mut Canvas, area: Rect, share: f64, role: Role) -> u16 {
    let eighths = (share * f64::from(8 * area.height)).ceil() as usize;
    for (below, row) in (0..eighths).step_by(8).zip(area.rows().rev()) {
        let glyph = EIGHTHS[(eighths - below).min(8)];
        canvas.put(row.x, row.y, &glyph.repeat(area.width.into()), canvas.theme.ink(role));
    }
    eighths.div_ceil(8) as u16
}

/// One segment of a horizontal bar. Each has a texture of its own, so color is not needed to tell them.
#[derive(Clone, Copy)]
pub enum Segment {
    Success,
    Between,
    Failure,
}

impl Segment {
    pub const ALL: [Self; 3] = [Self::Success, Self::Between, Self::Failure];

    pub fn span(self, theme: &Theme, cells: usize) -> Span<'static> {
        let (glyph, ascii, role) = match self {
            Self::Success => ("■", "#", Role::Good),
            Self::Between => ("▬", "=", Role::Neutral),
            Self::Failure => ("□", "-", Role::Bad),
        };
        Span::styled(if theme.ascii { ascii } else { glyph }.repeat(cells), theme.ink(role))
    }
}

/// A bar of `width` cells shared among the `counts` of each [`Segment`]. No count above 0 vanishes.
fn horizontal(theme: &Theme, counts: [u32; 3], width: u16) -> Vec<Span<'static>> {
    let total: u64 = counts.iter().copied().map(u64::from).sum();
    let mut cells = counts.map(|count| match u64::from(count) {
        0 => 0,
        count => (count * u64::from(width) / total).max(1) as usize,
    });
    let largest = (0..3).max_by_key(|&part| counts[part]).filter(|_| total > 0);
    let Some(largest) = largest else {
        return vec![Span::styled("·".repeat(width.into()), theme.faint())];
    };
    cells[largest] = (cells[largest] + usize::from(width)).saturating_sub(cells.iter().sum());
    Segment::ALL.into_iter().zip(cells).map(|(part, cells)| part.span(theme, cells)).collect()
}

/// A table of bars: a label, the bar, and its three counts under their `names`.
pub fn draw_table(canvas: &mut Canvas, area: Rect, names: [&str; 4], rows: &[(String, [u32; 3])]) {
    let theme = canvas.theme;
    let label_width = rows.iter().map(|(label, _)| text::width(label) + 1).max().unwrap_or(0);
    let label_width = usize::from(label_width);
    let most = rows.iter().flat_map(|&(_, counts)| counts).max().unwrap_or(0);
    let count_widths =
        [1, 2, 3].map(|column| (names[column].len() + 2).max(most.to_string().len() + 1));
    let bar_width =
        area.width.saturating_sub((label_width + count_widths.iter().sum::<usize>()) as u16);
    let mut flow = Flow::new(area);

    let title_width = label_width + usize::from(bar_width);
    let mut header = vec![Span::styled(format!("{:title_width$}", names[0]), theme.faint())];
    for ((part, name), width) in Segment::ALL.into_iter().zip(&names[1..]).zip(count_widths) {
        header.extend([
            " ".repeat(width - name.len() - 1).into(),
            part.span(&theme, 1),
            Span::styled(*name, theme.faint()),
        ]);
    }
    canvas.line(flow.take(1), header);

    let gap = ((flow.free.height + 1) / rows.len().max(1) as u16).saturating_sub(1).min(2);
    flow.take(u16::from(gap > 1));
    for (label, counts) in rows {
        let style = if *counts == [0; 3] { theme.faint() } else { Default::default() };
        let padding = " ".repeat(label_width - usize::from(text::width(label)));
        let mut spans = vec![Span::styled(format!("{label}{padding}"), style)];
        spans.extend(horizontal(&theme, *counts, bar_width));
        spans.extend(counts.iter().zip(count_widths).map(|(count, width)| match count {
            0 => Span::styled(format!("{:>width$}", "·"), theme.faint()),
            _ => Span::raw(format!("{count:width$}")),
        }));
        canvas.line(flow.take(1), spans);
        flow.take(gap);
    }
}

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
    let is_in_doubt = rating.results() > 0 && rating.is_provisional();
    let title = if is_in_doubt { "Rating, still provisional" } else { "Rating" };
    let area = draw_heading(canvas, area, title);
    if rating.results() == 0 {
        return draw_remedy(canvas, area, when_empty);
    }
    draw_rating_alone(canvas, area, rating, counted_as);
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
    let area = draw_heading(canvas, area, "Accuracy, game by game");
    if accuracy.is_empty() {
        return draw_remedy(canvas, area, "Review a finished game to see it.");
    }
    let graph = Graph {
        values: accuracy.iter().copied().map(i32::from).collect(),
        summary: |values| f64::from(values.iter().sum::<i32>()) / values.len() as f64,
        lowest: 0,
        highest: 100,
        role: Role::Good,
        caption: counted(accuracy.len(), "game", "games"),
    };
    graph.draw(canvas, area);
}

/// Says what would fill a chart that is empty.
pub fn draw_remedy(canvas: &mut Canvas, area: Rect, words: &str) {
    let mut panel = Panel::<()>::new(area.width);
    if area.height > 3 {
        panel.gap();
    }
    panel.say(Need::Always, words, canvas.theme.faint());
    panel.draw(canvas, area, &mut Spots::default());
}

/// Draws a chart's title, and returns the rest of `area`.
pub fn draw_heading(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    let mut panel = Panel::<()>::new(area.width);
    panel.lines(Need::Always, Vec::new()).headed(title);
    panel.draw(canvas, area, &mut Spots::default())
}

impl Graph {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if area.height < LEAST_LINE_ROWS {
            for (share, x) in self.columns(area.width).into_iter().zip(area.x..) {
                draw_upright(canvas, Rect { x, width: 1, ..area }, share.max(0.01), self.role);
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
        if canvas.theme.has_pixels() {
            picture::draw(canvas, plot, self.curve(plot), Medium::Pixels);
        } else {
            self.draw_line(canvas, plot);
        }
        if has_caption {
            let caption = format!("{}, oldest first", self.caption);
            let row = Rect { y: plot.bottom(), ..area };
            canvas.line(row, Line::styled(caption, canvas.theme.faint()).centered());
        }
    }

    /// The share of the axis, from 0 to 1, for each value, or for each of `most` groups of them.
    fn steps(&self, most: usize) -> Vec<f64> {
        let values = self.values.len();
        let steps = values.min(most);
        let share = |step: usize| {
            let value =
                (self.summary)(&self.values[step * values / steps..(step + 1) * values / steps]);
            (value - f64::from(self.lowest)) / f64::from(self.highest - self.lowest)
        };
        (0..steps).map(share).collect()
    }

    /// The share of the axis for each of at most `width` columns.
    fn columns(&self, width: u16) -> Vec<f64> {
        let steps = self.steps(usize::from(width) / STEP_WIDTHS.0);
        let count = (steps.len() * STEP_WIDTHS.1).min(width.into());
        (0..count).map(|index| steps[index * steps.len() / count]).collect()
    }

    fn draw_axis(&self, canvas: &mut Canvas, frame: Rect) {
        let dots =
            if canvas.theme.has_pixels() { 0 } else { (frame.width - AXIS_WIDTH).div_ceil(2) };
        let grid = " ·".repeat(dots.into());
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

    /// The line in real pixels, with its grid. It has a point for each half of a column at most.
    fn curve(&self, area: Rect) -> Vec<Shape> {
        // The ends of the axis are in the middles of their rows.
        let plot = Place::of_cells(area).grown(-1.0);
        let mut shares = self.steps(2 * usize::from(area.width));
        if let [only] = shares[..] {
            shares.push(only);
        }
        let step = 2.0 * plot.rx / (shares.len() - 1) as f32;
        let point = |(index, share): (usize, &f64)| Point {
            x: plot.left() + index as f32 * step,
            y: plot.bottom() - 2.0 * plot.ry * *share as f32,
        };
        let points = picture::smooth(&shares.iter().enumerate().map(point).collect_vec());
        let last = points[points.len() - 1];
        let feet = [plot.right(), plot.left()].map(|x| Point { x, y: plot.bottom() });
        let outline = points.iter().copied().chain(feet).collect();

        let rule = |y| Shape::Rule(Place { y, ry: 0.2, ..plot.grown(1.0) }, Role::Neutral);
        let mut shapes = vec![Shape::Area { outline, role: self.role, opacity: 0.18 }];
        shapes.extend([plot.top(), plot.y, plot.bottom()].map(rule));
        shapes.push(Shape::Curve { points, role: self.role, width: 0.24 });
        shapes.push(Shape::Dot(Place { x: last.x, y: last.y, rx: 0.45, ry: 0.45 }, self.role));
        shapes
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
