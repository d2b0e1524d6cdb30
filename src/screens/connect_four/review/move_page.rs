//! What is said of one move, and of another try at it.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::reviewed::{Branch, ReviewedMove};
use super::{Action, Mode, ReviewScreen};
use crate::coach::connect_four::{Idea, MoveReview};
use crate::model::ConnectFourPlay;
use crate::rules::connect_four::{Game, Move, Player};
use crate::screens::connect_four::attempt::Attempt;
use crate::ui::{Key, Need, Panel, Role, Shortcut, Theme, disc, grade, text};

/// The first page: one verdict and one point. While a line is followed, it tells of that.
pub fn write(screen: &ReviewScreen, number: usize, theme: &Theme, panel: &mut Panel<Action>) {
    let Some(found) = screen.reviewed.of(number) else {
        let waiting = screen.reviewed.reviewing.status("Reviewing this move…");
        panel.say(Need::Always, waiting, theme.faint());
        return;
    };
    write_heading(screen, found, theme, panel);
    if let Mode::Following(line) = &screen.mode {
        panel.paragraph(Need::High, &line.continuation.words, Style::new());
        line.write(theme, panel);
        return;
    }
    let words = found.review.words();
    let better = found.better.as_ref().map_or("", |better| &better.words);
    let (point, better) = words.strip_suffix(better).map_or((&*words, ""), |it| (it, better));
    panel.paragraph(Need::Always, point.trim_end(), Style::new());
    if !better.is_empty() {
        panel.gap();
        let arrow = if found.better_drop().is_some() { "▼ " } else { "" };
        panel
            .say(Need::Always, &format!("{arrow}{better}"), theme.ink(Role::Good))
            .on_click(Action::ShowBranch(screen.branch.other()));
    }
    if found.has_unnamed_gaps(&screen.game_on_board().position()) {
        panel.paragraph(Need::Low, "Dots mark other cells that the line needs.", theme.faint());
    }
    if screen.reviewed.move_being_proven() == Some(number) {
        panel.paragraph(Need::High, "Still proving…", theme.faint());
    }
}

/// What stands behind `i`.
pub fn write_details(found: &ReviewedMove, theme: &Theme, panel: &mut Panel<Action>) {
    let rule = found.review.rule();
    // A move that has no explanation may still have a plan.
    let plan = found.played.plan.as_ref().filter(|_| found.review.explanation.is_none());
    for paragraph in found.review.details().into_iter().chain(plan.map(ToString::to_string)) {
        let is_the_rule = rule.is_some_and(|rule| paragraph.ends_with(rule));
        let style = if is_the_rule { theme.ink(Role::Accent) } else { Style::new() };
        panel.paragraph(Need::Always, &paragraph, style);
    }
}

/// Until the answer is found or asked for, nothing here gives it away.
pub fn write_retry(
    screen: &ReviewScreen,
    retry: &Attempt,
    theme: &Theme,
    panel: &mut Panel<Action>,
) {
    let Some(found) = screen.shown_move() else { return };
    match retry.badge(theme) {
        Some(badge) => _ = panel.line(Need::High, badge),
        None => write_task(found, theme, panel),
    }
    retry.write(theme, panel);
    if let Some(rule) = found.review.rule().filter(|_| retry.is_over()) {
        panel.paragraph(Need::High, &format!("Rule: {rule}"), theme.ink(Role::Accent));
    }
}

fn write_task(found: &ReviewedMove, theme: &Theme, panel: &mut Panel<Action>) {
    let MoveReview { player, made, .. } = found.review;
    let mover = text::capitalized(player);
    let goal = if found.better.is_some() { "a better move" } else { "the best move" };
    let task = Span::styled(format!(" Find {goal} for {mover}"), Style::new().bold());
    panel.line(Need::Always, vec![disc::span(theme, player), task]);
    if found.better.is_some() {
        let played = match made {
            Move::Drop(column) => format!("In the game, {mover} played column {column}."),
            Move::Pop(column) => format!("In the game, {mover} popped column {column}."),
            Move::TakeDraw => format!("In the game, {mover} took the draw."),
        };
        panel.say(Need::Medium, &played, theme.faint());
    }
}

/// Names the ways on, for which the key bar of a usual terminal has no room.
pub fn write_ways_on(screen: &ReviewScreen, theme: &Theme, panel: &mut Panel<Action>) {
    let lesson = |idea: Idea| {
        (Shortcut::Lesson.key(), format!("lesson: {}", idea.title()), Action::OpenLesson(idea))
    };
    let map = |game: Game| {
        let winner = text::capitalized(game.position().to_move());
        let still_wins = screen.shown_move().and_then(|found| found.review.winner())
            == Some(game.position().to_move());
        let wins = if still_wins { "wins from here" } else { "could have won" };
        (Shortcut::Map.key(), format!("map: how {winner} {wins}"), Action::ShowMap)
    };
    let story = (Key::Home, "back to the story".to_owned(), Action::Story);
    panel.line(Need::Extra, "");
    for (key, place, action) in
        [screen.named_idea().map(lesson), screen.game_to_win().map(map), Some(story)]
            .into_iter()
            .flatten()
    {
        let key = Span::styled(key.label(), theme.strong(Role::Accent));
        let way = vec![key, Span::styled(format!(" {place}"), theme.faint())];
        panel.line(Need::Extra, way).on_click(action);
    }
}

/// Whose move it was, and its grade.
fn write_heading(
    screen: &ReviewScreen,
    found: &ReviewedMove,
    theme: &Theme,
    panel: &mut Panel<Action>,
) {
    let review = &found.review;
    let start = format!(" Move {}: ", review.number);
    let end = format!(", {}", review.made.noun());
    let room = panel.width.saturating_sub(1 + text::width(&start) + text::width(&end));
    let name = name_and_color(screen.play(), review.player, room);
    let headline = Span::styled(format!("{start}{name}{end}"), Style::new().bold());
    panel.line(Need::Always, vec![disc::span(theme, review.player), headline]);

    let (grade, role) = grade_word(review);
    let verdict = Line::from(theme.label(role, grade));
    let aside =
        if screen.reviewed.is_turning_point(review.number) { "the turning point" } else { "" };
    panel.line(Need::Always, panel.spread(verdict, Span::styled(aside, theme.faint())));
}

/// A player's name with the color, by which the coach knows them: `Ann (Red)`, in at most `width`.
pub fn name_and_color(play: &ConnectFourPlay, player: Player, width: u16) -> String {
    let color = text::capitalized(player);
    let name = play.name_or_level(player);
    let room = width.saturating_sub(text::width(&color) + 3);
    if name == color || room < 3 { color } else { format!("{} ({color})", text::cut(&name, room)) }
}

/// `After Red's column 4`.
pub fn after(player: Player, made: Move) -> String {
    format!("After {}'s {}", text::capitalized(player), made.noun())
}

/// A move's grade in a word, and its color.
pub fn grade_word(review: &MoveReview) -> (&'static str, Role) {
    match review.reproach() {
        Some(word) => (word, Role::Caution),
        None => (review.grade_word(), grade::role(review.grade)),
    }
}

/// The name of what the board shows, where that is not the game's own move.
pub fn caption(found: &ReviewedMove, branch: Branch, theme: &Theme) -> Option<(String, Style)> {
    let better = found.better.as_ref().filter(|_| branch == Branch::Better)?.moves.first()?;
    Some((format!("Better: {}", better.noun()), theme.strong(Role::Good)))
}
