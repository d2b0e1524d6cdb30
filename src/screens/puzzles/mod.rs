//! The puzzles of both games: today's, and the next at the player's level.

mod draw;

use jiff::ZonedDateTime;

use super::jobs::Pending;
use super::{Context, Route, Scene, Title, View};
use crate::model::{Model, PuzzleGame, PuzzleLog, PuzzleRun, Topic};
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Spots, cycled};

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

pub struct PuzzlesScreen {
    /// The results as last read. They stay on show while they are read again.
    log: PuzzleLog,
    reading: Option<Pending<PuzzleLog>>,
    clock: ZonedDateTime,
    selected: Offer,
    /// A puzzle that was chosen, and opens as soon as the results are in.
    chosen: Option<Offer>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Select(Offer),
    Open(Offer),
    Copy,
}

fn read_log() -> Pending<PuzzleLog> {
    Pending::new(|tools, _| Ok(PuzzleLog::new(tools.files.all())))
}

impl PuzzlesScreen {
    pub fn new(clock: &ZonedDateTime) -> Self {
        Self {
            log: PuzzleLog::default(),
            reading: Some(read_log()),
            clock: clock.clone(),
            selected: Offer::Daily(PuzzleGame::ConnectFour),
            chosen: None,
        }
    }

    /// The screen on its way into puzzles on `topic`.
    pub fn leading_to(topic: Topic, clock: &ZonedDateTime) -> Self {
        Self { chosen: Some(Offer::Practice(topic.game())), ..Self::new(clock) }
    }

    /// Today's result in the selected game, as a line to share.
    fn share_text(&self) -> Option<String> {
        Some(self.log.share_text(self.log.daily(self.selected.game(), self.clock.date())?))
    }

    fn open(&self, offer: Offer, cx: &mut Context) {
        let log = self.log.clone();
        let now = cx.clock.timestamp();
        let run = match offer {
            Offer::Daily(game) => PuzzleRun::daily(game, log, cx.clock.date(), now),
            Offer::Practice(game) => PuzzleRun::practice(game, log, cx.seed(), now),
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
        keys.key(Key::Enter, "play", Action::Open(self.selected)).rank(Rank::Essential);
        keys.up_down("choose", Action::Step).rank(Rank::Essential);
        keys.also([(Key::Tab, Action::Step(1)), (Key::BackTab, Action::Step(-1))]);
        keys.key(Key::Char('y'), "copy result", Action::Copy)
            .explain("Copy today's result, without spoilers")
            .listed_if(self.share_text().is_some());
        keys.back("menu");
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Step(step) => {
                let offers = PuzzleGame::BOTH.into_iter().flat_map(Offer::of);
                self.selected = cycled(offers, self.selected, step);
            }
            Action::Select(offer) => self.selected = offer,
            Action::Open(offer) => {
                self.selected = offer;
                self.chosen = Some(offer);
            }
            Action::Copy => match self.share_text() {
                Some(text) => cx.copy(text),
                None => {
                    return Err(Message::refusal(
                        "There is no result until you try today's puzzle",
                    ));
                }
            },
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        self.clock = cx.clock.clone();
        if let Some(log) = self.reading.as_mut().and_then(|reading| reading.take(cx)) {
            self.log = log;
            self.reading = None;
        }
        if let Some(offer) = self.chosen.take_if(|_| self.reading.is_none()) {
            self.open(offer, cx);
        }
    }

    fn on_return(&mut self) {
        self.reading = Some(read_log());
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}
