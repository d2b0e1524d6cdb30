//! The puzzles of both games: today's, and the next at the player's difficulty.

mod draw;
mod trial;
mod words;

use jiff::civil::Date;
use ratatui::layout::Rect;

pub use trial::Trial;

use super::{Context, Route, Title, View};
use crate::storage::{PuzzleGame, PuzzleLog};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::form::cycled;
use crate::ui::key::Key;
use crate::ui::key_table::{KeyTable, Rank};
use crate::ui::spots::Spots;
use crate::worker::Task;

pub const DIRECTIONS: &str = include_str!("../../../assets/directions/puzzles.txt");

/// What the screen offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Daily(PuzzleGame),
    Practice(PuzzleGame),
}

impl Offer {
    fn of(game: PuzzleGame) -> [Self; 2] {
        [Self::Daily(game), Self::Practice(game)]
    }

    fn game(self) -> PuzzleGame {
        let (Self::Daily(game) | Self::Practice(game)) = self;
        game
    }
}

/// How far the stored results have been read since the screen last came to the front.
enum Reading {
    Due,
    UnderWay(Task<PuzzleLog>),
    Done,
}

pub struct PuzzlesScreen {
    log: PuzzleLog,
    reading: Reading,
    today: Date,
    selected: Offer,
    /// A puzzle that was chosen, and opens as soon as the results are in.
    chosen: Option<Offer>,
    remark: Option<Remark>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Select(Offer),
    Open(Offer),
    Copy,
}

impl Default for PuzzlesScreen {
    fn default() -> Self {
        Self {
            log: PuzzleLog::default(),
            reading: Reading::Due,
            today: Date::default(),
            selected: Offer::Daily(PuzzleGame::ConnectFour),
            chosen: None,
            remark: None,
        }
    }
}

impl PuzzlesScreen {
    /// Today's result in the selected game, as a line to share.
    fn share_text(&self) -> Option<String> {
        let result = self.log.daily(self.selected.game(), self.today)?;
        Some(words::share_text(result, &self.log))
    }

    fn open(&self, offer: Offer, cx: &mut Context) {
        let trial = match offer {
            Offer::Daily(game) => Trial::daily(game, self.log.clone(), cx),
            Offer::Practice(game) => Trial::practice(game, self.log.clone(), cx),
        };
        cx.open(Route::Puzzle(Box::new(trial)));
    }
}

impl View for PuzzlesScreen {
    type Action = Action;

    fn title(&self) -> Title {
        Title { name: "Puzzles", detail: self.today.strftime("%A %-d %B").to_string() }
    }

    fn directions(&self) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        keys.key(Key::Enter, "play", Action::Open(self.selected)).rank(Rank::Essential);
        keys.up_down("choose", Action::Step).rank(Rank::Essential);
        keys.also([(Key::Tab, Action::Step(1)), (Key::BackTab, Action::Step(-1))]);
        keys.key(Key::Char('y'), "copy result", Action::Copy)
            .explain("Copy today's result, without spoilers")
            .listed_if(self.share_text().is_some());
        keys.back("menu");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.remark = None;
        match action {
            Action::Step(step) => {
                let offers = PuzzleGame::BOTH.into_iter().flat_map(Offer::of);
                self.selected = cycled(offers, self.selected, step);
            }
            Action::Select(offer) => self.selected = offer,
            Action::Open(offer) => (self.selected, self.chosen) = (offer, Some(offer)),
            Action::Copy => {
                self.remark = Some(match self.share_text() {
                    Some(text) => cx.copy("your result", text),
                    None => Remark::refusal("There is no result until you try today's puzzle"),
                });
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.today = cx.clock.date();
        if let Reading::Due = self.reading {
            let reader = cx.reader.clone();
            self.reading = Reading::UnderWay(cx.start(move |_, out| out.send(reader.puzzles())));
        }
        if let Reading::UnderWay(task) = &self.reading
            && let Some(log) = task.poll()
        {
            (self.log, self.reading) = (log, Reading::Done);
        }
        if let Reading::Done = self.reading
            && let Some(offer) = self.chosen.take()
        {
            self.open(offer, cx);
        }
    }

    fn pause(&mut self) {
        self.reading = Reading::Due;
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        draw::draw(self, canvas, area, spots);
    }
}
