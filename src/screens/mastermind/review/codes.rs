//! The codes that were still possible: how many, and which.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::ReviewScreen;
use crate::coach::mastermind::GuessReview;
use crate::rules::mastermind::Code;
use crate::rules::words::{counted, grouped};
use crate::ui::{Canvas, Flow, Role, Theme, peg};

/// The cells for a label such as `Guess 10`.
const LABEL_WIDTH: usize = 9;
/// The rows that any list of codes fits in, with its heading.
const LIST_ROWS: u16 = 9;

pub fn draw(
    screen: &ReviewScreen,
    review: &GuessReview,
    canvas: &mut Canvas,
    mut flow: Flow,
    is_panel: bool,
) {
    list_codes(review, canvas, &mut flow);
    if is_panel {
        draw_bars(screen, review, canvas, &mut flow);
    }
}

/// How many codes there were before and after a guess, if there is room.
pub fn draw_bars(
    screen: &ReviewScreen,
    review: &GuessReview,
    canvas: &mut Canvas,
    flow: &mut Flow,
) {
    if flow.free.height < 4 {
        return;
    }
    let all = screen.rules.size().code_count();
    flow.gap();
    flow.heading(canvas, "Possible codes");
    draw_bar(canvas, flow, "Before", review.before, all, Role::Neutral);
    draw_bar(canvas, flow, "After", review.after, all, Role::Accent);
}

/// How many codes each guess of the game left, if there is room.
pub fn draw_course(screen: &ReviewScreen, canvas: &mut Canvas, flow: &mut Flow) {
    if usize::from(flow.free.height) < screen.clues().len() + 3 {
        return;
    }
    let all = screen.rules.size().code_count();
    flow.gap();
    flow.heading(canvas, "Possible codes");
    draw_bar(canvas, flow, "At first", all, all, Role::Neutral);
    for (row, review) in screen.reviewed() {
        let role = if review.is_key_moment() { Role::Bad } else { Role::Accent };
        draw_bar(canvas, flow, &format!("Guess {}", row + 1), review.after, all, role);
    }
}

pub fn draw_list_if_it_fits(review: &GuessReview, canvas: &mut Canvas, flow: &mut Flow) {
    if review.remaining.is_some() && !review.clue.is_win() && flow.free.height > LIST_ROWS {
        flow.gap();
        list_codes(review, canvas, flow);
    }
}

/// A count with a bar. The scale is logarithmic, so equal steps are equal amounts of information.
fn draw_bar(canvas: &mut Canvas, flow: &mut Flow, label: &str, count: u32, all: u32, role: Role) {
    let digits = grouped(all).len();
    let room = usize::from(flow.free.width).saturating_sub(LABEL_WIDTH + digits + 2);
    let share = f64::from(count).ln() / f64::from(all).ln();
    let bar = "■".repeat(1 + (share * room as f64).round() as usize);
    let line = vec![
        Span::styled(format!("{label:LABEL_WIDTH$}"), canvas.theme.faint()),
        Span::raw(format!("{:>digits$} ", grouped(count))),
        Span::styled(bar, canvas.theme.ink(role)),
    ];
    flow.line(canvas, line);
}

fn list_codes(review: &GuessReview, canvas: &mut Canvas, flow: &mut Flow) {
    let Some(codes) = &review.remaining else {
        let words = format!("It left {} codes: too many to list.", grouped(review.after));
        return flow.say(canvas, &words, Style::new());
    };
    flow.heading(canvas, &format!("It left {}", counted(codes.len(), "code", "codes")));
    let theme = canvas.theme;
    let pegs = review.clue.guess.colors().len();
    let width = usize::from(flow.free.width);
    let across = |peg_width: usize| ((width + 1) / (pegs * peg_width + 1)).max(1);
    let rows = |peg_width| codes.len().div_ceil(across(peg_width));
    let peg_width = if rows(3) <= usize::from(flow.free.height) { 3 } else { 1 };
    let gap = u16::from(2 * rows(peg_width) <= usize::from(flow.free.height));
    flow.take(gap);
    for codes in codes.chunks(across(peg_width)) {
        let spans = codes.iter().flat_map(|&code| code_spans(&theme, code, peg_width));
        flow.line(canvas, Line::from_iter(spans));
        flow.take(gap);
    }
}

/// A code's pegs, three cells wide or one, and a space.
fn code_spans(theme: &Theme, code: Code, peg_width: usize) -> Vec<Span<'static>> {
    let pegs = code.colors().iter().map(|&color| match peg::span(theme, color) {
        wide if peg_width == 3 => wide,
        wide => wide.content(color.letter().to_ascii_uppercase().to_string()),
    });
    pegs.chain([" ".into()]).collect()
}
