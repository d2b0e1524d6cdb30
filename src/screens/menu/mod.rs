//! The first screen.

mod entry;
mod logo;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Context, Scene, Title, View};
use crate::model::{Games, Id, Model, PuzzleGame};
use crate::rules::words::counted;
use crate::ui::{Canvas, Flow, Key, KeyTable, Message, Rank, Role, Spots, cycled, layout, text};
use entry::Entry;

const LIST_WIDTH: u16 = 32;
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
    /// This game, or the first entry if it can no longer be continued.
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

    fn selected(&self, games: &Games) -> usize {
        let under_way = games.under_way();
        match &self.selection {
            Selection::First => 0,
            Selection::Game(id) => under_way.iter().position(|game| game.id == *id).unwrap_or(0),
            Selection::Fixed(place) => under_way.len() + place,
        }
    }

    fn select(&mut self, index: usize, games: &Games) {
        let under_way = games.under_way();
        self.selection = match under_way.get(index) {
            Some(game) => Selection::Game(game.id.clone()),
            None => Selection::Fixed(index - under_way.len()),
        };
    }

    /// What stands at the end of an entry's row.
    fn news_of(&self, entry: Entry) -> String {
        match (entry, self.drills_due) {
            (Entry::Learn, due @ 1..) => format!("{} due ", counted(due, "drill", "drills")),
            _ => String::new(),
        }
    }

    fn draw_list(&self, games: &Games, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        let entries = Entry::all(games);
        let selected = self.selected(games);
        let rows = rows(&entries, area.height.into());
        let list = layout::centered(area, LIST_WIDTH, rows.len() as u16);
        for (row, place) in rows.into_iter().zip(list.rows()) {
            let Some(index) = row else { continue };
            let label = entries[index].label(games);
            let news = self.news_of(entries[index]);
            let room = usize::from(LIST_WIDTH - 3) - news.len();
            if index == selected {
                let style = canvas.theme.badge(Role::Accent);
                canvas.line(place, Span::styled(format!(" ▸ {label:<room$}{news}"), style));
            } else {
                let news = Span::styled(news, canvas.theme.ink(Role::Caution));
                canvas.line(place, vec![format!("   {label:<room$}").into(), news]);
            }
            spots.click(place, Action::Open(index));
            spots.hover(place, Action::Select(index));
        }
    }
}

/// The entry in each row of the list, or `None` for a blank row. As far as there is `room`, there
/// is one between every two entries, or else between the groups.
fn rows(entries: &[Entry], room: usize) -> Vec<Option<usize>> {
    let starts_group = |index: usize| entries[index - 1].group() != entries[index].group();
    let group_gaps = (1..entries.len()).filter(|&index| starts_group(index)).count();
    let spaces_all = 2 * entries.len() - 1 <= room;
    let spaces_groups = entries.len() + group_gaps <= room;
    let mut rows = vec![Some(0)];
    for index in 1..entries.len() {
        if spaces_all || (spaces_groups && starts_group(index)) {
            rows.push(None);
        }
        rows.push(Some(index));
    }
    rows
}

impl View for Menu {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: "pegfall", detail: "Mastermind and Connect Four".into() }
    }

    fn directions(&self, model: &Model) -> Option<&'static str> {
        Some(Entry::all(&model.games)[self.selected(&model.games)].directions())
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let first_fixed = model.games.under_way().len();
        let last = first_fixed + Entry::FIXED.len() - 1;
        let mut keys = KeyTable::default();
        keys.up_down("choose", Action::Step).rank(Rank::Essential);
        keys.key(Key::Enter, "open", Action::Open(self.selected(&model.games)))
            .rank(Rank::Essential);
        keys.key(Key::Char('c'), "Connect Four", Action::Open(first_fixed))
            .explain("Set up Connect Four");
        keys.key(Key::Char('m'), "Mastermind", Action::Open(first_fixed + 1))
            .explain("Set up Mastermind");
        keys.also([(Key::Tab, Action::Step(1)), (Key::BackTab, Action::Step(-1))]);
        keys.also([(Key::Home, Action::Select(0)), (Key::End, Action::Select(last))]);
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let games = &cx.model.games;
        let entries = Entry::all(games);
        match action {
            Action::Step(step) => {
                self.select(cycled(0..entries.len(), self.selected(games), step), games);
            }
            Action::Select(index) => self.select(index, games),
            Action::Open(index) => {
                self.select(index, games);
                cx.request(entries[index].request());
            }
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        let due = |game| cx.model.learning.agenda.due(game, cx.clock.date());
        self.drills_due = PuzzleGame::BOTH.map(due).iter().sum();
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let games = &scene.model.games;
        let entries = Entry::all(games);
        let page = layout::centered(scene.area, 112, 40);
        let spare = page.height.saturating_sub(entries.len() as u16 + NOTE_ROWS);
        let logo_rows = logo::height(Rect { height: spare.saturating_sub(1), ..page });
        let mut flow = Flow::new(page);
        flow.take(u16::from(spare > 8));
        logo::draw(canvas, flow.take(logo_rows));
        flow.take(u16::from(spare > 1));

        let middle = flow.take(flow.free.height.saturating_sub(NOTE_ROWS));
        let entry = entries[self.selected(games)];
        if middle.width >= 72 {
            let both = layout::centered(middle, middle.width - 6, middle.height);
            let list = Rect { width: (both.width * 45 / 100).max(LIST_WIDTH), ..both };
            let picture = Rect { x: list.right(), width: both.width - list.width, ..both };
            self.draw_list(games, canvas, list, spots);
            entry.draw_picture(canvas, picture);
        } else {
            self.draw_list(games, canvas, middle, spots);
        }
        let note = text::wrap(&entry.note(), flow.free.width - 2);
        flow.take(u16::from(note.len() == 1));
        for line in note {
            canvas.put_centered(flow.take(1), &line, canvas.theme.faint());
        }
    }
}
