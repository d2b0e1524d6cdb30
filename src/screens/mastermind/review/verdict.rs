//! A guess's grade, and why it got it. The better guess is kept back, so that it can be retried.

use ratatui::style::Style;
use ratatui::text::Span;

use super::{ReviewScreen, codes};
use crate::coach::mastermind::GuessReview;
use crate::ui::{Canvas, Flow, Role, Theme, grade};

pub fn draw(
    screen: &ReviewScreen,
    row: usize,
    review: &GuessReview,
    canvas: &mut Canvas,
    mut flow: Flow,
    is_panel: bool,
) {
    let theme = canvas.theme;
    let headline = headline(row, review, &theme);
    flow.say(canvas, &headline.content, headline.style);
    let words = review.verdict();
    let idea = review.idea().filter(|_| !review.is_lucky());
    let needed_rows = u16::from(idea.is_some()) + flow.rows_for(&words);
    for note in notes(screen, row, review) {
        if flow.rows_for(&note) + needed_rows <= flow.free.height {
            flow.say(canvas, &note, theme.faint());
        }
    }
    if is_panel && needed_rows < flow.free.height {
        flow.gap();
    }
    if let Some(idea) = idea.filter(|_| needed_rows <= flow.free.height) {
        flow.line(canvas, Span::styled(idea.title(), theme.strong(Role::Accent)));
    }
    flow.say(canvas, &words, Style::new());

    if review.grade.is_fault() {
        draw_rule(review, canvas, &mut flow, is_panel);
    }
    if is_panel {
        codes::draw_bars(screen, review, canvas, &mut flow);
    }
    for sentence in review.aftermath() {
        if flow.rows_for(&sentence) <= flow.free.height {
            flow.say(canvas, &sentence, theme.faint());
        }
    }
    if is_panel {
        codes::draw_list_if_it_fits(review, canvas, &mut flow);
    }
}

/// Says why a guess has no grade.
pub fn draw_ungraded(screen: &ReviewScreen, row: usize, canvas: &mut Canvas, mut flow: Flow) {
    let theme = canvas.theme;
    if row >= screen.reviews.len() {
        return flow.say(canvas, screen.reviewing.status("Thinking…"), theme.faint());
    }
    flow.say(canvas, &format!("Guess {} has no grade.", row + 1), theme.strong(Role::Caution));
    flow.say(canvas, "The answers up to here conflict: no code fits them all.", Style::new());
}

/// `Guess 3 was a mistake.`
pub fn headline(row: usize, review: &GuessReview, theme: &Theme) -> Span<'static> {
    let subject = format!("Guess {}", row + 1);
    if review.is_lucky() {
        Span::styled(format!("{subject} was lucky."), theme.strong(Role::Accent))
    } else {
        Span::styled(grade::verdict(&subject, review.grade), grade::style(theme, review.grade))
    }
}

/// Whether a guess had a hint, and what it cost.
pub fn notes(screen: &ReviewScreen, row: usize, review: &GuessReview) -> Vec<String> {
    let mut notes = Vec::new();
    if screen.record.play.hinted_guesses().contains(&row) {
        notes.push("Made with a hint.".to_owned());
    }
    if review.grade.is_fault() && !review.is_lucky() {
        notes.push(review.cost());
    }
    notes
}

/// The rule of a guess's idea, if it has one and the whole of it fits.
pub fn draw_rule(review: &GuessReview, canvas: &mut Canvas, flow: &mut Flow, is_panel: bool) {
    let Some(idea) = review.idea() else { return };
    let gap = u16::from(is_panel);
    if gap + 1 + flow.rows_for(idea.rule()) <= flow.free.height {
        flow.take(gap);
        flow.heading(canvas, "Next time");
        flow.say(canvas, idea.rule(), Style::new());
    }
}
