//! Prints the collection of Connect Four puzzles. It is the same on every run.
//!
//! `cargo run --release --example collect_puzzles > puzzles.txt`, and then move that to
//! `assets/connect-four-puzzles.txt`. Stored results name a puzzle by its place among those on
//! its idea, so a released collection should only grow at its end.

mod candidate;

use std::collections::{HashMap, HashSet};

use candidate::Candidate;
use pegfall::coach::connect_four::{Idea, PuzzleGoal};
use pegfall::rules::connect_four::{Cell, Column, Game, Player, Position, Size};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Solver, SolverOptions};

const GAMES: u64 = 8_000;

/// How many puzzles on one idea are enough.
fn quota(goal: PuzzleGoal) -> usize {
    if goal == PuzzleGoal::Win { 150 } else { 75 }
}

/// A whole game between two of the levels 2 to 6, which err as people do.
fn played_out(solver: &mut Solver, seed: u64) -> Game {
    let levels = [seed % 5, seed / 5 % 5].map(|n| Level::new(2 + n as u8).expect("a level"));
    let mut game = Game::new(Size::STANDARD);
    loop {
        let level = levels[game.moves().len() % 2];
        let Ok(column) = level.choose(solver, &game.position(), seed, &Stop::new()) else {
            return game;
        };
        game.play(column).expect("a legal move");
    }
}

/// The columns of discs, the same for a position and its mirror image.
fn shape(position: &Position) -> Vec<Vec<bool>> {
    let discs = |column| {
        let is_red = |row| position.at(Cell { column, row }) == Some(Player::Red);
        (0..position.height_of(column)).map(is_red).collect()
    };
    let columns: Vec<Vec<bool>> =
        (0..position.size().width()).map(Column::new).map(discs).collect();
    columns.iter().rev().cloned().collect::<Vec<_>>().min(columns)
}

fn main() {
    let options = SolverOptions::default().with_threads(1).with_memory_mib(4);
    let solver = &mut Solver::new(options).expect("the options are in range");
    let mut seen = HashSet::new();
    let mut counts: HashMap<(Idea, PuzzleGoal), usize> = HashMap::new();
    for seed in 0..GAMES {
        let game = played_out(solver, seed);
        // Two puzzles from one game on one idea would be much the same.
        let mut taken = HashSet::new();
        for played in 1..game.moves().len() {
            let start = game.truncated(played);
            let is_wanted = |idea, goal| {
                !taken.contains(&idea) && counts.get(&(idea, goal)).is_none_or(|&n| n < quota(goal))
            };
            if seen.insert(shape(&start.position()))
                && let Some(candidate) = Candidate::find(solver, start, &is_wanted)
                && let Some((idea, line)) = candidate.confirmed(solver)
            {
                println!("{line}");
                taken.insert(idea);
                *counts.entry((idea, candidate.puzzle.goal)).or_default() += 1;
            }
        }
        eprint!("\r{} of {GAMES} games", seed + 1);
    }
    eprintln!();
}
