use std::time::Duration;

use jiff::ZonedDateTime;
use rand::RngExt;
use ratatui::layout::Rect;

use super::help::Help;
use super::puzzles::Trial;
use crate::rules::{SeededRng, connect_four};
use crate::storage::{
    Animation, MastermindSetup, Play, PuzzleResult, Reader, Record, Settings, Setups,
};
use crate::ui::flow::Remark;
use crate::ui::motion::Motion;
use crate::worker::{Job, Outlet, Task, Workshop};

/// A screen to go to.
pub enum Route {
    Help(Help),
    History,
    ConnectFourSetup,
    MastermindSetup,
    /// Asks for a code, then starts a game with it.
    MastermindSecret(MastermindSetup),
    /// Starts or continues a game. Leaving it leads to the menu.
    Game(Box<Record>),
    /// Plays on from a position of a review. Leaving it leads back there.
    Retry(Box<Record>),
    Review(Box<Record>),
    /// Asks for the moves of a game of Connect Four, to review them.
    Import,
    ReviewMoves(connect_four::Game),
    Puzzles,
    Puzzle(Box<Trial>),
    Settings,
}

/// What a screen wants done.
pub enum Request {
    Open(Route),
    Back,
    Quit,
    Start(Job),
    Save(Box<Record>),
    Delete(Box<Record>),
    SavePuzzle(PuzzleResult),
    SaveSetups(Setups),
    SaveSettings(Settings),
    /// Puts text on the clipboard.
    Copy(String),
}

/// What a screen may know while it updates, and where it leaves its requests.
pub struct Context<'a> {
    /// The time since launch.
    pub now: Duration,
    /// The date and time where the player is.
    pub clock: ZonedDateTime,
    /// The room that the screen is drawn in.
    pub area: Rect,
    /// The settings as stored, which flags do not change.
    pub settings: &'a Settings,
    pub setups: &'a Setups,
    /// The speed in force.
    pub animation: Animation,
    /// Reads stored games and puzzle results. It blocks, so it is for jobs alone.
    pub reader: &'a Reader,
    pub rng: &'a mut SeededRng,
    pub requests: Vec<Request>,
}

impl Context<'_> {
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn open(&mut self, route: Route) {
        self.request(Request::Open(route));
    }

    /// Opens a new game.
    pub fn begin(&mut self, play: Play) {
        let record = Record::new(play, self.clock.timestamp());
        self.open(Route::Game(Box::new(record)));
    }

    /// Has `work` run off the drawing thread, until it ends or the task is dropped.
    pub fn start<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Workshop, &Outlet<T>) + Send + 'static,
    ) -> Task<T> {
        let (job, task) = Job::new(work);
        self.request(Request::Start(job));
        task
    }

    pub fn save(&mut self, record: &Record) {
        self.request(Request::Save(Box::new(record.clone())));
    }

    /// Brings `record` up to date with a move, and saves it.
    pub fn save_move(&mut self, record: &mut Record, play: Play) {
        record.play = play;
        record.moved(self.clock.timestamp());
        self.save(record);
    }

    /// Gives up a game for a new one. It stays in the history, but the menu no longer offers it.
    pub fn abandon(&mut self, record: &mut Record) {
        if record.is_under_way() {
            record.abandoned = true;
            self.save(record);
        }
    }

    /// Asks the terminal to put `text` on the clipboard. Not all do, so the remark shows it too.
    pub fn copy(&mut self, what: &str, text: String) -> Remark {
        let remark = Remark::plain(format!("Copied {what}: {text}"));
        self.request(Request::Copy(text));
        remark
    }

    /// A fresh seed, which follows from `--seed` if that was given.
    pub fn seed(&mut self) -> u64 {
        // Small enough to read out, and exact in any JSON reader.
        self.rng.random::<u32>().into()
    }

    /// A motion that starts now and takes `millis` at the normal speed.
    pub fn motion(&self, millis: u64) -> Motion {
        let millis = match self.animation {
            Animation::Off => 0,
            Animation::Fast => millis / 2,
            Animation::Normal => millis,
            Animation::Slow => millis * 2,
        };
        Motion { start: self.now, length: Duration::from_millis(millis) }
    }
}
