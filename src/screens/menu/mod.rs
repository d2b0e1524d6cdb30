//! The first screen.

mod entry;
mod logo;

use ratatui::layout::Rect;

use super::{Context, Scene, Title, View, friend};
use crate::model::{Id, Model, PuzzleGame};
use crate::rules::words::counted;
use crate::ui::entry_list::{self, EntryList, ListEntry};
use crate::ui::{Canvas, Flow, Key, KeyTable, Message, Rank, Shortcut, Spots, cycled, layout};
use entry::Entry;

const NOTE_ROWS: u16 = 2;

#[derive(Default)]
pub struct Menu {
    selection: Selection,
    drills_due: usize,
}

/// The selected entry, named so that it stays selected as games to continue come and go.
#[derive(Default)]
enum Selection {
    #[default]
    First,
    /// This game or match, or the first entry if it can no longer be continued.
    Game(Id),
    /// A place in [`Entry::FIXED`].
    Fixed(usize),
}

/// Entries are counted from the top.
#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Select(usize),
    Open(usize),
}

impl Menu {
    /// Makes `Enter` lead back to a game that was just left.
    pub fn select_game(&mut self, id: &Id) {
        self.selection = Selection::Game(id.clone());
    }

    fn selected(&self, model: &Model) -> usize {
        let entries = Entry::all(model);
        match &self.selection {
            Selection::First => 0,
            Selection::Game(id) => entries.iter().position(|it| it.id() == Some(id)).unwrap_or(0),
            Selection::Fixed(place) => entries.len() - Entry::FIXED.len() + place,
        }
    }

    fn select(&mut self, index: usize, model: &Model) {
        let entries = Entry::all(model);
        self.selection = match entries[index].id() {
            Some(id) => Selection::Game(id.clone()),
            None => Selection::Fixed(index + Entry::FIXED.len() - entries.len()),
        };
    }

    fn list(&self, model: &Model) -> EntryList<Action> {
        let in_list = |entry: Entry| {
            let news = match (entry, self.drills_due) {
                (Entry::Learn, due @ 1..) => format!("{} due ", counted(due, "drill", "drills")),
                _ => String::new(),
            };
            ListEntry { label: entry.label(&model.games), news, group: entry.group() }
        };
        EntryList {
            entries: Entry::all(model).into_iter().map(in_list).collect(),
            selected: self.selected(model),
            select: Action::Select,
            open: Action::Open,
        }
    }
}

impl View for Menu {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: "pegfall", detail: "Mastermind and Connect Four".into() }
    }

    fn directions(&self, model: &Model) -> Option<&'static str> {
        Some(Entry::all(model)[self.selected(model)].directions())
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let last = Entry::all(model).len() - 1;
        let first_fixed = last + 1 - Entry::FIXED.len();
        let mut keys = KeyTable::default();
        keys.up_down("choose", Action::Step).rank(Rank::Essential);
        keys.key(Key::Enter, "open", Action::Open(self.selected(model))).rank(Rank::Essential);
        keys.shortcut(Shortcut::ConnectFour, Action::Open(first_fixed))
            .explain("Set up Connect Four");
        keys.shortcut(Shortcut::Mastermind, Action::Open(first_fixed + 1))
            .explain("Set up Mastermind");
        keys.also([(Key::Tab, Action::Step(1)), (Key::BackTab, Action::Step(-1))]);
        keys.also([(Key::Home, Action::Select(0)), (Key::End, Action::Select(last))]);
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let model = &*cx.model;
        let entries = Entry::all(model);
        match action {
            Action::Step(step) => {
                self.select(cycled(0..entries.len(), self.selected(model), step), model);
            }
            Action::Select(index) => self.select(index, model),
            Action::Open(index) => {
                self.select(index, model);
                cx.request(entries[index].request());
            }
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        friend::offer_to_join(text, cx);
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        let due = |game| cx.model.scheduler.due_dates.due(game, cx.clock.date());
        self.drills_due = PuzzleGame::BOTH.map(due).iter().sum();
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let entries = Entry::all(scene.model);
        let page = layout::centered(scene.area, 112, 40);
        let spare = page.height.saturating_sub(entries.len() as u16 + NOTE_ROWS);
        let logo_rows = logo::height(Rect { height: spare.saturating_sub(1), ..page });
        let mut flow = Flow::new(page);
        flow.take(u16::from(spare > 8));
        logo::draw(canvas, flow.take(logo_rows));
        flow.take(u16::from(spare > 1));

        let middle = flow.take(flow.free.height.saturating_sub(NOTE_ROWS));
        let entry = entries[self.selected(scene.model)];
        if let Some(picture) = self.list(scene.model).draw(canvas, middle, spots) {
            entry.draw_picture(canvas, picture);
        }
        entry_list::draw_note(canvas, flow.free, &entry.note(scene.model), canvas.theme.faint());
    }
}
