//! What a move is worth: a proven score, or an estimate.

use std::collections::BTreeMap;
use std::fmt;

use super::analyst::analyst;
use crate::rules::connect_four::{Move, Position, Situation};
use crate::solvers::Stop;
use crate::solvers::connect_four::{
    Bounds, Estimate, Goal, Limits, Score, SearchError, Solver, Verdict,
};

/// How a game ends under perfect play. It displays as `wins in 6 moves`, `draws` or `loses at once`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Forecast {
    /// The player wins with this many more discs, the winning one included.
    Win(usize),
    /// Nobody wins.
    Draw,
    /// The opponent wins with this many more discs, the winning one included. That is none after a
    /// pop that makes their line.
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
            Self::Loss(0) => "makes their line".to_owned(),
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
    pub(crate) fn proven(score: Score, position: &Position) -> Self {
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
    if position.is_over() {
        return Ok(BTreeMap::new());
    }
    let mut known = Evaluations::new(position, &mut on_move);
    let done = analyst(solver, position.rules(), stop).evaluate_moves(&situation, &mut known);
    SearchError::check(done.map(|()| known.moves), stop)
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
    let mut known = Evaluations::new(situation.position(), on_proof);
    let on_move = &mut |made, bounds| known.add_if_exact(made, bounds);
    solver.solve_some_moves(situation, moves, Goal::Score, &Limits::until(stop), on_move);
}

/// What is known so far of the moves of a position. It reports each evaluation that it takes.
pub(super) struct Evaluations<'r> {
    position: Position,
    moves: BTreeMap<Move, Evaluation>,
    report: &'r mut dyn FnMut(Move, Evaluation),
}

impl<'r> Evaluations<'r> {
    fn new(position: Position, report: &'r mut dyn FnMut(Move, Evaluation)) -> Self {
        Self { position, moves: BTreeMap::new(), report }
    }

    /// Takes an evaluation, unless the move is proven already.
    pub fn add(&mut self, made: Move, evaluation: Evaluation) {
        if !self.is_proven(made) {
            self.moves.insert(made, evaluation);
            (self.report)(made, evaluation);
        }
    }

    /// Takes the move's score, if `bounds` prove it.
    pub fn add_if_exact(&mut self, made: Move, bounds: Bounds) {
        if let Some(score) = bounds.exact() {
            self.add(made, Evaluation::proven(score, &self.position));
        }
    }

    pub fn is_proven(&self, made: Move) -> bool {
        self.moves.get(&made).is_some_and(|known| known.score().is_some())
    }

    pub fn is_all_proven(&self) -> bool {
        self.position.legal_moves().all(|made| self.is_proven(made))
    }
}
