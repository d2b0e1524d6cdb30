//! The list of the day's parts, beside the selected one's picture or what was learned.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Action, Day, waiting_game, words};
use crate::model::{Activity, Focus, Model, Outcome, Part};
use crate::screens::{Scene, picture};
use crate::ui::entry_list::{self, Mark};
use crate::ui::page::{self, WIDE};
use crate::ui::{Canvas, Flow, Need, Panel, Role, Spots, layout, panel};

const NOTE_ROWS: u16 = 3;

pub fn draw(
    day: Option<&Day>,
    selected: usize,
    scene: &Scene,
    canvas: &mut Canvas,
    spots: &mut Spots<Action>,
) {
    let (bar, area) = page::arrange(scene.area);
    let Some(day) = day else { return page::draw_waiting(canvas, area) };
    let tabs = Focus::ALL.map(|focus| match focus {
        Focus::Both => ("Both games", Action::Show(focus)),
        Focus::Only(game) => (game.name(), Action::Show(focus)),
    });
    let tab = Focus::ALL.iter().position(|&focus| focus == day.plan.focus).unwrap_or(0);
    page::draw_tabs(canvas, bar, &tabs, tab, spots);

    let part = day.plan.parts.get(selected);
    let mut flow = Flow::new(area);
    flow.take(u16::from(area.height > 16));
    let (left, right) = match (area.width >= WIDE, part) {
        (true, _) => page::columns(flow.free, 52),
        (false, Some(_)) => (flow.free, Rect::ZERO),
        (false, None) => return draw_learned(day, canvas, flow.free, spots),
    };
    let mut flow = Flow::new(left);
    let rows = day.plan.parts.len() as u16 + 1;
    let pitch = if 2 * rows + NOTE_ROWS <= left.height { 2 } else { 1 };
    let list = flow.take((pitch * rows).min(left.height - NOTE_ROWS));
    draw_list(day, selected, scene.model, canvas, list, pitch.into(), spots);
    let Some(part) = part else { return draw_learned(day, canvas, right, spots) };
    flow.take(u16::from(flow.free.height > NOTE_ROWS && pitch == 1));
    let note = words::note(part, &day.learner, scene.model);
    panel::draw_note(canvas, flow.free, scene.message, &note);
    if !right.is_empty() {
        draw_picture(day, part, scene.model, canvas, right);
    }
}

fn draw_list(
    day: &Day,
    selected: usize,
    model: &Model,
    canvas: &mut Canvas,
    area: Rect,
    pitch: usize,
    spots: &mut Spots<Action>,
) {
    let Day { plan, learner, .. } = day;
    let count = plan.parts.len() + 1;
    let first = layout::scroll_to(selected, count, usize::from(area.height).div_ceil(pitch));
    for (row, place) in (first..count).zip(area.rows().step_by(pitch)) {
        let (label, detail, mark) = match plan.parts.get(row) {
            Some(part) => {
                let mark = match learner.outcome(part).is_done() {
                    true => Mark::Done,
                    false if part.is_skipped => Mark::Skipped,
                    false => Mark::Open,
                };
                (words::label(part, plan, learner), words::detail(part, learner, model), mark)
            }
            None => ("What you learned".to_owned(), String::new(), Mark::Open),
        };
        // The last cell of a row is for the arrows that tell of more.
        let (width, is_selected) = (place.width - 1, row == selected);
        let line = entry_list::row(&label, &detail, mark, is_selected, width, &canvas.theme);
        canvas.line(place, line);
        spots.click(place, if is_selected { Action::Open } else { Action::Select(row) });
    }
    spots.wheel(area, Action::Step);
    canvas.tell_of_more(area, first, count);
}

fn draw_picture(day: &Day, part: &Part, model: &Model, canvas: &mut Canvas, area: Rect) {
    let game = part.activity.game();
    let record = match day.learner.outcome(part) {
        Outcome::Game(played) => played.or_else(|| waiting_game(model, game)),
        _ => None,
    };
    match (&part.activity, record) {
        (Activity::Lesson(lesson), _) => picture::draw_lesson(canvas, area, lesson),
        (_, Some(record)) => picture::draw(canvas, area, record),
        (_, None) => picture::draw_emblem(canvas, area, game),
    }
}

fn draw_learned(day: &Day, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let mut panel = Panel::new(area.width);
    let badge = match day.is_over() {
        true => theme.label(Role::Good, "Done for today"),
        false => Span::styled("So far today", Style::new().bold()),
    };
    panel.line(Need::Always, badge);
    let said = words::learned(&day.plan, &day.learner);
    for (need, label, words) in &said {
        panel.gap();
        panel.labeled(*need, label, words, &theme);
    }
    if day.is_over() {
        panel.paragraph(Need::Low, "A new sitting waits tomorrow.", theme.faint());
    } else if said.is_empty() {
        panel.paragraph(Need::Always, "What you learn is gathered here.", theme.faint());
    }
    panel.draw(canvas, area, spots);
}
