//! This build beside another, on every board. Both are run as programs, in turn.
//!
//! `PEGFALL_RIVAL=path/to/pegfall cargo bench --bench builds [-- sets|targets|hard|others|reviews]`

mod common;

use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use pegfall::rules::connect_four::{Game, Position, Size};
use pegfall::rules::{SeededRng, seeded_rng};
use rand::RngExt;
use rand::seq::IteratorRandom;

const TARGETS: [&str; 6] = ["7x6", "6x7", "7x7", "8x7", "9x6", "9x7"];
/// Nothing was tuned on the positions and games of this seed.
const SEED: u64 = 2026;
const RIVAL: &str = "PEGFALL_RIVAL";

/// A kind of position, and the table for it.
struct Work {
    /// A position is kept if the rival needs this long for it.
    seconds: Range<f64>,
    memory_mib: usize,
    /// The most cells that are empty on a board of up to eight columns. A wider one has four fewer.
    empty_cells: usize,
}

const USUAL: Work = Work { seconds: 0.02..2.0, memory_mib: 64, empty_cells: 40 };
/// Up to a minute would do, but each position that takes longer wastes that minute.
const HARD: Work = Work { seconds: 3.0..20.0, memory_mib: 1024, empty_cells: 49 };
const HARD_EMPTY_BOARDS: [&str; 4] = ["7x7", "6x8", "10x4", "8x6"];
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

/// This build and the rival.
fn builds() -> [PathBuf; 2] {
    [env!("CARGO_BIN_EXE_pegfall").into(), std::env::var_os(RIVAL).expect("a rival").into()]
}

fn solving(size: Size, work: &Work) -> String {
    format!("connect4 solve --size {size} --threads 1 --memory {} --no-book", work.memory_mib)
}

/// Prints how long each build takes for all of `positions`: the least of so many `rounds`.
fn compare(name: &str, arguments: &str, positions: &[String], rounds: usize) {
    let (mut ours, mut theirs) = (Duration::MAX, Duration::MAX);
    for _ in 0..rounds {
        let [own, other] = builds().map(|build| run(&build, arguments, &positions.join("\n")));
        assert_eq!((&own.output, own.errors.as_str()), (&other.output, ""), "{name}");
        (ours, theirs) = (ours.min(own.time), theirs.min(other.time));
    }
    println!(
        "{name:14} {:4} positions: {ours:9.2?}, the rival {theirs:9.2?}, ratio {:.2}",
        positions.len(),
        theirs.div_duration_f64(ours)
    );
}

/// An unfinished game of random moves, in which nobody allows a win in one.
fn random_game(size: Size, work: &Work, rng: &mut SeededRng) -> Game {
    let children = |position: Position| size.columns().flat_map(move |it| position.play(it));
    let is_safe = |next: Position| !next.is_over() && children(next).all(|reply| !reply.is_over());
    let most_empty_cells =
        size.cells().min(work.empty_cells - if size.width() > 8 { 4 } else { 0 });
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
fn positions(size: Size, work: &Work, count: usize) -> Vec<String> {
    let ([_, rival], mut rng) = (builds(), seeded_rng(SEED));
    let arguments = format!("{} --stats --time {}", solving(size, work), work.seconds.end);
    let mut kept = Vec::new();
    for _ in 0..MOST_BATCHES {
        let batch: String =
            (0..BATCH).map(|_| format!("{}\n", random_game(size, work, &mut rng))).collect();
        let timed = run(&rival, &arguments, &batch);
        for line in timed.errors.lines() {
            let Some((moves, stats)) = line.split_once(": ") else { continue };
            let [_, "nodes", "in", seconds, "s"] = stats.split(' ').collect::<Vec<_>>()[..] else {
                continue;
            };
            let seconds: f64 = seconds.parse().expect("a number");
            if work.seconds.contains(&seconds) {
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

fn compare_on(size: Size, work: &Work, count: usize, rounds: usize) {
    let positions = positions(size, work, count);
    if positions.is_empty() {
        return println!("{size}: the rival solves every position at once");
    }
    compare(&size.to_string(), &solving(size, work), &positions, rounds);
}

fn size(name: &str) -> Size {
    name.parse().expect("a size")
}

fn targets() {
    TARGETS.into_iter().for_each(|name| compare_on(size(name), &USUAL, 50, 2));
}

fn hard() {
    ["8x7", "9x6", "9x7"].into_iter().for_each(|name| compare_on(size(name), &HARD, 4, 1));
    for name in HARD_EMPTY_BOARDS {
        compare(&format!("empty {name}"), &solving(size(name), &HARD), &["-".to_owned()], 1);
    }
}

fn others() {
    for size in Size::all().filter(|size| !TARGETS.contains(&size.to_string().as_str())) {
        compare_on(size, &USUAL, 6, 1);
    }
}

/// Pascal Pons's easy and medium sets, if they are there.
fn sets() {
    let easy = [("end-easy", 30), ("middle-easy", 30), ("begin-easy", 30)];
    for (name, rounds) in easy.into_iter().chain([("middle-medium", 5), ("begin-medium", 1)]) {
        let file = format!("{}/../shared/data/connect-four/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let Ok(text) = std::fs::read_to_string(file) else { continue };
        let positions: Vec<String> = text.split_whitespace().step_by(2).map(String::from).collect();
        compare(name, &solving(Size::STANDARD, &USUAL), &positions, rounds);
    }
}

/// The share of moves that a review leaves `unknown`, and its time.
fn reviews() {
    for size in ["6x7", "8x5", "7x7", "8x7", "9x7"] {
        let (mut moves, mut unknown, mut times) = (0, [0; 2], [Duration::ZERO; 2]);
        for seed in SEED..SEED + REVIEWED_GAMES {
            let game = common::game_between([6, 6], size.parse().expect("a size"), seed);
            moves += game.moves().len();
            for (side, build) in builds().iter().enumerate() {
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
    if std::env::var_os(RIVAL).is_none() {
        return println!("skipped: set {RIVAL} to another build of pegfall");
    }
    common::run(&[
        ("sets", sets),
        ("targets", targets),
        ("hard", hard),
        ("others", others),
        ("reviews", reviews),
    ]);
}
