//! Finds an order of moves in PopOut, by taking moves back until the board is empty. The boards
//! that seem nearest to that are tried first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use crate::rules::connect_four::{Cell, Column, Game, Grid, Move, Player};
use crate::solvers::Stop;

/// Why the search ended without a game.
pub(super) enum NoOrderFound {
    Impossible,
    OutOfNodes,
    Stopped,
}

/// A board that was reached by taking moves back.
struct Step {
    grid: Grid,
    /// The move from here, and the index of the step that it leads to.
    next: Option<(Move, usize)>,
}

/// A best-first search for a game that ends on `grid`, which has no floating disc.
pub(super) fn order_with_pops(grid: &Grid, nodes: u64, stop: &Stop) -> Result<Game, NoOrderFound> {
    let mut steps = vec![Step { grid: *grid, next: None }];
    let mut seen = FxHashSet::from_iter([*grid]);
    // Of boards that seem equally near, the latest goes first.
    let mut open = BinaryHeap::from([(Reverse(distance(grid)), 0)]);
    while let Some((Reverse(distance_left), index)) = open.pop() {
        if distance_left == 0 {
            return replay(&steps, index).ok_or(NoOrderFound::OutOfNodes);
        } else if stop.is_raised() {
            return Err(NoOrderFound::Stopped);
        } else if steps.len() as u64 >= nodes {
            return Err(NoOrderFound::OutOfNodes);
        }
        for (made, earlier) in earlier_boards(&steps[index].grid) {
            if earlier.winner().is_none() && seen.insert(earlier) {
                open.push((Reverse(distance(&earlier)), steps.len()));
                steps.push(Step { grid: earlier, next: Some((made, index)) });
            }
        }
    }
    Err(NoOrderFound::Impossible)
}

/// A guess at the moves that lead to `grid`. A player with fewer discs has to be given pops.
fn distance(grid: &Grid) -> usize {
    2 * grid.count(Player::Red).max(grid.count(Player::Yellow))
        + grid.count(Player::Red).abs_diff(grid.count(Player::Yellow))
}

/// Each move that can have been the last, with the board before it.
fn earlier_boards(grid: &Grid) -> Vec<(Move, Grid)> {
    let last_mover = grid.to_move().opponent();
    let mut boards = Vec::new();
    for column in grid.size().columns() {
        let height = grid.landing(column).map_or(grid.size().height(), |cell| cell.row);
        if height < grid.size().height() {
            boards.push((Move::Pop(column), before_pop(grid, column, height, last_mover)));
        }
        let top = height.checked_sub(1).map(|row| Cell { column, row });
        if let Some(top) = top.filter(|&top| grid.at(top) == Some(last_mover)) {
            let mut earlier = *grid;
            earlier.set(top, None);
            boards.push((Move::Drop(column), earlier));
        }
    }
    boards
}

fn before_pop(grid: &Grid, column: Column, height: usize, popper: Player) -> Grid {
    let mut earlier = *grid;
    for row in 0..height {
        earlier.set(Cell { column, row: row + 1 }, grid.at(Cell { column, row }));
    }
    earlier.set(Cell { column, row: 0 }, Some(popper));
    earlier
}

/// The game that leads from the empty board to the first step. `None` if it is too long.
fn replay(steps: &[Step], empty_board: usize) -> Option<Game> {
    let mut game = Game::new(steps[0].grid.rules());
    let mut next = steps[empty_board].next;
    while let Some((made, index)) = next {
        game.play(made).ok()?;
        next = steps[index].next;
    }
    Some(game)
}
