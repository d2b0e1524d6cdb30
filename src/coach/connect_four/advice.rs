//! The questions that the coach answers about a position: each move's worth, a hint, and the best
//! line. This is the one place that looks at the rules to choose an analyst.

use std::collections::BTreeMap;

use super::analyst::Analyst;
use super::drops::DropAnalyst;
use super::evaluation::{Evaluation, Evaluations};
use super::hint::{Guide, Hint, hint_and_others};
use super::pop_out::PopOutAnalyst;
use crate::rules::connect_four::{Move, Rules, Situation};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Goal, Limits, Score, SearchError, Solver};

/// The analyst for `rules`, which searches with `solver` until `stop` is raised.
pub(super) fn analyst<'s>(
    solver: &'s mut Solver,
    rules: Rules,
    stop: &'s Stop,
) -> Box<dyn Analyst + 's> {
    if rules.has_pops() {
        Box::new(PopOutAnalyst::new(solver, stop))
    } else {
        Box::new(DropAnalyst::new(solver, rules, stop))
    }
}

/// Evaluates every legal move. A finished game has none.
///
/// `on_move` gets each evaluation as it arrives. Where proofs take a while, a move may be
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
    SearchError::check(done.map(|()| known.into_moves()), stop)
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

/// The best move and its reason.
///
/// ```
/// use pegfall::coach::connect_four::hint;
/// use pegfall::rules::connect_four::{Game, Size};
/// use pegfall::solvers::{Stop, connect_four::Solver};
///
/// let game = Game::parse(Size::STANDARD, "121212")?;
/// let hint = hint(&mut Solver::default(), &game, &Stop::new())?;
/// assert_eq!(hint.to_string(), "Column 1 wins at once.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(
    solver: &mut Solver,
    situation: impl Into<Situation>,
    stop: &Stop,
) -> Result<Hint, SearchError> {
    let situation = situation.into();
    let evaluations = evaluations_for_hint(solver, &situation, stop, |_, _| {})?;
    let (hint, _) = hint_and_others(&situation.position(), &evaluations, None)?;
    Ok(hint)
}

/// The evaluations that a hint goes by. After a win at once the other moves are left out.
pub(crate) fn evaluations_for_hint(
    solver: &mut Solver,
    situation: &Situation,
    stop: &Stop,
    on_move: impl FnMut(Move, Evaluation),
) -> Result<BTreeMap<Move, Evaluation>, SearchError> {
    let position = &situation.position();
    match position.wins_at_once(position.to_move()).first() {
        Some(&(win, _)) => {
            let score = Score::win_in(1, position).expect("the winning move can be played");
            Ok([(win, Evaluation::proven(score, position))].into())
        }
        None => evaluate_moves(solver, situation, stop, on_move),
    }
}

/// The best move as a hint in steps.
///
/// ```
/// use pegfall::coach::connect_four::{Idea, guide};
/// use pegfall::rules::connect_four::{Game, Size};
/// use pegfall::solvers::{Stop, connect_four::Solver};
///
/// let game = Game::parse(Size::STANDARD, "4455")?;
/// let guide = guide(&mut Solver::default(), &game, &Stop::new())?;
/// assert_eq!(guide.idea, Some(Idea::OpenThree));
/// assert_eq!(guide.nudge, "Red can win with an open three.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn guide(
    solver: &mut Solver,
    situation: impl Into<Situation>,
    stop: &Stop,
) -> Result<Guide, SearchError> {
    let situation = situation.into();
    let evaluations = evaluations_for_hint(solver, &situation, stop, |_, _| {})?;
    guide_by(solver, &situation, &evaluations, stop)
}

/// The steps of a hint for `good`, a move that keeps the result but need not be the best. Their words
/// are its reason.
pub fn guide_to(
    solver: &mut Solver,
    situation: impl Into<Situation>,
    good: impl Into<Move>,
    stop: &Stop,
) -> Result<Guide, SearchError> {
    let (situation, good) = (situation.into(), good.into());
    situation.position().play(good)?;
    let evaluations = evaluate_moves(solver, &situation, stop, |_, _| {})?;
    let (hint, others) = hint_and_others(&situation.position(), &evaluations, Some(good))?;
    let guide =
        analyst(solver, situation.position().rules(), stop).guide(&situation, hint, &others);
    SearchError::check(guide, stop)
}

/// The hint in steps for moves that have been evaluated already.
pub(crate) fn guide_by(
    solver: &mut Solver,
    situation: &Situation,
    evaluations: &BTreeMap<Move, Evaluation>,
    stop: &Stop,
) -> Result<Guide, SearchError> {
    let (hint, others) = hint_and_others(&situation.position(), evaluations, None)?;
    let guide = analyst(solver, situation.position().rules(), stop).guide(situation, hint, &others);
    SearchError::check(guide, stop)
}

/// Perfect play by both sides to the end of the game: the fastest win against the longest defense.
///
/// The line is cut short, or empty, if `stop` is raised or the board is too large to solve. A draw
/// in PopOut may have no end, so it gets only its first move.
pub fn best_line(solver: &mut Solver, situation: impl Into<Situation>, stop: &Stop) -> Vec<Move> {
    let situation = situation.into();
    analyst(solver, situation.position().rules(), stop).best_line(&situation)
}
