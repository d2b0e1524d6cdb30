//! The puzzles of both games: today's, and the ways to play more.

mod draw;
mod offer;
pub mod sitting;

use jiff::ZonedDateTime;

use super::jobs::Pending;
use super::{Context, Route, Scene, Title, View};
use crate::model::{Model, PuzzleGame, PuzzleLog, PuzzleRun, PuzzleSeries, Rating, Topic};
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Spots, cycled};
use offer::Offer;

pub const DIRECTIONS: &str = include_str!("../../../assets/directions/puzzles.txt");

pub struct PuzzlesScreen {
    /// As last read. They stay on show while they are read again.
    results: Results,
    reading: Option<Pending<Results>>,
    clock: ZonedDateTime,
    game: PuzzleGame,
    /// Each game's rows, as the player has set them.
    offers: [Vec<Offer>; 2],
    row: usize,
    /// A puzzle that was chosen, and opens as soon as the results are in.
    chosen: Option<Offer>,
}

#[derive(Default)]
struct Results {
    log: PuzzleLog,
    /// One for each game, once the log is read.
    ratings: Option<[Rating; 2]>,
    /// Whether they are to be read again, at the next tick, which knows the time.
    is_stale: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Select(usize),
    /// Selects a row, and changes its choice.
    Change(usize, isize),
    Open(usize),
    Show(PuzzleGame),
    Copy,
}

fn read_results(clock: &ZonedDateTime) -> Pending<Results> {
    let now = clock.timestamp();
    Pending::new(move |tools, _| {
        let log = PuzzleLog::new(tools.files.all());
        let ratings = PuzzleGame::BOTH.map(|game| log.rating(game, now));
        Ok(Results { log, ratings: Some(ratings), is_stale: false })
    })
}

impl PuzzlesScreen {
    pub fn new(clock: &ZonedDateTime) -> Self {
        Self {
            results: Results::default(),
            reading: Some(read_results(clock)),
            clock: clock.clone(),
            game: PuzzleGame::ConnectFour,
            offers: PuzzleGame::BOTH.map(Offer::all_of),
            row: 0,
            chosen: None,
        }
    }

    /// The screen on its way into puzzles on `topic`.
    pub fn leading_to(topic: Topic, clock: &ZonedDateTime) -> Self {
        let offer = Offer::Series(PuzzleSeries::OnIdea(topic));
        let mut screen = Self { game: topic.game(), chosen: Some(offer), ..Self::new(clock) };
        let row = screen.offers().iter().position(|it| it.name() == offer.name());
        screen.row = row.expect("each game has a row for its ideas");
        screen.offers[screen.game as usize][screen.row] = offer;
        screen
    }

    fn offers(&self) -> &[Offer] {
        &self.offers[self.game as usize]
    }

    fn selected(&self) -> Offer {
        self.offers()[self.row]
    }

    /// Today's result in the shown game, as a line to share.
    fn share_text(&self) -> Option<String> {
        let log = &self.results.log;
        Some(log.share_text(log.daily(self.game, self.clock.date())?))
    }

    fn open(&self, offer: Offer, cx: &mut Context) {
        let log = self.results.log.clone();
        let now = cx.clock.timestamp();
        let run = match offer {
            Offer::Daily(game) => PuzzleRun::daily(game, log, cx.clock.date(), now),
            Offer::Series(series) => PuzzleRun::of(series, log, cx.seed(), now),
        };
        cx.open(Route::Puzzle(Box::new(run)));
    }
}

impl View for PuzzlesScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: "Puzzles", detail: self.clock.date().strftime("%A %-d %B").to_string() }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        keys.key(Key::Enter, "play", Action::Open(self.row)).rank(Rank::Essential);
        keys.up_down("choose", Action::Step).rank(Rank::Essential);
        let other_game = Action::Show(cycled(PuzzleGame::BOTH, self.game, 1));
        if let Some(choice) = self.selected().choice() {
            let change = |step| Action::Change(self.row, step);
            keys.group("←→", choice, [(Key::Left, change(-1)), (Key::Right, change(1))]);
        }
        keys.key(Key::Tab, "game", other_game).explain("The other game's puzzles");
        keys.also([Key::BackTab, Key::Left, Key::Right].map(|key| (key, other_game)));
        keys.key(Key::Char('y'), "copy result", Action::Copy)
            .explain("Copy today's result, without spoilers")
            .listed_if(self.share_text().is_some());
        keys.back("back");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Step(step) => self.row = cycled(0..self.offers().len(), self.row, step),
            Action::Select(row) => self.row = row,
            Action::Change(row, step) => {
                self.row = row;
                self.offers[self.game as usize][row] = self.selected().changed(step);
            }
            Action::Open(row) => {
                self.row = row;
                self.chosen = Some(self.selected());
            }
            Action::Show(game) => {
                self.game = game;
                self.row = self.row.min(self.offers().len() - 1);
            }
            Action::Copy => {
                let refusal =
                    || Message::refusal("There is no result until you try today's puzzle");
                cx.copy(self.share_text().ok_or_else(refusal)?);
            }
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        self.clock = cx.clock.clone();
        if self.reading.is_none() && self.results.is_stale {
            self.reading = Some(read_results(&self.clock));
        }
        if let Some(results) = self.reading.as_mut().and_then(|reading| reading.take(cx)) {
            self.results = results;
            self.reading = None;
        }
        if let Some(offer) = self.chosen.take_if(|_| self.reading.is_none()) {
            self.open(offer, cx);
        }
    }

    fn on_return(&mut self) {
        self.reading = None;
        self.results.is_stale = true;
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}
