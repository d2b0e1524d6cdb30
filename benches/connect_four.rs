//! The exact solver beside the crate `connect-four-ai`. Every score is compared on the way.
//!
//! `cargo bench --bench connect_four [-- sets|threads|book|reviews|entries|empty]`

mod common;

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use connect_four_ai::{Position as RivalPosition, Solver as Rival};
use pegfall::coach::connect_four::review;
use pegfall::rules::connect_four::{Column, Game, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Goal, Limits, OpeningBook, Solver, SolverOptions};
use rand::seq::IteratorRandom;

use common::{casual_game, timed};

/// Pascal Pons's sets: the name, how many positions are used, and the moves in the random games
/// that stand in for a set that is not there.
const SETS: [(&str, usize, usize); 6] = [
    ("end-easy", 1000, 32),
    ("middle-easy", 1000, 24),
    ("begin-easy", 1000, 20),
    ("middle-medium", 1000, 16),
    ("begin-medium", 200, 12),
    ("begin-hard", 20, 7),
];
const CASUAL_GAMES: u64 = 40;
const REVIEWED_GAMES: u64 = 10;
const DEEP_ENTRIES: usize = 300;

fn solver(threads: usize, book: OpeningBook) -> Solver {
    Solver::new(SolverOptions::default().with_threads(threads).with_book(book))
        .expect("64 MiB are free")
}

fn score(solver: &mut Solver, game: &Game) -> i32 {
    let bounds = solver.solve(&game.position(), Goal::Score, &Limits::default());
    bounds.exact().expect("there is no limit").value()
}

fn columns(solver: &mut Solver, game: &Game) -> Vec<Option<i32>> {
    let columns = solver.solve_moves(&game.position(), Goal::Score, &Limits::default(), |_, _| {});
    game.size().columns().map(|it| Some(columns.get(&it.into())?.exact()?.value())).collect()
}

fn for_rival(game: &Game) -> RivalPosition {
    let mut position = RivalPosition::new();
    game.moves()
        .iter()
        .filter_map(|made| made.column())
        .for_each(|column| position.play(column.index()));
    position
}

fn after(game: &Game, column: Column) -> Option<Game> {
    let mut next = game.clone();
    next.play(column).ok()?;
    (!next.position().is_over()).then_some(next)
}

/// A game of random moves that never lets the player to move win at once.
fn random_game(seed: u64, moves: usize) -> Option<Game> {
    let mut rng = seeded_rng(seed);
    (0..moves).try_fold(Game::new(Size::STANDARD), |game, _| {
        let next = game.position().legal_columns().filter_map(|column| after(&game, column));
        next.filter(|game| !for_rival(game).can_win_next()).choose(&mut rng)
    })
}

fn set(name: &str, count: usize, moves: usize) -> (String, Vec<Game>) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("../shared/data/connect-four/{name}.txt"));
    let Ok(text) = std::fs::read_to_string(file) else {
        let games = (0..).filter_map(|seed| random_game(seed, moves));
        return (format!("random, {moves} moves"), games.take(count).collect());
    };
    let parse = |moves| Game::parse(Size::STANDARD, moves).expect("legal moves");
    (name.to_owned(), text.split_whitespace().step_by(2).take(count).map(parse).collect())
}

/// One thread, 64 MiB and no book each. The table is made within the time and kept for the set.
fn sets() {
    println!(
        "{:24} {:>9} {:>11} {:>9} {:>11} {:>6}",
        "set", "pegfall", "nodes", "crate", "nodes", "ratio"
    );
    for (name, count, moves) in SETS {
        let (name, games) = set(name, count, moves);
        let ((ours, nodes), time) = timed(|| {
            let mut solver = solver(1, OpeningBook::Ignored);
            (games.iter().map(|game| score(&mut solver, game)).collect::<Vec<_>>(), solver.nodes())
        });
        let mut rival_nodes = 0;
        let (theirs, rival_time) = timed(|| {
            let mut rival = Rival::empty();
            let solve = |game| {
                let score = rival.solve(&for_rival(game));
                rival_nodes += std::mem::take(&mut rival.explored_positions);
                i32::from(score)
            };
            games.iter().map(solve).collect::<Vec<_>>()
        });
        assert_eq!(ours, theirs, "{name}");
        let (name, ratio) = (format!("{name} ({count})"), rival_time.div_duration_f64(time));
        println!("{name:24} {time:9.2?} {nodes:11} {rival_time:9.2?} {rival_nodes:11} {ratio:6.1}");
    }
}

fn threads() {
    let (name, games) = set("begin-hard", 10, 7);
    type Work = fn(&mut Solver, &Game) -> Vec<Option<i32>>;
    let works: [(&str, Work); 2] =
        [("all columns", columns), ("one score", |solver, game| vec![Some(score(solver, game))])];
    for (label, work) in works {
        let [(one, one_time), (two, two_time)] = [1, 2].map(|threads| {
            let mut solver = solver(threads, OpeningBook::Ignored);
            timed(|| games.iter().map(|game| work(&mut solver, game)).collect::<Vec<_>>())
        });
        assert_eq!(one, two);
        let ratio = one_time.div_duration_f64(two_time);
        println!(
            "{label}, {name} (10): one thread {one_time:.2?}, two {two_time:.2?}, ratio {ratio:.2}"
        );
    }
}

/// The wait for all columns after 8 to 12 moves. Each side has its book, and keeps its table.
fn book() {
    let mut waits =
        [("pegfall, two threads", vec![]), ("pegfall, one thread", vec![]), ("crate", vec![])];
    let mut rival = Rival::new();
    let mut solvers = [2, 1].map(|threads| solver(threads, OpeningBook::Used));
    for whole in (0..CASUAL_GAMES).map(|seed| casual_game(Size::STANDARD, seed)) {
        for moves in 8..whole.moves().len().min(13) {
            let game = &whole.truncated(moves);
            let (theirs, time) = timed(|| rival.get_all_move_scores(&for_rival(game)));
            waits[2].1.push(time);
            for (solver, (_, times)) in solvers.iter_mut().zip(&mut waits) {
                let (ours, time) = timed(|| columns(solver, game));
                assert_eq!(ours, theirs.map(|score| score.map(i32::from)), "{game}");
                times.push(time);
            }
        }
    }
    let spreads = waits.map(|(name, mut times)| {
        times.sort();
        (name, times.len(), [50, 95, 100].map(|rank| times[(times.len() - 1) * rank / 100]))
    });
    for (name, count, [median, p95, slowest]) in spreads {
        let ratio = spreads[2].2[1].div_duration_f64(p95);
        println!(
            "{name:20} {count} positions: median {median:8.1?}, 95th {p95:8.1?}, slowest {slowest:8.1?}; \
             the crate's 95th is {ratio:.0} times that"
        );
    }
}

/// Whole reviews, beside the crate with its book, which only scores each position.
fn reviews() {
    let (mut ours, mut theirs) = (Duration::ZERO, Duration::ZERO);
    for game in (0..REVIEWED_GAMES).map(|seed| casual_game(Size::STANDARD, seed)) {
        let (moves, time) = timed(|| review(&mut Solver::default(), &game, &Stop::new(), |_| {}));
        ours += time;
        let mut rival = Rival::new();
        for review in moves.iter().flatten().rev() {
            let before = for_rival(&game.truncated(review.number - 1));
            let (score, time) = timed(|| i32::from(rival.solve(&before)));
            assert_eq!(review.best.score().map(|best| best.value()), Some(score), "{game}");
            theirs += time;
        }
    }
    let ratio = theirs.div_duration_f64(ours);
    println!(
        "{REVIEWED_GAMES} games: reviews {ours:.2?}, its scores {theirs:.2?}, ratio {ratio:.1}"
    );
}

/// The book against the crate: every position of up to 8 moves, and a sample of deeper entries.
fn entries() {
    let (mut solver, mut rival) = (solver(1, OpeningBook::Used), Rival::new());
    let (mut layer, mut count, mut most_nodes) = (vec![Game::new(Size::STANDARD)], 0, 0);
    for _ in 0..=8 {
        let (mut seen, mut next) = (HashSet::new(), Vec::new());
        for game in layer.iter().filter(|game| seen.insert(game.position())) {
            let before = solver.nodes();
            assert_eq!(
                score(&mut solver, game),
                i32::from(rival.solve(&for_rival(game))),
                "{game}"
            );
            (count, most_nodes) = (count + 1, most_nodes.max(solver.nodes() - before));
            next.extend(game.position().legal_columns().filter_map(|column| after(game, column)));
        }
        layer = next;
    }
    println!(
        "all {count} positions of up to 8 moves agree; the longest search took {most_nodes} nodes"
    );

    let no_search = Limits::default().with_nodes(0);
    let deeper = (0..1_000_000).filter_map(|seed| random_game(seed, 9 + seed as usize % 4));
    let known = deeper.filter_map(|game| {
        Some((solver.solve(&game.position(), Goal::Score, &no_search).exact()?, game))
    });
    // A score this high is a short win, which is seen without the book.
    let entries = known.filter(|(score, _)| score.value().abs() < 10).take(DEEP_ENTRIES);
    let checked = entries.inspect(|(score, game)| {
        assert_eq!(score.value(), i32::from(rival.solve(&for_rival(game))), "{game}")
    });
    println!("{} entries of 9 to 12 moves agree", checked.count());
}

/// Empty boards without the book, against the tables of John Tromp and Christophe Steininger.
fn empty() {
    for (size, expected) in
        [("6x6", -1), ("7x5", 0), ("8x4", -1), ("8x5", 1), ("6x7", 1), ("7x6", 1)]
    {
        let game = Game::new(size.parse::<Size>().expect("a size"));
        let mut solver = solver(2, OpeningBook::Ignored);
        let (score, time) = timed(|| score(&mut solver, &game));
        assert_eq!(score, expected, "{size}");
        println!(
            "empty {size}, two threads: score {score:2}, {time:8.2?}, {} nodes",
            solver.nodes()
        );
    }
}

fn main() {
    common::run(&[
        ("sets", sets),
        ("threads", threads),
        ("book", book),
        ("reviews", reviews),
        ("entries", entries),
        ("empty", empty),
    ]);
}
