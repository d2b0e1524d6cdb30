//! The graph of who was winning: red's advantage above a line, and yellow's below it.

use ratatui::layout::Rect;

use super::Action;
use super::findings::Findings;
use crate::coach::Grade;
use crate::coach::connect_four::MoveReview;
use crate::rules::connect_four::Player;
use crate::ui::{Canvas, Role, Spots, grade};

/// Draws a bar for each move, across the whole of `area`, whose middle row is the line.
pub fn draw_bars(canvas: &mut Canvas, area: Rect, findings: &Findings, spots: &mut Spots<Action>) {
    for offset in (0..area.width).filter(|_| area.height > 0) {
        let number = usize::from(offset) * findings.total() / usize::from(area.width) + 1;
        let strip = Rect { x: area.x + offset, width: 1, ..area };
        draw_bar(canvas, strip, findings.of(number));
        spots.click(Rect { height: area.height + 1, ..strip }, Action::Show(number));
    }
}

/// Draws the row under the bars: a mark for each bad move, and a pointer at the one shown.
pub fn draw_marks(canvas: &mut Canvas, row: Rect, findings: &Findings, shown: usize) {
    let theme = canvas.theme;
    for found in findings.iter().filter(|found| found.needs_attention()) {
        let mark = if matches!(found.grade, Grade::Mistake | Grade::Blunder) { "×" } else { "·" };
        let style = grade::style(&theme, found.grade);
        canvas.put(x_of(found.number, row, findings), row.y, mark, style);
    }
    canvas.put(x_of(shown, row, findings), row.y, "▲", theme.strong(Role::Accent));
}

/// Draws a faint line through the move that is shown, for the bars to be drawn over.
pub fn draw_guide(canvas: &mut Canvas, area: Rect, findings: &Findings, shown: usize) {
    for y in area.top()..area.bottom() {
        canvas.put(x_of(shown, area, findings), y, "│", canvas.theme.ink(Role::Neutral));
    }
}

/// The middle of a move's bar.
fn x_of(number: usize, area: Rect, findings: &Findings) -> u16 {
    let half_bars = (2 * number).saturating_sub(1);
    area.x + (half_bars * usize::from(area.width) / (2 * findings.total().max(1))) as u16
}

fn draw_bar(canvas: &mut Canvas, strip: Rect, found: Option<&MoveReview>) {
    let theme = canvas.theme;
    let reach = (strip.height - 1) / 2;
    let middle = strip.y + reach;
    let Some(found) = found else { return canvas.put(strip.x, middle, "·", theme.faint()) };

    // A bar is measured in half rows, of which the first is in the middle row.
    let advantage = found.red_advantage();
    let halves = (advantage.abs() * f64::from(2 * reach + 1)).round() as u16;
    let is_proven = found.played.score().is_some();
    if halves == 0 && (advantage == 0.0 || !is_proven) {
        let line = if is_proven { "─" } else { "~" };
        return canvas.put(strip.x, middle, line, theme.ink(Role::Neutral));
    }
    let (leader, root, tip) =
        if advantage > 0.0 { (Player::Red, "▀", "▄") } else { (Player::Yellow, "▄", "▀") };
    let ink = theme.ink(Role::Disc(leader));
    let style = if is_proven { ink } else { ink.dim() };
    let full = if is_proven { "█" } else { "░" };
    canvas.put(strip.x, middle, root, style);
    for distance in 1..=halves / 2 {
        let y = if leader == Player::Red { middle - distance } else { middle + distance };
        canvas.put(strip.x, y, if 2 * distance < halves { full } else { tip }, style);
    }
}
