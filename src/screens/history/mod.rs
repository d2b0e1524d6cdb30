//! The past games and the statistics, as four tabs of one screen.

mod accuracy;
mod bars;
mod figures;
mod guesses;
mod keys;
mod levels;
mod list;
mod page;
mod past;
mod preview;
mod puzzles;

use std::collections::HashMap;

use ratatui::layout::Rect;

use super::{Context, Request, Route, Title, View};
use crate::rules::mastermind::Size;
use crate::rules::words::{counted, grouped};
use crate::solvers::mastermind::{Average, best_average};
use crate::storage::{Guesses, Record};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::form::cycled;
use crate::ui::key::Key;
use crate::ui::key_table::{KeyTable, Rank};
use crate::ui::layout;
use crate::ui::spots::Spots;
use crate::ui::theme::Role;
use crate::worker::Task;
use keys::{Action, why_no_review};
use page::Page;
use past::Past;

const DIRECTIONS: &str = include_str!("../../../assets/directions/history.txt");

pub struct HistoryScreen {
    page: Page,
    /// What was last read. It stays on show while it is read again.
    past: Option<Past>,
    is_stale: bool,
    reading: Option<Task<Past>>,
    /// The places of the chosen game, and of the Mastermind size on show.
    game: usize,
    size: usize,
    /// What the strongest play averages at each size that was shown, where that can be found.
    best_averages: HashMap<Size, Option<Average>>,
    averaging: Option<(Size, Task<Option<Average>>)>,
    is_asking_to_delete: bool,
    remark: Option<Remark>,
}

impl HistoryScreen {
    pub fn new() -> Self {
        Self {
            page: Page::Games,
            past: None,
            is_stale: true,
            reading: None,
            game: 0,
            size: 0,
            best_averages: HashMap::new(),
            averaging: None,
            is_asking_to_delete: false,
            remark: None,
        }
    }

    fn games(&self) -> &[Record] {
        self.past.as_ref().map_or(&[], |past| &past.history.games)
    }

    fn sizes(&self) -> &[Guesses] {
        self.past.as_ref().map_or(&[], |past| &past.statistics.mastermind.by_size)
    }

    fn select(&mut self, game: usize) {
        self.game = game.min(self.games().len().saturating_sub(1));
    }

    fn act_on(&mut self, mut record: Record, action: Action, cx: &mut Context) {
        match action {
            Action::Review => match why_no_review(&record) {
                Some(reason) => self.remark = Some(Remark::refusal(reason)),
                None => cx.open(Route::Review(Box::new(record))),
            },
            Action::Open if keys::opens_in_review(&record) => {
                cx.open(Route::Review(Box::new(record)));
            }
            Action::Open => {
                record.abandoned = false;
                cx.open(Route::Game(Box::new(record)));
            }
            Action::Copy => self.remark = Some(cx.copy("the moves", record.play.notation())),
            Action::Delete => {
                if let Some(past) = &mut self.past {
                    past.history.games.remove(self.game);
                }
                self.select(self.game);
                self.remark = Some(Remark::plain("The game was deleted."));
                self.is_stale = true;
                cx.request(Request::Delete(Box::new(record)));
            }
            _ => {}
        }
    }

    fn read(&mut self, cx: &mut Context) {
        // A new task drops the old one, whose answer might still hold a deleted game.
        if std::mem::take(&mut self.is_stale) {
            let (reader, clock) = (cx.reader.clone(), cx.clock.clone());
            self.reading =
                Some(cx.start(move |_, outlet| outlet.send(Past::read(&reader, &clock))));
        }
        let Some(past) = self.reading.as_ref().and_then(Task::poll) else { return };
        let chosen = self.games().get(self.game).map(|record| &record.id);
        let place = past.history.games.iter().position(|record| Some(&record.id) == chosen);
        self.is_asking_to_delete &= place.is_some();
        (self.past, self.reading) = (Some(past), None);
        self.select(place.unwrap_or(self.game));
        self.size = self.size.min(self.sizes().len().saturating_sub(1));
    }

    fn find_best_average(&mut self, cx: &mut Context) {
        self.best_averages
            .extend(self.averaging.as_ref().and_then(|(size, task)| Some((*size, task.poll()?))));
        let shown = self.sizes().get(self.size).filter(|_| self.page == Page::Mastermind);
        let wanted = shown.map(|it| it.size).filter(|size| !self.best_averages.contains_key(size));
        if wanted != self.averaging.as_ref().map(|&(size, _)| size) {
            self.averaging = wanted.map(|size| {
                let task = cx.start(move |_, outlet| {
                    outlet.send(best_average(size, &outlet.stop).ok().flatten());
                });
                (size, task)
            });
        }
    }

    fn draw_games(&self, canvas: &mut Canvas, area: Rect, past: &Past, spots: &mut Spots<Action>) {
        let Some(record) = self.games().get(self.game) else {
            return figures::draw_absence(canvas, area, "No games yet", "Each game is kept here.");
        };
        let question = Remark::toned(Role::Caution, "Delete this game for good?");
        let remark = if self.is_asking_to_delete { Some(&question) } else { self.remark.as_ref() };
        let (rows, details) = list::arrange(area);
        list::draw(canvas, rows, past, self.game, spots);
        preview::draw(canvas, details, record, past, remark);
    }
}

impl View for HistoryScreen {
    type Action = Action;

    fn title(&self) -> Title {
        let name = if self.page == Page::Games { "History" } else { "Statistics" };
        let count = grouped(self.games().len() as u64);
        let mut parts = match self.games().len() {
            0 => vec![],
            _ if self.page == Page::Games => {
                vec![format!("game {} of {count}", grouped(self.game as u64 + 1))]
            }
            _ => vec![self.page.subject().to_owned()],
        };
        let skipped = self.past.as_ref().map_or(0, |past| past.history.unreadable.len());
        parts.extend((skipped > 0).then(|| counted(skipped, "file skipped", "files skipped")));
        Title { name, detail: parts.join(" · ") }
    }

    fn directions(&self) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self) -> KeyTable<Action> {
        if self.is_asking_to_delete {
            return KeyTable::question("delete", Action::Delete, Action::Keep);
        }
        let mut keys = KeyTable::default();
        match (self.page, self.games().get(self.game)) {
            (Page::Games, Some(record)) => keys::bind_for_game(record, &mut keys),
            (Page::Mastermind, _) if self.sizes().len() > 1 => {
                keys.up_down("size", Action::OtherSize).explain("Another size that you played");
            }
            _ => {}
        }
        keys.left_right("tab", Action::Turn)
            .explain("The previous or the next tab")
            .rank(Rank::Back);
        keys.also([(Key::Tab, Action::Turn(1)), (Key::BackTab, Action::Turn(-1))]);
        keys.back("menu");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.remark = None;
        self.is_asking_to_delete = matches!(action, Action::AskToDelete);
        match action {
            Action::Turn(step) => self.page = cycled(Page::ALL, self.page, step),
            Action::Show(page) => self.page = page,
            Action::Step(step) => self.select(self.game.saturating_add_signed(step)),
            Action::Leap(step) => {
                let rows = list::arrange(page::arrange(cx.area).1).0.height;
                self.select(self.game.saturating_add_signed(step * rows as isize));
            }
            Action::Select(game) => self.select(game),
            Action::OtherSize(step) => self.size = cycled(0..self.sizes().len(), self.size, step),
            Action::AskToDelete | Action::Keep => {}
            Action::Open | Action::Review | Action::Copy | Action::Delete => {
                if let Some(record) = self.games().get(self.game) {
                    self.act_on(record.clone(), action, cx);
                }
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.read(cx);
        self.find_best_average(cx);
    }

    /// A review adds its summary to the game, so all is read again on the way back.
    fn pause(&mut self) {
        (self.is_stale, self.reading, self.averaging) = (true, None, None);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        let (tabs, area) = page::arrange(area);
        self.page.draw_tabs(canvas, tabs, spots);
        let Some(past) = &self.past else {
            let middle = layout::centered(area, area.width, 1);
            return canvas.put_centered(middle, "Reading…", canvas.theme.faint());
        };
        match self.page {
            Page::Games => self.draw_games(canvas, area, past, spots),
            Page::ConnectFour => levels::draw(canvas, area, &past.statistics.connect_four),
            Page::Mastermind => {
                let size = self.sizes().get(self.size).map(|guesses| guesses.size);
                let best = size.and_then(|size| *self.best_averages.get(&size)?);
                guesses::draw(canvas, area, &past.statistics.mastermind, self.size, best);
            }
            Page::Puzzles => puzzles::draw(canvas, area, &past.history.puzzles, past.today),
        }
    }
}
