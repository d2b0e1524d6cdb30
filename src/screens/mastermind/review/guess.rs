//! The pages on one guess: its verdict, the better guess, and the whole explanation.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Action, ReviewScreen, codes, write_legend};
use crate::coach::mastermind::{GuessReview, Idea, about};
use crate::rules::mastermind::PegNames;
use crate::rules::words::grouped;
use crate::screens::mastermind::diagram::Marks;
use crate::solvers::mastermind::PartSizes;
use crate::ui::{Need, Panel, Role, Theme, grade, peg, text};

/// The grade, and why it was given. The better guess is kept back, so that it can be retried.
pub fn write_verdict(
    screen: &ReviewScreen,
    row: usize,
    review: &GuessReview,
    theme: &Theme,
    panel: &mut Panel<Action>,
) {
    write_grade(screen, row, review, theme, panel);
    if !review.is_lucky() {
        write_legend(&Marks::of(review), screen.rules, theme, panel);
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

/// Which guess it is, its grade and idea, and why.
fn write_grade(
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
        place.map(|place| format!("error {} of {}", place + 1, screen.key_moments().count()));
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
pub fn shown_idea(review: &GuessReview) -> Option<Idea> {
    review.idea().filter(|_| !review.is_lucky())
}

/// The cells for each of the two columns of figures.
const FIGURE_WIDTH: usize = 7;
const WIDEST_TABLE: u16 = 40;
const LABELS: [&str; 4] = ["Could win", "Answers", "Leaves, mean", "Leaves, worst"];

/// The better guess, beside the one that was played.
pub fn write_better(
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
}

/// How each of the two splits the codes, unless the figures are too wide.
fn comparison(review: &GuessReview, table_width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let played = figures(&review.parts);
    let better = figures(&review.best.parts);
    let width = played.iter().chain(&better).map(|it| it.len() + 1).fold(FIGURE_WIDTH, usize::max);
    let label_width = usize::from(table_width.min(WIDEST_TABLE)).saturating_sub(2 * width);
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

/// All that there is to say of the chosen guess.
pub fn write_whole(screen: &ReviewScreen, theme: &Theme, panel: &mut Panel<Action>) {
    let Some((row, review)) = screen.chosen() else { return };
    write_grade(screen, row, review, theme, panel);
    if review.is_lucky() {
        let words = format!("{} Accuracy counts the risk, not the luck.", review.reasons());
        write_section("The gamble", &words, panel);
    }
    let grounds = review.grounds();
    if !grounds.is_empty() {
        write_section("What the clues showed", &grounds.join(" "), panel);
    }
    if let Some(idea) = review.idea() {
        write_section(idea.title(), idea.meaning(), panel);
        panel.say(Need::High, &format!("Next time: {}", idea.rule()), theme.ink(Role::Accent));
    }
    if let Some(contrast) = &review.contrast {
        let words = format!("{contrast} {}", review.figures().join(" "));
        write_section("The better guess", &words, panel);
        if review.before > 1 {
            panel.lines(Need::Always, comparison(review, panel.width, theme));
        }
    }
    let aftermath = review.aftermath();
    if !aftermath.is_empty() {
        write_section("What came of it", &aftermath.join(" "), panel);
    }
}

fn write_section(title: &str, words: &str, panel: &mut Panel<Action>) {
    panel.gap();
    panel.say(Need::Always, words, Style::new()).headed(title);
}
