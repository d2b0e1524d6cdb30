//! Level 8: perfect where the position can be solved, and a deep heuristic search elsewhere.

use rand::seq::IndexedRandom;

use super::grid::Grid;
use super::node::Node;
use super::search::{self, Effort};
use super::value::{Insight, Value};
use crate::rules::SeededRng;
use crate::rules::connect_four::{Column, Position};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Prover, Reach, Score, Solver, SolverOptions};

/// What the exact solver may spend where it cannot prove everything.
const PROOF_NODES: u64 = 2_000_000;

/// What the heuristic search may spend when that was not enough.
const SEARCH_NODES: u64 = 3_500_000;

/// Enough to vary the play between moves that seem about as good.
const WHIM: Value = 120;

/// Of two equal moves, one that leaves another wrong reply is this many times as likely.
const LEANING: u32 = 3;

/// The column to play. It means nothing once `stop` is raised.
pub(super) fn choose(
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
    let weighted: Vec<(Column, u32)> = best_moves
        .iter()
        .map(|(column, after)| (*column, LEANING.pow(wrong_replies(prover, after, -score))))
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

/// The favorite of a long heuristic search.
fn deep_move(position: &Position, rng: &mut SeededRng, stop: &Stop) -> Option<Column> {
    let grid = Grid::new(position.rules());
    let effort =
        Effort { depth: u8::MAX, nodes: SEARCH_NODES, insight: Insight::Threats, margin: WHIM };
    let rated = search::rate(&Node::new(&grid, position), effort, stop)?;
    Some(search::pick(&rated, WHIM, rng)?.column())
}
