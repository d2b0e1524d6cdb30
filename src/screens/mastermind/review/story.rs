//! The page that a review opens on: how the game went, its key moments, and what each cost.

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Action, ReviewScreen, codes, guess};
use crate::coach::mastermind::{GuessReview, numbered};
use crate::rules::words::counted;
use crate::screens::mastermind::words;
use crate::ui::panel::heading;
use crate::ui::{Need, Panel, Role, Theme, grade, text};

/// The rows that a moment may take with its words, and that the rest of the story does.
const ROWS_WITH_WORDS: usize = 6;
const CLOSING_ROWS: usize = 16;

pub fn write(screen: &ReviewScreen, rows: u16, theme: &Theme, panel: &mut Panel<Action>) {
    write_result(screen, theme, panel);
    panel.line(Need::Always, heading("Key moments", panel.width, theme));
    let costliest_first =
        screen.key_moments().sorted_by(|(_, a), (_, b)| b.loss.total_cmp(&a.loss));
    let moments = costliest_first.collect_vec();
    if moments.is_empty() && screen.is_complete() {
        panel.say(Need::Always, "No mistakes.", Style::new());
    } else if moments.is_empty() {
        panel.say(Need::Always, screen.reviewing.status("Thinking…"), theme.faint());
    }
    write_moments(&moments, rows, theme, panel);
    write_remarks(screen, theme, panel);

    let lesson = moments.iter().find_map(|(_, review)| review.idea());
    if let Some(idea) = lesson.filter(|_| screen.is_complete()) {
        panel.gap();
        guess::write_rule(idea, theme, panel);
    }
    if screen.clues().len() < rows.into() {
        panel.lines(Need::Extra, codes::course(screen, panel.width, theme));
    }
}

/// The result and the accuracy, on one row if they fit.
fn write_result(screen: &ReviewScreen, theme: &Theme, panel: &mut Panel<Action>) {
    let unfinished = || Span::styled(screen.record.result(), Style::new().bold());
    let result = Line::from(words::badge(&screen.record, theme).unwrap_or_else(unfinished));
    let percent = match screen.summary().accuracy {
        Some(percent) if screen.is_complete() => format!("{percent}%"),
        _ => "…".to_owned(),
    };
    let accuracy = Line::from(vec![
        Span::styled("accuracy ", theme.faint()),
        Span::styled(percent, Style::new().bold()),
    ]);
    if result.width() + accuracy.width() < panel.width.into() {
        panel.line(Need::Always, panel.spread(result, accuracy));
    } else {
        panel.lines(Need::Always, vec![result, accuracy]);
    }
}

/// The first of `moments` that fit in `rows`, in playing order.
fn write_moments(
    moments: &[(usize, &GuessReview)],
    rows: u16,
    theme: &Theme,
    panel: &mut Panel<Action>,
) {
    let has_words = usize::from(rows) >= ROWS_WITH_WORDS * moments.len() + CLOSING_ROWS;
    // One row is kept for saying how many are left out.
    let mut rows_left = usize::from(rows).saturating_sub(panel.height() + 1);
    let mut shown = Vec::new();
    for &(row, review) in moments {
        let lines = moment_lines(row, review, has_words, panel.width, theme);
        let Some(left) = rows_left.checked_sub(lines.len()) else { break };
        rows_left = left;
        shown.push((row, lines));
    }
    let left_out = moments.len() - shown.len();
    shown.sort_by_key(|&(row, _)| row);
    for (row, lines) in shown {
        panel.lines(Need::Always, lines).on_click(Action::GoTo(Some(row)));
    }
    if left_out > 0 {
        panel.say(Need::Always, &format!("And {left_out} more."), theme.faint());
    }
}

/// `?? Guess 3 · Known already`, and under it what that cost.
fn moment_lines(
    row: usize,
    review: &GuessReview,
    has_words: bool,
    width: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let mark = format!("{:2} ", grade::mark(review.grade));
    let mut headline = Line::from(Span::styled(mark, grade::style(theme, review.grade)));
    headline.push_span(Span::styled(format!("Guess {}", row + 1), Style::new().bold()));
    headline.extend(review.idea().map(|idea| Span::raw(format!(" · {}", idea.title()))));

    let mut words = review.cost();
    if has_words {
        words = format!("{} {words}", review.verdict());
    }
    let mut lines = vec![headline];
    lines.extend(text::wrap(&words, width).into_iter().map(|row| Line::styled(row, theme.faint())));
    if has_words {
        lines.push(Line::default());
    }
    lines
}

/// What else there is to tell of the game.
fn write_remarks(screen: &ReviewScreen, theme: &Theme, panel: &mut Panel<Action>) {
    if let Some((row, _)) = screen.reviewed().next_back().filter(|(_, it)| it.is_lucky()) {
        let words = format!("Guess {} was lucky.", row + 1);
        panel.say(Need::High, &words, theme.strong(Role::Accent)).on_click(Action::GoTo(Some(row)));
    }
    if let Some(row) = screen.reviews.iter().position(Option::is_none) {
        let words = format!("From guess {} on, the answers conflict.", row + 1);
        panel.say(Need::High, &words, theme.ink(Role::Caution));
    }
    let lesser = screen.slips().count() - screen.key_moments().count();
    if lesser > 0 {
        let words = format!("And {}.", counted(lesser, "lesser slip", "lesser slips"));
        panel.say(Need::Low, &words, theme.faint()).on_click(Action::NextSlip(1));
    }
    if screen.rules.assumes_the_worst() {
        let words = "The codemaker was evil, so each guess is graded by its worst answer.";
        panel.say(Need::Medium, words, theme.faint());
    }
    let hinted = screen.record.play.hinted_guesses();
    if !hinted.is_empty() {
        let words = format!("{} had a hint (h).", numbered(hinted, "Guess", "Guesses"));
        panel.say(Need::Medium, &words, theme.faint());
    }
}
