//! A bounded alpha-beta search. It counts nodes, not seconds, so its answer is always the same.

use std::cmp::Reverse;

use rand::RngExt;

use super::grid::{Cells, MAX_WIDTH, bits, column_of};
use super::node::Node;
use super::table::{Entry, Table};
use super::value::{INFINITE, Insight, Value, final_disc, judge, win_with_disc};
use crate::rules::SeededRng;
use crate::rules::connect_four::Column;
use crate::solvers::Stop;

/// How hard a search tries.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// The most moves to look ahead. A forced reply is not counted.
    pub depth: u8,
    pub nodes: u64,
    pub insight: Insight,
    /// A move that is worse than the best by more than this gets only an upper bound.
    pub margin: Value,
}

/// A cell to play, with its value for the player to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct RatedMove {
    pub bit: usize,
    pub value: Value,
}

impl RatedMove {
    pub fn column(&self) -> Column {
        column_of(self.bit)
    }
}

/// Rates every move, best first, looking one move further each round until the effort is spent.
/// Returns `None` if stopped.
pub(super) fn rate(node: &Node, effort: Effort, stop: &Stop) -> Option<Vec<RatedMove>> {
    // A shallow search meets about four times as many positions for each move that it looks ahead.
    let expected_nodes = effort.nodes.min(4_u64.saturating_pow(effort.depth.into()));
    let table = Table::for_nodes(expected_nodes);
    let mut search = Search { effort, stop, table, nodes: 0 };
    let mut rated: Vec<_> = bits(node.playable()).map(|bit| RatedMove { bit, value: 0 }).collect();
    let empty_cells = (node.grid.area - node.played()) as u8;
    for depth in 0..effort.depth.min(empty_cells) {
        let Some(deeper) = search.round(node, &rated, depth) else { break };
        rated = deeper;
        if rated.iter().all(|rated| final_disc(rated.value).is_some()) {
            break;
        }
    }
    (!stop.is_raised()).then_some(rated)
}

/// The best move once each has had up to `whim` added to its value.
pub(super) fn pick(rated: &[RatedMove], whim: Value, rng: &mut SeededRng) -> Option<RatedMove> {
    rated.iter().copied().max_by_key(|rated| rated.value + rng.random_range(0..=whim))
}

struct Search<'s> {
    effort: Effort,
    stop: &'s Stop,
    table: Table,
    nodes: u64,
}

impl Search<'_> {
    /// Rates `moves` again, looking `depth` moves beyond each.
    fn round(&mut self, node: &Node, moves: &[RatedMove], depth: u8) -> Option<Vec<RatedMove>> {
        let mut floor = -INFINITE;
        let mut rated = Vec::with_capacity(moves.len());
        for &RatedMove { bit, .. } in moves {
            let value = if node.winning_moves() >> bit & 1 == 1 {
                win_with_disc(node.played() + 1)
            } else {
                -self.value(&node.after(bit), depth, -INFINITE, -floor)?
            };
            floor = floor.max(value - self.effort.margin - 1);
            rated.push(RatedMove { bit, value });
        }
        rated.sort_by_key(|rated| Reverse(rated.value));
        Some(rated)
    }

    /// The value of a position: exact between `alpha` and `beta`, a bound outside them.
    /// Returns `None` once the budget is spent or the search is stopped.
    fn value(&mut self, node: &Node, depth: u8, alpha: Value, beta: Value) -> Option<Value> {
        self.nodes += 1;
        if self.nodes > self.effort.nodes || self.stop.is_raised() {
            return None;
        }
        if node.played() == node.grid.area {
            return Some(0);
        }
        if node.winning_moves() != 0 {
            return Some(win_with_disc(node.played() + 1));
        }
        if depth == 0 {
            return Some(judge(node, self.effort.insight));
        }
        let moves = node.safe_moves();
        if moves == 0 {
            return Some(-win_with_disc(node.played() + 2));
        }
        if moves.is_power_of_two() {
            let forced = node.after(moves.trailing_zeros() as usize);
            return Some(-self.value(&forced, depth, -beta, -alpha)?);
        }
        let fastest_win = win_with_disc(node.played() + 3);
        if fastest_win <= alpha {
            return Some(fastest_win);
        }
        self.best_of(node, moves, depth, alpha, beta)
    }

    /// The value of the best of `moves`, as [`Self::value`] gives it.
    fn best_of(
        &mut self,
        node: &Node,
        moves: Cells,
        depth: u8,
        alpha: Value,
        beta: Value,
    ) -> Option<Value> {
        let hash = node.hash();
        let known = self.table.get(hash);
        if let Some(value) = known.and_then(|entry| entry.settles(depth, alpha, beta)) {
            return Some(value);
        }

        let mut best = RatedMove { bit: 0, value: -INFINITE };
        for (rank, bit) in in_order(node, moves, known.map(|entry| entry.best_bit())).enumerate() {
            let next = node.after(bit);
            let alpha = alpha.max(best.value);
            let mut value = INFINITE;
            let mut needs_full_search = true;
            if rank > 0 {
                // Later moves are seldom better, so a cheaper search first tries to show just that.
                let reduction = reduction(&next, depth, rank);
                value = -self.value(&next, depth - 1 - reduction, -alpha - 1, -alpha)?;
                needs_full_search = value > alpha && (value < beta || reduction > 0);
            }
            if needs_full_search {
                value = -self.value(&next, depth - 1, -beta, -alpha)?;
            }
            if value > best.value {
                best = RatedMove { bit, value };
            }
            if value >= beta {
                break;
            }
        }
        self.table.put(Entry::new(hash, depth, best.bit, best.value, alpha, beta));
        Some(best.value)
    }
}

/// How many moves less to look ahead after an unpromising move. Always even, since values swing
/// with who moved last.
fn reduction(next: &Node, depth: u8, rank: usize) -> u8 {
    let forcing = next.blocking_moves() != 0;
    if depth >= 4 && rank >= 2 && !forcing { 2 } else { 0 }
}

/// The moves, most promising first.
fn in_order(node: &Node, moves: Cells, favorite: Option<usize>) -> impl Iterator<Item = usize> {
    let mut promise = [(0, 0); MAX_WIDTH];
    let mut count = 0;
    // Playing under a threat of one's own lets the opponent block it.
    let wasteful = node.threats(node.mover()) >> 1;
    for bit in bits(moves) {
        let gain = match favorite {
            Some(favorite) if favorite == bit => INFINITE,
            _ if wasteful >> bit & 1 == 1 => 0,
            _ => node.gain(bit),
        };
        promise[count] = (gain, bit);
        count += 1;
    }
    promise[..count].sort_by_key(|&(gain, _)| Reverse(gain));
    promise.into_iter().take(count).map(|(_, bit)| bit)
}

#[cfg(test)]
mod tests {
    use std::thread;
    use std::time::Duration;

    use super::super::grid::Grid;
    use super::*;
    use crate::rules::connect_four::{Position, Size};

    #[test]
    fn a_raised_flag_ends_a_search_that_would_never_finish() {
        let size = Size::new(12, 9).unwrap();
        let grid = Grid::new(size.into());
        let effort =
            Effort { depth: u8::MAX, nodes: u64::MAX, insight: Insight::Threats, margin: 0 };
        let stop = Stop::new();
        thread::scope(|scope| {
            scope.spawn(|| {
                thread::sleep(Duration::from_millis(50));
                stop.raise();
            });
            assert!(rate(&Node::new(&grid, &Position::new(size)), effort, &stop).is_none());
        });
    }
}
