//! The move to play, and why.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use super::columns::evaluate_moves;
use super::evaluation::{Evaluation, Forecast};
use super::tactics::natural_moves;
use crate::rules::connect_four::{Move, Position, Situation, Variant};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Score, SearchError, Solver};

/// The best move. It displays as a sentence, such as `Column 3 wins in 6 moves.`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move to make.
    pub advised: Move,
    /// What it is worth.
    pub evaluation: Evaluation,
    /// What sets it apart.
    pub reason: Reason,
    variant: Variant,
}

/// Why a move is the one to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It wins in this many moves, itself included.
    Wins(usize),
    /// It wins in this many moves, and no other move wins at all.
    OnlyWin(usize),
    /// It draws.
    HoldsDraw,
    /// It draws, and every other move loses.
    OnlyDraw,
    /// Every move loses, and none later than this one: the opponent needs this many moves.
    LongestDefense(usize),
    /// It stops a line, which the opponent could complete next.
    Blocks,
    /// After any other move the opponent wins at once.
    OnlySafeMove,
    /// A bounded search likes it most. Nothing is proven.
    LooksBest,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self.reason {
            Reason::Wins(moves) => Forecast::Win(moves).to_string(),
            Reason::OnlyWin(moves) => format!("{}, and no other move wins", Forecast::Win(moves)),
            Reason::HoldsDraw | Reason::OnlyDraw if self.advised == Move::TakeDraw => {
                "is the best there is".to_owned()
            }
            Reason::HoldsDraw => "holds the draw".to_owned(),
            Reason::OnlyDraw => "is the only move that holds the draw".to_owned(),
            Reason::LongestDefense(1) => "is as good as any: every move loses at once".to_owned(),
            Reason::LongestDefense(moves) => {
                format!("holds out longest: it {} to perfect play", Forecast::Loss(moves))
            }
            Reason::Blocks if self.variant == Variant::PopOut => "stops four in a row".to_owned(),
            Reason::Blocks => format!("blocks {} in a row", self.variant.line_word()),
            Reason::OnlySafeMove => "is the only move that does not lose at once".to_owned(),
            Reason::LooksBest => "looks best, by an estimate".to_owned(),
        };
        f.pad(&format!("{} {reason}.", self.advised.opening_words()))
    }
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
    let evaluations = evaluations_for_hint(solver, &situation, stop)?;
    let (hint, _) = hint_and_others(&situation.position(), &evaluations)?;
    Ok(hint)
}

/// The evaluations that a hint goes by. After a win at once the other moves are left out.
pub(super) fn evaluations_for_hint(
    solver: &mut Solver,
    situation: &Situation,
    stop: &Stop,
) -> Result<BTreeMap<Move, Evaluation>, SearchError> {
    let position = &situation.position();
    match position.wins_at_once(position.to_move()).first() {
        Some(&(win, _)) => {
            let score = Score::win_in(1, position).expect("the winning move can be played");
            Ok([(win, Evaluation::proven(score, position))].into())
        }
        None => evaluate_moves(solver, situation, stop, |_, _| {}),
    }
}

/// The hint, and the other moves from best to worst.
pub(super) fn hint_and_others(
    position: &Position,
    evaluations: &BTreeMap<Move, Evaluation>,
) -> Result<(Hint, Vec<(Move, Evaluation)>), SearchError> {
    let mut ranked = Vec::new();
    for made in natural_moves(position) {
        ranked.extend(evaluations.get(&made).map(|&evaluation| (made, evaluation)));
    }
    // The sort is stable, so the most natural of equal moves stays first.
    ranked.sort_by_key(|(_, evaluation)| Reverse(evaluation.rank()));
    let (&(advised, evaluation), others) = ranked.split_first().ok_or(SearchError::GameOver)?;
    let hint = Hint {
        advised,
        evaluation,
        reason: reason(position, advised, evaluation, others),
        variant: position.rules().variant(),
    };
    Ok((hint, others.to_vec()))
}

fn reason(
    position: &Position,
    advised: Move,
    best: Evaluation,
    others: &[(Move, Evaluation)],
) -> Reason {
    let opponent = position.to_move().opponent();
    let is_safe = |made: Move| {
        position.play(made).is_ok_and(|after| {
            after.winner() != Some(opponent) && after.wins_at_once(opponent).is_empty()
        })
    };
    let ends_worse = |other: Evaluation| match (other.score(), best.score()) {
        (Some(other), Some(best)) => other.verdict() < best.verdict(),
        _ => false,
    };
    let is_alone = !others.is_empty() && others.iter().all(|&(_, other)| ends_worse(other));
    match best.forecast() {
        Some(Forecast::Win(1)) => Reason::Wins(1),
        Some(Forecast::Win(moves)) if is_alone => Reason::OnlyWin(moves),
        Some(Forecast::Win(moves)) => Reason::Wins(moves),
        Some(Forecast::Draw) if is_alone => Reason::OnlyDraw,
        Some(Forecast::Draw) => Reason::HoldsDraw,
        Some(Forecast::Loss(1)) => Reason::LongestDefense(1),
        _ if !position.wins_at_once(opponent).is_empty() && is_safe(advised) => Reason::Blocks,
        Some(Forecast::Loss(moves)) => Reason::LongestDefense(moves),
        None if is_safe(advised) && !others.iter().any(|&(other, _)| is_safe(other)) => {
            Reason::OnlySafeMove
        }
        None => Reason::LooksBest,
    }
}
