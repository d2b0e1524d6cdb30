//! What is said of one move.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::finding::{Finding, Future};
use super::state::{Action, ReviewScreen};
use super::words;
use crate::coach::Grade;
use crate::coach::connect_four::Continuation;
use crate::screens::connect_four::played_line::PlayedLine;
use crate::screens::connect_four::playout;
use crate::ui::{Need, Panel, Role, Theme, disc, text};

/// With fewer rows than this, the chances move up beside the grade.
const ROOMY_FROM: u16 = 10;

/// A blunder that costs less than this, and leaves so much, seems to contradict its own chances.
const NOTICEABLE_COST: u8 = 5;
const SOME_HOPE: u8 = 35;

pub fn write(
    screen: &ReviewScreen,
    number: usize,
    rows: u16,
    theme: &Theme,
    panel: &mut Panel<Action>,
) {
    let Some(found) = screen.findings.of(number) else {
        let waiting = screen.findings.reviewing.status("Reviewing this move…");
        panel.say(Need::Always, waiting, theme.faint());
        return;
    };
    write_verdict(screen, found, rows < ROOMY_FROM, theme, panel);
    panel.gap();
    if let Some(line) = screen.line() {
        let name = words::future_name(found, screen.future);
        panel.line(Need::Medium, Span::styled(name, words::future_style(theme, screen.future)));
        write_future(&line.continuation, Need::High, panel);
        panel.gap();
        write_progress(line, theme, panel);
    } else {
        write_futures(found, screen.future, theme, panel);
    }
    write_idea(found, Need::High, theme, panel);
}

/// Names the way back, for which the key bar of a usual terminal has no room.
pub fn write_way_back(theme: &Theme, panel: &mut Panel<Action>) {
    let key = Span::styled("Home", theme.strong(Role::Accent));
    let way = Line::from(vec![key, Span::styled(" back to the story", theme.faint())]);
    panel.lines(Need::Extra, vec![Line::default(), way]).on_click(Action::Story);
}

/// Whose move it was, its grade and idea, and what it did to the chances and to the exact result.
fn write_verdict(
    screen: &ReviewScreen,
    found: &Finding,
    is_tight: bool,
    theme: &Theme,
    panel: &mut Panel<Action>,
) {
    let review = &found.review;
    let start = format!(" Move {}: ", review.number);
    let end = format!(", {}", review.made.noun());
    let room = panel.width.saturating_sub(1 + text::width(&start) + text::width(&end));
    let name = words::name_and_color(screen.play(), review.player, room);
    let headline = Span::styled(format!("{start}{name}{end}"), Style::new().bold());
    panel.line(Need::Always, vec![disc::span(theme, review.player), headline]);

    let key_moments = screen.findings.key_moments();
    let place = key_moments.iter().position(|&number| number == review.number);
    let (grade, role) = words::grade(review, place.is_some());
    let mut verdict = Line::from(theme.label(role, grade));
    verdict
        .extend(found.title().map(|title| Span::styled(format!(" {title}"), theme.strong(role))));
    let aside = match place {
        _ if is_tight => words::chances(review).unwrap_or_default(),
        Some(place) => format!("◆ {} of {}", place + 1, key_moments.len()),
        None => String::new(),
    };
    panel.line(Need::Always, panel.spread(verdict, Span::styled(aside, theme.faint())));

    if let Some(chances) = words::chances(review).filter(|_| !is_tight) {
        let mover = text::capitalized(review.player);
        let chances = format!("{mover}'s chances {chances}");
        panel.labeled(Need::High, "Estimate:", &chances, theme);
    }
    let is_proving = screen.proving.number() == Some(review.number);
    let need = if is_proving { Need::High } else { Need::Medium };
    panel.labeled(need, "Proven:", &words::what_is_proven(review, is_proving), theme);
    let changes_the_result = matches!(review.grade, Grade::Mistake | Grade::Blunder);
    let has_hope = review.chance.is_some_and(|chance| chance.percent() >= SOME_HOPE);
    if changes_the_result && review.cost() < NOTICEABLE_COST && has_hope {
        panel.say(Need::Low, "Few players would punish it.", theme.faint());
    }
}

/// Both futures under their names, with a pointer at the one on the board.
fn write_futures(found: &Finding, shown: Future, theme: &Theme, panel: &mut Panel<Action>) {
    if found.better.is_none() {
        write_future(&found.played, Need::Always, panel);
        return;
    }
    for future in [Future::Played, Future::Better] {
        let name = words::future_name(found, future);
        let style = words::future_style(theme, future);
        let title = if future == shown {
            Line::from(Span::styled(format!("▸ {name}"), style))
        } else {
            let key = vec![
                Span::styled("s", theme.strong(Role::Accent)),
                Span::styled(" shows it", theme.faint()),
            ];
            panel.spread(Span::styled(name, style).into(), key)
        };
        let need = if future == shown { Need::High } else { Need::Medium };
        panel.line(need, title).on_click(Action::Look(future));
        let need = if future == shown { Need::Always } else { Need::Medium };
        panel
            .say(need, &found.continuation(future).words, Style::new())
            .on_click(Action::Look(future));
        if future == shown {
            write_plan(found.continuation(future), panel);
        }
        if future == Future::Played {
            panel.line(Need::Extra, "");
        }
    }
}

pub fn write_future(continuation: &Continuation, need: Need, panel: &mut Panel<Action>) {
    panel.say(need, &continuation.words, Style::new());
    write_plan(continuation, panel);
}

fn write_plan(continuation: &Continuation, panel: &mut Panel<Action>) {
    let Some(plan) = &continuation.plan else { return };
    let plan = plan.to_string();
    if !continuation.words.contains(&plan) {
        panel.say(Need::Medium, &plan, Style::new().italic());
    }
}

/// What has just happened in a line, and its moves with the latest picked out.
pub fn write_progress(line: &PlayedLine, theme: &Theme, panel: &mut Panel<Action>) {
    let playout = &line.playout;
    panel
        .say(Need::Always, &line.progress(), Style::new().bold())
        .on_click(playout::Action::PlayOrPause.into());

    let whole = playout.whole();
    let start = whole.moves().len() - playout.moves().len();
    let mut player = whole.truncated(start).position().to_move();
    let mut spans = Vec::new();
    for (count, made) in (1..).zip(playout.moves()) {
        let style = if count == playout.shown() {
            theme.badge(Role::Disc(player))
        } else if count < playout.shown() {
            theme.strong(Role::PlayerText(player))
        } else {
            theme.faint()
        };
        spans.push(Span::styled(format!("{made:^3}"), style));
        player = player.opponent();
    }
    let rows = spans.chunks(usize::from(panel.width / 3)).map(|row| Line::from(row.to_vec()));
    panel.lines(Need::Medium, rows.collect());
}

/// What the name of the move's idea means, and the rule to take away.
pub fn write_idea(found: &Finding, need: Need, theme: &Theme, panel: &mut Panel<Action>) {
    let Some(idea) = found.idea else { return };
    panel.gap();
    panel.say(need, &idea.meaning(found.variant), theme.faint());
    if let Some(rule) = found.rule() {
        panel.say(Need::High, &format!("Rule: {rule}"), theme.ink(Role::Accent));
    }
}
