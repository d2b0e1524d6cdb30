//! Start-up, the history, Learn, Today, an import and an opponent's page with 10,000 stored games: `cargo bench --bench history [FILTER]`.
//!
//! The files are in the system's cache, as they are after their first use.

use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use itertools::Itertools;
use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp, ToSpan, ZonedDateTime};
use pegfall::app::{App, Files, Launch, Now, Options, Waker, Worker};
use pegfall::model::{
    ConnectFourPlay, GameChange, Learner, Maker, MastermindPlay, Play, Purpose, Record, Reviewed,
    Rivalry, Seat, Statistics, Today,
};
use pegfall::rules::connect_four::{Game, Size};
use pegfall::rules::mastermind::{self, Preset};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Solver};
use pegfall::storage::{EncodedFile, Home, Store};
use rand::RngExt;
use rand::seq::IteratorRandom;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

const GAMES: usize = 10_000;
/// Each save waits for the disk, so only this many games are played, and the rest are copies.
const DISTINCT_GAMES: usize = 200;
const RUNS: usize = 15;

fn main() {
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let (few, many) = (folder_with(0), folder_with(GAMES));
    let open = |folder: &Path| Store::open(Some(Home::at(folder)), |notice| panic!("{notice}"));
    let (store, startup) = open(many.path());
    let compare = |name: &str, ours: &dyn Fn(), rival_name: &str, rival: &dyn Fn()| {
        if name.contains(&filter) {
            let (ours, rival) = medians(ours, rival);
            let ratio = ours.as_secs_f64() / rival.as_secs_f64();
            println!("{name:10} {ours:>10.2?}  {ratio:>8.4} x  {rival:>10.2?}  {rival_name}");
        }
    };

    println!("With {GAMES} games, the median of {RUNS} runs:");
    let start = |folder: &Path| assert_eq!(open(folder).1.under_way.len(), 1);
    compare("start-up", &|| start(many.path()), "with one game", &|| start(few.path()));

    let history = || {
        let history = store.reader().history();
        assert_eq!(history.games.len(), GAMES + 1);
        black_box(Statistics::of(&history.games, Timestamp::now()));
        black_box(history.ladder(Timestamp::now()));
    };
    let bare_read = || {
        for entry in fs::read_dir(many.path().join("games")).unwrap() {
            black_box(fs::read(entry.unwrap().path()).ok());
        }
    };
    compare("history", &history, "to read the bytes alone, on one thread", &bare_read);

    let learn = || {
        let deck = store.reader().deck();
        assert_eq!(deck.games.len(), GAMES);
        black_box(deck.due_dates(today()));
    };
    compare("learn", &learn, "to read the games' bytes alone", &bare_read);
    if "learn".contains(&filter) {
        let moments = store.reader().deck().errors().iter().map(|(_, count)| count).sum::<u32>();
        let times: Vec<Duration> =
            (0..RUNS).map(|_| time_to_open_learn(many.path())).sorted().collect();
        println!(
            "{:10} {:>10.2?}  from the key to the whole screen, with {moments} key moments",
            "open Learn",
            times[RUNS / 2]
        );
    }

    let game = Some(startup.under_way[0].clone());
    let save = || store.change_game(GameChange { before: game.clone(), after: game.clone() });
    compare("save", &save, "until it is on the disk", &|| {
        save();
        assert!(store.flush());
    });

    if "today".contains(&filter) {
        let plan = || {
            let (history, deck) = (store.reader().history(), store.reader().deck());
            let (clock, ladder) = (ZonedDateTime::now(), history.ladder(Timestamp::now()));
            let learner =
                Learner::new(&history.games, ladder, history.puzzles, &deck, today(), &clock);
            black_box(Today::plan(&learner, None));
        };
        compare("today", &plan, "to read the games' bytes alone", &bare_read);
    }
    if ["import", "opponent"].iter().any(|name| name.contains(&filter)) {
        import_and_opponent();
    }
}

/// Times the real command, on games that are all against one person.
fn import_and_opponent() {
    let mut rng = seeded_rng(2);
    let record = |index: usize| {
        let names =
            if index.is_multiple_of(2) { "Red: Ann\nYellow: Bo" } else { "Red: Bo\nYellow: Ann" };
        let day = today() - (index as i64 / 10).days();
        format!(
            "Date: {day}\n{names}\nMoves: {}\n\n",
            connect_four(usize::MAX, &mut rng).notation()
        )
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, (0..GAMES).map(record).join("")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let time = |name: &str, args: &[&str], words: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pegfall"));
        command.args(args).env("PEGFALL_HOME", folder.path()).stdin(File::open(&file).unwrap());
        let start = Instant::now();
        assert!(command.output().unwrap().status.success());
        println!("{name:10} {:>10.2?}  {words}", start.elapsed());
    };
    time("import", &["import", "--as", "Ann"], "once, until all is on the disk");
    time("again", &["import", "--as", "Ann"], "once, with nothing new");
    time("stats", &["stats", "--against", "Bo"], "once, with no game reviewed before");

    // The games that stats has reviewed lend their drills to the rest.
    let (store, _) = Store::open(Some(Home::at(folder.path())), |notice| panic!("{notice}"));
    let (games, deck) = (store.reader().games(), store.reader().deck());
    let unreviewed = games.iter().filter(|game| !deck.games.contains_key(&game.id));
    for (game, lender) in unreviewed.zip(deck.games.keys().cycle()) {
        let drills = folder.path().join("drills");
        fs::copy(drills.join(lender.file_name()), drills.join(game.id.file_name())).unwrap();
    }
    let page = || {
        let files = store.reader();
        let rivalry = Rivalry::against(&"bo".parse().unwrap(), &files.games(), &files.deck());
        assert_eq!(rivalry.games.len(), GAMES);
    };
    let (page, read) = medians(&page, &|| _ = black_box(store.reader().games()));
    println!(
        "{:10} {page:>10.2?}  with every game reviewed, and {read:.2?} to read the games alone",
        "opponent"
    );
}

fn today() -> Date {
    ZonedDateTime::now().date()
}

/// The application is started on the menu, and then timed until Learn has read all its files.
fn time_to_open_learn(folder: &Path) -> Duration {
    let now = || Now { since_launch: Duration::ZERO, clock: ZonedDateTime::now() };
    let (sender, woken) = mpsc::channel();
    let wake: Waker = Arc::new(move || _ = sender.send(()));
    let files = Files::open(Some(Home::at(folder)), wake.clone());
    let worker = Worker::new(files.tools(), wake).unwrap();
    let area = Rect::new(0, 0, 80, 24);
    let mut app = App::new(Options::default(), files, worker, area.as_size(), now());

    let start = Instant::now();
    app.launch(Launch::Learn(None));
    loop {
        let mut buffer = Buffer::empty(area);
        app.draw(&mut buffer);
        if buffer.content.iter().map(Cell::symbol).join("").contains("lessons done") {
            return start.elapsed();
        }
        woken.recv().unwrap();
        app.tick(now());
    }
}

/// The two take turns, so that a busy moment slows both.
fn medians(ours: &dyn Fn(), rival: &dyn Fn()) -> (Duration, Duration) {
    let time = |work: &dyn Fn()| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    let (mut ours, mut rival): (Vec<_>, Vec<_>) =
        (0..RUNS).map(|_| (time(ours), time(rival))).unzip();
    ours.sort();
    rival.sort();
    (ours[RUNS / 2], rival[RUNS / 2])
}

/// A folder with one game under way and `count` past ones, each with its drills.
fn folder_with(count: usize) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let (store, _) = Store::open(Some(Home::at(folder.path())), |notice| panic!("{notice}"));
    let add = |play: Play, time: Timestamp| {
        let after = Some(Record::new(play, Purpose::Real, time, &mut rand::rng()));
        store.change_game(GameChange { before: None, after });
    };
    let mut rng = seeded_rng(1);
    for index in 0..count.min(DISTINCT_GAMES) {
        let play = if index % 2 == 0 { connect_four(usize::MAX, &mut rng) } else { code(&mut rng) };
        add(play, Timestamp::now() - SignedDuration::from_hours(index as i64));
        assert!(store.flush());
    }
    let played = store.reader().history().games;
    let solver = &mut Solver::default();
    for record in &played {
        store.save(EncodedFile::of(&Reviewed::of(record, solver, &Stop::new()).unwrap().drills));
        assert!(store.flush());
    }
    for kind in ["games", "drills"] {
        let file = |name: String| folder.path().join(kind).join(name + ".json");
        for (index, record) in (played.len()..count).zip(played.iter().cycle()) {
            fs::copy(file(record.id.to_string()), file(format!("{}-{index}", record.id))).unwrap();
        }
    }
    add(connect_four(4, &mut rng), Timestamp::now());
    folder
}

fn connect_four(most_moves: usize, rng: &mut SeededRng) -> Play {
    let mut game = Game::new(Size::STANDARD);
    for _ in 0..most_moves {
        let Some(column) = game.position().legal_columns().choose(rng) else { break };
        game.play(column).unwrap();
    }
    let seats = [Seat::Here(None), Seat::Computer(Level::all().choose(rng).unwrap())];
    Play::ConnectFour(ConnectFourPlay::new(game, seats, rng.random()))
}

fn code(rng: &mut SeededRng) -> Play {
    let rules = Preset::Classic.rules();
    let mut game = mastermind::Game::new(rules, rules.size().random_code(rng)).unwrap();
    while game.guess(rules.size().random_code(rng)).is_ok() {}
    Play::Mastermind(MastermindPlay::new(game, Maker::Computer))
}
