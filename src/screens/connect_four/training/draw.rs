use ratatui::style::Style;
use ratatui::text::Span;

use super::attempt::{Attempt, Phase};
use super::page::Page;
use super::{Action, Shown, TrainingScreen};
use crate::model::{Exercise, Length, Model, Step};
use crate::screens::Scene;
use crate::screens::connect_four::diagram::Trim;
use crate::screens::connect_four::stage;
use crate::screens::trainer::Trainer;
use crate::ui::{Canvas, Need, Panel, Role, Spots, Theme, disc, text};

pub fn draw(
    screen: &TrainingScreen,
    scene: &Scene,
    canvas: &mut Canvas,
    spots: &mut Spots<Action>,
) {
    let theme = canvas.theme;
    let Some(shown) = &screen.shown else { return };
    let diagram = match shown {
        Shown::Page(page) => page.diagram(),
        Shown::Exercise(attempt) => attempt.diagram(),
    };
    let size = diagram.position.size();
    let (geometry, text_area) = stage::arrange_wordy(scene.area, size, Trim::Numbers, &theme);
    diagram.draw(canvas, &geometry);

    let place = text_area.place();
    let mut panel = Panel::new(place.width);
    match (shown, screen.trainer.training.step()) {
        (Shown::Exercise(attempt), Some(Step::Exercise(exercise))) => {
            if attempt.can_drop() {
                attempt.board.add_spots(&geometry, spots);
            }
            match scene.message {
                Some(message) => panel.message(message, &theme),
                None => write_exercise(&screen.trainer, exercise, attempt, &theme, &mut panel),
            }
        }
        (Shown::Page(page), Some(Step::Page { words, .. })) => {
            write_page(words, page, &theme, &mut panel)
        }
        _ => write_closing(&screen.trainer, scene.model, &theme, &mut panel),
    }
    panel.draw(canvas, place, spots);
}

fn write_page(words: &str, page: &Page, theme: &Theme, panel: &mut Panel<Action>) {
    for paragraph in words.lines() {
        panel.paragraph(Need::Always, paragraph, Style::new());
    }
    if !page.playout.moves().is_empty() {
        panel.paragraph(Need::Extra, &page.playout.caption(), theme.faint());
    }
}

fn write_closing(trainer: &Trainer, model: &Model, theme: &Theme, panel: &mut Panel<Action>) {
    let closing = trainer.closing(model);
    panel.line(Need::Always, closing.badge(theme));
    panel.paragraph(Need::Always, &closing.words, Style::new());
}

fn write_exercise(
    trainer: &Trainer,
    exercise: &Exercise,
    attempt: &Attempt,
    theme: &Theme,
    panel: &mut Panel<Action>,
) {
    let coachs_words = attempt.so_far.as_ref().map_or("", |so_far| &so_far.words);
    let praise = exercise.praise.as_deref().unwrap_or(coachs_words);
    match &attempt.phase {
        Phase::Refuted(line) => {
            panel.line(Need::High, theme.label(Role::Bad, "Not that"));
            panel.paragraph(Need::Always, &line.continuation.words, Style::new());
            // With nothing to draw, the result alone would teach nothing.
            if let Some(rule) = trainer.rule().filter(|_| line.continuation.lines.is_empty()) {
                panel.paragraph(Need::Medium, rule, theme.ink(Role::Accent));
            }
        }
        Phase::BetweenLines => {
            panel.line(Need::Always, theme.label(Role::Good, "Line done"));
            panel.paragraph(Need::Always, &standing(attempt), Style::new());
        }
        Phase::Solved(_) => {
            panel.line(Need::High, theme.label(Role::Good, "Solved"));
            let is_played_out = attempt.task.length == Length::ToTheEnd && attempt.moves_made() > 1;
            let words = match attempt.game().position().winner() {
                Some(_) if is_played_out => &format!("You won in {} moves.", attempt.moves_made()),
                None if is_played_out => "You held the draw.",
                _ => praise,
            };
            panel.paragraph(Need::Always, words, Style::new());
            if let Some(rule) = trainer.drill_rule() {
                panel.paragraph(Need::Medium, &rule, theme.ink(Role::Accent));
            }
        }
        _ => write_task(exercise, attempt, praise, theme, panel),
    }
    if let Some(line) = attempt.line().filter(|line| line.playout.shown() != 1) {
        panel.paragraph(Need::Medium, &line.progress(), theme.faint());
    }
}

fn write_task(
    exercise: &Exercise,
    attempt: &Attempt,
    praise: &str,
    theme: &Theme,
    panel: &mut Panel<Action>,
) {
    let player = attempt.task.player;
    let side = format!(" You are {}", text::capitalized(player));
    let side = vec![disc::span(theme, player), Span::styled(side, Style::new().bold())];
    let is_fresh = attempt.hint.is_none() && attempt.so_far.is_none();
    panel.line(if is_fresh { Need::High } else { Need::Low }, side);
    if is_fresh {
        panel.paragraph(Need::Always, &exercise.ask, Style::new());
    } else {
        panel.paragraph(Need::Low, &exercise.ask, theme.faint());
    }
    if let Some(hint) = &attempt.hint {
        hint.write(theme, panel);
    } else if let Length::Lines { .. } = attempt.task.length {
        panel.paragraph(Need::High, &standing(attempt), theme.ink(Role::Good));
    } else if attempt.so_far.is_some() {
        let words = if attempt.moves_made() == 1 { praise } else { "Go on." };
        panel.paragraph(Need::Always, &format!("Right. {words}"), theme.ink(Role::Good));
    }
}

/// How far a drill of lines has come.
fn standing(attempt: &Attempt) -> String {
    let Length::Lines { count, moves } = attempt.task.length else { return String::new() };
    let latest = attempt.so_far.as_ref().map_or("", |so_far| &so_far.words);
    match attempt.phase {
        Phase::BetweenLines => format!("That was line {} of {count}. {latest}", attempt.lines_done),
        _ => {
            let number = (attempt.moves_made() + 1).min(moves);
            format!("Line {} of {count}, move {number} of {moves}.", attempt.lines_done + 1)
        }
    }
}
