//! The past games, and the filters that narrow them down.

mod filter_bar;
mod keys;
mod list;
mod past;
mod preview;

use itertools::Itertools;
use jiff::Timestamp;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::connect_four::AnalysisStart;
use super::jobs::Pending;
use super::review_watch::ReviewWatch;
use super::{Context, Question, Route, Scene, Title, View};
use crate::model::{Event, Filter, Id, Model, Record};
use crate::rules::words::{counted, grouped};
use crate::ui::{Canvas, KeyTable, Message, Spots, cycled, page};
use filter_bar::{FilterBar, Part};
use past::Past;

const DIRECTIONS: &str = include_str!("../../../assets/directions/history.txt");

#[derive(Default)]
pub struct HistoryScreen {
    /// What was last read. It stays on show while it is read again.
    past: Option<Past>,
    /// `None` when the next tick is to begin a new reading.
    reading: Option<Pending<Past>>,
    reviews: ReviewWatch,
    bar: FilterBar,
    /// The places, among all games, of those that the filter admits.
    shown: Vec<usize>,
    /// The place of the chosen game among those shown.
    row: usize,
    /// A game being deleted, and how many files had its name. The next reading shows if it went.
    deleting: Option<(Id, usize)>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Leap(isize),
    Select(usize),
    OtherFilter(isize),
    ChangeFilter(isize),
    /// Focuses a filter and changes it.
    PickFilter(Part, isize),
    ClearFilters,
    Open,
    Review,
    Analyze,
    Copy,
    Delete,
    Progress,
}

impl HistoryScreen {
    fn games(&self) -> &[Record] {
        self.past.as_ref().map_or(&[], |past| &past.history.games)
    }

    fn chosen(&self) -> Option<&Record> {
        self.games().get(*self.shown.get(self.row)?)
    }

    /// What finds the chosen game again after the list has changed.
    fn bookmark(&self) -> Option<(Id, Timestamp)> {
        self.chosen().map(|game| (game.id.clone(), game.updated))
    }

    fn select(&mut self, row: usize) {
        self.row = row.min(self.shown.len().saturating_sub(1));
    }

    /// Lists the games anew, and chooses the bookmarked one, or else the one at `other_row`.
    fn relist(&mut self, bookmark: Option<(Id, Timestamp)>, other_row: usize) {
        self.shown = self.games().iter().positions(|game| self.bar.filter.admits(game)).collect();
        let row = bookmark.and_then(|(id, updated)| {
            let mut games = self.shown.iter().map(|&place| &self.games()[place]);
            games.position(|game| game.id == id && game.updated == updated)
        });
        self.select(row.unwrap_or(other_row));
    }

    fn change_filter(&mut self, step: isize) {
        let games = self.past.as_ref().map_or(&[][..], |past| &past.history.games);
        self.bar.change(step, games);
        self.relist(None, 0);
    }

    fn open(&self, record: Record, action: Action, cx: &mut Context) -> Result<(), Message> {
        let route = match action {
            Action::Open if !keys::opens_in_review(&record) => {
                Route::Resume(Box::new(record.clone()))
            }
            Action::Analyze => Route::Analysis(Box::new(AnalysisStart::of_record(&record))),
            _ => match keys::why_no_review(&record) {
                Some(reason) => return Err(Message::refusal(reason)),
                None => Route::Review(Box::new(record.clone())),
            },
        };
        if self.unrates(action, cx.model) {
            cx.apply(&record.id, Event::ShowScores)?;
        }
        cx.open(route);
        Ok(())
    }

    /// Whether `action` would show the scores of the rated game that is under way.
    fn unrates(&self, action: Action, model: &Model) -> bool {
        let is_chosen = |game: &Record| self.chosen().is_some_and(|chosen| chosen.id == game.id);
        matches!(action, Action::Review | Action::Analyze)
            && model.games.rated_game().is_some_and(is_chosen)
    }

    fn delete(&mut self, cx: &mut Context) {
        let (Some(past), Some(&place)) = (&mut self.past, self.shown.get(self.row)) else { return };
        let id = past.history.games[place].id.clone();
        let files = past.files_named(&id);
        cx.model.games.delete(past.history.games.remove(place));
        self.relist(None, self.row);
        self.deleting = Some((id, files));
        self.reading = None;
    }

    fn draw_rating(&self, canvas: &mut Canvas, room: Rect, spots: &mut Spots<Action>) {
        let Some(past) = self.past.as_ref().filter(|past| past.rating.results() > 0) else {
            return;
        };
        let label = Span::styled("Your rating ", canvas.theme.faint());
        let line = Line::from(vec![label, past.rating.to_string().into()]);
        let width = line.width() as u16;
        if width <= room.width {
            let place = Rect { x: room.right() - width, width, ..room };
            canvas.line(place, line);
            spots.click(place, Action::Progress);
        }
    }
}

impl View for HistoryScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let mut parts = Vec::new();
        if !self.shown.is_empty() {
            let [row, count] = [self.row + 1, self.shown.len()].map(|it| grouped(it as u64));
            parts.push(format!("game {row} of {count}"));
        }
        if let hidden @ 1.. = self.games().len() - self.shown.len() {
            parts.push(format!("{} hidden", grouped(hidden as u64)));
        }
        if let Some(skipped @ 1..) = self.past.as_ref().map(|past| past.history.unreadable.len()) {
            parts.push(counted(skipped, "file skipped", "files skipped"));
        }
        Title { name: "History", detail: parts.join(" · ") }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        keys::table(self.chosen(), &self.bar.filter)
    }

    fn question(&self, action: Action, model: &Model) -> Option<Question> {
        if self.unrates(action, model) {
            let text = "See its scores? This game will then not be rated.";
            return Some(Question { text, yes: "see them" });
        }
        let question = Question { text: "Delete this game for good?", yes: "delete" };
        matches!(action, Action::Delete).then_some(question)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Step(step) => self.select(self.row.saturating_add_signed(step)),
            Action::Leap(step) => {
                let (_, area) = page::arrange(cx.area);
                let (rows, _) = list::arrange(area);
                self.select(self.row.saturating_add_signed(step * rows.height as isize));
            }
            Action::Select(row) => self.select(row),
            Action::OtherFilter(step) => self.bar.focus = cycled(Part::ALL, self.bar.focus, step),
            Action::ChangeFilter(step) => self.change_filter(step),
            Action::PickFilter(part, step) => {
                self.bar.focus = part;
                self.change_filter(step);
            }
            Action::ClearFilters => {
                self.bar.filter = Filter::default();
                self.relist(self.bookmark(), 0);
            }
            Action::Open | Action::Review | Action::Analyze => {
                if let Some(record) = self.chosen().cloned() {
                    self.open(record, action, cx)?;
                }
            }
            Action::Copy => {
                if let Some(record) = self.chosen() {
                    cx.copy(record.play.notation_on_screen());
                }
            }
            Action::Delete => self.delete(cx),
            Action::Progress => cx.open(Route::Progress),
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.reviews.have_just_ended(cx.model) {
            self.reading = None;
        }
        let reading = self.reading.get_or_insert_with(|| Past::read(cx.clock));
        let Some(past) = reading.take(cx) else { return };
        if self.deleting.take().is_some_and(|(id, files)| past.files_named(&id) < files) {
            cx.say(Message::plain("The game was deleted."));
        }
        let bookmark = self.bookmark();
        self.past = Some(past);
        self.relist(bookmark, self.row);
    }

    /// A review adds its summary to the game, so all is read again on the way back.
    fn on_return(&mut self) {
        self.reading = None;
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let (bar, area) = page::arrange(scene.area);
        let room = self.bar.draw(canvas, bar, spots, Action::PickFilter);
        self.draw_rating(canvas, room, spots);
        let Some(past) = &self.past else { return page::draw_waiting(canvas, area) };
        if self.games().is_empty() {
            return page::draw_absence(canvas, area, "No games yet", "Each game is kept here.");
        }
        let Some(record) = self.chosen() else {
            return page::draw_absence(canvas, area, "No such games", "x clears the filters.");
        };
        let (rows, details) = list::arrange(area);
        list::draw(canvas, rows, past, &self.shown, self.row, spots);
        preview::draw(canvas, details, record, past, scene.message);
    }
}
