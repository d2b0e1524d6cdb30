//! The page that a review opens on: where it went wrong, what to do next time, and the key moments.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Action, ReviewScreen, codes};
use crate::coach::mastermind::{Story, numbered};
use crate::commentary::mastermind::{GRADED_AGAINST_EVIL, lessons};
use crate::rules::words::counted;
use crate::screens::mastermind::words;
use crate::ui::panel::heading;
use crate::ui::{Need, Panel, Role, Theme, grade, text};

pub fn write(screen: &ReviewScreen, rows: u16, theme: &Theme, panel: &mut Panel<Action>) {
    write_result(screen, theme, panel);
    let Some(story) = screen.story() else {
        panel.paragraph(Need::Always, screen.reviewing.status("Thinking…"), theme.faint());
        return;
    };
    write_story(&story, rows, theme, panel);
    if write_moments(screen, rows, theme, panel) {
        write_lesser_slips(screen, theme, panel);
    }
    write_remarks(screen, theme, panel);
    if screen.clues().len() < rows.into() {
        panel.lines(Need::Extra, codes::course(screen, panel.width, theme));
    }
}

/// What happened, and what to do next time. Where the rows are few, the first rule goes before the
/// story's later sentences.
fn write_story(story: &Story, rows: u16, theme: &Theme, panel: &mut Panel<Action>) {
    let rules = lessons(story);
    let height = |words: &str| text::wrap_prose(words, panel.width).len();
    let taken = panel.height() + rules.first().map_or(0, |rule| height(rule));
    let mut tellings = (1..=story.sentences.len()).rev().map(|it| story.sentences[..it].join(" "));
    let fitting = tellings.find(|words| taken + height(words) <= rows.into());
    let words = fitting.unwrap_or_else(|| story.sentences.join(" "));
    panel.paragraph(Need::Always, &words, Style::new());
    for (rule, need) in rules.iter().zip([Need::Always, Need::High]) {
        panel.paragraph(need, rule, theme.ink(Role::Accent));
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

/// The first key moments, as many as fit in `rows`: `?? Guess 3 · Known already`. It says whether
/// those were all.
fn write_moments(
    screen: &ReviewScreen,
    rows: u16,
    theme: &Theme,
    panel: &mut Panel<Action>,
) -> bool {
    let count = screen.key_moments().count();
    let room = usize::from(rows).saturating_sub(panel.height() + 3);
    // One row is kept for saying how many are left out.
    let shown = if count <= room { count } else { room.saturating_sub(1) };
    if count == 0 || shown < count.min(2) {
        return count == 0;
    }
    panel.gap();
    panel.line(Need::Medium, heading("Errors", panel.width, theme));
    for (row, review) in screen.key_moments().take(shown) {
        let mark = format!("{:2} ", grade::mark(review.grade));
        let mut line = Line::from(Span::styled(mark, grade::style(theme, review.grade)));
        line.push_span(Span::styled(format!("Guess {}", row + 1), Style::new().bold()));
        line.extend(review.idea().map(|idea| Span::raw(format!(" · {}", idea.title()))));
        panel.line(Need::Medium, line).on_click(Action::GoTo(Some(row)));
    }
    if shown < count {
        panel.say(Need::Medium, &format!("And {} more.", count - shown), theme.faint());
    }
    shown == count
}

fn write_lesser_slips(screen: &ReviewScreen, theme: &Theme, panel: &mut Panel<Action>) {
    let lesser = screen.slips().count() - screen.key_moments().count();
    if lesser > 0 {
        let words = format!("And {}.", counted(lesser, "lesser slip", "lesser slips"));
        panel.say(Need::Low, &words, theme.faint()).on_click(Action::NextSlip(1));
    }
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
    if screen.rules.assumes_the_worst() {
        panel.say(Need::Medium, GRADED_AGAINST_EVIL, theme.faint());
    }
    let hinted = screen.record.play.hinted_guesses();
    if !hinted.is_empty() {
        let words = format!("{} had a hint (h).", numbered(hinted, "Guess", "Guesses"));
        panel.say(Need::Medium, &words, theme.faint());
    }
}
