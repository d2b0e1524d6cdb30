use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::entry::{Entry, Standing};
use super::{Action, LearnScreen};
use crate::model::{Model, Picture, PuzzleGame};
use crate::rules::words::grouped;
use crate::screens::{Scene, connect_four, mastermind};
use crate::ui::{Canvas, Flow, Role, Spots, layout};

const LIST_WIDTH: u16 = 36;
const PANEL_FROM_WIDTH: u16 = 72;
const NOTE_ROWS: u16 = 3;

enum Row {
    Blank,
    Heading(&'static str),
    Entry(usize),
}

pub fn draw(screen: &LearnScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let model = scene.model;
    let entry = screen.entries[screen.selected(model)];
    let is_wide = scene.area.width >= PANEL_FROM_WIDTH;
    let rows = rows(&screen.entries);
    let width = if is_wide { (scene.area.width - 4).min(112) } else { LIST_WIDTH + 2 };
    let mut page =
        Flow::new(layout::centered(scene.area, width, rows.len() as u16 + NOTE_ROWS + 1));
    page.take(u16::from(page.free.height > 18));
    if let Some((done, total)) = model.scheduler.intake() {
        draw_intake(canvas, page.take(1), done, total);
    }

    let mut note = page;
    if is_wide {
        let list = Rect { width: LIST_WIDTH, height: page.free.height - 1, ..page.free };
        draw_list(screen, model, &rows, canvas, list, spots);
        note.free.x += LIST_WIDTH + 3;
        note.free.width -= LIST_WIDTH + 3;
        draw_picture(entry, canvas, note.take(note.free.height - NOTE_ROWS - 2));
        note.gap();
    } else {
        draw_list(screen, model, &rows, canvas, note.take(note.free.height - NOTE_ROWS), spots);
    }
    match scene.message {
        Some(message) => note.message(canvas, message),
        None => note.say(canvas, &entry.note(model, screen.today), canvas.theme.faint()),
    }
}

fn rows(entries: &[Entry]) -> Vec<Row> {
    let mut rows = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        if index == 0 || entries[index - 1].section() != entry.section() {
            rows.extend((index > 0).then_some(Row::Blank));
            rows.push(Row::Heading(entry.section()));
        }
        rows.push(Row::Entry(index));
    }
    rows
}

fn draw_list(
    screen: &LearnScreen,
    model: &Model,
    rows: &[Row],
    canvas: &mut Canvas,
    area: Rect,
    spots: &mut Spots<Action>,
) {
    let selected = screen.selected(model);
    let focus = rows.iter().position(|row| matches!(row, &Row::Entry(index) if index == selected));
    let first = layout::scroll_to(focus.unwrap_or(0), rows.len(), area.height.into());
    // The last cell of a row is for the arrows that tell of more.
    let inner = Rect { width: area.width - 1, ..area };
    for (row, place) in rows[first..].iter().zip(inner.rows()) {
        match *row {
            Row::Blank => {}
            Row::Heading(title) => Flow::new(place).heading(canvas, title),
            Row::Entry(index) => {
                let entry = screen.entries[index];
                let standing = entry.standing(model, screen.today);
                draw_entry(canvas, place, &entry.label(), standing, index == selected);
                let click = if index == selected { Action::Open } else { Action::Select };
                spots.click(place, click(index));
            }
        }
    }
    spots.wheel(area, Action::Step);
    canvas.tell_of_more(inner, first, rows.len());
}

fn draw_entry(
    canvas: &mut Canvas,
    place: Rect,
    label: &str,
    standing: Standing,
    is_selected: bool,
) {
    let theme = canvas.theme;
    let mut detail = match standing {
        Standing::Untouched => Span::raw(""),
        Standing::Open(words) => Span::styled(format!("{words} "), theme.ink(Role::Caution)),
        Standing::Done => Span::styled("✓ ", theme.strong(Role::Good)),
    };
    let room = usize::from(place.width).saturating_sub(detail.width() + 2);
    let mut label = Span::styled(format!("  {label:room$}"), Style::new());
    if is_selected {
        label = Span::styled(label.content.replacen(' ', "▸", 1), theme.badge(Role::Accent));
        detail.style = label.style;
    }
    canvas.line(place, vec![label, detail]);
}

/// How far the review of the older games has come.
fn draw_intake(canvas: &mut Canvas, row: Rect, done: usize, total: usize) {
    let theme = canvas.theme;
    let words =
        format!("Reviewing game {} of {} ", grouped(done as u64 + 1), grouped(total as u64));
    let cells = usize::from(row.width).saturating_sub(words.len());
    let filled = cells * done / total;
    let bar = [
        Span::styled(words, theme.ink(Role::Accent)),
        Span::styled("■".repeat(filled), theme.ink(Role::Accent)),
        Span::styled("·".repeat(cells - filled), theme.faint()),
    ];
    canvas.line(row, bar.to_vec());
}

fn draw_picture(entry: Entry, canvas: &mut Canvas, area: Rect) {
    match entry {
        Entry::Drills(PuzzleGame::ConnectFour) => connect_four::draw_picture(canvas, area),
        Entry::Drills(PuzzleGame::Mastermind) => mastermind::draw_picture(canvas, area),
        Entry::Lesson(lesson) => match lesson.pictures().next() {
            Some(Picture::ConnectFour(picture)) => {
                connect_four::draw_game_picture(canvas, area, &picture.game);
            }
            Some(Picture::Mastermind(picture)) => {
                let rules = picture.rules;
                mastermind::draw_game_picture(canvas, area, rules, &picture.clues, picture.secret);
            }
            None => {}
        },
    }
}
