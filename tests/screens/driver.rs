//! Sits at the keyboard. Time moves only when it says so.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use pegfall::app::{
    App, Files, Gesture, Input, Key, Launch, Now, Options, TerminalRequest, Waker, Worker,
};
use pegfall::model::Seat;
use pegfall::rules::mastermind::Rules;
use pegfall::rules::{connect_four, mastermind};
use pegfall::solvers::connect_four::Level;
use pegfall::storage::Home;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use unicode_width::UnicodeWidthStr;

use crate::fake_network::FakeNetwork;

pub struct Driver {
    pub app: App,
    pub size: Size,
    pub elapsed: Duration,
    network: FakeNetwork,
}

pub const PERSON: Seat = Seat::Here(None);

pub fn computer(level: u8) -> Seat {
    Seat::Computer(Level::new(level).unwrap())
}

pub fn named(name: &str) -> Seat {
    Seat::Here(Some(name.parse().unwrap()))
}

pub fn connect_four(rules: &str, moves: &str, seats: [Seat; 2]) -> Launch {
    Launch::ConnectFour(
        connect_four::Game::parse(rules.parse::<connect_four::Rules>().unwrap(), moves).unwrap(),
        seats,
    )
}

pub fn mastermind(rules: Rules, secret: &str) -> Launch {
    Launch::MastermindWithSecret(
        mastermind::Game::new(rules, rules.parse_code(secret).unwrap()).unwrap(),
    )
}

pub fn ascii() -> Options {
    Options { ascii: true, ..Options::default() }
}

fn at(elapsed: Duration) -> Now {
    let launched: Timestamp = "2026-03-14T12:00:00Z".parse().unwrap();
    Now { since_launch: elapsed, clock: (launched + elapsed).to_zoned_datetime(TimeZone::UTC) }
}

/// The key with this name, or the characters of any other word.
pub fn keys_of(word: &str) -> Vec<Key> {
    let key = match word {
        "Left" => Key::Left,
        "Right" => Key::Right,
        "Up" => Key::Up,
        "Down" => Key::Down,
        "Enter" => Key::Enter,
        "Esc" => Key::Esc,
        "Tab" => Key::Tab,
        "Space" => Key::Char(' '),
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        "PgUp" => Key::PageUp,
        "PgDn" => Key::PageDown,
        _ => match word.strip_prefix("C-") {
            Some(letter) => {
                return vec![Key::Ctrl(letter.parse().unwrap())];
            }
            None => return word.chars().map(Key::Char).collect(),
        },
    };
    vec![key]
}

impl Driver {
    /// An 80×24 terminal in full color, with nothing stored.
    pub fn new(launch: Launch) -> Self {
        Self::with(launch, Options::default(), None)
    }

    /// In ASCII, where every piece can be read off the screen.
    pub fn ascii(launch: Launch) -> Self {
        Self::with(launch, ascii(), None)
    }

    /// The menu, with files in `home`.
    pub fn at_home(home: &Path) -> Self {
        Self::with(Launch::Menu, ascii(), Some(Home::at(home)))
    }

    pub fn with(launch: Launch, options: Options, home: Option<Home>) -> Self {
        Self::on(&FakeNetwork::default(), launch, options, home)
    }

    pub fn on(network: &FakeNetwork, launch: Launch, options: Options, home: Option<Home>) -> Self {
        let mut driver = Self::offline(launch, options, home);
        driver.app.give_network(Box::new(network.clone()));
        driver.network = network.clone();
        driver
    }

    /// As a build without the feature `online` is.
    pub fn offline(launch: Launch, options: Options, home: Option<Home>) -> Self {
        let (size, elapsed) = (Size::new(80, 24), Duration::ZERO);
        let wake: Waker = Arc::new(|| {});
        let files = home.map_or_else(Files::none, |home| Files::open(Some(home), wake.clone()));
        let worker = Worker::new(files.tools(), wake).unwrap();
        let mut app = App::new(options, files, worker, size, at(elapsed));
        app.launch(launch);
        Self { app, size, elapsed, network: FakeNetwork::default() }
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, at(self.elapsed));
        self
    }

    /// Presses keys with no time between them.
    pub fn burst(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace().flat_map(keys_of) {
            self.send(Input::Key(key));
        }
        self
    }

    /// Presses each word's keys, and waits for the screen to come to rest after each word.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.settle();
        for word in keys.split_whitespace() {
            self.burst(word).settle();
        }
        self
    }

    /// Opens the menu's entry with this label, by the keyboard.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        for _ in 0..20 {
            let text = self.text().replace('▸', ">").replace('\n', "  ");
            if text.contains(&format!("> {label}  ")) {
                return self.press("Enter");
            }
            self.burst("Down");
        }
        panic!("no entry {label:?} in\n{}", self.text());
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Input::Paste(text.to_owned())).settle()
    }

    pub fn mouse(&mut self, gesture: Gesture, place: (u16, u16)) -> &mut Self {
        self.send(Input::Mouse(gesture, place.into()))
    }

    /// Clicks on the last place where `text` stands.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.mouse(Gesture::Click, place).settle()
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.send(Input::Resize(self.size))
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.elapsed += Duration::from_millis(millis);
        self.app.tick(at(self.elapsed));
        self
    }

    pub fn wait_days(&mut self, days: u64) -> &mut Self {
        self.wait(days * 24 * 60 * 60 * 1000)
    }

    /// Lets every job and animation run to its end.
    pub fn settle(&mut self) -> &mut Self {
        loop {
            let (was_busy, activity) = (self.app.is_busy(), self.network.activity());
            self.wait(0);
            match self.app.next_change() {
                _ if self.network.activity() != activity => {}
                _ if was_busy || self.app.is_busy() => {
                    std::thread::sleep(Duration::from_micros(200))
                }
                Some(due) => self.elapsed = self.elapsed.max(due),
                None => return self,
            }
        }
    }

    /// Stays on the screen until a proof, which [`settle`](Self::settle) does not wait for, shows `words`.
    #[track_caller]
    pub fn stay_for(&mut self, words: &str) -> &mut Self {
        for _ in 0..30_000 {
            if self.settle().shows(words) {
                break;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        self.expect(words)
    }

    pub fn terminal_requests(&mut self) -> Vec<TerminalRequest> {
        std::iter::from_fn(|| self.app.next_terminal_request()).collect()
    }

    pub fn buffer(&self) -> Buffer {
        self.frame().0
    }

    /// The frame as the terminal gets it, and the place for its cursor.
    pub fn frame(&self) -> (Buffer, Option<Position>) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.width, self.size.height));
        self.app.draw(&mut buffer);
        let focus = pegfall::terminal::Focus::take(&mut buffer);
        (buffer, focus)
    }

    pub fn text(&self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(usize::from(self.size.width).max(1));
        let row_text = |row: &[ratatui::buffer::Cell]| {
            row.iter().map(|cell| cell.symbol()).collect::<String>()
        };
        rows.map(|row| row_text(row).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }

    pub fn key_bar(&self) -> String {
        self.text().lines().last().unwrap().to_owned()
    }

    #[track_caller]
    pub fn find(&self, wanted: &str) -> (u16, u16) {
        let text = self.text();
        let places = (0..)
            .zip(text.lines())
            .filter_map(|(y, line)| Some((line[..line.rfind(wanted)?].width() as u16, y)));
        places.last().unwrap_or_else(|| panic!("no {wanted:?} in\n{text}"))
    }

    /// Whether `words` are on the screen, on one line or wrapped down a panel.
    pub fn shows(&self, words: &str) -> bool {
        let text = self.text();
        let from_column = |x: usize| {
            let rest: Vec<String> =
                text.lines().map(|line| line.chars().skip(x).collect()).collect();
            rest.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
        };
        text.contains(words) || (0..self.size.width.into()).any(|x| from_column(x).contains(words))
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        assert!(self.shows(words), "no {words:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn expect_no(&mut self, words: &str) -> &mut Self {
        assert!(!self.shows(words), "{words:?} in\n{}", self.text());
        self
    }
}
