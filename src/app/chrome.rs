//! What is drawn around and over every screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::screens::Title;
use crate::ui::{Canvas, KeyTable, Need, Panel, Role, Spots, key_bar, layout, text};

const LONG_BADGE_FROM_WIDTH: u16 = 70;

/// The part of the terminal between the title and the key bar.
pub fn body(area: Rect) -> Rect {
    Rect { y: area.y + 1, height: area.height.saturating_sub(2), ..area }
}

fn row(canvas: &Canvas, y: u16) -> Rect {
    Rect::new(1, y, canvas.buffer.area.width - 1, 1)
}

/// Draws the name, as many whole parts of the detail as fit, and the progress if it fits too. The
/// `badge` of an online match comes before all those, in its long form or its short one.
pub fn draw_title(canvas: &mut Canvas, title: &Title, progress: Line, badge: Option<[Line; 2]>) {
    let mut place = row(canvas, 0);
    if let Some([long, short]) = badge {
        let badge = if place.width >= LONG_BADGE_FROM_WIDTH { long } else { short };
        let width = badge.width() as u16;
        canvas.line(Rect { x: place.right() - width, width, ..place }, badge);
        place.width -= width + 1;
    }
    let room = place.width.saturating_sub(text::width(title.name) + 2);
    let mut detail = title.detail.as_str();
    while let Some((start, _)) = detail.rsplit_once(" · ").filter(|_| text::width(detail) > room) {
        detail = start;
    }
    let detail = Span::styled(format!("  {}", text::cut(detail, room)), canvas.theme.faint());
    let words = Line::from(vec![Span::styled(title.name, Style::new().bold()), detail]);
    if words.width() + progress.width() < place.width.into() {
        let width = progress.width() as u16;
        canvas.line(Rect { x: place.right() - width, width, ..place }, progress);
    }
    canvas.line(place, words);
}

pub fn draw_key_bar<A: Copy>(canvas: &mut Canvas, keys: &KeyTable<A>, spots: &mut Spots<A>) {
    key_bar::draw(canvas, row(canvas, canvas.buffer.area.height - 1), keys, spots);
}

pub fn draw_notice(canvas: &mut Canvas, notice: &str) {
    let area = canvas.buffer.area;
    let style = canvas.theme.badge(Role::Caution);
    let place = Rect { width: area.width - 2, height: area.height / 2, ..row(canvas, 0) };
    let mut panel = Panel::<()>::new(place.width);
    panel.say(Need::Always, notice, style);
    let banner = Rect { height: place.height.min(panel.height() as u16), ..area };
    canvas.fill(banner, Role::Caution);
    canvas.buffer.set_style(banner, style);
    panel.draw(canvas, place, &mut Spots::default());
}

pub fn draw_plea_for_room(canvas: &mut Canvas) {
    let area = canvas.buffer.area;
    let needed = layout::SMALLEST;
    let plea =
        format!("Too small. pegfall needs more room: {}×{}.\nq quits", needed.width, needed.height);
    let lines = text::wrap(&plea, area.width);
    for (line, row) in
        lines.iter().zip(layout::centered(area, area.width, lines.len() as u16).rows())
    {
        canvas.put_centered(row, line, Style::new());
    }
}
