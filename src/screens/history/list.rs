//! The games, one to a row.

use itertools::Itertools;
use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Action;
use super::past::Past;
use crate::model::{Play, Record};
use crate::rules::connect_four::Player;
use crate::rules::mastermind::Color;
use crate::ui::page::{self, WIDE};
use crate::ui::{Canvas, Flow, Role, Spots, Theme, disc, layout, text};

/// What marks a game that is a tryout, or in which an aid was used.
pub const FOOTNOTE_MARK: &str = "*";

/// The places of the list and of the chosen game's details.
pub fn arrange(area: Rect) -> (Rect, Rect) {
    if area.width >= WIDE {
        return page::columns(area, 60);
    }
    let mut flow = Flow::new(area);
    (flow.take(area.height - 3), flow.free)
}

/// Draws the games at the places `shown`, of which the one in row `chosen` is marked.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    past: &Past,
    shown: &[usize],
    chosen: usize,
    spots: &mut Spots<Action>,
) {
    let games = shown.iter().map(|&place| &past.history.games[place]);
    let first = layout::scroll_to(chosen, shown.len(), area.height.into());
    let mut day_above = None;
    for ((index, record), place) in games.enumerate().skip(first).zip(area.rows()) {
        let day = past.time_of(record).date();
        let is_new_day = day_above.replace(day) != Some(day);
        let day = if is_new_day { day_name(day, past.clock.date()) } else { String::new() };
        let mut line = row(&canvas.theme, area.width, &day, record, past);
        if index == chosen {
            line.spans[0].content = "▸ ".into();
            line = Span::styled(line.to_string(), canvas.theme.badge(Role::Accent)).into();
        }
        canvas.line(place, line);
        spots.click(place, if index == chosen { Action::Open } else { Action::Select(index) });
    }
    spots.wheel(area, Action::Step);
}

/// A row of exactly `width` cells. Wider rows have more columns.
fn row(theme: &Theme, width: u16, day: &str, record: &Record, past: &Past) -> Line<'static> {
    let cell = |words: &str, cells: u16, style: Style| {
        let words = text::cut(words, cells - 1);
        let padding = " ".repeat(usize::from(cells - text::width(&words)));
        Span::styled(words + &padding, style)
    };
    let play = &record.play;
    let is_wide = width >= 68;
    let mut left = vec![Span::raw("  ")];
    let mut right = Vec::new();
    if width >= 44 {
        left.push(cell(day, 7, theme.faint()));
    }
    if is_wide {
        left.push(cell(&past.time_of(record).strftime(" %H:%M").to_string(), 8, theme.faint()));
        right.push(cell(&play.setup(), if width >= 78 { 18 } else { 10 }, theme.faint()));
    }
    if width >= 48 {
        left.extend(emblem(theme, play));
    }
    let accuracy = accuracy(record);
    let result_cells = if is_wide { 20 } else { 16 } - text::width(&accuracy);
    right.push(cell(&record.brief_result(), result_cells, result_style(theme, record)));
    right.push(Span::styled(accuracy, theme.faint()));
    right.push(Span::styled(
        if record.footnote().is_some() { FOOTNOTE_MARK } else { " " },
        theme.ink(Role::Caution),
    ));

    let used: usize = left.iter().chain(&right).map(Span::width).sum();
    left.push(cell(&play.headline(), width - used as u16, Style::new()));
    [left, right].concat().into()
}

/// The player's accuracy, or red's and yellow's where neither side is the player's alone.
fn accuracy(record: &Record) -> String {
    let sides = match &record.play {
        Play::ConnectFour(play) => play.own_color().map_or(vec![0, 1], |own| vec![own.index()]),
        Play::Mastermind(_) | Play::Breaker(_) => vec![0],
    };
    let percents: Option<Vec<u8>> = sides.into_iter().map(|side| record.accuracy(side)).collect();
    percents.map_or(String::new(), |percents| format!("{}%", percents.iter().join("/")))
}

fn emblem(theme: &Theme, play: &Play) -> [Span<'static>; 3] {
    let [first, second] = match play {
        Play::ConnectFour(_) => Player::BOTH.map(|player| disc::span(theme, player)),
        _ => [Color::Blue, Color::Green].map(|it| Span::styled("■", theme.ink(Role::Peg(it)))),
    };
    [first, second, Span::raw(" ")]
}

pub fn result_style(theme: &Theme, record: &Record) -> Style {
    match record.is_success() {
        Some(true) => theme.ink(Role::Good),
        Some(false) => theme.ink(Role::Bad),
        None if record.is_finished() => Style::new(),
        None => theme.faint(),
    }
}

/// At most six cells.
fn day_name(day: Date, today: Date) -> String {
    if day == today {
        return "Today".into();
    }
    day.strftime(if day.year() == today.year() { "%-d %b" } else { "%b'%y" }).to_string()
}
