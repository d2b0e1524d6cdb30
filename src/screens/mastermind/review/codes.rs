//! The codes that were still possible: how many, and which.

use ratatui::text::{Line, Span};

use super::{Action, ReviewScreen};
use crate::coach::mastermind::GuessReview;
use crate::rules::mastermind::{Code, PegNames};
use crate::rules::words::{counted, grouped};
use crate::ui::panel::heading;
use crate::ui::{Need, Panel, Role, Theme, peg, text};

/// The cells for a label such as `Guess 10`.
const LABEL_WIDTH: usize = 9;
/// The most rows for a list of codes that stands under other text, with its heading.
pub const LIST_ROWS: u16 = 13;

pub fn write(
    screen: &ReviewScreen,
    review: &GuessReview,
    rows: u16,
    theme: &Theme,
    panel: &mut Panel<Action>,
) {
    panel.lines(Need::Always, list(screen, review, panel.width, rows, theme));
    panel.lines(Need::Low, bars(screen, review, panel.width, theme));
}

/// How many codes there were before and after a guess.
pub fn bars(
    screen: &ReviewScreen,
    review: &GuessReview,
    width: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let before = ("Before".to_owned(), review.before, Role::Neutral);
    let after = ("After".to_owned(), review.after, Role::Accent);
    chart(screen, vec![before, after], width, theme)
}

/// How many codes each guess of the game left.
pub fn course(screen: &ReviewScreen, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut counts = vec![("At first".to_owned(), screen.rules.size().code_count(), Role::Neutral)];
    for (row, review) in screen.reviewed() {
        let role = if review.is_key_moment() { Role::Bad } else { Role::Accent };
        counts.push((format!("Guess {}", row + 1), review.after, role));
    }
    chart(screen, counts, width, theme)
}

/// Labeled counts with bars. The scale is logarithmic, so equal steps are equal amounts of
/// information.
fn chart(
    screen: &ReviewScreen,
    counts: Vec<(String, u32, Role)>,
    width: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let all = screen.rules.size().code_count();
    let digits = grouped(all).len();
    let room = usize::from(width).saturating_sub(LABEL_WIDTH + digits + 2);
    let mut lines = vec![Line::default(), heading("Possible codes, log scale", width, theme)];
    for (label, count, role) in counts {
        let share = f64::from(count).ln() / f64::from(all).ln();
        let bar = "■".repeat(1 + (share * room as f64).round() as usize);
        lines.push(Line::from(vec![
            Span::styled(format!("{label:LABEL_WIDTH$}"), theme.faint()),
            Span::raw(format!("{:>digits$} ", grouped(count))),
            Span::styled(bar, theme.ink(role)),
        ]));
    }
    lines
}

/// The codes that a guess left, as large and as far apart as `rows` allow.
pub fn list(
    screen: &ReviewScreen,
    review: &GuessReview,
    width: u16,
    rows: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let Some(codes) = &review.remaining else {
        let words = format!("It left {} codes: too many to list.", grouped(review.after));
        return text::wrap(&words, width).into_iter().map(Line::from).collect();
    };
    let names = &screen.rules.names();
    let pegs = review.clue.guess.colors().len();
    let free_rows = usize::from(rows.saturating_sub(1));
    let across = |peg_width: usize| ((usize::from(width) + 1) / (pegs * peg_width + 1)).max(1);
    let needed_rows = |peg_width| codes.len().div_ceil(across(peg_width));
    let peg_width = if needed_rows(3) <= free_rows { 3 } else { 1 };
    let is_spaced = 2 * needed_rows(peg_width) <= free_rows;

    let title = format!("It left {}", counted(codes.len(), "code", "codes"));
    let mut lines = vec![heading(&title, width, theme)];
    for codes in codes.chunks(across(peg_width)) {
        if is_spaced {
            lines.push(Line::default());
        }
        lines.push(
            codes.iter().flat_map(|&code| code_spans(theme, code, names, peg_width)).collect(),
        );
    }
    lines
}

/// A code's pegs, three cells wide or one, and a space.
fn code_spans(theme: &Theme, code: Code, names: &PegNames, peg_width: usize) -> Vec<Span<'static>> {
    let pegs = code.colors().iter().map(|&color| match peg::span(theme, color, names) {
        wide if peg_width == 3 => wide,
        wide => Span::styled(wide.content.chars().skip(1).take(1).collect::<String>(), wide.style),
    });
    pegs.chain([" ".into()]).collect()
}
