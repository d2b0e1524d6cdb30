//! What each column is worth: a proven score where a budget allows, and an estimate elsewhere.

use std::collections::BTreeMap;

use super::evaluation::Evaluation;
use super::pop_out;
use crate::rules::connect_four::{Column, Move, Position, Situation};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Goal, Limits, Opinion, Prover, Reach, Solver, opinions};

// Where budgets are needed, these take about a second together.
/// For first estimates, to show at once.
const GLANCE_NODES: u64 = 30_000;
/// For solving all columns.
const PROOF_NODES: u64 = 2_000_000;
/// For better estimates of the columns that this leaves.
const ESTIMATE_NODES: u64 = 3_000_000;
/// For proving the wins and losses that the estimates saw.
const SHORT_PROOF_NODES: u64 = 1_000_000;

/// Evaluates every legal move, under any rules. Returns `None` if `stop` was raised.
///
/// `on_move` hears of the evaluations as in [`evaluate_columns`].
pub fn evaluate_moves(
    solver: &mut Solver,
    situation: impl Into<Situation>,
    stop: &Stop,
    mut on_move: impl FnMut(Move, Evaluation),
) -> Option<BTreeMap<Move, Evaluation>> {
    let situation = situation.into();
    let position = situation.position();
    if position.rules().has_pops() {
        return pop_out::evaluate_moves(&situation, stop, &mut on_move);
    }
    let on_column = |column, evaluation| on_move(Move::Drop(column), evaluation);
    let columns = evaluate_columns(solver, &position, stop, on_column)?;
    let drops = position.size().columns().map(Move::Drop).zip(columns);
    Some(drops.filter_map(|(drop, evaluation)| Some((drop, evaluation?))).collect())
}

/// Evaluates every column, from left to right, with `None` for one that cannot be played.
/// Returns `None` if `stop` was raised.
///
/// `on_column` gets each evaluation as it arrives. On a large board a column may be reported
/// several times: a first estimate, then a better one or a proof. A proof is final.
///
/// ```
/// use pegfall::coach::connect_four::evaluate_columns;
/// use pegfall::rules::connect_four::{Game, Size};
/// use pegfall::solvers::{Stop, connect_four::Solver};
///
/// let position = Game::parse(Size::new(4, 4)?, "12121")?.position();
/// let columns = evaluate_columns(&mut Solver::default(), &position, &Stop::new(), |_, _| {});
/// let labels: Vec<String> = columns.iter().flatten().flatten().map(|e| e.to_string()).collect();
/// assert_eq!(labels, ["=", "L1", "L1", "L1"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn evaluate_columns(
    solver: &mut Solver,
    position: &Position,
    stop: &Stop,
    mut on_column: impl FnMut(Column, Evaluation),
) -> Option<Vec<Option<Evaluation>>> {
    let size = position.size();
    if position.rules().has_pops() {
        let moves = pop_out::evaluate_moves(&position.into(), stop, &mut |made, evaluation| {
            if let Move::Drop(column) = made {
                on_column(column, evaluation);
            }
        })?;
        return Some(size.columns().map(|column| moves.get(&column.into()).copied()).collect());
    }
    let reach = Reach::of(position.rules());
    let mut findings = Findings { position, columns: vec![None; size.width()], on_column };
    if !reach.proves_everything() {
        let glance = opinions(position, GLANCE_NODES, stop)?;
        findings.add_opinions(&glance, &mut Prover::new(solver, reach, SHORT_PROOF_NODES, stop));
    }
    if reach.is_worth_solving(position) && !findings.is_all_proven() {
        Prover::new(solver, reach, PROOF_NODES, stop).spend(|solver, limits| {
            solver.solve_columns(position, Goal::Score, limits, |column, bounds| {
                if let Some(score) = bounds.exact() {
                    findings.add(column, Evaluation::proven(score, position));
                }
            })
        });
    }
    if !findings.is_all_proven() {
        let deeper = opinions(position, ESTIMATE_NODES, stop)?;
        findings.add_opinions(&deeper, &mut Prover::new(solver, reach, SHORT_PROOF_NODES, stop));
    }
    (!stop.is_raised()).then_some(findings.columns)
}

/// Proves the scores of `moves` with no budget, and reports each as it comes. On a large board that
/// goes on until `stop` is raised.
pub(crate) fn prove_moves(
    solver: &mut Solver,
    situation: &Situation,
    moves: &[Move],
    stop: &Stop,
    on_proof: &mut dyn FnMut(Move, Evaluation),
) {
    let position = &situation.position();
    if position.rules().has_pops() {
        return pop_out::prove_moves(situation, moves, stop, on_proof);
    }
    let columns: Vec<Column> = moves.iter().filter_map(|made| made.column()).collect();
    let limits = &Limits::until(stop);
    solver.solve_some_columns(position, &columns, Goal::Score, limits, &mut |column, bounds| {
        if let Some(score) = bounds.exact() {
            on_proof(Move::Drop(column), Evaluation::proven(score, position));
        }
    });
}

/// What is known of each column so far.
struct Findings<'p, F> {
    position: &'p Position,
    columns: Vec<Option<Evaluation>>,
    on_column: F,
}

impl<F: FnMut(Column, Evaluation)> Findings<'_, F> {
    /// Records and reports an evaluation, unless the column is already proven.
    fn add(&mut self, column: Column, evaluation: Evaluation) {
        if !self.is_proven(column) {
            self.columns[column.index()] = Some(evaluation);
            (self.on_column)(column, evaluation);
        }
    }

    /// Adds each opinion, as a proof where it saw the end of the game and `prover` confirms that.
    fn add_opinions(&mut self, opinions: &[Opinion], prover: &mut Prover) {
        for opinion in opinions {
            let mut evaluation = Evaluation::Estimated(opinion.estimate);
            if opinion.is_decisive
                && !self.is_proven(opinion.column)
                && let Ok(after) = self.position.play(opinion.column)
                && let Some(opponents_score) = prover.score_of_short_game(&after)
            {
                evaluation = Evaluation::proven(-opponents_score, self.position);
            }
            self.add(opinion.column, evaluation);
        }
    }

    fn is_proven(&self, column: Column) -> bool {
        self.columns[column.index()].is_some_and(|known| known.score().is_some())
    }

    fn is_all_proven(&self) -> bool {
        self.position.legal_columns().all(|column| self.is_proven(column))
    }
}
