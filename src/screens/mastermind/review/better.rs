//! The better guess, beside the one that was played.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Action;
use crate::coach::mastermind::{GuessReview, about};
use crate::rules::mastermind::PegNames;
use crate::rules::words::grouped;
use crate::solvers::mastermind::PartSizes;
use crate::ui::{Need, Panel, Role, Theme, peg};

/// The cells for each of the two columns of figures.
const FIGURE_WIDTH: usize = 7;
const LABELS: [&str; 4] = ["Could win", "Answers", "Leaves, mean", "Leaves, worst"];

pub fn write(
    row: usize,
    review: &GuessReview,
    names: &PegNames,
    theme: &Theme,
    panel: &mut Panel<Action>,
) {
    let kind = if review.is_lucky() { "surer" } else { "better" };
    panel.say(Need::Always, &format!("A {kind} guess {}", row + 1), theme.strong(Role::Good));
    panel.gap();
    let mut lines = Vec::new();
    for (label, code) in [("Played ", review.clue.guess), ("Better ", review.best.guess)] {
        let mut line = Line::from(Span::styled(label, theme.faint()));
        if label.len() + 3 * code.colors().len() <= usize::from(panel.width) {
            line.extend(code.colors().iter().map(|&color| peg::span(theme, color, names)));
        } else {
            line.push_span(code.colors().iter().map(|&color| names.key(color)).collect::<String>());
        }
        lines.push(line);
    }
    panel.lines(Need::High, lines);
    panel.gap();
    panel.say(Need::Always, review.contrast.as_deref().unwrap_or_default(), Style::new());
    panel.lines(Need::Low, table(review, panel.width, theme));
}

/// How each of the two splits the codes, unless the figures are too wide.
fn table(review: &GuessReview, table_width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let played = figures(&review.parts);
    let better = figures(&review.best.parts);
    let width = played.iter().chain(&better).map(|it| it.len() + 1).fold(FIGURE_WIDTH, usize::max);
    let label_width = usize::from(table_width).saturating_sub(2 * width);
    if LABELS.iter().any(|label| label.len() > label_width) {
        return Vec::new();
    }
    let heads = format!("{:label_width$}{:>width$}{:>width$}", "", "Played", "Better");
    let mut lines = vec![Line::default(), Line::styled(heads, theme.faint())];
    for (label, (played, better)) in LABELS.iter().zip(played.iter().zip(&better)) {
        let label = Span::styled(format!("{label:label_width$}"), theme.faint());
        lines.push(vec![label, format!("{played:>width$}{better:>width$}").into()].into());
    }
    lines
}

fn figures(parts: &PartSizes) -> [String; 4] {
    [
        if parts.can_win() { "yes" } else { "no" }.to_owned(),
        parts.answers().to_string(),
        about(parts.expected_left()),
        grouped(parts.worst_case()),
    ]
}
