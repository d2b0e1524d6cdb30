//! A frame at 200×60: drawn, compared with the last, and turned into the bytes for a terminal.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use pegfall::app::{App, Files, Input, Key, Launch, Now, Options, Worker};
use pegfall::model::Seat;
use pegfall::rules::connect_four::{Game, Size};
use pegfall::rules::mastermind::{self, Preset};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::{median, print_beside};

const AREA: Rect = Rect::new(0, 0, 200, 60);
const FRAME: Duration = Duration::from_millis(16);

pub fn run() {
    let connect_four = |size: &str, moves| {
        let game = Game::parse(size.parse::<Size>().unwrap(), moves).unwrap();
        Launch::ConnectFour(game, [Seat::Here(None), Seat::Here(None)])
    };
    let rules = Preset::Super.rules();
    let code = mastermind::Game::new(rules, rules.parse_code("wcpoy").unwrap()).unwrap();
    for (name, launch, keys) in [
        ("menu", Launch::Menu, ""),
        ("Connect Four 7x6, a disc falling", connect_four("7x6", "4453363255"), "4"),
        ("Connect Four 12x9, a disc falling", connect_four("12x9", "6677663399aa12"), "b"),
        ("Mastermind, pegs appearing", Launch::MastermindWithSecret(code), &"12345\n".repeat(8)),
    ] {
        let clock = jiff::ZonedDateTime::now();
        let at = |since_launch| Now { since_launch, clock: clock.clone() };
        let options = Options::default();
        let files = Files::none();
        let worker = Worker::new(files.tools(), Arc::new(|| ())).unwrap();
        let mut app = App::new(options, files, worker, AREA.as_size(), at(Duration::ZERO));
        app.launch(launch);
        for key in keys.chars() {
            let key = if key == '\n' { Key::Enter } else { Key::Char(key) };
            app.handle(Input::Key(key), at(Duration::ZERO));
        }
        while app.is_busy() {
            app.tick(at(Duration::ZERO));
        }
        let blank = frame_time(|_, _| {});
        let time = frame_time(|frame, buffer| {
            app.tick(at(FRAME * frame / 20));
            app.draw(buffer);
        });
        print_beside(name, time, "a blank frame", blank);
    }
}

fn frame_time(mut draw: impl FnMut(u32, &mut Buffer)) -> Duration {
    let options = TerminalOptions { viewport: Viewport::Fixed(AREA) };
    let backend = CrosstermBackend::new(io::BufWriter::new(io::sink()));
    let mut terminal = Terminal::with_options(backend, options).unwrap();
    let mut number = 0;
    median(300, || {
        number += 1;
        let start = Instant::now();
        terminal.draw(|frame| draw(number, frame.buffer_mut())).unwrap();
        start.elapsed()
    })
}
