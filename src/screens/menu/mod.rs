//! The first screen.

mod entry;
mod logo;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Context, Title, View};
use crate::storage::Record;
use crate::ui::canvas::Canvas;
use crate::ui::flow::Flow;
use crate::ui::form::cycled;
use crate::ui::key::Key;
use crate::ui::key_table::{KeyTable, Rank};
use crate::ui::spots::Spots;
use crate::ui::theme::Role;
use crate::ui::{layout, text};
use entry::Entry;

const LIST_WIDTH: u16 = 30;
const NOTE_ROWS: u16 = 2;

#[derive(Default)]
pub struct Menu {
    entries: Vec<Entry>,
    selected: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Select(usize),
    Open(usize),
}

impl Menu {
    /// Lists the games that can be continued, newest first. If they have changed, the first entry
    /// is selected, so that `Enter` leads back to a game that was just left.
    pub fn offer(&mut self, under_way: Vec<Record>, just_left_a_game: bool) {
        let from_the_end = self.entries.len() - self.selected;
        let continued = under_way.into_iter().map(|record| Entry::Continue(Box::new(record)));
        self.entries = continued.chain(Entry::FIXED).collect();
        let is_first_time = from_the_end == 0;
        self.selected = match just_left_a_game || is_first_time {
            true => 0,
            false => self.entries.len().saturating_sub(from_the_end),
        };
    }

    /// The rows of the list: the entries' places, with `None` for a blank between groups.
    fn rows(&self, room: u16) -> Vec<Option<usize>> {
        let starts_group = |index: usize| {
            index > 0 && self.entries[index - 1].group() != self.entries[index].group()
        };
        let count = self.entries.len();
        let spaced = |gap_before: &dyn Fn(usize) -> bool| -> Vec<Option<usize>> {
            (0..count)
                .flat_map(|index| {
                    gap_before(index).then_some(None).into_iter().chain([Some(index)])
                })
                .collect()
        };
        let choices = [spaced(&|index| index > 0), spaced(&starts_group)];
        choices
            .into_iter()
            .find(|rows| rows.len() <= room.into())
            .unwrap_or_else(|| spaced(&|_| false))
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        let rows = self.rows(area.height);
        let mut flow = Flow::new(layout::centered(area, LIST_WIDTH, rows.len() as u16));
        for row in rows {
            let place = flow.take(1);
            let Some(index) = row else { continue };
            let label = self.entries[index].label();
            let line = match index == self.selected {
                true => Span::styled(format!(" ▸ {label:<27}"), canvas.theme.badge(Role::Accent)),
                false => Span::styled(format!("   {label}"), Style::new()),
            };
            canvas.line(place, line);
            spots.click(place, Action::Open(index));
            spots.hover(place, Action::Select(index));
        }
    }
}

impl View for Menu {
    type Action = Action;

    fn title(&self) -> Title {
        Title { name: "pegfall", detail: "Mastermind and Connect Four".into() }
    }

    fn directions(&self) -> Option<&'static str> {
        Some(self.entries[self.selected].directions())
    }

    fn keys(&self) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        keys.up_down("choose", Action::Step).rank(Rank::Essential);
        keys.key(Key::Enter, "open", Action::Open(self.selected)).rank(Rank::Essential);
        let first_game = self.entries.len() - Entry::FIXED.len();
        keys.key(Key::Char('c'), "Connect Four", Action::Open(first_game))
            .explain("Set up Connect Four");
        keys.key(Key::Char('m'), "Mastermind", Action::Open(first_game + 1))
            .explain("Set up Mastermind");
        keys.also([(Key::Tab, Action::Step(1)), (Key::BackTab, Action::Step(-1))]);
        keys.also([
            (Key::Home, Action::Select(0)),
            (Key::End, Action::Select(self.entries.len() - 1)),
        ]);
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Step(step) => {
                self.selected = cycled(0..self.entries.len(), self.selected, step)
            }
            Action::Select(index) => self.selected = index,
            Action::Open(index) => {
                self.selected = index;
                cx.request(self.entries[index].request());
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        let page = layout::centered(area, 112, 40);
        let list_rows = self.entries.len() as u16;
        let spare = page.height.saturating_sub(list_rows + NOTE_ROWS);
        let mut flow = Flow::new(page);
        flow.take(u16::from(spare > 8));
        logo::draw(
            canvas,
            flow.take(logo::height(Rect { height: spare.saturating_sub(1), ..page })),
        );
        flow.take(u16::from(spare > 1));

        let middle = flow.take(flow.free.height.saturating_sub(NOTE_ROWS));
        let entry = &self.entries[self.selected];
        if middle.width >= 72 {
            let both = layout::centered(middle, middle.width - 6, middle.height);
            let list = Rect { width: both.width * 45 / 100, ..both };
            self.draw_list(canvas, list, spots);
            entry.draw_picture(
                canvas,
                Rect { x: list.right(), width: both.width - list.width, ..both },
            );
        } else {
            self.draw_list(canvas, middle, spots);
        }
        let note = text::wrap(&entry.note(), flow.free.width - 2);
        flow.take(u16::from(note.len() == 1));
        for line in note {
            canvas.put_centered(flow.take(1), &line, canvas.theme.faint());
        }
    }
}
