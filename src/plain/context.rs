//! What a game in lines works with: the player's model and files, and the console. Each change is
//! on the disk before it is announced, so that the program may be ended at any time.

use std::error::Error;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use jiff::{Timestamp, ZonedDateTime};
use rand::RngExt;

use super::console::Console;
use super::speech::spoken;
use crate::app::Background;
use crate::model::{Event, Games, Id, Model, Record, Refusal};
use crate::rules::{SeededRng, seeded_rng};
use crate::solvers::connect_four::Solver;
use crate::storage::{Home, Notice, Store};

/// Why a line did nothing. It is said, and play goes on.
pub type Refused = Box<dyn Error>;

pub const GAME_OVER: &str = "The game is over. Type review, new or quit.";

/// A game that is being played or looked back on.
pub trait Table {
    fn id(&self) -> &Id;

    /// Says what the game is and how it stands, and lets the computer move if it is to.
    fn open(&mut self, cx: &mut Context) -> Result<(), Refused>;

    fn prompt(&self, cx: &Context) -> String;

    /// Acts on a line, which comes as it was typed and in its [words](super::speech::words_of).
    fn obey(&mut self, line: &str, words: &[&str], cx: &mut Context) -> Result<(), Refused>;
}

pub struct Context {
    pub model: Model,
    pub store: Store,
    pub console: Console,
    pub rng: SeededRng,
    pub solver: Solver,
    clock: fn() -> ZonedDateTime,
    notices: Receiver<Notice>,
    background: Background,
    /// Gets a message whenever the background has something to collect.
    wakes: Receiver<()>,
}

impl Context {
    pub fn open(
        home: Option<Home>,
        console: Console,
        seed: u64,
        clock: fn() -> ZonedDateTime,
    ) -> Self {
        let (notify, notices) = mpsc::channel();
        let (wake, wakes) = mpsc::channel();
        let (store, startup) = Store::open(home, move |notice| _ = notify.send(notice));
        let mut model = Model {
            games: Games::new(startup.under_way, clock().timestamp()),
            settings: startup.settings,
            setups: startup.setups,
            ..Model::default()
        };
        model.set_roster(startup.roster);
        let background = Background::new(Arc::new(move || _ = wake.send(())));
        let (rng, solver) = (seeded_rng(seed), Solver::default());
        let mut cx = Self { model, store, console, rng, solver, clock, notices, background, wakes };
        startup.notices.iter().for_each(|notice| cx.say(notice.to_string()));
        cx
    }

    pub fn say(&mut self, words: impl AsRef<str>) {
        if !words.as_ref().is_empty() {
            self.console.say(&spoken(words.as_ref()));
        }
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)().timestamp()
    }

    /// The same as a screen draws, so that a `--seed` gives one game on both.
    pub fn seed(&mut self) -> u64 {
        self.rng.random::<u32>().into()
    }

    pub fn record(&self, game: &Id) -> Record {
        self.model.games[game].clone()
    }

    pub fn apply(&mut self, game: &Id, event: Event) -> Result<(), Refusal> {
        self.model.games.apply(game, event, self.now())?;
        self.save();
        Ok(())
    }

    /// Stores what has changed, has the games that ended reviewed, and says whether all is saved.
    pub fn save(&mut self) -> bool {
        self.store_changes();
        self.background.collect(&mut self.model, &self.store);
        self.background.go_on(&mut self.model, &self.store);
        let is_saved = self.store.flush();
        while let Ok(notice) = self.notices.try_recv() {
            self.say(notice.to_string());
        }
        is_saved
    }

    fn store_changes(&mut self) {
        for change in self.model.games.take_changes() {
            self.model.scheduler.follow(&change);
            self.store.change_game(change);
        }
    }

    /// Waits until the finished games have given their drills, and says whether all is saved.
    pub fn finish(&mut self) -> bool {
        let mut is_saved = self.save();
        if self.background.is_busy() && Console::is_typed_at() {
            self.say("Making drills from your game. Control C leaves that for another time.");
        }
        while self.background.is_busy() && self.wakes.recv().is_ok() {
            is_saved = self.save();
        }
        is_saved
    }
}
