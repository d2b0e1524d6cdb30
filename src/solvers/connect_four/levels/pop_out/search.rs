//! A bounded alpha-beta search for PopOut, and its judgement of a position.

use std::cmp::Reverse;

use super::super::value::{INFINITE, Value};
use crate::rules::connect_four::{Move, Situation};
use crate::solvers::Stop;
use crate::solvers::connect_four::exact::{Grid, MAX_WIDTH, Word, grid_of, lines};
use crate::solvers::connect_four::pop_out::{Node, Side, each};

/// What a win loses in value for each move that it takes. No level's whim is as large.
const PER_MOVE: Value = 50_000;

/// What a player has from each line of four with two discs of theirs and none of the opponent's.
const PAIR: Value = 130;
/// From each empty cell that would make four.
const THREAT: Value = 600;
/// From each line that only one of the opponent's discs is in the way of, as a pop may move it.
const BLOCKED_THREAT: Value = 250;
/// From each disc in the bottom row, which gives them a pop and denies the opponent one.
const BOTTOM_DISC: Value = 220;
/// From each disc in the middle columns.
const CENTRAL_DISC: Value = 200;

/// Rates every move, best first, looking one move further each round up to `depth`, until `nodes`
/// are spent. With no depth it sees no reply. Returns `None` if stopped.
pub(super) fn rate(
    situation: &Situation,
    depth: u8,
    nodes: u64,
    stop: &Stop,
) -> Option<Vec<(Move, Value)>> {
    let position = situation.position();
    let grid = grid_of(position.rules());
    let central = |column: &u32| (2 * column + 1).abs_diff(grid.width) <= 1;
    let mut search = Search {
        grid,
        middle: (0..grid.width).filter(central).map(|column| grid.column(column)).sum(),
        repeated: situation.repeated().iter().map(|it| Node::of(&grid, it).key(&grid)).collect(),
        nodes_left: nodes,
        stop,
    };
    let mut rated: Vec<(Move, Value)> = position.legal_moves().map(|made| (made, 0)).collect();
    for depth in 0..=depth {
        let rate = |&(made, _): &(Move, Value)| {
            let after = situation.after(made).ok()?.position();
            let node = Node::of(&grid, &after);
            let value = match after.winner() {
                Some(winner) if winner == position.to_move() => win_at(0),
                Some(_) => -win_at(0),
                None if after.is_over() => 0,
                None if depth == 0 => -search.judge(&node),
                None => -search.value(&node, depth - 1, 1, -INFINITE, INFINITE)?,
            };
            Some((made, value))
        };
        let Some(deeper) = rated.iter().map(rate).collect::<Option<Vec<_>>>() else { break };
        rated = deeper;
        rated.sort_by_key(|&(_, value)| Reverse(value));
        if rated.iter().all(|&(_, value)| value.abs() > INFINITE / 2) {
            break;
        }
    }
    (!stop.is_raised()).then_some(rated)
}

/// The value of winning so many moves, of both players, after the one that is rated.
pub(super) fn win_at(ply: u8) -> Value {
    INFINITE - PER_MOVE * Value::from(ply + 1)
}

struct Search<'s> {
    grid: Grid<u128>,
    middle: u128,
    /// The keys of the positions that draw the game if they come again.
    repeated: Vec<u128>,
    nodes_left: u64,
    stop: &'s Stop,
}

impl Search<'_> {
    /// The value for the mover: exact between `alpha` and `beta`, a bound outside them.
    /// Returns `None` once the budget is spent or the search is stopped.
    fn value(
        &mut self,
        node: &Node<u128>,
        depth: u8,
        ply: u8,
        alpha: Value,
        beta: Value,
    ) -> Option<Value> {
        self.nodes_left = self.nodes_left.checked_sub(1).filter(|_| !self.stop.is_raised())?;
        let grid = self.grid;
        if self.repeated.contains(&node.key(&grid)) {
            return Some(0);
        }
        if node.can_win(&grid) {
            return Some(win_at(ply));
        }
        let is_full = node.playable(&grid) == 0;
        if depth == 0 {
            let value = self.judge(node);
            return Some(if is_full { value.max(0) } else { value });
        }

        // A move that is not tried loses at once, and on a full board there is the draw to take.
        let mut best = if is_full { 0 } else { -win_at(ply + 1) };
        let mut children = [(0, 0); 2 * MAX_WIDTH];
        let moves = node.safe_drops(&grid) | node.pops(&grid);
        let children = &mut children[..moves.count() as usize];
        for (child, cell) in children.iter_mut().zip(each(moves)) {
            *child = (self.order_of(node, cell, depth), cell);
        }
        children.sort_unstable();
        for &(_, cell) in children.iter() {
            if best >= beta {
                break;
            }
            let child = node.after(&grid, cell);
            best = best.max(-self.value(&child, depth - 1, ply + 1, -beta, -alpha.max(best))?);
        }
        Some(best)
    }

    /// The lower, the sooner the move is tried. Near the horizon a guess will do.
    fn order_of(&self, node: &Node<u128>, cell: u128, depth: u8) -> Value {
        if depth > 1 {
            return self.judge(&node.after(&self.grid, cell));
        }
        let off_center = (2 * self.grid.column_index(cell) as u32 + 1).abs_diff(self.grid.width);
        let is_pop = cell & node.mover.discs != 0;
        (off_center + if is_pop { self.grid.width } else { 0 }) as Value
    }

    /// How far the mover seems to be ahead.
    fn judge(&self, node: &Node<u128>) -> Value {
        self.worth(&node.mover, node.waiter.discs) - self.worth(&node.waiter, node.mover.discs)
    }

    fn worth(&self, side: &Side<u128>, opponent: u128) -> Value {
        let Side { discs, gaps } = *side;
        let mut pairs = 0;
        for step in self.grid.directions() {
            let [first, second, third, fourth] = [0, 1, 2, 3].map(|place| discs >> (place * step));
            let has_two =
                (first & second) | (third & fourth) | ((first | second) & (third | fourth));
            pairs += (lines::fours_within(self.grid.cells ^ opponent, step) & has_two).count();
        }
        PAIR * pairs
            + THREAT * (gaps & !opponent).count()
            + BLOCKED_THREAT * (gaps & opponent).count()
            + BOTTOM_DISC * (discs & self.grid.bottom).count()
            + CENTRAL_DISC * (discs & self.middle).count()
    }
}
