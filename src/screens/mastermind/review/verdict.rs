//! A guess's grade, and why it got it. The better guess is kept back, so that it can be retried.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Action, ReviewScreen, codes};
use crate::coach::mastermind::{GuessReview, Idea};
use crate::ui::{Need, Panel, Role, Theme, grade, text};

pub fn write(
    screen: &ReviewScreen,
    row: usize,
    review: &GuessReview,
    theme: &Theme,
    panel: &mut Panel<Action>,
) {
    write_grade(screen, row, review, theme, panel);
    write_idea(review, theme, panel);
    for sentence in review.aftermath() {
        panel.gap();
        panel.say(Need::Low, &sentence, Style::new());
    }
    panel.lines(Need::Extra, codes::bars(screen, review, panel.width, theme));
    if review.remaining.is_some() && !review.clue.is_win() {
        let list = codes::list(screen, review, panel.width, codes::LIST_ROWS, theme);
        panel.lines(Need::Extra, [vec![Line::default()], list].concat());
    }
}

/// Says why a guess has no grade.
pub fn write_ungraded(screen: &ReviewScreen, row: usize, theme: &Theme, panel: &mut Panel<Action>) {
    if row >= screen.reviews.len() {
        panel.say(Need::Always, screen.reviewing.status("Thinking…"), theme.faint());
        return;
    }
    panel.say(
        Need::Always,
        &format!("Guess {} has no grade.", row + 1),
        theme.strong(Role::Caution),
    );
    panel.say(
        Need::Always,
        "The answers up to here conflict: no code fits them all.",
        Style::new(),
    );
}

/// Which guess it is, its grade and idea, what it cost, and why.
pub fn write_grade(
    screen: &ReviewScreen,
    row: usize,
    review: &GuessReview,
    theme: &Theme,
    panel: &mut Panel<Action>,
) {
    let is_hinted = screen.record.play.hinted_guesses().contains(&row);
    let headline = format!("Guess {}{}", row + 1, if is_hinted { ", with a hint" } else { "" });
    let place = screen.key_moments().position(|(moment, _)| moment == row);
    let aside =
        place.map(|place| format!("moment {} of {}", place + 1, screen.key_moments().count()));
    let headline = Line::from(Span::styled(headline, Style::new().bold()));
    panel.line(
        Need::Always,
        panel.spread(headline, Span::styled(aside.unwrap_or_default(), theme.faint())),
    );

    let (name, role) = grade_of(review);
    let mut verdict = Line::from(theme.label(role, text::capitalized(name)));
    verdict.extend(
        shown_idea(review).map(|it| Span::styled(format!(" {}", it.title()), theme.strong(role))),
    );
    panel.line(Need::Always, verdict);
    if review.grade.is_fault() && !review.is_lucky() {
        panel.say(Need::Medium, &review.cost(), theme.faint());
    }
    panel.gap();
    panel.say(Need::Always, &review.verdict(), Style::new());
}

/// What a guess is called, and in which color.
pub fn grade_of(review: &GuessReview) -> (&'static str, Role) {
    if review.is_lucky() {
        ("lucky", Role::Accent)
    } else {
        (review.grade.name(), grade::role(review.grade))
    }
}

/// A lucky guess is not shown as an error, so its idea waits for the whole explanation.
fn shown_idea(review: &GuessReview) -> Option<Idea> {
    review.idea().filter(|_| !review.is_lucky())
}

/// What the name of a guess's idea means, and the rule to take away.
pub fn write_idea(review: &GuessReview, theme: &Theme, panel: &mut Panel<Action>) {
    let Some(idea) = shown_idea(review) else { return };
    panel.gap();
    panel.say(Need::Medium, idea.meaning(), theme.faint());
    write_rule(idea, theme, panel);
}

pub fn write_rule(idea: Idea, theme: &Theme, panel: &mut Panel<Action>) {
    panel.say(Need::High, &format!("Rule: {}", idea.rule()), theme.ink(Role::Accent));
}
