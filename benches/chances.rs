//! How well the winning chances of Connect Four foretell games, and how long they take.
//!
//! `cargo bench --bench chances [-- error|calibration|sizes]`

mod common;

use std::time::{Duration, Instant};

use pegfall::rules::connect_four::{Player, Position, Size};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Solver, chance};
use rand::RngExt;

/// Nothing was trained or tuned on the games of this seed.
const SEED: u64 = 4096;
const PLAYOUTS: u32 = 32;
/// Playouts are slow, and the positions of one game are alike. So only one in this many is taken.
const POSITIONS_PER_SAMPLE: u32 = 12;
const CALIBRATION_GAMES: u32 = 5000;

/// A game that was played to its end.
struct Finished {
    /// The position before each move.
    positions: Vec<Position>,
    winner: Option<Player>,
}

impl Finished {
    fn play(solver: &mut Solver, start: Position, levels: [u8; 2], rng: &mut SeededRng) -> Self {
        let levels = levels.map(|number| Level::new(number).expect("a level"));
        let seed = rng.random();
        let mut positions = Vec::new();
        let mut position = start;
        while let Ok(column) =
            levels[position.to_move().index()].choose(solver, &position, seed, &Stop::new())
        {
            positions.push(position);
            position = position.play(column).expect("a legal move");
        }
        Self { positions, winner: position.winner() }
    }

    /// What `player` scored, from 0 to 1.
    fn score(&self, player: Player) -> f64 {
        self.winner.map_or(0.5, |winner| f64::from(winner == player))
    }
}

/// How one way to forecast has fared.
#[derive(Default)]
struct Forecaster {
    squared_errors: Vec<f64>,
    time: Duration,
}

impl Forecaster {
    fn test(&mut self, result: f64, forecast: impl FnOnce() -> f64) {
        let started = Instant::now();
        let error = forecast() - result;
        self.time += started.elapsed();
        self.squared_errors.push(error * error);
    }

    fn print(&self, name: &str) {
        let each = self.time / self.squared_errors.len() as u32;
        let error = mean(&self.squared_errors);
        println!("  {name:12} mean squared error {error:.4}  {each:8.2?} a position");
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// How far the mean of `values` is likely to be from that of very many more.
fn standard_error(values: &[f64]) -> f64 {
    let center = mean(values);
    let squares: Vec<f64> = values.iter().map(|value| (value - center).powi(2)).collect();
    (mean(&squares) / values.len() as f64).sqrt()
}

fn by_playouts(solver: &mut Solver, position: Position, rng: &mut SeededRng) -> f64 {
    let playout = |_| Finished::play(solver, position, [4, 4], rng).score(position.to_move());
    (0..PLAYOUTS).map(playout).sum::<f64>() / f64::from(PLAYOUTS)
}

/// Holds the chances and the playouts against the results of games between levels 3 to 6.
fn compare(size: Size, games: u32) {
    let solver = &mut Solver::default();
    let rng = &mut seeded_rng(SEED);
    let mut chances = Forecaster::default();
    let mut playouts = Forecaster::default();
    let mut even = Forecaster::default();
    for _ in 0..games {
        let levels = [rng.random_range(3..=6), rng.random_range(3..=6)];
        let game = Finished::play(solver, Position::new(size), levels, rng);
        for &position in &game.positions {
            if rng.random_ratio(1, POSITIONS_PER_SAMPLE) {
                let result = game.score(position.to_move());
                chances.test(result, || f64::from(chance(&position).percent()) / 100.0);
                playouts.test(result, || by_playouts(solver, position, rng));
                even.test(result, || 0.5);
            }
        }
    }

    let errors = chances.squared_errors.iter().zip(&playouts.squared_errors);
    let differences: Vec<f64> = errors.map(|(own, rival)| own - rival).collect();
    println!("{size}: {} positions of {games} games between levels 3 to 6", differences.len());
    chances.print("chances");
    playouts.print(&format!("{PLAYOUTS} playouts"));
    println!("  always 50    mean squared error {:.4}", mean(&even.squared_errors));
    println!(
        "  the chances' error less the playouts': {:+.4} ± {:.4}, at {:.0} times the speed",
        mean(&differences),
        standard_error(&differences),
        playouts.time.div_duration_f64(chances.time)
    );
}

fn error() {
    compare(Size::STANDARD, 2000);
}

fn sizes() {
    for (size, games) in [("5x4", 1000), ("8x7", 300), ("12x9", 100)] {
        compare(size.parse().expect("a size"), games);
    }
}

/// Sorts every position of level 4's own games by its chances, and prints what came of each tenth.
fn calibration() {
    let solver = &mut Solver::default();
    let rng = &mut seeded_rng(SEED);
    let mut said: [Vec<f64>; 10] = Default::default();
    let mut scored: [Vec<f64>; 10] = Default::default();
    for _ in 0..CALIBRATION_GAMES {
        let game = Finished::play(solver, Position::new(Size::STANDARD), [4, 4], rng);
        for position in &game.positions {
            let percent = chance(position).percent();
            let tenth = usize::from(percent / 10).min(9);
            said[tenth].push(f64::from(percent));
            scored[tenth].push(100.0 * game.score(position.to_move()));
        }
    }

    println!("{CALIBRATION_GAMES} games of level 4 against itself");
    for (tenth, (said, scored)) in said.iter().zip(&scored).enumerate() {
        println!(
            "  from {:2}  {:6} positions  said {:4.1}  scored {:4.1}  off by {:+.1}",
            10 * tenth,
            said.len(),
            mean(said),
            mean(scored),
            mean(said) - mean(scored)
        );
    }
}

fn main() {
    common::run(&[("error", error), ("calibration", calibration), ("sizes", sizes)]);
}
