//! The past games, and the filters that narrow them down.

pub(super) mod list;

use itertools::Itertools;
use jiff::{Timestamp, ZonedDateTime};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::connect_four::AnalysisStart;
use super::jobs::{Pending, ReviewWatch};
use super::{Context, Question, Route, Scene, Title, View};
use crate::model::{Against, Event, Filter, Id, Kind, Model, Name, Rating, Record};
use crate::rules::connect_four::{Archived, Rules};
use crate::rules::words::{counted, grouped};
use crate::storage::History;
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Shortcut, Spots, page};
use list::{FilterBar, Part, route_to_review, why_no_review};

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
    Opponent,
}

/// The games, as they stood when they were read.
struct Past {
    history: History,
    rating: Rating,
    /// The games to review again, until they are handed over for that.
    half_reviewed: Vec<Record>,
    clock: ZonedDateTime,
}

impl Past {
    fn read(clock: &ZonedDateTime) -> Pending<Self> {
        let clock = clock.clone();
        Pending::new(move |tools, _| {
            let history = tools.files.history();
            let rating = history.ladder(clock.timestamp()).rating;
            let half_reviewed = tools.files.half_reviewed(&history.games);
            Ok(Self { history, rating, half_reviewed, clock: clock.clone() })
        })
    }

    /// How many files have this name, whether they could be read or not.
    fn files_named(&self, id: &Id) -> usize {
        let History { games, unreadable, .. } = &self.history;
        games.iter().filter(|game| game.id == *id).count()
            + unreadable.iter().filter(|file| file.path.ends_with(id.file_name())).count()
    }
}

impl HistoryScreen {
    fn games(&self) -> &[Record] {
        self.past.as_ref().map_or(&[], |past| &past.history.games)
    }

    fn chosen(&self) -> Option<&Record> {
        self.games().get(*self.shown.get(self.row)?)
    }

    /// The person whom the filter names, or else the one who was met in the chosen game.
    fn opponent(&self, model: &Model) -> Option<&Name> {
        if let Some(Against::Person(name)) = &self.bar.filter.against {
            return Some(name);
        }
        let own = model.settings.names[0].as_ref();
        let named = self.chosen()?.opponents().map(|(_, name)| name);
        named.filter(|name| !own.is_some_and(|own| own.is_same_as(name))).last()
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
            Action::Open if !opens_in_review(&record) => Route::Resume(Box::new(record.clone())),
            Action::Analyze => Route::Analysis(Box::new(AnalysisStart::of_record(&record))),
            _ => route_to_review(&record)?,
        };
        if matches!(action, Action::Review | Action::Analyze) && record.has_win_at_stake() {
            cx.model.games.amend(&record, Event::ShowScores);
        }
        cx.open(route);
        Ok(())
    }

    fn delete(&mut self, cx: &mut Context) {
        let (Some(past), Some(&place)) = (&mut self.past, self.shown.get(self.row)) else { return };
        let id = past.history.games[place].id.clone();
        let files = past.files_named(&id);
        cx.model.games.delete(past.history.games.remove(place), cx.clock.timestamp());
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

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        key_table(self.chosen(), self.opponent(model).is_some(), &self.bar.filter)
    }

    fn question(&self, action: Action, _: &Model) -> Option<Question> {
        let record = self.chosen()?;
        let (text, yes) = match action {
            Action::Review | Action::Analyze if record.has_win_at_stake() => {
                ("See its scores? A loss will still be rated, and a win will not.", "see them")
            }
            Action::Delete if record.is_at_stake() => {
                ("Resign this rated game and delete it? The loss counts.", "resign")
            }
            Action::Delete if record.rated_result().is_some() => {
                ("Delete this game for good? Your rating keeps its result.", "delete")
            }
            Action::Delete => ("Delete this game for good?", "delete"),
            _ => return None,
        };
        Some(Question { text, yes })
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
            Action::OtherFilter(step) => self.bar.move_focus(step),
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
                    cx.copy(record.play.notation());
                }
            }
            Action::Delete => self.delete(cx),
            Action::Progress => cx.open(Route::Progress),
            Action::Opponent => {
                if let Some(name) = self.opponent(cx.model).cloned() {
                    cx.open(Route::Opponent(name));
                }
            }
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        cx.open(Route::Keep(Box::new(Archived::only_in(text, Rules::STANDARD)?)));
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.reviews.have_news(cx.model) {
            self.reading = None;
        }
        let reading = self.reading.get_or_insert_with(|| Past::read(cx.clock));
        let Some(mut past) = reading.take(cx) else { return };
        cx.model.scheduler.take_in(std::mem::take(&mut past.half_reviewed));
        self.reviews.notice(cx.model);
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
        let Some(record) = self.chosen() else {
            let (lack, remedy) = match self.games().is_empty() {
                true => ("No games yet", "Each game is kept here."),
                false => ("No such games", "Backspace clears the filters."),
            };
            let words = scene.message.map_or(remedy, |message| &message.text);
            return page::draw_absence(canvas, area, lack, words);
        };
        let (rows, details) = list::arrange(area);
        let games = self.shown.iter().map(|&place| &past.history.games[place]).collect_vec();
        let click = |row| if row == self.row { Action::Open } else { Action::Select(row) };
        list::draw(canvas, rows, &games, self.row, &past.clock, spots, click);
        spots.wheel(rows, Action::Step);
        list::draw_details(canvas, details, record, &past.clock, scene.message);
    }
}

fn key_table(chosen: Option<&Record>, has_opponent: bool, filter: &Filter) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    if let Some(record) = chosen {
        bind_for_game(record, &mut keys);
    }
    if has_opponent {
        keys.shortcut(Shortcut::More, Action::Opponent)
            .called("opponent")
            .explain("Your score against them, and their habits")
            .rank(Rank::Back);
    }
    let filter_keys = [
        (Key::Tab, Action::OtherFilter(1)),
        (Key::BackTab, Action::OtherFilter(-1)),
        (Key::Left, Action::ChangeFilter(-1)),
        (Key::Right, Action::ChangeFilter(1)),
    ];
    keys.group("Tab ←→", "filter", filter_keys)
        .explain("Choose a filter, and change it")
        .rank(Rank::Back);
    keys.key(Key::Backspace, "clear", Action::ClearFilters)
        .explain("Clear the filters")
        .rank(Rank::Back)
        .listed_if(*filter != Filter::default());
    keys.shortcut(Shortcut::Progress, Action::Progress)
        .explain("Your ratings, results and errors")
        .rank(Rank::Essential);
    keys.back("menu");
    keys
}

/// Binds what can be done with the chosen game.
fn bind_for_game(record: &Record, keys: &mut KeyTable<Action>) {
    let open = if opens_in_review(record) {
        "review"
    } else if record.is_finished() {
        "open"
    } else {
        "continue"
    };
    keys.up_down("choose", Action::Step).explain("Choose a game").rank(Rank::Unlisted);
    keys.key(Key::Enter, open, Action::Open).rank(Rank::Essential);
    keys.shortcut(Shortcut::Review, Action::Review)
        .listed_if(!opens_in_review(record) && why_no_review(record).is_none());
    if record.play.kind() == Kind::ConnectFour {
        keys.shortcut(Shortcut::Analyze, Action::Analyze).explain("Open on the analysis board");
    }
    keys.shortcut(Shortcut::Delete, Action::Delete).explain("Delete the game");
    keys.shortcut(Shortcut::Copy, Action::Copy).explain("Copy the moves to the clipboard");
    keys.also([(Key::Delete, Action::Delete)]);
    let leaps = [(Key::PageUp, Action::Leap(-1)), (Key::PageDown, Action::Leap(1))];
    keys.group("PgUp PgDn", "a screenful", leaps).rank(Rank::Unlisted);
    let ends = [(Key::Home, Action::Select(0)), (Key::End, Action::Select(usize::MAX))];
    keys.group("Home End", "newest, oldest", ends).rank(Rank::Unlisted);
}

fn opens_in_review(record: &Record) -> bool {
    (record.is_finished() && why_no_review(record).is_none()) || record.play.has_seat_elsewhere()
}
