//! The graph of winning chances, or in a variant of the advantage: Red's lead above the middle and
//! Yellow's below it, over a strip that says who wins with perfect play.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Action;
use super::reviewed::ReviewedGame;
use crate::coach::connect_four::{Forecast, MoveReview};
use crate::rules::connect_four::Player;
use crate::ui::{Canvas, ColorDepth, Flow, Role, Spots, Theme, panel, text};

/// The rows that the graph needs to have a heading and a legend.
pub const LABELED_ROWS: u16 = 7;
/// The rows that it needs to have a heading.
pub const HEADED_ROWS: u16 = 4;
const LEGEND: &str = "R, Y, =: the result with perfect play";
const SHORT_LEGEND: &str = "R, Y, =: the proven result";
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
    let heading =
        if reviewed.has_chances() { "Winning chances, estimated" } else { "Who is ahead" };
    canvas.line(flow.take(heading_rows), panel::heading(heading, area.width, &theme));
    let bars = flow.take(free_rows / 2 * 2);
    let strip = flow.take(1);
    if legend_rows > 0 {
        let legend = if text::width(LEGEND) <= area.width { LEGEND } else { SHORT_LEGEND };
        canvas.put(area.x, flow.free.y, legend, theme.faint());
    }

    let moments = reviewed.moments();
    let mut previous_letter = "";
    for offset in 0..area.width {
        let number = move_at(offset, area.width, reviewed.total(), shown, moments);
        let bar = Rect { x: area.x + offset, width: 1, ..bars };
        let is_shown = shown == Some(number);
        canvas.fill(bar, if is_shown { Role::Cover } else { Role::Tray });
        spots.click(bar.union(Rect { y: strip.y, height: 1, ..bar }), Action::Show(number));
        let Some(found) = reviewed.of(number) else { continue };

        let is_middle = offset == middle_of(number, area.width, reviewed.total());
        let sign = if is_shown && is_middle {
            Some("│")
        } else if is_middle && moments.contains(&number) {
            Some("◆")
        } else {
            None
        };
        draw_bar(canvas, bar, &found.review, sign);
        let (letter, style) = proven_result(&found.review, &theme);
        let glyph = if letter == previous_letter && letter != "·" { "─" } else { letter };
        canvas.put(bar.x, strip.y, glyph, style);
        previous_letter = letter;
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

/// Draws the leader's chances from the middle outwards, and `sign` at the other side's edge.
fn draw_bar(canvas: &mut Canvas, bar: Rect, review: &MoveReview, sign: Option<&str>) {
    let theme = canvas.theme;
    let red = match review.chance {
        Some(chance) if review.player == Player::Red => chance.percent(),
        Some(chance) => chance.opponent().percent(),
        None => (50.0 + 50.0 * review.red_advantage()).round() as u8,
    };
    let leader = if red >= 50 { Player::Red } else { Player::Yellow };
    let reach = bar.height / 2;
    let lead = u16::from(red.abs_diff(50));
    // Even chances still get a sliver, which draws the middle line.
    let length = ((lead * reach * 8 + 25) / 50).max(1);
    for step in 0..length.div_ceil(8) {
        let y = if leader == Player::Red { bar.y + reach - 1 - step } else { bar.y + reach + step };
        draw_piece(canvas, bar.x, y, leader, usize::from((length - 8 * step).min(8)));
    }
    if let Some(sign) = sign {
        let y = if leader == Player::Red { bar.bottom() - 1 } else { bar.y };
        canvas.put(bar.x, y, sign, theme.ink(Role::TrayText));
    }
}

/// Fills so many eighths of a cell: from below for Red, and from above for Yellow.
fn draw_piece(canvas: &mut Canvas, x: u16, y: u16, leader: Player, eighths: usize) {
    let theme = canvas.theme;
    let ink = theme.ink(Role::Disc(leader));
    let has_eighths = theme.has_color() && !theme.ascii && theme.depth != ColorDepth::LinuxConsole;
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

/// Who wins with perfect play after the move, as a letter.
fn proven_result(review: &MoveReview, theme: &Theme) -> (&'static str, Style) {
    let winner = match review.played.forecast() {
        None => return ("·", theme.faint()),
        Some(Forecast::Draw) => return ("=", theme.ink(Role::Neutral)),
        Some(Forecast::Win(_)) => review.player,
        Some(Forecast::Loss(_)) => review.player.opponent(),
    };
    (if winner == Player::Red { "R" } else { "Y" }, theme.strong(Role::PlayerText(winner)))
}
