//! The graph of winning chances, or in a variant of the advantage: Red's lead above the middle and
//! Yellow's below it, over a line that says who wins with perfect play.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::Action;
use super::reviewed::ReviewedGame;
use crate::coach::connect_four::{Forecast, MoveReview};
use crate::rules::connect_four::Player;
use crate::ui::picture::{self, Medium, Picture, Place, Point, Shape, Tone};
use crate::ui::{Canvas, Flow, Role, Spots, panel, text};

/// The rows that the graph needs to have a heading and a legend.
pub const LABELED_ROWS: u16 = 7;
/// The rows that it needs to have a heading.
pub const HEADED_ROWS: u16 = 4;
const LEGEND: &str = "The line: who wins with perfect play";
const SHORT_LEGEND: &str = "Who wins with perfect play";
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub fn draw(
    reviewed: &ReviewedGame,
    shown: Option<usize>,
    canvas: &mut Canvas,
    area: Rect,
    spots: &mut Spots<Action>,
) {
    if area.height < 3 || reviewed.total() == 0 {
        return;
    }
    let theme = canvas.theme;
    let heading_rows = u16::from(area.height >= HEADED_ROWS);
    let legend_rows = u16::from(area.height >= LABELED_ROWS);
    let free_rows = area.height - heading_rows - legend_rows - 1;
    let mut flow = Flow::new(area);
    flow.take(free_rows % 2);

    canvas.line(flow.take(heading_rows), panel::heading(heading(reviewed), area.width, &theme));
    let bars = flow.take(free_rows / 2 * 2);
    let strip = flow.take(1);
    if legend_rows > 0 {
        let legend = if text::width(LEGEND) <= area.width { LEGEND } else { SHORT_LEGEND };
        canvas.put(area.x, flow.free.y, legend, theme.faint());
    }

    let number_at =
        |offset| move_at(offset, area.width, reviewed.total(), shown, reviewed.moments());
    let numbers = (0..area.width).map(number_at).collect_vec();
    for (column, &number) in bars.union(strip).columns().zip(&numbers) {
        spots.click(column, Action::Show(number));
    }
    if theme.has_pixels() {
        picture::draw(canvas, bars, curve(reviewed, shown, bars), Medium::Pixels);
    } else {
        draw_bars(reviewed, shown, canvas, bars, &numbers);
    }
    let results = numbers.iter().map(|&number| proven_result(&reviewed.of(number)?.review));
    draw_strip(canvas, strip, results);
}

pub fn heading(reviewed: &ReviewedGame) -> &'static str {
    if reviewed.has_chances() { "Winning chances, estimated" } else { "Who is ahead" }
}

/// The graph, for a file.
pub fn picture(reviewed: &ReviewedGame) -> Picture {
    let area = Rect::new(0, 0, 48, 6);
    let place = Place::of_cells(area);
    Picture { width: place.right(), height: place.bottom(), shapes: curve(reviewed, None, area) }
}

/// Red's chances in percent, or in a variant Red's advantage on the same scale.
fn red_percent(review: &MoveReview) -> u8 {
    match review.chance {
        Some(chance) if review.player == Player::Red => chance.percent(),
        Some(chance) => chance.opponent().percent(),
        None => (50.0 + 50.0 * review.red_advantage()).round() as u8,
    }
}

/// The story's moves, each with its number and the cells for that, on the side that the graph leaves
/// free. A number that would touch another is left out.
fn moment_labels(reviewed: &ReviewedGame, area: Rect) -> Vec<(usize, Rect)> {
    let mut labels: Vec<(usize, Rect)> = Vec::new();
    for &number in reviewed.moments().iter().sorted() {
        let Some(found) = reviewed.of(number) else { continue };
        let width = text::width(&number.to_string());
        let x = area.x + middle_of(number, area.width, reviewed.total()).min(area.width - width);
        let y = if red_percent(&found.review) >= 50 { area.bottom() - 1 } else { area.y };
        if labels.iter().all(|(_, other)| other.y != y || other.right() < x) {
            labels.push((number, Rect::new(x, y, width, 1)));
        }
    }
    labels
}

/// The graph in real pixels.
fn curve(reviewed: &ReviewedGame, shown: Option<usize>, area: Rect) -> Vec<Shape> {
    let panel = Place::of_cells(area);
    let plot = Place { rx: panel.rx - 0.5, ry: panel.ry - 0.5, ..panel };
    let x_of = |number: usize| {
        plot.left() + 2.0 * plot.rx * (number as f32 - 0.5) / reviewed.total() as f32
    };
    let point = |number| {
        let lead = f32::from(red_percent(&reviewed.of(number)?.review)) / 50.0 - 1.0;
        Some(Point { x: x_of(number), y: plot.y - lead * plot.ry })
    };
    let dot = |at: Point, radius| Place { x: at.x, y: at.y, rx: radius, ry: radius };
    let mut shapes = vec![Shape::Slab(panel, Role::Tray)];
    // Moves are graded in any order, so there may be gaps.
    let all = (1..=reviewed.total()).map(point).collect_vec();
    for run in all.split(Option::is_none).filter(|run| !run.is_empty()) {
        let mut points = picture::smooth(&run.iter().flatten().copied().collect_vec());
        // A move has the same width here as on the line below.
        let half_move = (x_of(2) - x_of(1)) / 2.0;
        let (first, last) = (points[0], points[points.len() - 1]);
        points.insert(0, Point { x: first.x - half_move, ..first });
        points.push(Point { x: last.x + half_move, ..last });
        let feet = [points[points.len() - 1], points[0]].map(|end| Point { y: plot.y, ..end });
        for (player, clamp) in
            [(Player::Red, f32::min as fn(_, _) -> _), (Player::Yellow, f32::max)]
        {
            let side = points.iter().map(|at| Point { y: clamp(at.y, plot.y), ..*at });
            shapes.push(Shape::Area {
                outline: side.chain(feet).collect(),
                role: Role::Disc(player),
                opacity: 0.92,
            });
        }
        shapes.push(Shape::Curve { points, role: Role::TrayText, width: 0.14 });
    }
    shapes.push(Shape::Rule(plot, Role::Cover));
    for (number, cells) in moment_labels(reviewed, area) {
        let row = Place::of_cells(cells);
        let x = x_of(number).clamp(panel.left() + 1.5, panel.right() - 1.5);
        let place = dot(Point { x, y: row.y + 0.1 * (panel.y - row.y).signum() }, 1.0);
        shapes.push(Shape::label(place, number, Role::TrayText, Tone::Plain));
    }
    for at in reviewed.moments().iter().filter_map(|&number| point(number)) {
        shapes
            .extend([Shape::Dot(dot(at, 0.42), Role::Tray), Shape::Dot(dot(at, 0.3), Role::Mark)]);
    }
    if let Some(number) = shown {
        let points = [plot.top(), plot.bottom()].map(|y| Point { x: x_of(number), y }).to_vec();
        shapes.push(Shape::Curve { points, role: Role::Accent, width: 0.2 });
        let at = point(number);
        shapes.extend(at.iter().flat_map(|&at| {
            [Shape::Dot(dot(at, 0.5), Role::Mark), Shape::Dot(dot(at, 0.34), Role::Accent)]
        }));
    }
    shapes
}

/// The graph in blocks: a bar in each column, for the move of `numbers` that is there.
fn draw_bars(
    reviewed: &ReviewedGame,
    shown: Option<usize>,
    canvas: &mut Canvas,
    area: Rect,
    numbers: &[usize],
) {
    for ((offset, bar), &number) in (0..).zip(area.columns()).zip(numbers) {
        let is_shown = shown == Some(number);
        canvas.fill(bar, if is_shown { Role::Cover } else { Role::Tray });
        let Some(found) = reviewed.of(number) else { continue };
        let is_middle = offset == middle_of(number, area.width, reviewed.total());
        draw_bar(canvas, bar, red_percent(&found.review), is_shown && is_middle);
    }
    for (number, cells) in moment_labels(reviewed, area) {
        let style = match shown == Some(number) {
            true => canvas.theme.badge(Role::Accent),
            false => {
                canvas.theme.ink(Role::TrayText).bg(canvas.theme.color(Role::Tray)).not_reversed()
            }
        };
        canvas.put(cells.x, cells.y, &number.to_string(), style);
    }
}

/// The move that the graph has `offset` cells from its left. Where several share the cell, the one
/// shown or one of the story's moments goes first.
fn move_at(
    offset: u16,
    width: u16,
    total: usize,
    shown: Option<usize>,
    moments: &[usize],
) -> usize {
    let is_here = |&number: &usize| middle_of(number, width, total) == offset;
    let favorite = shown.into_iter().chain(moments.iter().copied()).find(is_here);
    favorite.unwrap_or((2 * usize::from(offset) + 1) * total / (2 * usize::from(width)) + 1)
}

/// How far from the left the middle of a move's bar is.
fn middle_of(number: usize, width: u16, total: usize) -> u16 {
    ((2 * number - 1) * usize::from(width) / (2 * total)) as u16
}

/// Draws the leader's chances from the middle outwards, and perhaps a cursor at the other side's edge.
fn draw_bar(canvas: &mut Canvas, bar: Rect, red: u8, has_cursor: bool) {
    let theme = canvas.theme;
    let leader = if red >= 50 { Player::Red } else { Player::Yellow };
    let reach = bar.height / 2;
    let lead = u16::from(red.abs_diff(50));
    // Even chances still get a sliver, which draws the middle line.
    let length = ((lead * reach * 8 + 25) / 50).max(1);
    for step in 0..length.div_ceil(8) {
        let y = if leader == Player::Red { bar.y + reach - 1 - step } else { bar.y + reach + step };
        draw_piece(canvas, bar.x, y, leader, usize::from((length - 8 * step).min(8)));
    }
    if has_cursor {
        let y = if leader == Player::Red { bar.bottom() - 1 } else { bar.y };
        canvas.put(bar.x, y, "│", theme.ink(Role::TrayText));
    }
}

/// Fills so many eighths of a cell: from below for Red, and from above for Yellow.
fn draw_piece(canvas: &mut Canvas, x: u16, y: u16, leader: Player, eighths: usize) {
    let theme = canvas.theme;
    let ink = theme.ink(Role::Disc(leader));
    let has_eighths = theme.has_color() && theme.has_fine_blocks();
    match (leader, eighths) {
        (Player::Red, ..8) if has_eighths => canvas.put(x, y, EIGHTHS[eighths], ink),
        // Fonts have no upper eighths, so the lower ones are drawn in the color of the ground.
        _ if has_eighths => canvas.put(x, y, EIGHTHS[8 - eighths], ink.reversed()),
        (_, 6..) => canvas.put(x, y, "█", ink),
        (Player::Red, ..=2) => canvas.put(x, y, "_", ink),
        (Player::Red, _) => canvas.put(x, y, "▄", ink),
        (Player::Yellow, _) => canvas.put(x, y, "▀", ink),
    }
}

/// Who wins with perfect play after the move, or that nobody does, if either is proven.
fn proven_result(review: &MoveReview) -> Option<Option<Player>> {
    Some(match review.played.forecast()? {
        Forecast::Draw => None,
        Forecast::Win(_) => Some(review.player),
        Forecast::Loss(_) => Some(review.player.opponent()),
    })
}

/// Draws each run of one result as a line of its own kind, with its name where that has room.
fn draw_strip(
    canvas: &mut Canvas,
    strip: Rect,
    results: impl Iterator<Item = Option<Option<Player>>>,
) {
    let heavy = if canvas.theme.has_fine_blocks() { "━" } else { "─" };
    let mut x = strip.x;
    for (count, result) in results.dedup_with_count() {
        let run = Rect { x, width: count as u16, ..strip };
        x = run.right();
        let (glyph, names, role) = match result {
            None => continue,
            Some(None) => ("·", [" a draw ", " draw ", "draw"], Role::Neutral),
            Some(Some(Player::Red)) => {
                (heavy, [" Red wins ", " Red ", "Red"], Role::PlayerText(Player::Red))
            }
            Some(Some(Player::Yellow)) => {
                ("═", [" Yellow wins ", " Yellow ", "Yellow"], Role::PlayerText(Player::Yellow))
            }
        };
        let style = canvas.theme.ink(role);
        canvas.put(run.x, run.y, &glyph.repeat(count), style);
        if let Some(name) = names.into_iter().find(|name| name.len() <= count) {
            canvas.put_centered(run, name, style);
        }
    }
}
