//! The page that a review opens on: how the game went, its key moments, and what each cost.

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Action, ReviewScreen, codes, verdict};
use crate::coach::Grade;
use crate::coach::mastermind::{GuessReview, numbered};
use crate::rules::words::counted;
use crate::ui::{Canvas, Flow, Role, Spots, Theme, grade};

/// Key moments stand apart if that leaves this many rows for what follows them.
const ROWS_FOR_THE_REST: usize = 14;

pub fn draw(
    screen: &ReviewScreen,
    canvas: &mut Canvas,
    mut flow: Flow,
    is_panel: bool,
    spots: &mut Spots<Action>,
) {
    let theme = canvas.theme;
    let result = Span::styled(screen.record.result(), Style::new().bold());
    let mut row = flow.take(1);
    canvas.line(row, result);
    if is_panel {
        row = flow.take(1);
        canvas.line(row, Span::styled("Accuracy", theme.faint()));
        flow.gap();
    }
    canvas.line(row, accuracy(screen, &theme));

    draw_key_moments(screen, canvas, &mut flow, spots);
    for remark in remarks(screen, &theme) {
        if flow.rows_for(&remark.content) <= flow.free.height {
            flow.say(canvas, &remark.content, remark.style);
        }
    }
    let costliest = screen.key_moments().rev().max_by(|(_, a), (_, b)| a.loss.total_cmp(&b.loss));
    if let Some((_, review)) = costliest.filter(|_| screen.is_complete()) {
        verdict::draw_rule(review, canvas, &mut flow, is_panel);
    }
    codes::draw_course(screen, canvas, &mut flow);
}

/// The accuracy, for the right end of a row.
fn accuracy(screen: &ReviewScreen, theme: &Theme) -> Line<'static> {
    let figure = match screen.summary().accuracy {
        Some(percent) if screen.is_complete() => {
            Span::styled(format!("{percent}%"), Style::new().bold())
        }
        _ => Span::styled("…", theme.faint()),
    };
    Line::from(figure).right_aligned()
}

/// The costliest that fit, in playing order.
fn draw_key_moments(
    screen: &ReviewScreen,
    canvas: &mut Canvas,
    flow: &mut Flow,
    spots: &mut Spots<Action>,
) {
    let theme = canvas.theme;
    let all = screen.key_moments().sorted_by(|(_, a), (_, b)| b.loss.total_cmp(&a.loss));
    let all = all.collect_vec();
    flow.heading(canvas, "Key moments");
    if all.is_empty() {
        let is_complete = screen.is_complete();
        let words = if is_complete { no_key_moment(screen) } else { "Thinking…".to_owned() };
        return flow.say(canvas, screen.reviewing.status(&words), Style::new());
    }

    // One row is kept for saying how many are left out.
    let mut rows_left = flow.free.height.saturating_sub(1);
    let mut shown = Vec::new();
    for &(row, review) in &all {
        let Some(left) = rows_left.checked_sub(1 + flow.rows_for(&review.cost())) else { break };
        rows_left = left;
        shown.push((row, review));
    }
    shown.sort_by_key(|&(row, _)| row);
    let gap = u16::from(usize::from(rows_left) >= shown.len() + ROWS_FOR_THE_REST);
    for &(row, review) in &shown {
        let mut place = flow.free;
        flow.line(canvas, moment(row, review, &theme));
        flow.say(canvas, &review.cost(), theme.faint());
        place.height -= flow.free.height;
        spots.click(place, Action::GoTo(Some(row)));
        flow.take(gap);
    }
    if shown.len() < all.len() {
        flow.say(canvas, &format!("And {} more.", all.len() - shown.len()), theme.faint());
    }
}

/// `?? Guess 3 · Known already`.
fn moment(row: usize, review: &GuessReview, theme: &Theme) -> Line<'static> {
    let mark = format!("{:2} ", grade::mark(review.grade));
    let mut line = Line::from(Span::styled(mark, grade::style(theme, review.grade)));
    line.push_span(Span::styled(format!("Guess {}", row + 1), Style::new().bold()));
    if let Some(idea) = review.idea() {
        line.push_span(format!(" · {}", idea.title()));
    }
    line
}

fn no_key_moment(screen: &ReviewScreen) -> String {
    let is_slip = |review: &GuessReview| review.grade == Grade::Inaccuracy && !review.is_lucky();
    match screen.reviewed().filter(|(_, review)| is_slip(review)).count() {
        0 => "No mistakes.".to_owned(),
        slips => format!("No mistakes, and {}.", counted(slips, "inaccuracy", "inaccuracies")),
    }
}

/// What else there is to tell of the game.
fn remarks(screen: &ReviewScreen, theme: &Theme) -> Vec<Span<'static>> {
    let mut remarks = Vec::new();
    if let Some((row, review)) = screen.reviewed().next_back().filter(|(_, it)| it.is_lucky()) {
        remarks.push(verdict::headline(row, review, theme));
    }
    if let Some(row) = screen.reviews.iter().position(Option::is_none) {
        let words = format!("From guess {} on, the answers conflict.", row + 1);
        remarks.push(Span::styled(words, theme.ink(Role::Caution)));
    }
    let hinted = screen.record.play.hinted_guesses();
    if !hinted.is_empty() {
        let words = format!("{} had a hint (h).", numbered(hinted, "Guess", "Guesses"));
        remarks.push(Span::styled(words, theme.faint()));
    }
    remarks
}
