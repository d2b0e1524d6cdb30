//! How each level chooses a move in a game without pops.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::evaluation::{Evaluator, Value};
use super::grid::{Direction, Grid, Line};
use super::node::Node;
use super::search::{self, SearchSettings};
use crate::rules::SeededRng;
use crate::rules::connect_four::{Column, Position};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Prover, Reach, Score, Solver, SolverOptions};

/// The budget of levels 1 to 7. It nearly always allows their full depth on 7x6, and takes a few
/// hundredths of a second.
const AMATEUR_NODES: u64 = 300_000;

/// One of levels 1 to 7, which look a few moves ahead, overlook some lines, and add noise to values.
#[derive(Clone, Copy, Debug)]
pub(super) struct Amateur {
    /// The moves that it looks ahead, before checking who could win at once.
    pub depth: u8,
    pub evaluator: Evaluator,
    /// The chance in a hundred, each turn, of overlooking a diagonal in the lowest four rows.
    pub miss_percent: u32,
    /// The largest random noise added to a move's value.
    pub noise: Value,
}

/// Levels 1 to 7, spaced by the ladder benchmark.
pub(super) const AMATEURS: [Amateur; 7] = [
    Amateur { depth: 1, evaluator: Evaluator::Lines, miss_percent: 80, noise: 8_000 },
    Amateur { depth: 1, evaluator: Evaluator::Lines, miss_percent: 35, noise: 3_500 },
    Amateur { depth: 2, evaluator: Evaluator::Lines, miss_percent: 25, noise: 2_500 },
    Amateur { depth: 3, evaluator: Evaluator::Lines, miss_percent: 15, noise: 1_600 },
    Amateur { depth: 4, evaluator: Evaluator::Threats, miss_percent: 8, noise: 1_200 },
    Amateur { depth: 6, evaluator: Evaluator::Threats, miss_percent: 2, noise: 550 },
    Amateur { depth: 10, evaluator: Evaluator::Threats, miss_percent: 0, noise: 300 },
];

impl Amateur {
    /// The column to play, or `None` if stopped.
    pub fn choose(&self, position: &Position, rng: &mut SeededRng, stop: &Stop) -> Option<Column> {
        let noticed = |line: &Line| rng.random_range(0..100) >= self.chance_to_overlook(line);
        let grid = Grid::with_lines(position.rules(), noticed);
        let node = Node::new(&grid, position);
        let settings = SearchSettings {
            depth: self.depth,
            nodes: AMATEUR_NODES,
            evaluator: self.evaluator,
            margin: self.noise,
        };
        let rated = search::rate(&node, settings, stop)?;
        Some(search::pick(&rated, self.noise, rng)?.column())
    }

    /// People see a stack most easily, then a row, and miss more the higher a line reaches.
    fn chance_to_overlook(&self, line: &Line) -> u32 {
        let tenths = match line.direction {
            Direction::Vertical => 2,
            Direction::Horizontal => 4,
            Direction::Diagonal => 7,
        };
        self.miss_percent * (tenths + line.highest_row().min(5) as u32) / 10
    }
}

/// The nodes that level 8 gives the exact solver where it cannot prove everything.
const PROOF_NODES: u64 = 1_000_000;

/// The nodes that level 8 gives the heuristic search when the exact solver has proven nothing.
const MASTER_NODES: u64 = 3_500_000;

/// The random noise that varies level 8's play between moves that seem about as good.
const MASTER_NOISE: Value = 120;

/// Of two equal moves, one that leaves another wrong reply is this many times as likely.
const WRONG_REPLY_WEIGHT: u32 = 3;

/// Level 8's column: a perfect move where the position can be solved, and the choice of a deep
/// heuristic search elsewhere. It means nothing once `stop` is raised.
pub(super) fn masters_move(
    solver: &mut Solver,
    position: &Position,
    rng: &mut SeededRng,
    stop: &Stop,
) -> Option<Column> {
    let reach = Reach::of(position.rules());
    if reach.proves_everything() {
        return perfect_move(&mut Prover::unlimited(solver, stop), position, rng);
    }
    if reach.is_worth_solving(position)
        && let Some(column) = perfect_move_in_budget(reach, position, rng, stop)
    {
        return Some(column);
    }
    deep_move(position, rng, stop)
}

/// How far a budget goes depends on the table and on threads, so this takes a solver of its own.
fn perfect_move_in_budget(
    reach: Reach,
    position: &Position,
    rng: &mut SeededRng,
    stop: &Stop,
) -> Option<Column> {
    let mut solver = Solver::new(SolverOptions::modest()).ok()?;
    perfect_move(&mut Prover::new(&mut solver, reach, PROOF_NODES, stop), position, rng)
}

/// One of the moves with the best score: the fastest win, a draw, or the longest defense.
fn perfect_move(prover: &mut Prover, position: &Position, rng: &mut SeededRng) -> Option<Column> {
    let score = prover.score(position)?;
    let best_moves: Vec<(Column, Position)> = position
        .legal_columns()
        .filter_map(|column| Some((column, position.play(column).ok()?)))
        .filter(|(_, after)| prover.move_reaches(after, score) == Some(true))
        .collect();
    if let [(only, _)] = best_moves[..] {
        return Some(only);
    }
    // Setting traps is not worth a long wait.
    if !Reach::of(position.rules()).is_quick_after(position, 2) {
        return best_moves.choose(rng).map(|&(column, _)| column);
    }
    let weighted: Vec<(Column, u32)> = best_moves
        .iter()
        .map(|(column, after)| {
            (*column, WRONG_REPLY_WEIGHT.pow(wrong_replies(prover, after, -score)))
        })
        .collect();
    let &(column, _) = weighted.choose_weighted(rng, |&(_, weight)| weight).ok()?;
    Some(column)
}

/// How many moves throw away a win or a draw, or hasten a loss, where the best one scores `best`.
fn wrong_replies(prover: &mut Prover, position: &Position, best: Score) -> u32 {
    // Any win will do in place of the fastest.
    let good_enough = best.min(Score::new(1));
    let replies = position.legal_columns().filter_map(|column| position.play(column).ok());
    replies.filter(|after| prover.move_reaches(after, good_enough) == Some(false)).count() as u32
}

/// The choice of a long heuristic search.
fn deep_move(position: &Position, rng: &mut SeededRng, stop: &Stop) -> Option<Column> {
    let grid = Grid::new(position.rules());
    let settings = SearchSettings {
        depth: u8::MAX,
        nodes: MASTER_NODES,
        evaluator: Evaluator::Threats,
        margin: MASTER_NOISE,
    };
    let rated = search::rate(&Node::new(&grid, position), settings, stop)?;
    Some(search::pick(&rated, MASTER_NOISE, rng)?.column())
}
