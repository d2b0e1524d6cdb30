//! Finding an order of moves for a board, beside plain backtracking. Their answers are compared.
//!
//! `cargo bench --bench orders`

use std::time::{Duration, Instant};

use pegfall::rules::connect_four::{Cell, Column, Grid, Pasted, Position, Size};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{OrderError, find_order};
use rand::seq::IteratorRandom;

const BOARDS: usize = 50;
/// Plain backtracking would take years over some boards, so it gives up here.
const MOST_PLAIN_NODES: u64 = 500_000;
/// Found by changing boards, a few discs at a time, to need more nodes.
const HARDEST_KNOWN: &str = "RRRYYRR\nYYRRRYR\nRRYYRRR\nRYYRYYY\nYRRYYRY\nYYYRRYY";

/// The board after up to `moves` random moves, in which nobody wins while there is another move.
fn reachable(size: Size, moves: usize, rng: &mut SeededRng) -> Grid {
    let mut position = Position::new(size);
    while !position.is_over() && position.moves_played() < moves {
        let children = || position.legal_columns().flat_map(|column| position.play(column));
        let quiet = children().filter(|child| child.winner().is_none()).choose(rng);
        position = quiet.or_else(|| children().next()).expect("the game goes on");
    }
    position.into()
}

/// A board with nothing wrong at a glance, on which the last mover has no disc on top.
fn unreachable(size: Size, rng: &mut SeededRng) -> Grid {
    loop {
        if let Some(grid) = bury_last_mover(reachable(size, size.cells() * 2 / 3, rng), rng) {
            return grid;
        }
    }
}

/// Swaps each top disc of the last mover with an opponent's disc further down.
fn bury_last_mover(mut grid: Grid, rng: &mut SeededRng) -> Option<Grid> {
    let opponent = grid.to_move();
    let is_covered =
        |grid: &Grid, cell: Cell| grid.at(Cell { row: cell.row + 1, ..cell }).is_some();
    for (top, player) in grid.discs() {
        if player == opponent || is_covered(&grid, top) {
            continue;
        }
        let buried =
            grid.discs().filter(|&(cell, disc)| disc == opponent && is_covered(&grid, cell));
        let swapped = buried.map(|(cell, _)| {
            let mut swapped = grid;
            swapped.set(top, Some(opponent));
            swapped.set(cell, Some(player));
            swapped
        });
        grid = swapped.filter(|swapped| swapped.winner().is_none()).choose(rng)?;
    }
    Some(grid)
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
        let grids: Vec<Grid> =
            (0..BOARDS).map(|_| reachable(size, size.cells(), &mut rng)).collect();
        compare(&format!("{size} reachable"), &grids);
        let grids: Vec<Grid> = (0..BOARDS).map(|_| unreachable(size, &mut rng)).collect();
        compare(&format!("{size} unreachable"), &grids);
    }
    let Ok(Pasted::Board(hardest)) = Pasted::read(HARDEST_KNOWN, Size::STANDARD) else {
        panic!("it is a board");
    };
    compare("7x6 hardest known", &[hardest]);
}
