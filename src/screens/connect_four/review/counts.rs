//! How many moves of each side got each grade.

use ratatui::text::{Line, Span};

use super::findings::Findings;
use super::state::Action;
use crate::coach::Grade;
use crate::rules::connect_four::Player;
use crate::ui::{Panel, Theme, disc, grade};

const LABELS: [(&str, Grade); 6] = [
    ("Best", Grade::Best),
    ("Good", Grade::Good),
    ("Inaccuracies", Grade::Inaccuracy),
    ("Mistakes", Grade::Mistake),
    ("Blunders", Grade::Blunder),
    ("Not proven", Grade::Unknown),
];

/// A row for each grade, as wide as `panel`. Unproven moves get one only if there are any.
pub fn table(findings: &Findings, theme: &Theme, panel: &Panel<Action>) -> Vec<Line<'static>> {
    let [red, yellow] = Player::BOTH.map(|player| disc::span(theme, player));
    let title = Span::styled("Grades", theme.faint());
    let mut rows = vec![panel.spread(title.into(), vec![red, "    ".into(), yellow])];
    let sides = Player::BOTH.map(|player| findings.side(player).grades);
    for (label, grade) in LABELS {
        let [red, yellow] = sides.map(|side| side[grade]);
        if grade != Grade::Unknown || red + yellow > 0 {
            let label = format!("{:<2} {label}", grade::mark(grade));
            let label = Span::styled(label, grade::style(theme, grade).not_bold());
            rows.push(panel.spread(label.into(), format!("{red}{yellow:5}")));
        }
    }
    rows
}
