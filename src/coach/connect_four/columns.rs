//! What each column is worth: a proven score where a budget allows, and an estimate elsewhere.

use std::collections::BTreeMap;

use super::evaluation::Evaluation;
use super::pop_out;
use crate::rules::connect_four::{Move, Position, Situation};
use crate::solvers::Stop;
use crate::solvers::connect_four::{
    Goal, Limits, Opinion, Prover, Reach, SearchError, Solver, opinions,
};

// Where budgets are needed, these take about a second together.
/// For first estimates, to show at once.
const GLANCE_NODES: u64 = 30_000;
/// For solving all columns.
const PROOF_NODES: u64 = 2_000_000;
/// For better estimates of the columns that this leaves.
const ESTIMATE_NODES: u64 = 3_000_000;
/// For proving the wins and losses that the estimates saw.
const SHORT_PROOF_NODES: u64 = 1_000_000;

/// Evaluates every legal move. A finished game has none.
///
/// `on_move` gets each evaluation as it arrives. Where not everything can be proven, a move may be
/// reported several times: a first estimate, then a better one or a proof. A proof is final.
///
/// ```
/// use pegfall::coach::connect_four::evaluate_moves;
/// use pegfall::rules::connect_four::{Game, Size};
/// use pegfall::solvers::{Stop, connect_four::Solver};
///
/// let game = Game::parse(Size::new(4, 4)?, "12121")?;
/// let moves = evaluate_moves(&mut Solver::default(), &game, &Stop::new(), |_, _| {})?;
/// let labels: Vec<String> = moves.values().map(ToString::to_string).collect();
/// assert_eq!(labels, ["=", "L1", "L1", "L1"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn evaluate_moves(
    solver: &mut Solver,
    situation: impl Into<Situation>,
    stop: &Stop,
    mut on_move: impl FnMut(Move, Evaluation),
) -> Result<BTreeMap<Move, Evaluation>, SearchError> {
    let situation = situation.into();
    let position = situation.position();
    let evaluations = if position.rules().has_pops() {
        pop_out::evaluate_moves(solver, &situation, stop, &mut on_move)
    } else {
        evaluate_columns(solver, &position, stop, on_move)
    };
    SearchError::check(evaluations, stop)
}

fn evaluate_columns(
    solver: &mut Solver,
    position: &Position,
    stop: &Stop,
    on_column: impl FnMut(Move, Evaluation),
) -> Option<BTreeMap<Move, Evaluation>> {
    let reach = Reach::of(position.rules());
    let mut findings = Findings { position, columns: BTreeMap::new(), on_column };
    if !reach.proves_everything() {
        let glance = opinions(position, GLANCE_NODES, stop)?;
        findings.add_opinions(&glance, &mut Prover::new(solver, reach, SHORT_PROOF_NODES, stop));
    }
    if reach.is_worth_solving(position) && !findings.is_all_proven() {
        Prover::new(solver, reach, PROOF_NODES, stop).spend(|solver, limits| {
            solver.solve_moves(position, Goal::Score, limits, |made, bounds| {
                if let Some(score) = bounds.exact() {
                    findings.add(made, Evaluation::proven(score, position));
                }
            })
        });
    }
    if !findings.is_all_proven() {
        let deeper = opinions(position, ESTIMATE_NODES, stop)?;
        findings.add_opinions(&deeper, &mut Prover::new(solver, reach, SHORT_PROOF_NODES, stop));
    }
    Some(findings.columns)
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
    let limits = &Limits::until(stop);
    solver.solve_some_moves(situation, moves, Goal::Score, limits, &mut |made, bounds| {
        if let Some(score) = bounds.exact() {
            on_proof(made, Evaluation::proven(score, &situation.position()));
        }
    });
}

/// What is known of each column so far.
struct Findings<'p, F> {
    position: &'p Position,
    columns: BTreeMap<Move, Evaluation>,
    on_column: F,
}

impl<F: FnMut(Move, Evaluation)> Findings<'_, F> {
    /// Records and reports an evaluation, unless the column is already proven.
    fn add(&mut self, column: Move, evaluation: Evaluation) {
        if !self.is_proven(column) {
            self.columns.insert(column, evaluation);
            (self.on_column)(column, evaluation);
        }
    }

    /// Adds each opinion, as a proof where it saw the end of the game and `prover` confirms that.
    fn add_opinions(&mut self, opinions: &[Opinion], prover: &mut Prover) {
        for opinion in opinions {
            let mut evaluation = Evaluation::Estimated(opinion.estimate);
            if opinion.is_decisive
                && !self.is_proven(opinion.column.into())
                && let Ok(after) = self.position.play(opinion.column)
                && let Some(opponents_score) = prover.score_of_short_game(&after)
            {
                evaluation = Evaluation::proven(-opponents_score, self.position);
            }
            self.add(opinion.column.into(), evaluation);
        }
    }

    fn is_proven(&self, column: Move) -> bool {
        self.columns.get(&column).is_some_and(|known| known.score().is_some())
    }

    fn is_all_proven(&self) -> bool {
        self.position.legal_moves().all(|column| self.is_proven(column))
    }
}
