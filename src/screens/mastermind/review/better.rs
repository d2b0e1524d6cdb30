//! The better guess, beside the one that was played.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::coach::mastermind::{GuessReview, about};
use crate::rules::words::grouped;
use crate::solvers::mastermind::PartSizes;
use crate::ui::{Canvas, Flow, Role, peg};

/// The cells for each of the two columns of figures.
const FIGURE_WIDTH: usize = 7;

pub fn draw(row: usize, review: &GuessReview, canvas: &mut Canvas, mut flow: Flow, is_panel: bool) {
    let theme = canvas.theme;
    let kind = if review.is_lucky() { "surer" } else { "better" };
    flow.say(canvas, &format!("A {kind} guess {}", row + 1), theme.strong(Role::Good));
    flow.take(u16::from(is_panel));
    for (label, code) in [("Played ", review.clue.guess), ("Better ", review.best.guess)] {
        let mut line = Line::from(Span::styled(label, theme.faint()));
        if label.len() + 3 * code.colors().len() <= usize::from(flow.free.width) {
            line.extend(code.colors().iter().map(|&color| peg::span(&theme, color)));
        } else {
            line.push_span(code.to_string());
        }
        flow.line(canvas, line);
    }
    flow.take(u16::from(is_panel));
    flow.say(canvas, review.contrast.as_deref().unwrap_or_default(), Style::new());
    draw_figures(review, canvas, &mut flow);
}

/// How each of the two splits the codes, if there is room for the whole table.
fn draw_figures(review: &GuessReview, canvas: &mut Canvas, flow: &mut Flow) {
    const LABELS: [&str; 4] = ["Could win", "Answers", "Leaves, mean", "Leaves, worst"];
    let played = figures(&review.parts);
    let better = figures(&review.best.parts);
    let width = played.iter().chain(&better).map(|it| it.len() + 1).fold(FIGURE_WIDTH, usize::max);
    let label_width = usize::from(flow.free.width).saturating_sub(2 * width);
    let is_too_narrow = LABELS.iter().any(|label| label.len() > label_width);
    if is_too_narrow || usize::from(flow.free.height) < LABELS.len() + 2 {
        return;
    }
    let faint = canvas.theme.faint();
    flow.gap();
    let heads = format!("{:label_width$}{:>width$}{:>width$}", "", "Played", "Better");
    flow.line(canvas, Span::styled(heads, faint));
    for (label, (played, better)) in LABELS.iter().zip(played.iter().zip(&better)) {
        let label = Span::styled(format!("{label:label_width$}"), faint);
        flow.line(canvas, vec![label, format!("{played:>width$}{better:>width$}").into()]);
    }
}

fn figures(parts: &PartSizes) -> [String; 4] {
    [
        if parts.can_win() { "yes" } else { "no" }.to_owned(),
        parts.answers().to_string(),
        about(parts.expected_left()),
        grouped(parts.worst_case()),
    ]
}
