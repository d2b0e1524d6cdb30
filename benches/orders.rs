//! Finding an order of moves for a board, beside plain backtracking. Their answers are compared.
//!
//! `cargo bench --bench orders`

use std::time::{Duration, Instant};

use pegfall::rules::connect_four::{Column, Grid, Pasted, Position, Size};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{OrderError, find_order};
use rand::seq::IteratorRandom;

const BOARDS: usize = 100;
/// Plain backtracking would take years over some boards, so it gives up here.
const MOST_PLAIN_NODES: u64 = 500_000;
/// Found by changing boards, a few discs at a time, to need more nodes.
const HARDEST_KNOWN: &str = "RRRYYRR\nYYRRRYR\nRRYYRRR\nRYYRYYY\nYRRYYRY\nYYYRRYY";

/// The end of a game of random moves, in which nobody wins while there is another move.
fn reachable(size: Size, rng: &mut SeededRng) -> Grid {
    let mut position = Position::new(size);
    while !position.is_over() {
        let children = || position.legal_columns().flat_map(|column| position.play(column));
        let quiet = children().filter(|child| child.winner().is_none()).choose(rng);
        position = quiet.or_else(|| children().next()).expect("the game goes on");
    }
    position.into()
}

/// Swaps discs of a game until it has no order, though nothing is wrong with it at a glance.
fn unreachable(size: Size, rng: &mut SeededRng) -> Grid {
    let mut grid = reachable(size, rng);
    loop {
        let [one, other] = [(); 2].map(|()| grid.discs().choose(rng).expect("there are discs"));
        let mut swapped = grid;
        swapped.set(one.0, Some(other.1));
        swapped.set(other.0, Some(one.1));
        if one.1 != other.1 && swapped.check().is_ok() {
            grid = swapped;
            if has_order(&grid) != Some(true) {
                return grid;
            }
        }
    }
}

fn has_order(grid: &Grid) -> Option<bool> {
    match find_order(grid, &Stop::new())? {
        Err(OrderError::OutOfBudget(_)) => None,
        answer => Some(answer.is_ok()),
    }
}

/// Plays every move that puts the right color in its cell, from left to right.
fn backtrack(grid: &Grid, position: Position, nodes_left: &mut u64) -> Option<bool> {
    if Grid::from(position) == *grid {
        return Some(true);
    }
    *nodes_left = nodes_left.checked_sub(1)?;
    let fits = |&column: &Column| {
        position.landing(column).is_ok_and(|cell| grid.at(cell) == Some(position.to_move()))
    };
    for child in grid.size().columns().filter(fits).flat_map(|column| position.play(column)) {
        if backtrack(grid, child, nodes_left)? {
            return Some(true);
        }
    }
    Some(false)
}

fn compare(name: &str, grids: &[Grid]) {
    let mut times = Vec::new();
    let mut plain_time = Duration::ZERO;
    let mut unanswered = 0;
    let mut plain_unanswered = 0;
    for grid in grids {
        let started = Instant::now();
        let answer = has_order(grid);
        times.push(started.elapsed());
        let mut nodes_left = MOST_PLAIN_NODES;
        let started = Instant::now();
        let plain_answer = backtrack(grid, Position::new(grid.size()), &mut nodes_left);
        plain_time += started.elapsed();
        assert!(answer.zip(plain_answer).is_none_or(|(ours, plain)| ours == plain), "{grid:?}");
        unanswered += usize::from(answer.is_none());
        plain_unanswered += usize::from(plain_answer.is_none());
    }
    times.sort();
    let ratio = plain_time.div_duration_f64(times.iter().sum());
    println!(
        "{name:<18} median {:>9.2?}, slowest {:>9.2?}, {unanswered} out of budget; \
         plain takes {ratio:.1} times as long, and gives up on {plain_unanswered} of {}",
        times[times.len() / 2],
        times[times.len() - 1],
        grids.len()
    );
}

fn main() {
    let mut rng = seeded_rng(1);
    for size in ["7x6", "9x7", "12x9"].map(|size| size.parse().expect("it is a size")) {
        let grids: Vec<Grid> = (0..BOARDS).map(|_| reachable(size, &mut rng)).collect();
        compare(&format!("{size} reachable"), &grids);
        let grids: Vec<Grid> = (0..BOARDS).map(|_| unreachable(size, &mut rng)).collect();
        compare(&format!("{size} unreachable"), &grids);
    }
    let Ok(Pasted::Board(hardest)) = Pasted::read(HARDEST_KNOWN, Size::STANDARD) else {
        panic!("it is a board");
    };
    compare("7x6 hardest known", &[hardest]);
}
