//! What is said during a retry. Until the answer is found or asked for, nothing here gives it away.

use ratatui::style::Style;
use ratatui::text::Span;

use super::finding::Finding;
use super::move_page::{write_future, write_idea, write_progress};
use super::retry::{Outcome, Phase, Retry};
use super::state::Action;
use super::words;
use crate::coach::Grade;
use crate::rules::connect_four::Move;
use crate::rules::words::listed;
use crate::screens::connect_four::played_line::PlayedLine;
use crate::ui::{Need, Panel, Role, Theme, disc, text};

pub fn write(retry: &Retry, theme: &Theme, panel: &mut Panel<Action>) {
    match &retry.phase {
        Phase::Choosing => write_task(retry, theme, panel),
        Phase::Judging { review, .. } => {
            panel.say(Need::Always, review.status("Judging your move…"), theme.faint());
        }
        Phase::Shown { outcome, finding, line } => {
            write_outcome(*outcome, finding, line, theme, panel);
        }
    }
}

fn write_task(retry: &Retry, theme: &Theme, panel: &mut Panel<Action>) {
    let review = &retry.original.review;
    let mover = text::capitalized(review.player);
    let has_better = retry.original.better.is_some();
    let goal = if has_better { "a better move" } else { "the best move" };
    let task = Span::styled(format!(" Find {goal} for {mover}"), Style::new().bold());
    panel.line(Need::Always, vec![disc::span(theme, review.player), task]);
    if has_better {
        let played = match review.made {
            Move::Drop(column) => format!("In the game, {mover} played column {column}."),
            Move::Pop(column) => format!("In the game, {mover} popped column {column}."),
            Move::TakeDraw => format!("In the game, {mover} took the draw."),
        };
        panel.say(Need::Medium, &played, theme.faint());
    }
    if !retry.refuted.is_empty() {
        let columns = listed(retry.refuted.clone(), "and");
        panel.say(Need::Low, &format!("Tried so far: {columns}."), theme.faint());
    }
    if let Some(hint) = &retry.hint {
        hint.write(theme, panel);
    }
}

fn write_outcome(
    outcome: Outcome,
    finding: &Finding,
    line: &PlayedLine,
    theme: &Theme,
    panel: &mut Panel<Action>,
) {
    let review = &finding.review;
    let name = line.playout.moves().first().unwrap_or(&review.made).opening_words();
    let (badge, role, remark) = match (outcome, review.grade) {
        (Outcome::Revealed, _) => ("Answer", Role::Accent, "was the move"),
        (Outcome::Right, Grade::Best) => ("Right", Role::Good, "is a best move"),
        (Outcome::Right, Grade::Unknown) => ("Right", Role::Good, "looks as good as any"),
        (Outcome::Right, _) => ("Right", Role::Good, "keeps the result"),
        (Outcome::Wrong, Grade::Good) => ("Nearly", Role::Caution, "is not the best"),
        (Outcome::Wrong, Grade::Unknown) => ("Not yet", Role::Caution, "looks weaker"),
        (Outcome::Wrong, Grade::Inaccuracy) => ("Not yet", Role::Caution, "is an inaccuracy"),
        (Outcome::Wrong, Grade::Mistake) => ("Not yet", Role::Bad, "is a mistake"),
        (Outcome::Wrong, _) => ("Not yet", Role::Bad, "is a blunder"),
    };
    let verdict = vec![
        theme.label(role, badge),
        Span::styled(format!(" {name} {remark}."), Style::new().bold()),
    ];
    panel.line(Need::Always, verdict);
    if outcome != Outcome::Revealed {
        panel.labeled(Need::Low, "Proven:", &words::exact_result(review), theme);
    }
    panel.gap();
    write_future(&line.continuation, Need::Always, panel);
    if line.playout.shown() != 1 {
        panel.gap();
        write_progress(line, theme, panel);
    }
    if outcome == Outcome::Wrong {
        panel.gap();
        panel.say(Need::High, "There is a better move. Try again.", theme.ink(Role::Accent));
        return;
    }
    if let Some(better) = review.better().filter(|_| outcome == Outcome::Right) {
        panel.say(
            Need::Medium,
            &format!("{} is better still.", better.opening_words()),
            theme.faint(),
        );
    }
    write_idea(finding, Need::High, theme, panel);
}
