//! Start-up and changing player, with 20 players of 10,000 games each: `cargo bench --bench players`.
//!
//! The files are in the system's cache, as they are after their first use.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;
use jiff::{Timestamp, ZonedDateTime};
use pegfall::app::{App, Files, Input, Key, Launch, Now, Options, Waker, Worker};
use pegfall::model::Profile;
use pegfall::storage::{Home, players};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

const PLAYERS: usize = 20;
const GAMES: usize = 10_000;
const RUNS: usize = 41;
const AREA: Rect = Rect::new(0, 0, 80, 24);
const FINISHED: &str = include_str!("../tests/storage/samples/v1/games/won.json");
const UNDER_WAY: &str =
    include_str!("../tests/storage/samples/v1/games/unfinished/connect4/wide.json");

fn main() {
    let (alone, shared) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fill(alone.path(), 0);
    for number in 1..=PLAYERS {
        let name = Profile::stand_in_name(number);
        players::add(&Home::at(shared.path()), &name, None, Timestamp::now()).unwrap();
    }
    let later = fs::read_dir(shared.path().join("players")).unwrap().map(|it| it.unwrap().path());
    for folder in later.filter(|path| path.is_dir()).chain([shared.path().to_owned()]) {
        fill(&folder, GAMES);
    }

    println!(
        "With {PLAYERS} players of {GAMES} games each, the median of {RUNS} runs, to the frame:"
    );
    // The two take turns, so that a busy moment slows both.
    let (ours, rival): (Vec<_>, Vec<_>) =
        (0..RUNS).map(|_| (start(shared.path()).1, start(alone.path()).1)).unzip();
    let (ours, rival) = (median(ours), median(rival));
    let ratio = ours.as_secs_f64() / rival.as_secs_f64();
    println!("start-up {ours:>10.2?}  {ratio:.2} x  {rival:.2?} alone, with one game");

    let (mut app, _) = start(shared.path());
    let changes = (1..=RUNS).map(|run| {
        let began = Instant::now();
        app.handle(Input::Key(Key::Right), now());
        let (text, time) = (frame(&app), began.elapsed());
        assert!(text.contains(&format!("Player {} is playing", run % PLAYERS + 1)));
        time
    });
    let changes = changes.collect_vec();
    let slowest = changes.iter().max().copied().unwrap_or_default();
    println!("change   {:>10.2?}  and the slowest {slowest:.2?}", median(changes));
}

/// Gives a player one game under way and `count` past ones.
fn fill(folder: &Path, count: usize) {
    let under_way = folder.join("games/unfinished/connect4");
    fs::create_dir_all(&under_way).unwrap();
    fs::write(under_way.join("game.json"), UNDER_WAY).unwrap();
    for index in 0..count {
        fs::write(folder.join(format!("games/{index}.json")), FINISHED).unwrap();
    }
}

fn start(folder: &Path) -> (App, Duration) {
    let began = Instant::now();
    let wake: Waker = Arc::new(|| {});
    let files = Files::open(Some(players::last(&Home::at(folder))), wake.clone());
    let worker = Worker::new(files.tools(), wake).unwrap();
    let mut app = App::new(Options::default(), files, worker, AREA.as_size(), now());
    app.launch(Launch::Menu);
    assert!(frame(&app).contains("Continue"));
    (app, began.elapsed())
}

fn frame(app: &App) -> String {
    let mut buffer = Buffer::empty(AREA);
    app.draw(&mut buffer);
    buffer.content.iter().map(Cell::symbol).collect()
}

fn now() -> Now {
    Now { since_launch: Duration::ZERO, clock: ZonedDateTime::now() }
}

fn median(times: Vec<Duration>) -> Duration {
    times.iter().copied().sorted().nth(times.len() / 2).unwrap_or_default()
}
