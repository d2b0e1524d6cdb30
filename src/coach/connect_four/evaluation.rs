//! What each column is worth: a proven score where a budget allows, and an estimate elsewhere.

use std::fmt;

use crate::rules::connect_four::{Column, Position};
use crate::solvers::Stop;
use crate::solvers::connect_four::{
    Estimate, Goal, Opinion, Prover, Reach, Score, Solver, Verdict, opinions,
};

// Where budgets are needed, these take about a second together.
/// For first estimates, to show at once.
const GLANCE_NODES: u64 = 30_000;
/// For solving all columns.
const PROOF_NODES: u64 = 3_000_000;
/// For better estimates of the columns that this leaves.
const ESTIMATE_NODES: u64 = 3_000_000;
/// For proving the wins and losses that the estimates saw.
const SHORT_PROOF_NODES: u64 = 1_000_000;

/// How a game ends under perfect play. It displays as `wins in 6 moves`, `draws` or `loses at once`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Forecast {
    /// The player wins with this many more discs, the winning one included.
    Win(usize),
    /// Nobody wins.
    Draw,
    /// The opponent wins with this many more discs, the winning one included.
    Loss(usize),
}

impl Forecast {
    /// What `score` means for the player to move, as the score of `position` or of a column in it.
    pub fn of(score: Score, position: &Position) -> Self {
        match (score.verdict(), score.winner_moves(position)) {
            (Verdict::Win, Some(moves)) => Self::Win(moves),
            (Verdict::Loss, Some(moves)) => Self::Loss(moves),
            _ => Self::Draw,
        }
    }
}

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Win(1) => "wins at once".to_owned(),
            Self::Win(moves) => format!("wins in {moves} moves"),
            Self::Draw => "draws".to_owned(),
            Self::Loss(1) => "loses at once".to_owned(),
            Self::Loss(moves) => format!("loses in {moves} moves"),
        })
    }
}

/// What a move is worth to the player who makes it.
///
/// It displays in at most four characters: `W11`, `=` or `L14` if proven, and `~+35` if not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Evaluation {
    /// The result of perfect play.
    Proven {
        /// As a number.
        score: Score,
        /// As a number of moves, this one included.
        forecast: Forecast,
    },
    /// The opinion of a bounded search.
    Estimated(Estimate),
}

impl Evaluation {
    pub(super) fn proven(score: Score, position: &Position) -> Self {
        Self::Proven { score, forecast: Forecast::of(score, position) }
    }

    /// The score, if it is proven.
    pub fn score(self) -> Option<Score> {
        match self {
            Self::Proven { score, .. } => Some(score),
            Self::Estimated(_) => None,
        }
    }

    /// How the game ends, if that is proven.
    pub fn forecast(self) -> Option<Forecast> {
        match self {
            Self::Proven { forecast, .. } => Some(forecast),
            Self::Estimated(_) => None,
        }
    }

    /// A key that sorts the more desirable move higher. Estimates lie between proven wins and
    /// proven losses, and a proven draw is worth an even estimate.
    pub fn rank(self) -> impl Ord + Copy {
        match self {
            Self::Proven { score, .. } => (score, Estimate::EVEN),
            Self::Estimated(estimate) => (Score::DRAW, estimate),
        }
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Proven { forecast: Forecast::Win(moves), .. } => f.pad(&format!("W{moves}")),
            Self::Proven { forecast: Forecast::Loss(moves), .. } => f.pad(&format!("L{moves}")),
            Self::Proven { forecast: Forecast::Draw, .. } => f.pad("="),
            Self::Estimated(estimate) => estimate.fmt(f),
        }
    }
}

/// Evaluates every column, from left to right, with `None` for one that cannot be played.
/// Returns `None` if `stop` was raised.
///
/// `on_column` gets each evaluation as it arrives. On a board other than 7x6 a column may be
/// reported several times: a first estimate, then a better one or a proof. A proof is final.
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
    on_column: impl FnMut(Column, Evaluation),
) -> Option<Vec<Option<Evaluation>>> {
    let size = position.size();
    let reach = Reach::of(size);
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
