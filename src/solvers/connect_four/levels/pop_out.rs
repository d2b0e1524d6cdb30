//! The eight levels in PopOut, with their own alpha-beta search and evaluation.

use std::cmp::Reverse;

use rand::RngExt;

use super::evaluation::{Estimate, INFINITE, Value};
use crate::rules::connect_four::{Move, Outcome, Player, Position, Situation};
use crate::rules::{SeededRng, seeded_rng};
use crate::solvers::Stop;
use crate::solvers::connect_four::exact::{Grid, MAX_WIDTH, Word, grid_of, lines};
use crate::solvers::connect_four::pop_out::{Node, Side, each};
use crate::solvers::connect_four::{Aim, Limits, Score, Solver};

/// The nodes that a heuristic search may spend: about a tenth of a second.
const SEARCH_NODES: u64 = 200_000;
const MAX_DEPTH: u8 = 40;
/// The nodes that level 8 may spend on a proof. They are enough to win 7x6 as Red, which the benchmark checks.
const PROOF_NODES: u64 = 1_500_000;
/// The budgets of level 8's first, quick round of search and proof.
const QUICK_SEARCH_NODES: u64 = 500;
const QUICK_PROOF_NODES: u64 = 100_000;
/// The random noise that varies level 8's play between moves that seem about as good.
const MASTER_NOISE: Value = 120;

/// The strengths and weaknesses of one of levels 1 to 7 in PopOut.
struct PopOutAmateur {
    /// The moves looked ahead after its own. The last is looked at only for a win at once.
    depth: u8,
    /// The chance in a hundred of overlooking that a move loses at once: to a level or upright
    /// line, and to a diagonal.
    miss_percent: [u32; 2],
    /// The largest random noise added to a move's value.
    noise: Value,
}

/// Levels 1 to 7, spaced by the ladder benchmark.
const AMATEURS: [PopOutAmateur; 7] = [
    PopOutAmateur { depth: 0, miss_percent: [50, 80], noise: 4_000 },
    PopOutAmateur { depth: 0, miss_percent: [15, 55], noise: 1_900 },
    PopOutAmateur { depth: 1, miss_percent: [0, 0], noise: 1_100 },
    PopOutAmateur { depth: 2, miss_percent: [0, 0], noise: 800 },
    PopOutAmateur { depth: 3, miss_percent: [0, 0], noise: 600 },
    PopOutAmateur { depth: 5, miss_percent: [0, 0], noise: 450 },
    PopOutAmateur { depth: 8, miss_percent: [0, 0], noise: 200 },
];

/// The move of the level with this number, or `None` if the game is over or `stop` was raised.
pub(super) fn choose(
    level: u8,
    solver: &mut Solver,
    situation: &Situation,
    seed: u64,
    stop: &Stop,
) -> Option<Move> {
    let rng = &mut seeded_rng(seed ^ situation_hash(situation));
    let choice = match AMATEURS.get(usize::from(level) - 1) {
        Some(amateur) => amateur.choose(situation, rng, stop),
        None => masters_move(solver, situation, rng, stop),
    };
    choice.filter(|_| !stop.is_raised())
}

/// An opinion of every legal move, best first. `None` if stopped.
pub(crate) fn estimates(
    situation: &Situation,
    nodes: u64,
    stop: &Stop,
) -> Option<Vec<(Move, Estimate)>> {
    let rated = rate(situation, MAX_DEPTH, nodes, stop)?;
    Some(rated.into_iter().map(|(made, value)| (made, Estimate::of(value))).collect())
}

/// A hash of the position. It changes with each repetition, so that a level need not go round in a circle.
fn situation_hash(situation: &Situation) -> u64 {
    let mix =
        |sum: u64, word: u64| (sum.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let discs = Player::BOTH.map(|player| situation.position().bits(player));
    let words = discs.into_iter().flat_map(|bits| [bits as u64, (bits >> 64) as u64]);
    words.fold(situation.repeated().len() as u64, mix)
}

impl PopOutAmateur {
    fn choose(&self, situation: &Situation, rng: &mut SeededRng, stop: &Stop) -> Option<Move> {
        let mut rated = rate(situation, self.depth, SEARCH_NODES, stop)?;
        if self.depth == 0 {
            let sees =
                self.miss_percent.map(|miss_percent| rng.random_range(0..100) >= miss_percent);
            for (made, value) in &mut rated {
                if sees_a_loss(&situation.after(*made).ok()?.position(), sees) {
                    *value = -win_at(1);
                }
            }
        }
        sort_with_noise(rated, self.noise, rng).first().copied()
    }
}

/// Whether the player to move wins at once, by a line that is noticed. `sees` says whether level and
/// upright lines are, and whether diagonals are.
fn sees_a_loss(position: &Position, sees: [bool; 2]) -> bool {
    position.wins_at_once(position.to_move()).iter().any(|(_, won)| {
        let Outcome::Won { lines, .. } = won.outcome() else { return false };
        lines.iter().any(|line| {
            let [first, second, ..] = line.cells() else { return false };
            sees[usize::from(first.row != second.row && first.column != second.column)]
        })
    })
}

/// The moves from best to worst, once each has had up to `noise` added to its value.
fn sort_with_noise(mut rated: Vec<(Move, Value)>, noise: Value, rng: &mut SeededRng) -> Vec<Move> {
    for (_, value) in &mut rated {
        *value += rng.random_range(0..=noise);
    }
    rated.sort_by_key(|&(_, value)| Reverse(value));
    rated.into_iter().map(|(made, _)| made).collect()
}

/// The fastest win, or else the best-looking move that is not proven to lose, or else the longest
/// defense.
fn masters_move(
    solver: &mut Solver,
    situation: &Situation,
    rng: &mut SeededRng,
    stop: &Stop,
) -> Option<Move> {
    let engine = solver.fresh_pop_out();
    let mut choice = None;
    // Most positions are decided, and need neither the long search nor the long proof.
    for (search_nodes, proof_nodes) in
        [(QUICK_SEARCH_NODES, QUICK_PROOF_NODES), (SEARCH_NODES, PROOF_NODES)]
    {
        let rated = rate(situation, MAX_DEPTH, search_nodes, stop)?;
        let moves = sort_with_noise(rated, MASTER_NOISE, rng);
        let limits = Limits::until(stop).with_nodes(proof_nodes);
        let scores = engine.score_moves(situation, &moves, Aim::Best, &limits);
        let ranks = scores.iter().map(|bounds| bounds.exact().unwrap_or(Score::DRAW));
        let (&best, rank) = moves.iter().zip(ranks).min_by_key(|&(_, rank)| Reverse(rank))?;
        choice = Some(best);
        if rank != Score::DRAW {
            break;
        }
    }
    choice
}

/// What a win loses in value for each move that it takes. No level's noise is as large.
const PER_MOVE: Value = 50_000;

/// The value of each line of four with two discs of a player and none of the opponent's.
const PAIR: Value = 130;
/// The value of each empty cell that would make four.
const THREAT: Value = 600;
/// The value of each line that only one of the opponent's discs is in the way of, as a pop may move it.
const BLOCKED_THREAT: Value = 250;
/// The value of each disc in the bottom row, which gives them a pop and denies the opponent one.
const BOTTOM_DISC: Value = 220;
/// The value of each disc in the middle columns.
const CENTRAL_DISC: Value = 200;

/// Rates every move, best first, looking one move further each round up to `depth`, until `nodes`
/// are spent. With no depth it sees no reply. Returns `None` if stopped.
fn rate(situation: &Situation, depth: u8, nodes: u64, stop: &Stop) -> Option<Vec<(Move, Value)>> {
    let grid = grid_of(situation.position().rules());
    match grid.narrow() {
        Some(narrow) => rate_on(narrow, situation, depth, nodes, stop),
        None => rate_on(grid, situation, depth, nodes, stop),
    }
}

fn rate_on<W: Word>(
    grid: Grid<W>,
    situation: &Situation,
    depth: u8,
    nodes: u64,
    stop: &Stop,
) -> Option<Vec<(Move, Value)>> {
    let position = situation.position();
    let central = |column: &u32| (2 * column + 1).abs_diff(grid.width) <= 1;
    let mut search = Search {
        grid,
        middle: (0..grid.width)
            .filter(central)
            .fold(W::NONE, |cells, column| cells | grid.column(column)),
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
                None if depth == 0 => -search.evaluate(&node),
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
fn win_at(ply: u8) -> Value {
    INFINITE - PER_MOVE * Value::from(ply + 1)
}

struct Search<'s, W> {
    grid: Grid<W>,
    middle: W,
    /// The keys of the positions that draw the game if they come again.
    repeated: Vec<W>,
    nodes_left: u64,
    stop: &'s Stop,
}

impl<W: Word> Search<'_, W> {
    /// The value for the mover: exact between `alpha` and `beta`, a bound outside them.
    /// Returns `None` once the budget is spent or the search is stopped.
    fn value(
        &mut self,
        node: &Node<W>,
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
        let is_full = node.playable(&grid).is_empty();
        if depth == 0 {
            let value = self.evaluate(node);
            return Some(if is_full { value.max(0) } else { value });
        }

        // A move that is not tried loses at once, and on a full board there is the draw to take.
        let mut best = if is_full { 0 } else { -win_at(ply + 1) };
        let mut children = [(0, W::NONE); 2 * MAX_WIDTH];
        let moves = node.safe_drops(&grid) | node.pops(&grid);
        let children = &mut children[..moves.count() as usize];
        for (child, cell) in children.iter_mut().zip(each(moves)) {
            *child = (self.order_of(node, cell, depth), cell);
        }
        children.sort_unstable_by_key(|&(order, cell)| (order, cell.first_index()));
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
    fn order_of(&self, node: &Node<W>, cell: W, depth: u8) -> Value {
        if depth > 1 {
            return self.evaluate(&node.after(&self.grid, cell));
        }
        let off_center = (2 * self.grid.column_index(cell) as u32 + 1).abs_diff(self.grid.width);
        let is_pop = !(cell & node.mover.discs).is_empty();
        (off_center + if is_pop { self.grid.width } else { 0 }) as Value
    }

    /// How far the mover seems to be ahead.
    fn evaluate(&self, node: &Node<W>) -> Value {
        self.worth(&node.mover, node.waiter.discs) - self.worth(&node.waiter, node.mover.discs)
    }

    fn worth(&self, side: &Side<W>, opponent: W) -> Value {
        let Side { discs, gaps } = *side;
        let mut pairs = 0;
        for step in self.grid.directions() {
            let has_two = lines::fours_with_two(discs, step);
            pairs += (lines::fours_within(self.grid.cells ^ opponent, step) & has_two).count();
        }
        PAIR * pairs
            + THREAT * (gaps & !opponent).count()
            + BLOCKED_THREAT * (gaps & opponent).count()
            + BOTTOM_DISC * (discs & self.grid.bottom).count()
            + CENTRAL_DISC * (discs & self.middle).count()
    }
}
