//! A bounded alpha-beta search. It counts nodes, not seconds, so its answer is always the same.

use std::cmp::Reverse;

use rand::RngExt;

use super::evaluation::{
    Estimate, Evaluator, INFINITE, Value, evaluate, final_disc, win_with_disc,
};
use super::grid::{Cells, Grid, MAX_WIDTH, bits, column_of};
use super::node::Node;
use crate::rules::SeededRng;
use crate::rules::connect_four::{Column, Position};
use crate::solvers::Stop;

/// The limits and the evaluation of one search.
#[derive(Clone, Copy, Debug)]
pub(super) struct SearchSettings {
    /// The most moves to look ahead. A forced reply is not counted.
    pub depth: u8,
    pub nodes: u64,
    pub evaluator: Evaluator,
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

/// Rates every move, best first, by iterative deepening up to the depth or the nodes of `settings`.
/// Returns `None` if stopped.
pub(super) fn rate(node: &Node, settings: SearchSettings, stop: &Stop) -> Option<Vec<RatedMove>> {
    // A shallow search meets about four times as many positions for each move that it looks ahead.
    let expected_nodes = settings.nodes.min(4_u64.saturating_pow(settings.depth.into()));
    let table = TranspositionTable::for_nodes(expected_nodes);
    let mut search = Search { settings, stop, table, nodes: 0 };
    let mut rated: Vec<_> = bits(node.playable()).map(|bit| RatedMove { bit, value: 0 }).collect();
    let empty_cells = (node.grid.area - node.played()) as u8;
    for depth in 0..settings.depth.min(empty_cells) {
        let Some(deeper) = search.iteration(node, &rated, depth) else { break };
        rated = deeper;
        if rated.iter().all(|rated| final_disc(rated.value).is_some()) {
            break;
        }
    }
    (!stop.is_raised()).then_some(rated)
}

/// The best move once each has had up to `noise` added to its value.
pub(super) fn pick(rated: &[RatedMove], noise: Value, rng: &mut SeededRng) -> Option<RatedMove> {
    rated.iter().copied().max_by_key(|rated| rated.value + rng.random_range(0..=noise))
}

/// What the heuristic search thinks of one move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Opinion {
    pub column: Column,
    pub estimate: Estimate,
    /// Whether it saw the game end, so that the exact solver has a short way to a proof.
    pub is_decisive: bool,
}

/// An opinion of every legal move for the player who makes it, best first. `None` if stopped.
pub(crate) fn opinions(position: &Position, nodes: u64, stop: &Stop) -> Option<Vec<Opinion>> {
    let grid = Grid::new(position.rules());
    let node = Node::new(&grid, position);
    let settings = SearchSettings {
        depth: u8::MAX,
        nodes,
        evaluator: Evaluator::Threats,
        margin: 2 * INFINITE,
    };
    let rated = rate(&node, settings, stop)?;
    let opinions = rated.iter().map(|rated| Opinion {
        column: rated.column(),
        estimate: Estimate::of(rated.value),
        is_decisive: final_disc(rated.value).is_some(),
    });
    Some(opinions.collect())
}

struct Search<'s> {
    settings: SearchSettings,
    stop: &'s Stop,
    table: TranspositionTable,
    nodes: u64,
}

impl Search<'_> {
    /// Rates `moves` again, looking `depth` moves beyond each.
    fn iteration(&mut self, node: &Node, moves: &[RatedMove], depth: u8) -> Option<Vec<RatedMove>> {
        let mut floor = -INFINITE;
        let mut rated = Vec::with_capacity(moves.len());
        for &RatedMove { bit, .. } in moves {
            let value = if node.winning_moves() >> bit & 1 == 1 {
                win_with_disc(node.played() + 1)
            } else {
                -self.value(&node.after(bit), depth, -INFINITE, -floor)?
            };
            floor = floor.max(value - self.settings.margin - 1);
            rated.push(RatedMove { bit, value });
        }
        rated.sort_by_key(|rated| Reverse(rated.value));
        Some(rated)
    }

    /// The value of a position: exact between `alpha` and `beta`, a bound outside them.
    /// Returns `None` once the budget is spent or the search is stopped.
    fn value(&mut self, node: &Node, depth: u8, alpha: Value, beta: Value) -> Option<Value> {
        self.nodes += 1;
        if self.nodes > self.settings.nodes || self.stop.is_raised() {
            return None;
        }
        if node.played() == node.grid.area {
            return Some(0);
        }
        if node.winning_moves() != 0 {
            return Some(win_with_disc(node.played() + 1));
        }
        if depth == 0 {
            return Some(evaluate(node, self.settings.evaluator));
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
                // Principal variation search: later moves are seldom better, so a null window tests that first.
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

/// The late move reduction of an unpromising move. It is always even, since values swing with who
/// moved last.
fn reduction(next: &Node, depth: u8, rank: usize) -> u8 {
    let forcing = next.blocking_moves() != 0;
    if depth >= 4 && rank >= 2 && !forcing { 2 } else { 0 }
}

/// The moves, most promising first. The table's best move leads, if there is one.
fn in_order(node: &Node, moves: Cells, hash_move: Option<usize>) -> impl Iterator<Item = usize> {
    let mut promise = [(0, 0); MAX_WIDTH];
    let mut count = 0;
    // Playing under a threat of one's own lets the opponent block it.
    let wasteful = node.threats(node.mover()) >> 1;
    for bit in bits(moves) {
        let gain = match hash_move {
            Some(hash_move) if hash_move == bit => INFINITE,
            _ if wasteful >> bit & 1 == 1 => 0,
            _ => node.gain(bit),
        };
        promise[count] = (gain, bit);
        count += 1;
    }
    promise[..count].sort_by_key(|&(gain, _)| Reverse(gain));
    promise.into_iter().take(count).map(|(_, bit)| bit)
}

/// The table holds at most 4 MiB of entries. More would not repay the time to clear them.
const MAX_ENTRIES: u64 = 1 << 18;

/// How an entry's value relates to the position's.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

/// The result of searching one position.
#[derive(Clone, Copy, Default)]
struct Entry {
    hash: u64,
    value: Value,
    bound: Bound,
    depth: u8,
    best_bit: u8,
}

impl Entry {
    /// The result of a search between `alpha` and `beta`, whose best move was `best_bit`.
    fn new(hash: u64, depth: u8, best_bit: usize, value: Value, alpha: Value, beta: Value) -> Self {
        let bound = if value <= alpha {
            Bound::AtMost
        } else if value >= beta {
            Bound::AtLeast
        } else {
            Bound::Exact
        };
        Self { hash, value, bound, depth, best_bit: best_bit as u8 }
    }

    /// The value, if it makes another search between `alpha` and `beta` needless.
    fn settles(&self, depth: u8, alpha: Value, beta: Value) -> Option<Value> {
        let decides = match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.value >= beta,
            Bound::AtMost => self.value <= alpha,
        };
        (decides && self.depth >= depth).then_some(self.value)
    }

    fn best_bit(&self) -> usize {
        usize::from(self.best_bit)
    }
}

/// What one search remembers of the positions that it has met. A newer entry replaces an older one.
struct TranspositionTable(Vec<Entry>);

impl TranspositionTable {
    /// A table to suit a search of so many nodes, few of which are stored.
    fn for_nodes(nodes: u64) -> Self {
        let entries = (nodes / 8).clamp(1, MAX_ENTRIES).next_power_of_two();
        Self(vec![Entry::default(); entries as usize])
    }

    fn get(&self, hash: u64) -> Option<Entry> {
        let entry = self.0[self.slot(hash)];
        (entry.hash == hash).then_some(entry)
    }

    fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.hash);
        self.0[slot] = entry;
    }

    fn slot(&self, hash: u64) -> usize {
        (hash >> 32) as usize & (self.0.len() - 1)
    }
}

#[cfg(test)]
mod tests {
    use std::thread;
    use std::time::Duration;

    use super::*;
    use crate::rules::connect_four::Size;

    #[test]
    fn a_raised_flag_ends_a_search_that_would_never_finish() {
        let size = Size::new(12, 9).unwrap();
        let grid = Grid::new(size.into());
        let settings = SearchSettings {
            depth: u8::MAX,
            nodes: u64::MAX,
            evaluator: Evaluator::Threats,
            margin: 0,
        };
        let stop = Stop::new();
        thread::scope(|scope| {
            scope.spawn(|| {
                thread::sleep(Duration::from_millis(50));
                stop.raise();
            });
            assert!(rate(&Node::new(&grid, &Position::new(size)), settings, &stop).is_none());
        });
    }
}
