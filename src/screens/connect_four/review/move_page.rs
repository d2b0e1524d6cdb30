//! What is said of one move, and of another try at it.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::reviewed::{Branch, ReviewedMove};
use super::{Action, Mode, ReviewScreen};
use crate::coach::Grade;
use crate::coach::connect_four::{Continuation, Evaluation, Forecast, MoveReview};
use crate::model::ConnectFourPlay;
use crate::rules::connect_four::{Move, Player};
use crate::screens::connect_four::attempt::Attempt;
use crate::ui::{Need, Panel, Role, Shortcut, Theme, disc, grade, text};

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
    let Some(found) = screen.reviewed.of(number) else {
        let waiting = screen.reviewed.reviewing.status("Reviewing this move…");
        panel.say(Need::Always, waiting, theme.faint());
        return;
    };
    write_verdict(screen, found, rows < ROOMY_FROM, theme, panel);
    panel.gap();
    if let Mode::Following(line) = &screen.mode {
        let (name, style) = branch_name(found, screen.branch, theme);
        panel.line(Need::Medium, Span::styled(name, style));
        write_continuation(&line.continuation, Need::High, panel);
        line.write(theme, panel);
    } else {
        write_branches(found, screen.branch, theme, panel);
    }
    write_idea(found, Need::High, theme, panel);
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
    if retry.is_over() {
        write_idea(found, Need::High, theme, panel);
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

/// Names the way back, for which the key bar of a usual terminal has no room.
pub fn write_way_back(theme: &Theme, panel: &mut Panel<Action>) {
    let key = Span::styled("Home", theme.strong(Role::Accent));
    let way = Line::from(vec![key, Span::styled(" back to the story", theme.faint())]);
    panel.lines(Need::Extra, vec![Line::default(), way]).on_click(Action::Story);
}

/// Whose move it was, its grade and idea, and what it did to the chances and to the exact result.
fn write_verdict(
    screen: &ReviewScreen,
    found: &ReviewedMove,
    is_tight: bool,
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

    let key_moments = screen.reviewed.key_moments();
    let place = key_moments.iter().position(|&number| number == review.number);
    let (grade, role) = grade_word(review, place.is_some());
    let mut verdict = Line::from(theme.label(role, grade));
    verdict
        .extend(found.title().map(|title| Span::styled(format!(" {title}"), theme.strong(role))));
    let aside = match place {
        _ if is_tight => chances(review).unwrap_or_default(),
        Some(place) => format!("◆ {} of {}", place + 1, key_moments.len()),
        None => String::new(),
    };
    panel.line(Need::Always, panel.spread(verdict, Span::styled(aside, theme.faint())));

    if let Some(chances) = chances(review).filter(|_| !is_tight) {
        let mover = text::capitalized(review.player);
        let chances = format!("{mover}'s chances {chances}");
        panel.labeled(Need::High, "Estimate:", &chances, theme);
    }
    let is_proving = screen.reviewed.move_being_proven() == Some(review.number);
    let need = if is_proving { Need::High } else { Need::Medium };
    panel.labeled(need, "Proven:", &what_is_proven(review, is_proving), theme);
    let changes_the_result = matches!(review.grade, Grade::Mistake | Grade::Blunder);
    let has_hope = review.chance.is_some_and(|chance| chance.percent() >= SOME_HOPE);
    if changes_the_result && review.cost() < NOTICEABLE_COST && has_hope {
        panel.say(Need::Low, "Few players would punish it.", theme.faint());
    }
}

/// Both branches under their names, with a pointer at the one on the board.
fn write_branches(found: &ReviewedMove, shown: Branch, theme: &Theme, panel: &mut Panel<Action>) {
    if found.better.is_none() {
        write_continuation(&found.played, Need::Always, panel);
        return;
    }
    for branch in [Branch::Played, Branch::Better] {
        let (name, style) = branch_name(found, branch, theme);
        let title = if branch == shown {
            Line::from(Span::styled(format!("▸ {name}"), style))
        } else {
            let key = vec![
                Span::styled(Shortcut::ShowBest.key().label(), theme.strong(Role::Accent)),
                Span::styled(" shows it", theme.faint()),
            ];
            panel.spread(Span::styled(name, style).into(), key)
        };
        let need = if branch == shown { Need::High } else { Need::Medium };
        panel.line(need, title).on_click(Action::ShowBranch(branch));
        let need = if branch == shown { Need::Always } else { Need::Medium };
        panel
            .say(need, &found.continuation(branch).words, Style::new())
            .on_click(Action::ShowBranch(branch));
        if branch == shown {
            write_plan(found.continuation(branch), panel);
        }
        if branch == Branch::Played {
            panel.line(Need::Extra, "");
        }
    }
}

fn write_continuation(continuation: &Continuation, need: Need, panel: &mut Panel<Action>) {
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

/// What the name of the move's idea means, and the rule to take away.
pub fn write_idea(found: &ReviewedMove, need: Need, theme: &Theme, panel: &mut Panel<Action>) {
    let Some(idea) = found.idea else { return };
    panel.gap();
    panel.say(need, &idea.meaning(found.variant), theme.faint());
    if let Some(rule) = found.rule() {
        panel.say(Need::High, &format!("Rule: {rule}"), theme.ink(Role::Accent));
    }
}

/// A player's name with the color, by which the coach knows them: `Ann (Red)`, in at most `width`.
pub fn name_and_color(play: &ConnectFourPlay, player: Player, width: u16) -> String {
    let color = text::capitalized(player);
    let name = play.name_or_level(player);
    let room = width.saturating_sub(text::width(&color) + 3);
    if name == color || room < 3 { color } else { format!("{} ({color})", text::cut(&name, room)) }
}

/// `After Red's column 4`, or `Better: column 5`, and the style for it.
pub fn branch_name(found: &ReviewedMove, branch: Branch, theme: &Theme) -> (String, Style) {
    match (branch, &found.better) {
        (Branch::Better, Some(better)) if !better.moves.is_empty() => {
            (format!("Better: {}", better.moves[0].noun()), theme.strong(Role::Good))
        }
        _ => (after(found.review.player, found.review.made), Style::new().bold()),
    }
}

/// `After Red's column 4`.
pub fn after(player: Player, made: Move) -> String {
    format!("After {}'s {}", text::capitalized(player), made.noun())
}

/// A move's grade in a word, and its color. A key moment is never called good: its score was
/// nearly the best, but it cost much.
pub fn grade_word(review: &MoveReview, is_key_moment: bool) -> (&'static str, Role) {
    let word = match review.grade {
        Grade::Blunder => "Blunder",
        Grade::Mistake => "Mistake",
        Grade::Inaccuracy => "Inaccuracy",
        _ if is_key_moment => return ("Costly", Role::Caution),
        Grade::Best => "Best",
        Grade::Good => "Good",
        Grade::Unknown => "Not graded",
    };
    (word, grade::role(review.grade))
}

/// The mover's winning chances: `54% → 21%`.
pub fn chances(review: &MoveReview) -> Option<String> {
    Some(format!("{}% → {}%", review.chance_before?, review.chance?))
}

/// The exact result, and whether more may come.
fn what_is_proven(review: &MoveReview, is_proving: bool) -> String {
    match review.played.forecast() {
        _ if !is_proving => exact_result(review),
        Some(_) => format!("{}. Still proving…", exact_result(review)),
        None => "nothing yet. Still proving…".to_owned(),
    }
}

/// What perfect play gave before the move, if that differs, and gives after it.
fn exact_result(review: &MoveReview) -> String {
    let mover = text::capitalized(review.player);
    let other = text::capitalized(review.player.opponent());
    let result = |evaluation: Evaluation| {
        Some(match evaluation.forecast()? {
            Forecast::Win(_) => format!("{mover} wins"),
            Forecast::Draw => "a draw".to_owned(),
            Forecast::Loss(_) => format!("{other} wins"),
        })
    };
    let after = match review.played.forecast() {
        None => return "nothing".to_owned(),
        Some(Forecast::Win(1)) => format!("{mover} has won"),
        Some(Forecast::Win(moves)) => format!("{mover} wins in {moves}"),
        Some(Forecast::Draw) => "a draw".to_owned(),
        Some(Forecast::Loss(0)) => format!("{other} has won"),
        Some(Forecast::Loss(moves)) => format!("{other} wins in {moves}"),
    };
    match result(review.best) {
        Some(before) if result(review.best) != result(review.played) => {
            format!("{before} → {after}")
        }
        _ => after,
    }
}
