//! This build beside another, on every board. Both are run as programs, in turn.
//!
//! `PEGFALL_RIVAL=path/to/pegfall cargo bench --bench builds [-- targets|others|easy|reviews]`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use pegfall::rules::connect_four::{Game, Position, Size};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Solver};
use rand::RngExt;
use rand::seq::IteratorRandom;

const TARGETS: [&str; 6] = ["7x6", "6x7", "7x7", "8x7", "9x6", "9x7"];
/// Nothing was tuned on the positions and games of this seed.
const SEED: u64 = 2026;
/// A position is kept if the rival needs this long for it.
const FEWEST_SECONDS: f64 = 0.02;
const MOST_SECONDS: f64 = 2.0;
/// Small boards have few such positions, or none.
const MOST_BATCHES: usize = 40;
const BATCH: usize = 8;
const REVIEWED_GAMES: u64 = 20;

/// What a run of a build printed, and how long it took.
struct Run {
    output: String,
    errors: String,
    time: Duration,
}

fn run(build: &Path, arguments: &str, input: &str) -> Run {
    let mut input_file = tempfile::NamedTempFile::new().expect("a temporary file");
    input_file.write_all(input.as_bytes()).expect("room for the input");
    let started = Instant::now();
    let ended = Command::new(build)
        .args(arguments.split(' '))
        .stdin(Stdio::from(input_file.reopen().expect("the file is there")))
        .output()
        .expect("the build can be run");
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).expect("it prints text");
    Run { time: started.elapsed(), output: text(ended.stdout), errors: text(ended.stderr) }
}

fn own_build() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_pegfall"))
}

fn solving(size: Size) -> String {
    format!("connect4 solve --size {size} --threads 1 --memory 64 --no-book")
}

/// Prints how long each build takes for all of `positions`: the least of so many `rounds`.
fn compare(rival: &Path, name: &str, size: Size, positions: &str, rounds: usize) {
    let (mut ours, mut theirs) = (Duration::MAX, Duration::MAX);
    for _ in 0..rounds {
        let [own, other] = [own_build(), rival].map(|build| run(build, &solving(size), positions));
        assert_eq!((&own.output, own.errors.as_str()), (&other.output, ""), "{name}");
        (ours, theirs) = (ours.min(own.time), theirs.min(other.time));
    }
    println!(
        "{name:14} {:4} positions: {ours:9.2?}, the rival {theirs:9.2?}, ratio {:.2}",
        positions.lines().count(),
        theirs.div_duration_f64(ours)
    );
}

/// An unfinished game of random moves, in which nobody allows a win in one.
fn random_game(size: Size, rng: &mut SeededRng) -> Game {
    let children = |position: Position| size.columns().flat_map(move |it| position.play(it));
    let is_safe = |next: Position| !next.is_over() && children(next).all(|reply| !reply.is_over());
    let most_empty_cells = size.cells().min(if size.width() > 8 { 36 } else { 40 });
    let moves = size.cells() - most_empty_cells + rng.random_range(1..=10);
    loop {
        let played = (0..moves).try_fold(Game::new(size), |mut game, _| {
            let safe = size.columns().filter(|&it| game.position().play(it).is_ok_and(is_safe));
            game.play(safe.choose(rng)?).ok()?;
            Some(game)
        });
        if let Some(game) = played {
            return game;
        }
    }
}

/// Up to `count` seeded positions that take the rival neither too little time nor too much.
fn positions(rival: &Path, size: Size, count: usize) -> Vec<String> {
    let mut rng = seeded_rng(SEED);
    let mut kept = Vec::new();
    for _ in 0..MOST_BATCHES {
        let batch: String =
            (0..BATCH).map(|_| format!("{}\n", random_game(size, &mut rng))).collect();
        let timed = run(rival, &format!("{} --stats --time {MOST_SECONDS}", solving(size)), &batch);
        for line in timed.errors.lines() {
            let Some((moves, stats)) = line.split_once(": ") else { continue };
            let [_, "nodes", "in", seconds, "s"] = stats.split(' ').collect::<Vec<_>>()[..] else {
                continue;
            };
            let seconds: f64 = seconds.parse().expect("a number");
            if (FEWEST_SECONDS..MOST_SECONDS).contains(&seconds) {
                kept.push(moves.to_owned());
            }
        }
        if kept.len() >= count {
            break;
        }
    }
    kept.truncate(count);
    kept
}

fn compare_on(rival: &Path, size: Size, count: usize, rounds: usize) {
    let positions = positions(rival, size, count);
    if positions.is_empty() {
        return println!("{size}: the rival solves every position at once");
    }
    compare(rival, &size.to_string(), size, &positions.join("\n"), rounds);
}

fn targets(rival: &Path) {
    for size in TARGETS {
        compare_on(rival, size.parse().expect("a size"), 50, 2);
    }
}

fn others(rival: &Path) {
    for size in Size::all().filter(|size| !TARGETS.contains(&size.to_string().as_str())) {
        compare_on(rival, size, 6, 1);
    }
}

/// Pascal Pons's easy sets, if they are there.
fn easy(rival: &Path) {
    for name in ["end-easy", "middle-easy", "begin-easy"] {
        let file = format!("{}/../shared/data/connect-four/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let Ok(text) = std::fs::read_to_string(file) else { continue };
        let positions: Vec<&str> = text.split_whitespace().step_by(2).collect();
        compare(rival, name, Size::STANDARD, &positions.join("\n"), 30);
    }
}

fn game_of_level_6(size: Size, seed: u64) -> Game {
    let (level, solver) = (Level::new(6).expect("a level"), &mut Solver::default());
    let mut game = Game::new(size);
    while let Ok(column) = level.choose(solver, &game.position(), seed, &Stop::new()) {
        game.play(column).expect("a legal move");
    }
    game
}

/// The share of moves that a review leaves `unknown`, and its time.
fn reviews(rival: &Path) {
    for size in ["6x7", "8x5", "7x7", "8x7", "9x7"] {
        let (mut moves, mut unknown, mut times) = (0, [0; 2], [Duration::ZERO; 2]);
        for seed in SEED..SEED + REVIEWED_GAMES {
            let game = game_of_level_6(size.parse().expect("a size"), seed);
            moves += game.moves().len();
            for (side, build) in [own_build(), rival].into_iter().enumerate() {
                let review = run(build, &format!("connect4 review --size {size} {game}"), "");
                let grades = review.output.lines().filter_map(|line| line.split(' ').nth(2));
                unknown[side] += grades.filter(|&grade| grade == "unknown").count();
                times[side] += review.time / REVIEWED_GAMES as u32;
            }
        }
        let [ours, theirs] = unknown.map(|count| 100.0 * count as f64 / moves as f64);
        println!(
            "{size}, {moves} moves: {ours:.1}% unknown in {:.2?} a game, the rival {theirs:.1}% in {:.2?}",
            times[0], times[1]
        );
    }
}

fn main() {
    let Some(rival) = std::env::var_os("PEGFALL_RIVAL").map(PathBuf::from) else {
        return println!("skipped: set PEGFALL_RIVAL to another build of pegfall");
    };
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    type Part = fn(&Path);
    let parts: [(&str, Part); 4] =
        [("targets", targets), ("others", others), ("easy", easy), ("reviews", reviews)];
    for (name, run) in parts.into_iter().filter(|(name, _)| name.contains(&filter)) {
        println!("\n{name}");
        run(&rival);
    }
}
