//! The state machine: which screen is shown, and the moves between screens.

mod chrome;
mod games;
mod input;
mod navigation;
mod options;
mod screen;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use jiff::ZonedDateTime;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

pub use crate::ui::input::Input;
pub use crate::ui::key::Key;
pub use crate::ui::spots::Gesture;
pub use crate::ui::theme::ColorDepth;
pub use options::{Files, Launch, Options};

use crate::rules::{SeededRng, seeded_rng};
use crate::screens::menu::Menu;
use crate::screens::{Context, Request};
use crate::storage::{Notice, Settings, Setups, Startup, Store};
use crate::ui::canvas::Canvas;
use crate::ui::theme::Theme;
use crate::ui::{glyphs, layout};
use crate::worker::{Waker, Worker};
use games::Games;
use screen::{AnyView, Screen};

/// The time, as the terminal's clock or a test tells it.
#[derive(Clone)]
pub struct Now {
    pub since_launch: Duration,
    pub clock: ZonedDateTime,
}

/// What the application needs of the terminal, beyond drawing.
#[derive(Debug, PartialEq, Eq)]
pub enum TerminalRequest {
    Quit,
    Suspend,
    Redraw,
    Copy(String),
}

pub struct App {
    /// The way from the menu, which is first, to the screen that is shown.
    screens: Vec<Screen>,
    games: Games,
    options: Options,
    settings: Settings,
    setups: Setups,
    store: Store,
    worker: Worker,
    rng: SeededRng,
    size: Size,
    now: Now,
    storage_notices: Receiver<Notice>,
    /// Shown over the top of the screen, each until the next key.
    notices: VecDeque<String>,
    terminal_requests: VecDeque<TerminalRequest>,
}

impl App {
    /// `wake` is called from other threads when [`App::tick`] has something to collect.
    pub fn new(options: Options, files: Files, size: Size, now: Now, wake: Waker) -> Self {
        let (notice_sender, storage_notices) = mpsc::channel();
        let worker = Worker::new(wake.clone());
        let on_notice = move |notice: Notice| {
            if notice_sender.send(notice).is_ok() {
                wake();
            }
        };
        let (store, startup) = match files {
            Files::In(home) => Store::open(home, on_notice),
            Files::None => (Store::in_memory(), Startup::default()),
        };
        let mut app = Self {
            screens: vec![Screen::Menu(Menu::default())],
            games: Games::new(startup.under_way),
            rng: seeded_rng(options.seed),
            options,
            settings: startup.settings,
            setups: startup.setups,
            store,
            worker,
            size,
            now,
            storage_notices,
            notices: startup.notices.iter().map(Notice::to_string).collect(),
            terminal_requests: VecDeque::new(),
        };
        app.refresh_menu(false);
        app
    }

    /// Goes straight to a game, as the playing commands do.
    pub fn launch(&mut self, launch: Launch) {
        self.update(|_, cx| launch.open(cx));
        self.tick(self.now.clone());
    }

    /// Lets time pass, and collects what other threads have found.
    pub fn tick(&mut self, now: Now) {
        self.now = now;
        self.notices.extend(self.storage_notices.try_iter().map(|notice| notice.to_string()));
        // A tick may open another screen, which needs its own before it is drawn.
        let mut ticked_depth = 0;
        while self.has_room() && ticked_depth != self.screens.len() {
            ticked_depth = self.screens.len();
            self.update(|view, cx| view.tick(cx));
        }
    }

    /// When the next frame is due although nothing happens, as a time since launch.
    pub fn next_change(&self) -> Option<Duration> {
        self.top().view().next_change(self.now.since_launch).filter(|_| self.has_room())
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let mut canvas = self.canvas(buffer);
        if fits(canvas.buffer.area.as_size()) {
            self.top().view().draw(&mut canvas);
            if let Some(notice) = self.notices.front() {
                chrome::draw_notice(&mut canvas, notice);
            }
        } else {
            chrome::draw_plea_for_room(&mut canvas);
        }
        if self.options.ascii {
            glyphs::reduce_to_ascii(buffer);
        }
    }

    pub fn next_terminal_request(&mut self) -> Option<TerminalRequest> {
        self.terminal_requests.pop_front()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn wants_mouse(&self) -> bool {
        self.settings.mouse
    }

    /// Whether a job is still running.
    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    /// Waits a bounded time for unsaved games to reach the disk, and says whether they did.
    pub fn flush(&self) -> bool {
        self.store.flush()
    }

    /// Lets the shown screen change, then does what it asked for.
    fn update(&mut self, change: impl FnOnce(&mut dyn AnyView, &mut Context)) {
        let reader = self.store.reader();
        let mut cx = Context {
            now: self.now.since_launch,
            clock: self.now.clock.clone(),
            area: chrome::body(self.area()),
            settings: &self.settings,
            setups: &self.setups,
            animation: self.options.animation(&self.settings),
            reader: &reader,
            rng: &mut self.rng,
            requests: Vec::new(),
        };
        change(self.screens.last_mut().expect("the menu stays").view_mut(), &mut cx);
        for request in cx.requests {
            self.carry_out(request);
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Open(route) => self.open(route),
            Request::Back => self.back(),
            Request::Quit => self.terminal_requests.push_back(TerminalRequest::Quit),
            Request::Copy(text) => self.terminal_requests.push_back(TerminalRequest::Copy(text)),
            Request::Start(job) => self.worker.start(job),
            Request::Save(record) => self.games.save(*record, &self.store),
            Request::Delete(record) => self.games.delete(&record, &self.store),
            Request::SavePuzzle(result) => self.store.save_puzzle(&result),
            Request::SaveSetups(setups) => {
                self.store.save_setups(&setups);
                self.setups = setups;
            }
            Request::SaveSettings(settings) => {
                self.store.save_settings(&self.settings, &settings);
                self.settings = settings;
            }
        }
    }

    fn top(&self) -> &Screen {
        self.screens.last().expect("the menu stays")
    }

    fn area(&self) -> Rect {
        Rect::new(0, 0, self.size.width, self.size.height)
    }

    fn has_room(&self) -> bool {
        fits(self.size)
    }

    fn theme(&self) -> Theme {
        self.options.theme(&self.settings)
    }

    fn canvas<'a>(&self, buffer: &'a mut Buffer) -> Canvas<'a> {
        Canvas { buffer, theme: self.theme(), now: self.now.since_launch }
    }
}

fn fits(size: Size) -> bool {
    size.width >= layout::SMALLEST.width && size.height >= layout::SMALLEST.height
}
