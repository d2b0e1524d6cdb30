//! The game as a whole: how many moves of each side got each grade.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::findings::Findings;
use crate::coach::Grade;
use crate::rules::connect_four::Player;
use crate::ui::{Canvas, Flow, disc, grade};

const LABELS: [(&str, Grade); 6] = [
    ("Best", Grade::Best),
    ("Good", Grade::Good),
    ("Inaccuracies", Grade::Inaccuracy),
    ("Mistakes", Grade::Mistake),
    ("Blunders", Grade::Blunder),
    ("Not proven", Grade::Unknown),
];

/// Draws the counts, as a table or else in a sentence, and what to do next.
pub fn draw(findings: &Findings, canvas: &mut Canvas, mut flow: Flow) {
    let progress = match findings.next_fault(0, 1) {
        _ if !findings.is_complete() => {
            let count = findings.iter().count();
            let so_far = format!("Reviewing: {count} of {} moves…", findings.total());
            findings.reviewing.status(&so_far).to_owned()
        }
        Some(_) => "Press Down for the mistakes.".to_owned(),
        None => "No mistake was found.".to_owned(),
    };
    if draw_table(findings, canvas, &mut flow) {
        flow.take(u16::from(flow.free.height > flow.rows_for(&progress)));
    } else {
        let faults = rows(findings).into_iter().filter(|(_, grade, _)| grade.is_fault());
        let faults: Vec<_> = faults.map(|(label, _, [a, b])| format!("{label} {a}–{b}")).collect();
        if flow.rows_for(&faults.join(", ")) < flow.free.height {
            flow.say(canvas, &faults.join(", "), Style::new());
        }
    }
    if flow.rows_for(&progress) <= flow.free.height {
        flow.say(canvas, &progress, canvas.theme.faint());
    }
}

/// Draws the table if all of it fits, and says whether it did.
pub fn draw_table(findings: &Findings, canvas: &mut Canvas, flow: &mut Flow) -> bool {
    let theme = canvas.theme;
    let rows = rows(findings);
    if flow.free.height <= rows.len() as u16 {
        return false;
    }
    let [red, yellow] = Player::BOTH.map(|player| disc::span(&theme, player));
    flow.line(canvas, Line::from(vec![red, "    ".into(), yellow]).right_aligned());
    for (label, grade, [red, yellow]) in rows {
        let row = flow.take(1);
        canvas.line(row, Span::styled(label, grade::style(&theme, grade).not_bold()));
        canvas.line(row, Line::from(format!("{red}{yellow:5}")).right_aligned());
    }
    true
}

/// Each grade's label with red's and yellow's count. Unproven moves get a row only if there are any.
fn rows(findings: &Findings) -> Vec<(&'static str, Grade, [u32; 2])> {
    let sides = Player::BOTH.map(|player| findings.side(player).grades);
    let rows = LABELS.map(|(label, grade)| (label, grade, sides.map(|side| side[grade])));
    rows.into_iter()
        .filter(|&(_, grade, counts)| grade != Grade::Unknown || counts != [0, 0])
        .collect()
}
