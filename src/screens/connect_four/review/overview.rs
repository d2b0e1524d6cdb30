//! The game as a whole: how many moves of each side got each grade.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::findings::Findings;
use super::panel::grade_style;
use crate::coach::Grade;
use crate::rules::connect_four::Player;
use crate::storage::GradeCounts;
use crate::ui::canvas::Canvas;
use crate::ui::disc;
use crate::ui::flow::Flow;

/// Draws the counts, as a table or else in a sentence, and what to do next.
pub fn draw(findings: &Findings, canvas: &mut Canvas, mut flow: Flow) {
    let progress = match findings.next_fault(0, 1) {
        _ if !findings.is_complete() => {
            format!("Reviewing: {} of {} moves…", findings.iter().count(), findings.total())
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
    let (theme, rows) = (canvas.theme, rows(findings));
    if flow.free.height <= rows.len() as u16 {
        return false;
    }
    let [red, yellow] = Player::BOTH.map(|player| disc::span(&theme, player));
    flow.line(canvas, Line::from(vec![red, "    ".into(), yellow]).right_aligned());
    for (label, grade, [red, yellow]) in rows {
        let row = flow.take(1);
        canvas.line(row, Span::styled(label, grade_style(&theme, grade).not_bold()));
        canvas.line(row, Line::from(format!("{red}{yellow:5}")).right_aligned());
    }
    true
}

fn rows(findings: &Findings) -> Vec<(&'static str, Grade, [u32; 2])> {
    let sides = Player::BOTH.map(|player| findings.side(player).grades);
    let counts = |count: fn(&GradeCounts) -> u32| sides.each_ref().map(count);
    let mut rows = vec![
        ("Best", Grade::Best, counts(|side| side.best)),
        ("Good", Grade::Good, counts(|side| side.good)),
        ("Inaccuracies", Grade::Inaccuracy, counts(|side| side.inaccuracy)),
        ("Mistakes", Grade::Mistake, counts(|side| side.mistake)),
        ("Blunders", Grade::Blunder, counts(|side| side.blunder)),
        ("Not proven", Grade::Unknown, counts(|side| side.unknown)),
    ];
    rows.retain(|&(_, grade, counts)| grade != Grade::Unknown || counts != [0, 0]);
    rows
}
