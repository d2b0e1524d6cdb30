//! The state machine: which screen is shown, and the moves between screens.

mod background;
mod files;
mod frame;
mod options;
mod remote;
mod screen;
mod typist;
mod word_file;

use std::collections::VecDeque;
use std::fmt::Display;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use jiff::ZonedDateTime;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

pub use crate::screens::connect_four::AnalysisStart;
pub use crate::ui::{Abilities, ColorDepth, Gesture, Input, Key, Legend, Rank, Theme, picture};
pub use crate::worker::{Waker, Worker};
pub(crate) use background::Background;
pub use files::Files;
pub use options::{Launch, Options};

use crate::model::{
    Analysis, Connectivity, Games, Graphics, Id, Match, Matches, Model, ProfileId, Record,
    Scheduler,
};
use crate::online::Network;
use crate::rules::{SeededRng, seeded_rng};
use crate::screens::friend::{WordStart, offer_to_join};
use crate::screens::match_play::open_match;
use crate::screens::menu::Menu;
use crate::screens::{Begin, ClaimedMatch, Context, Request, Route, Scene, Tools};
use crate::storage::{EncodedFile, Notice, PlayerError, Store};
use crate::ui::{Canvas, Message, layout, reduce_to_ascii, reduce_to_narrow};
use frame::AnyScreen;
use remote::Remote;
use screen::Screen;
use typist::Typist;
use word_file::WordFile;

/// Reviews and retries can lead to one another without end. Past this depth the oldest is forgotten.
const MOST_SCREENS: usize = 12;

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
    Bell,
}

pub struct App {
    model: Model,
    /// The way from the menu, which is first, to the screen that is shown.
    screens: Vec<Screen>,
    /// The screens of games that were left for the menu, with their cursors and half-made guesses.
    left: Vec<Screen>,
    typist: Typist,
    word_start: WordStart,
    /// What the shown screen says until the player's next action.
    message: Option<Message>,
    /// Shown over the top of the screen, each until the next key.
    notices: VecDeque<String>,
    /// Why saving fails. It stays in sight until everything is saved.
    save_failure: Option<String>,
    options: Options,
    /// It stands before `store`, since its last lines wait for their saves.
    remote: Remote,
    store: Store,
    storage_notices: Receiver<Notice>,
    worker: Worker<Tools>,
    /// Whether the latest tick started a job, whose answer only a later tick can collect.
    has_new_job: bool,
    background: Background,
    rng: SeededRng,
    size: Size,
    now: Now,
    terminal_requests: VecDeque<TerminalRequest>,
}

impl App {
    /// Call [`App::tick`] whenever the waker of `files` or `worker` has been called.
    pub fn new(
        options: Options,
        files: Files,
        worker: Worker<Tools>,
        size: Size,
        now: Now,
    ) -> Self {
        let Files { store, startup, notices } = files;
        let games = Games::new(startup.under_way, now.clock.timestamp());
        // A new name leaves a file that could not be read untouched.
        let new_analysis = || Analysis::new(Id::new(now.clock.timestamp(), &mut rand::rng()));
        let analysis = startup.analysis.unwrap_or_else(new_analysis);
        let mut app = Self {
            model: Model {
                games,
                matches: Matches::new(startup.matches),
                analysis,
                settings: startup.settings,
                setups: startup.setups,
                scheduler: Scheduler::new(startup.has_backlog),
                ..Model::default()
            },
            screens: vec![Menu::default().into()],
            left: Vec::new(),
            typist: Typist::default(),
            word_start: WordStart::default(),
            message: None,
            notices: VecDeque::new(),
            save_failure: None,
            rng: seeded_rng(options.seed),
            options,
            remote: Remote::default(),
            store,
            storage_notices: notices,
            background: Background::new(worker.waker()),
            worker,
            has_new_job: false,
            size,
            now,
            terminal_requests: VecDeque::new(),
        };
        app.model.set_roster(startup.roster);
        startup.notices.into_iter().for_each(|notice| app.take_notice(notice));
        app
    }

    /// Lets it go online. Nothing is asked of `network` until the player hosts or joins.
    pub fn give_network(&mut self, network: Box<dyn Network>) {
        self.remote.network = Some(network);
        self.model.connectivity =
            Some(Connectivity { relay: self.options.relay.clone(), listen: None });
    }

    /// Goes straight to a game, as the playing commands do.
    pub fn launch(&mut self, launch: Launch) {
        self.update(|_, cx| launch.open(cx));
        self.tick(self.now.clone());
    }

    /// Lets time pass, and collects what other threads have found.
    pub fn tick(&mut self, now: Now) {
        self.now = now;
        self.has_new_job = false;
        self.press_held_letters();
        while let Ok(notice) = self.storage_notices.try_recv() {
            self.take_notice(notice);
        }
        self.background.collect(&mut self.model, &self.store);
        let alerts = self.remote.collect(&mut self.model.matches, self.now.clock.timestamp());
        self.notices.extend(alerts.notice);
        if alerts.has_new_cue && self.model.settings.bell {
            self.terminal_requests.push_back(TerminalRequest::Bell);
        }
        self.keep_up_with_the_model();
        // A tick may open another screen, which needs its own before it is drawn.
        while fits(self.size) && self.update(|screen, cx| screen.tick(cx)) {}
    }

    /// When the next frame is due although nothing happens, as a time since launch.
    pub fn next_change(&self) -> Option<Duration> {
        let on_screen = self.top().next_change(self.now.since_launch).filter(|_| fits(self.size));
        on_screen.into_iter().chain(self.typist.due()).min()
    }

    /// Returns the shapes for the cells that are to show real pixels.
    pub fn draw(&self, buffer: &mut Buffer) -> Vec<picture::Shape> {
        let shapes = self.draw_in_unicode(buffer);
        if self.options.ascii {
            reduce_to_ascii(buffer);
        } else if self.options.abilities.wide_symbols {
            reduce_to_narrow(buffer);
        }
        shapes
    }

    /// The frame as the screens draw it, before `--ascii` translates it.
    pub fn draw_in_unicode(&self, buffer: &mut Buffer) -> Vec<picture::Shape> {
        let area = buffer.area;
        let mut canvas = Canvas::new(buffer, self.theme(), self.now.since_launch);
        if fits(area.as_size()) {
            let message = self.message.as_ref();
            let scene = Scene { model: &self.model, area: frame::body(area), message };
            self.top().draw(&scene, &mut canvas);
            if let Some(notice) = self.notices.front() {
                frame::draw_notice(&mut canvas, notice);
            } else if let Some(cause) = &self.save_failure {
                frame::draw_save_failure(&mut canvas, cause, self.model.matches.online().is_some());
            }
        } else {
            frame::draw_plea_for_room(&mut canvas);
        }
        canvas.shapes
    }

    pub fn theme(&self) -> Theme {
        self.options.theme(&self.model.settings)
    }

    /// How the player wants boards drawn.
    pub fn graphics(&self) -> Graphics {
        self.options.graphics.unwrap_or(self.model.settings.graphics)
    }

    /// Takes what the terminal has told of itself since the start.
    pub fn set_abilities(&mut self, abilities: Abilities) {
        self.options.abilities = abilities;
    }

    pub fn next_terminal_request(&mut self) -> Option<TerminalRequest> {
        self.terminal_requests.pop_front()
    }

    /// Each key of the shown screen, with how the key bar describes it.
    pub fn keys(&self) -> Vec<(Key, Legend)> {
        self.top().legends(&self.model)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn wants_mouse(&self) -> bool {
        self.model.settings.mouse && !self.top().has_text_to_select(&self.model)
    }

    /// Whether a job is still running, other than a proof that may never end.
    pub fn is_busy(&self) -> bool {
        self.has_new_job || self.worker.is_busy() || self.background.is_busy()
    }

    /// Waits a bounded time for unsaved games to reach the disk, and says whether they did.
    pub fn flush(&self) -> bool {
        self.store.flush()
    }

    fn take_notice(&mut self, notice: Notice) {
        match &notice {
            Notice::SavedAgain => return self.save_failure = None,
            Notice::NotSaved { cause, .. } => self.save_failure = Some(cause.clone()),
            _ => {}
        }
        self.notices.push_back(notice.to_string());
    }

    /// Makes the screen of the open match anew, wherever it stands among the screens.
    fn renew_match_screens(&mut self) {
        for screen in &mut self.screens {
            if matches!(screen, Screen::ConnectFourMatch(_) | Screen::MastermindMatch(_))
                && let Some(new) = Screen::new(Route::Match, &self.model, &self.now.clock)
            {
                *screen = new;
            }
        }
    }

    /// Lets the shown screen change, does what it asked for, and says whether another is now shown.
    fn update(&mut self, change: impl FnOnce(&mut dyn AnyScreen, &mut Context)) -> bool {
        let mut cx = Context {
            now: self.now.since_launch,
            clock: &self.now.clock,
            area: frame::body(self.area()),
            theme: self.theme(),
            animation: self.options.animation(&self.model.settings),
            model: &mut self.model,
            rng: &mut self.rng,
            message: &mut self.message,
            requests: Vec::new(),
        };
        change(self.screens.last_mut().expect("the menu stays").get_mut(), &mut cx);
        let requests = cx.requests;

        self.keep_up_with_the_model();
        let moves = requests
            .iter()
            .any(|it| matches!(it, Request::Open(_) | Request::Back | Request::ChangePlayer(..)));
        for request in requests {
            self.carry_out(request);
        }
        if moves {
            self.message = None;
            self.worker.pause_all();
        }
        self.release_the_unreachable();
        moves
    }

    /// Stores what has changed, tells a friend online, and has the games that ended reviewed.
    fn keep_up_with_the_model(&mut self) {
        // A match's games are stored before it is, or a crash between the two would lose them.
        let match_games = self.model.matches.open.as_mut().and_then(Match::take_unsaved);
        let has_match_changed = match_games.is_some();
        for change in
            self.model.games.take_changes().into_iter().chain(match_games.into_iter().flatten())
        {
            self.model.scheduler.follow(&change);
            self.store.change_game(change);
        }
        if let Some(played) = self.model.matches.open.as_ref().filter(|_| has_match_changed) {
            self.store.save(EncodedFile::of(played));
        }
        for change in self.model.analysis.take_study_changes() {
            self.model.scheduler.follow_study(&change);
            self.store.change_study(change);
        }
        self.remote.send(&self.model.matches);
        if self.remote.has_moved_on(&self.model.matches) {
            self.renew_match_screens();
        }
        self.background.go_on(&mut self.model, &self.store);
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Open(route) => self.open(route),
            Request::Back => self.back(),
            Request::Quit => self.terminal_requests.push_back(TerminalRequest::Quit),
            Request::Copy(text) => self.terminal_requests.push_back(TerminalRequest::Copy(text)),
            Request::Start(job) => {
                self.has_new_job = true;
                self.worker.start(job);
            }
            Request::Notify(words) => self.notices.push_back(words),
            Request::Save(file) => self.store.save(file),
            Request::PlayMatch(claimed, word_file) => {
                let ClaimedMatch { played, claim, stored } = *claimed;
                self.model.matches.replace(played, stored);
                self.remote.claim = claim;
                self.remote.word_file = word_file
                    .map(|path| WordFile::new(path, self.store.reader(), self.worker.waker()));
                self.remote.connect(&mut self.model.matches, &self.store);
            }
            Request::ChangePlayer(player, begin) => {
                if let Err(cause) = self.change_player(&player, begin) {
                    self.notices.push_back(cause);
                }
            }
            Request::Reconnect => self.remote.connect(&mut self.model.matches, &self.store),
            Request::SaveSetups(setups) => {
                self.store.save_setups(&setups);
                self.model.setups = setups;
            }
            Request::SaveSettings(settings) => {
                self.store.save_settings(&self.model.settings, &settings);
                self.model.settings = settings;
            }
        }
    }

    /// Begins anew with another player's files, so that nothing of this one's can stay behind.
    fn change_player(&mut self, player: &ProfileId, begin: Begin) -> Result<(), String> {
        let refusal = |cause: &dyn Display| format!("The player stays the same: {cause}.");
        let home = self.store.home().ok_or_else(|| refusal(&PlayerError::NoHome))?.of(player);
        if !self.store.flush() {
            return Err(refusal(&"some moves are not saved yet"));
        }
        let files = Files::open(Some(home), self.worker.waker());
        if files.startup.roster.current().is_none() {
            self.model.roster.profiles = files.startup.roster.profiles;
            return Err(refusal(&PlayerError::Gone));
        }
        let worker = Worker::new(files.tools(), self.worker.waker()).map_err(|it| refusal(&it))?;
        self.worker.pause_all();
        let next = Self::new(self.options.clone(), files, worker, self.size, self.now.clone());
        let mut last = std::mem::replace(self, next);
        self.remote.network = last.remote.network.take();
        self.model.connectivity = last.model.connectivity.take();
        (self.rng, self.terminal_requests) = (last.rng, last.terminal_requests);
        self.update(|_, cx| begin(cx));
        Ok(())
    }

    fn top(&self) -> &dyn AnyScreen {
        self.screens.last().expect("the menu stays").get()
    }

    fn top_mut(&mut self) -> &mut dyn AnyScreen {
        self.screens.last_mut().expect("the menu stays").get_mut()
    }

    fn area(&self) -> Rect {
        Rect::new(0, 0, self.size.width, self.size.height)
    }
}

fn fits(size: Size) -> bool {
    size.width >= layout::SMALLEST.width && size.height >= layout::SMALLEST.height
}

/// Keys, clicks, pastes and resizes, on their way to the shown screen.
impl App {
    /// Takes one input, and says whether the screen may have changed.
    pub fn handle(&mut self, input: Input, now: Now) -> bool {
        self.now = now.clone();
        match input {
            Input::Key(key) => self.press(key),
            Input::Mouse(gesture, at) if fits(self.size) && self.wants_mouse() => {
                self.point(gesture, at)
            }
            Input::Paste(text) if fits(self.size) => {
                self.update(|screen, cx| screen.paste(&text, cx));
            }
            Input::Resize(size) => self.size = size,
            Input::Mouse(..) | Input::Paste(_) => return false,
        }
        self.tick(now);
        true
    }

    fn press(&mut self, key: Key) {
        let request = match key {
            Key::Ctrl('c') => TerminalRequest::Quit,
            Key::Ctrl('z') => TerminalRequest::Suspend,
            Key::Ctrl('l') => TerminalRequest::Redraw,
            _ if fits(self.size) => {
                self.notices.pop_front();
                return self.press_on_screen(key);
            }
            _ if key.as_command() == Key::Char('q') => TerminalRequest::Quit,
            _ => return,
        };
        self.terminal_requests.push_back(request);
    }

    fn press_on_screen(&mut self, key: Key) {
        if let [Screen::Menu(_)] = self.screens[..] {
            let typed = self.word_start.after(key);
            self.update(|menu, cx| {
                if !offer_to_join(&typed, cx) {
                    menu.press(key, cx);
                }
            });
            return;
        }
        self.word_start = WordStart::default();
        self.press_held_letters();
        let keys = match self.commands_beside_talk() {
            Some(commands) => self.typist.sort(key, &commands, self.now.since_launch),
            None => {
                self.typist = Typist::default();
                vec![key]
            }
        };
        for key in keys {
            self.update(|screen, cx| screen.press(key, cx));
        }
    }

    /// Lets the letters act that began no word, while the board that they were typed on is shown.
    fn press_held_letters(&mut self) {
        for key in self.typist.release(self.now.since_launch) {
            if self.commands_beside_talk().is_some() {
                self.update(|screen, cx| screen.press(key, cx));
            }
        }
    }

    fn commands_beside_talk(&self) -> Option<Vec<Key>> {
        self.screens.last()?.commands_beside_talk(&self.model)
    }

    fn point(&mut self, gesture: Gesture, at: Position) {
        if gesture == Gesture::Click {
            self.notices.pop_front();
        }
        // The last frame may be older than the keys before this click, so the spots are found anew.
        let mut scratch = Buffer::empty(self.area());
        self.update(|screen, cx| screen.point(gesture, at, &mut scratch, cx));
    }
}

/// The moves between screens.
impl App {
    fn open(&mut self, route: Route) {
        if matches!(
            route,
            Route::Menu
                | Route::Game(_)
                | Route::Resume(_)
                | Route::OpenMatch(..)
                | Route::OpenLetter(..)
                | Route::Match
        ) {
            while self.screens.len() > 1 {
                self.back();
            }
        }
        if let (Route::Match, [Screen::Menu(menu)]) = (&route, &mut self.screens[..]) {
            menu.view.select_game(&open_match(&self.model).id);
        }
        // There is one analysis board, so a second screen on top of it would show the same.
        if let (Route::Analysis(_), Some(Screen::Analysis(_))) = (&route, self.screens.last()) {
            self.screens.pop();
        }
        let left_screen = match &route {
            Route::Resume(record) => self.resume(record),
            _ => None,
        };
        self.screens
            .extend(left_screen.or_else(|| Screen::new(route, &self.model, &self.now.clock)));
        if self.screens.len() > MOST_SCREENS {
            self.screens.remove(1);
        }
    }

    /// Takes a game up again, and returns the screen that it was left on, if that still fits it.
    fn resume(&mut self, record: &Record) -> Option<Screen> {
        let was_held = self.model.games.resume(record.clone());
        let place = self.left.iter().position(|screen| screen.game() == Some(&record.id))?;
        let mut screen = self.left.remove(place);
        screen.get_mut().on_return();
        was_held.then_some(screen)
    }

    fn back(&mut self) {
        if self.screens.len() == 1 {
            return;
        }
        let left = self.screens.pop().expect("there are two");
        if let (Some(game), [Screen::Menu(menu)]) = (left.game(), &mut self.screens[..]) {
            menu.view.select_game(game);
            self.left.push(left);
        }
        self.top_mut().on_return();
    }

    /// Lets go of the games and the left screens that nothing leads back to.
    fn release_the_unreachable(&mut self) {
        let games = &mut self.model.games;
        let on_screen: Vec<&Id> = self.screens.iter().filter_map(Screen::game).collect();
        games.release_all_but(&on_screen);
        let under_way = games.under_way();
        self.left.retain(|screen| under_way.iter().any(|game| screen.game() == Some(&game.id)));
    }
}
