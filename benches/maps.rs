//! How often and how soon a map is found, and what the repertoires cover. Nothing was tuned on these games.
//!
//! `cargo bench --bench maps [-- search|sizes|repertoire]`

mod common;

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use pegfall::rules::connect_four::{Game, Player, Size};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{
    Answer, Goal, Level, Limits, Map, Repertoire, Solver, SolverOptions, Verdict,
};

const FIRST_SEED: u64 = 1 << 32;
const TIME: Duration = Duration::from_secs(2);
/// More nodes than fit into that time. A map that takes longer does not count.
const NODES: u64 = 8_000_000;
const GAMES_PER_LEVEL: u64 = 500;

fn solver() -> Solver {
    Solver::new(SolverOptions::default().with_threads(1).with_memory_mib(16)).expect("a solver")
}

/// This thread's processor time where the system tells it, so that other programs do not count.
fn clock(started: Instant) -> Duration {
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = statistics.split(' ').next().and_then(|field| field.parse().ok());
    nanoseconds.map_or_else(|| started.elapsed(), Duration::from_nanos)
}

/// Wins of six moves or more, one from each game between two of the levels 3 to 6.
fn wins(size: Size, discs: RangeInclusive<usize>) -> impl Iterator<Item = Game> {
    let mut solver = solver();
    (FIRST_SEED..).zip(discs.cycle()).filter_map(move |(seed, discs)| {
        let levels = [seed / 7, seed / 29].map(|n| Level::new(3 + (n % 4) as u8).expect("a level"));
        let mut game = Game::new(size);
        for level in levels.into_iter().cycle().take(discs) {
            game.play(level.choose(&mut solver, &game, seed, &Stop::new()).ok()?).ok()?;
        }
        let score =
            solver.solve(&game, Goal::Score, &Limits::default().with_nodes(NODES)).exact()?;
        let is_long = score.winner_moves(&game.position())? >= 6;
        (score.verdict() == Verdict::Win && is_long).then_some(game)
    })
}

fn median<T: Ord + Copy + Default>(mut values: Vec<T>) -> T {
    values.sort();
    values.get(values.len() / 2).copied().unwrap_or_default()
}

/// Every search starts on an empty table, and its time includes tidying and the proof.
fn measure(size: Size, discs: RangeInclusive<usize>, count: usize) {
    let (mut times, mut maps, started) = (Vec::new(), Vec::new(), Instant::now());
    for game in wins(size, discs.clone()).take(count) {
        let before = clock(started);
        let map =
            Map::find(&mut solver(), &game.position(), 0, &Limits::default().with_nodes(NODES));
        let time = clock(started) - before;
        times.push(time);
        maps.extend(map.ok().filter(|_| time <= TIME));
    }
    let cells = median(maps.iter().map(|map| map.digits().count()).collect());
    let highest = |map: &Map| map.digits().map(|(_, digit)| digit).max().unwrap_or(0);
    let digits = median(maps.iter().map(highest).collect());
    println!(
        "{size}, {discs:?} discs: {} of {count}, median {:.0?}, {digits} digits on {cells} cells",
        maps.len(),
        median(times),
    );
}

fn search() {
    for (discs, count) in [(9..=12, 40), (13..=16, 200), (17..=20, 200), (21..=30, 200)] {
        measure(Size::STANDARD, discs, count);
    }
}

fn sizes() {
    for (size, discs) in [("6x5", 5..=12), ("6x7", 17..=24), ("8x7", 25..=32), ("9x7", 31..=38)] {
        measure(size.parse().expect("a size"), discs, 20);
    }
}

/// The last card that a game against `level` needs, if it needs any.
fn last_card(
    repertoire: &Repertoire,
    solver: &mut Solver,
    level: Level,
    seed: u64,
) -> Option<usize> {
    let (mut game, mut last) = (Game::new(Size::STANDARD), None);
    loop {
        if game.position().to_move() != repertoire.player() {
            let reply = level.choose(solver, &game, seed, &Stop::new()).expect("an open game");
            game.play(reply).expect("a legal move");
        }
        let Some(card) = repertoire.find(&game.position()) else { return last };
        last = last.max(Some(card));
        if matches!(repertoire.cards()[card].answer(), Answer::Map(_)) {
            return last;
        }
        game.play(repertoire.advice(&game)?.column()).expect("a legal move");
    }
}

fn repertoire() {
    for player in Player::BOTH {
        let started = Instant::now();
        let repertoire = Repertoire::of(player);
        let (cards, loading) = (repertoire.cards(), started.elapsed());
        let proofs = cards.iter().filter_map(|card| match card.answer() {
            Answer::Map(map) => Some(map.prove(&Limits::default()).expect("a proof").positions()),
            Answer::Move(_) => None,
        });
        let before = clock(started);
        let sizes: Vec<usize> = proofs.collect();
        println!(
            "{player}: {} moves and {} maps, read in {loading:.1?}; {} positions proven in {:.1?}",
            cards.len() - sizes.len(),
            sizes.len(),
            sizes.iter().sum::<usize>(),
            clock(started) - before,
        );
        let solver = &mut solver();
        let last_cards: Vec<Option<usize>> = (0..4 * GAMES_PER_LEVEL)
            .map(|game| {
                let level = Level::new(4 + (game % 4) as u8).expect("a level");
                last_card(repertoire, solver, level, FIRST_SEED + game)
            })
            .collect();
        for learned in [25, 100, 400] {
            let covered = last_cards.iter().filter(|&&last| last < Some(learned)).count();
            println!(
                "  {learned} cards cover {:.1}% of {} games, and the trainer says {:.1}%",
                100.0 * covered as f64 / last_cards.len() as f64,
                last_cards.len(),
                100.0 * repertoire.coverage(|number| number < learned),
            );
        }
    }
}

fn main() {
    common::run(&[("search", search), ("sizes", sizes), ("repertoire", repertoire)]);
}
