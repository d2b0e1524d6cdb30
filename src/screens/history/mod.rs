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

use super::connect_four::AnalysisStart;
use super::jobs::Pending;
use super::{Context, Question, Route, Scene, Title, View};
use crate::model::{Guesses, Id, Model, Record};
use crate::rules::mastermind::Size;
use crate::rules::words::{counted, grouped};
use crate::solvers::mastermind::{Average, best_average};
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Spots, cycled, layout};
use page::Page;
use past::Past;

const DIRECTIONS: &str = include_str!("../../../assets/directions/history.txt");

pub struct HistoryScreen {
    page: Page,
    /// What was last read. It stays on show while it is read again.
    past: Option<Past>,
    /// `None` when the next tick is to begin a new reading.
    reading: Option<Pending<Past>>,
    /// The places of the chosen game, and of the Mastermind size on show.
    game: usize,
    size: usize,
    /// What the strongest play averages at each size that was shown, where that can be found.
    best_averages: HashMap<Size, Pending<Option<Average>>>,
    /// A game being deleted, and how many files had its name. The next reading shows if it went.
    deleting: Option<(Id, usize)>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn(isize),
    Show(Page),
    Step(isize),
    Leap(isize),
    Select(usize),
    OtherSize(isize),
    Open,
    Review,
    Analyze,
    Copy,
    Delete,
}

impl HistoryScreen {
    pub fn new() -> Self {
        Self {
            page: Page::Games,
            past: None,
            reading: None,
            game: 0,
            size: 0,
            best_averages: HashMap::new(),
            deleting: None,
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

    fn open(&self, wants_review: bool, cx: &mut Context) -> Result<(), Message> {
        let record = Box::new(self.games()[self.game].clone());
        if !wants_review && !keys::opens_in_review(&record) {
            cx.open(Route::Resume(record));
        } else if let Some(reason) = keys::why_no_review(&record) {
            return Err(Message::refusal(reason));
        } else {
            cx.open(Route::Review(record));
        }
        Ok(())
    }

    fn delete(&mut self, cx: &mut Context) {
        let Some(past) = &mut self.past else { return };
        let id = past.history.games[self.game].id.clone();
        let files = past.files_named(&id);
        cx.model.games.delete(past.history.games.remove(self.game));
        self.select(self.game);
        self.deleting = Some((id, files));
        self.reading = None;
    }

    fn read(&mut self, cx: &mut Context) {
        let reading = self.reading.get_or_insert_with(|| Past::read(cx.clock));
        let Some(past) = reading.take(cx) else { return };
        if self.deleting.take().is_some_and(|(id, files)| past.files_named(&id) < files) {
            cx.say(Message::plain("The game was deleted."));
        }
        let chosen = self.games().get(self.game).map(|game| (&game.id, game.updated));
        let games = &past.history.games;
        let place = games.iter().position(|game| Some((&game.id, game.updated)) == chosen);
        self.past = Some(past);
        self.select(place.unwrap_or(self.game));
        self.size = self.size.min(self.sizes().len().saturating_sub(1));
    }

    fn find_best_average(&mut self, cx: &mut Context) {
        let shown = self.sizes().get(self.size).filter(|_| self.page == Page::Mastermind);
        let shown = shown.map(|guesses| guesses.size);
        self.best_averages.retain(|&size, average| Some(size) == shown || average.get().is_some());
        if let Some(size) = shown {
            let find = || Pending::new(move |_, stop| Ok(best_average(size, stop)?));
            self.best_averages.entry(size).or_insert_with(find).poll(cx);
        }
    }

    fn draw_games(
        &self,
        scene: &Scene,
        canvas: &mut Canvas,
        area: Rect,
        spots: &mut Spots<Action>,
    ) {
        let Some((past, record)) = self.past.as_ref().zip(self.games().get(self.game)) else {
            return figures::draw_absence(canvas, area, "No games yet", "Each game is kept here.");
        };
        let (rows, details) = list::arrange(area);
        list::draw(canvas, rows, past, self.game, spots);
        preview::draw(canvas, details, record, past, scene.message);
    }
}

impl View for HistoryScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let name = if self.page == Page::Games { "History" } else { "Statistics" };
        let count = grouped(self.games().len() as u64);
        let mut parts = match self.page {
            _ if self.games().is_empty() => vec![],
            Page::Games => vec![format!("game {} of {count}", grouped(self.game as u64 + 1))],
            page => vec![page.subject().to_owned()],
        };
        let skipped = self.past.as_ref().map_or(0, |past| past.history.unreadable.len());
        if skipped > 0 {
            parts.push(counted(skipped, "file skipped", "files skipped"));
        }
        Title { name, detail: parts.join(" · ") }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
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

    fn question(&self, action: Action, _: &Model) -> Option<Question> {
        let question = Question { text: "Delete this game for good?", yes: "delete" };
        matches!(action, Action::Delete).then_some(question)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Turn(step) => self.page = cycled(Page::ALL, self.page, step),
            Action::Show(page) => self.page = page,
            Action::Step(step) => self.select(self.game.saturating_add_signed(step)),
            Action::Leap(step) => {
                let (_, page) = page::arrange(cx.area);
                let (rows, _) = list::arrange(page);
                self.select(self.game.saturating_add_signed(step * rows.height as isize));
            }
            Action::Select(game) => self.select(game),
            Action::OtherSize(step) => self.size = cycled(0..self.sizes().len(), self.size, step),
            Action::Open | Action::Review => self.open(matches!(action, Action::Review), cx)?,
            Action::Analyze => {
                let start = AnalysisStart::of_record(&self.games()[self.game]);
                cx.open(Route::Analysis(Box::new(start)));
            }
            Action::Copy => cx.copy(self.games()[self.game].play.notation()),
            Action::Delete => self.delete(cx),
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        self.read(cx);
        self.find_best_average(cx);
    }

    /// A review adds its summary to the game, so all is read again on the way back.
    fn on_return(&mut self) {
        self.reading = None;
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let (tabs, area) = page::arrange(scene.area);
        self.page.draw_tabs(canvas, tabs, spots);
        let Some(past) = &self.past else {
            let middle = layout::centered(area, area.width, 1);
            return canvas.put_centered(middle, "Reading…", canvas.theme.faint());
        };
        match self.page {
            Page::Games => self.draw_games(scene, canvas, area, spots),
            Page::ConnectFour => levels::draw(canvas, area, &past.statistics.connect_four),
            Page::Mastermind => {
                let size = self.sizes().get(self.size).map(|guesses| guesses.size);
                let best = size.and_then(|size| *self.best_averages.get(&size)?.get()?);
                guesses::draw(canvas, area, &past.statistics.mastermind, self.size, best);
            }
            Page::Puzzles => puzzles::draw(canvas, area, &past.history.puzzles, &past.clock),
        }
    }
}
