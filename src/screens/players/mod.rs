//! The list of players: who plays now, and adding, renaming and deleting one.

mod naming;

pub use naming::NamingScreen;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::jobs::Pending;
use super::{Context, Naming, Question, Request, Route, Scene, Title, View};
use crate::model::{Model, Name, Profile, ProfileId, Roster};
use crate::storage::players;
use crate::ui::entry_list::{self, EntryList, ListEntry};
use crate::ui::{
    Canvas, Flow, Key, KeyTable, Message, Rank, Role, Shortcut, Spots, cycled, layout, panel, text,
};

const DIRECTIONS: &str = include_str!("../../../assets/directions/players.txt");
const NOTE_ROWS: u16 = 3;

/// What is asked before another player takes over from one who is playing online.
pub fn question_before_changing(model: &Model) -> Option<Question> {
    let text = "Change player? Your friend will wait until you are back.";
    model.matches.online().map(|_| Question { text, yes: "change" })
}

/// Draws who is playing in the middle of `row`, between arrows that a click takes a `step` by.
pub fn draw_name<A: Copy>(
    canvas: &mut Canvas,
    row: Rect,
    name: &Name,
    step: fn(isize) -> A,
    spots: &mut Spots<A>,
) {
    let label = format!("‹ {} ›", text::cut(name.as_str(), 30));
    let place = layout::centered(row, text::width(&label), row.height);
    canvas.line(place, Span::styled(label, canvas.theme.strong(Role::Accent)));
    spots.click(place, step(1));
    spots.click(Rect { width: 2, ..place }, step(-1));
}

pub struct PlayersScreen {
    /// A place among the profiles. The one after them adds a player.
    selected: usize,
    /// The players as they are stored, while they are being read or changed.
    reading: Option<Pending<Roster>>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Select(usize),
    Open(usize),
    Add,
    Rename,
    Delete,
}

impl PlayersScreen {
    /// The next player is selected, so that `Enter` changes between two.
    pub fn new(model: &Model) -> Self {
        let Roster { profiles, current_id } = &model.roster;
        let current = profiles.iter().position(|profile| profile.id == *current_id).unwrap_or(0);
        let next = current + 1;
        let selected =
            if model.roster.is_shared() { next % profiles.len() } else { profiles.len() };
        Self { selected, reading: Some(read()) }
    }

    fn selected<'m>(&self, model: &'m Model) -> Option<&'m Profile> {
        model.roster.profiles.get(self.selected)
    }

    fn selected_other<'m>(&self, model: &'m Model) -> Option<&'m Profile> {
        self.selected(model).filter(|profile| profile.id != model.roster.current_id)
    }

    fn list(&self, model: &Model) -> EntryList<Action> {
        let of_player = |profile: &Profile| ListEntry {
            label: profile.name.to_string(),
            news: if profile.id == model.roster.current_id { "playing " } else { "" }.to_owned(),
            group: 0,
        };
        let add = ListEntry { label: "Add a player".to_owned(), news: String::new(), group: 1 };
        EntryList {
            entries: model.roster.profiles.iter().map(of_player).chain([add]).collect(),
            selected: self.selected,
            select: Action::Select,
            open: Action::Open,
        }
    }

    fn note(&self, model: &Model) -> &'static str {
        match (self.selected(model), self.selected_other(model)) {
            (None, _) => "Each player has their own games, rating, drills and puzzles.",
            (_, None) => "Go on as this player.",
            _ => "Change to this player. Your games are kept.",
        }
    }
}

fn read() -> Pending<Roster> {
    Pending::new(|tools, _| Ok(tools.files.roster()))
}

fn delete(player: ProfileId) -> Pending<Roster> {
    Pending::new(move |tools, _| {
        Ok(tools.files.change_players(|home| players::delete(home, &player))?)
    })
}

impl View for PlayersScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: "Players", detail: "who is playing?".into() }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        let brief = if self.selected(model).is_some() { "play" } else { "add" };
        keys.key(Key::Enter, brief, Action::Open(self.selected)).rank(Rank::Prominent);
        keys.up_down("choose", Action::Step).rank(Rank::Essential);
        keys.shortcut(Shortcut::NewPlayer, Action::Add).rank(Rank::Unlisted);
        if self.selected(model).is_some() {
            keys.shortcut(Shortcut::Name, Action::Rename).called("rename").rank(Rank::Essential);
            keys.shortcut(Shortcut::Delete, Action::Delete)
                .rank(Rank::Essential)
                .listed_if(self.selected_other(model).is_some());
        }
        keys.back("menu");
        keys
    }

    fn question(&self, action: Action, model: &Model) -> Option<Question> {
        let is_other = |it: &Profile| it.id != model.roster.current_id;
        match action {
            Action::Delete => self.selected_other(model).map(|_| Question {
                text: "Delete this player, with all their games and ratings? It cannot be undone.",
                yes: "delete",
            }),
            Action::Open(place) if model.roster.profiles.get(place).is_some_and(is_other) => {
                question_before_changing(model)
            }
            _ => None,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let last = cx.model.roster.profiles.len();
        match action {
            Action::Step(step) => self.selected = cycled(0..=last, self.selected, step),
            Action::Select(place) => self.selected = place,
            Action::Open(place) if place == last => return self.act(Action::Add, cx),
            Action::Open(place) => {
                self.selected = place;
                match self.selected_other(cx.model) {
                    Some(profile) => cx.change_player(profile.id.clone()),
                    None => cx.request(Request::Back),
                }
            }
            Action::Add => {
                // The new player takes this place, or the one after it if they are the second.
                self.selected = last.max(1);
                cx.open(Route::NamePlayer(Naming::New(String::new())));
            }
            Action::Rename => {
                if let Some(profile) = self.selected(cx.model).cloned() {
                    cx.open(Route::NamePlayer(Naming::Rename(profile)));
                }
            }
            Action::Delete => {
                let refusal = || Message::refusal("change to another player to delete this one");
                let profile = self.selected_other(cx.model).ok_or_else(refusal)?;
                self.reading = Some(delete(profile.id.clone()));
            }
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(roster) = self.reading.as_mut().and_then(|reading| reading.take(cx)) {
            cx.model.set_roster(roster);
        }
        self.selected = self.selected.min(cx.model.roster.profiles.len());
    }

    fn on_return(&mut self) {
        self.reading = Some(read());
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let mut flow = Flow::new(layout::centered(scene.area, 112, 30));
        let middle = flow.take(flow.free.height.saturating_sub(NOTE_ROWS));
        if let Some(picture) = self.list(scene.model).draw(canvas, middle, spots) {
            super::connect_four::draw_picture(canvas, picture);
        }
        match scene.message {
            Some(_) => {
                let place = layout::centered(flow.free, flow.free.width.min(78) - 2, NOTE_ROWS);
                panel::draw_note(canvas, place, scene.message, "");
            }
            None => {
                let style = canvas.theme.faint();
                entry_list::draw_note(canvas, flow.free, self.note(scene.model), style);
            }
        }
    }
}
