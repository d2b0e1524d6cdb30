//! Chooses the clearest thing that can truly be said against a move.

use super::decider::Decider;
use super::scored_move::ScoredMove;
use super::{allowed, at_once, missed};
use crate::coach::connect_four::evaluation::Forecast;
use crate::coach::connect_four::explanation::{Continuation, Explanation};
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::words::side;
use crate::solvers::connect_four::{Prover, chance};

/// Says what differs between the move that was `played` and a `better` one.
pub fn explain_fault(prover: &mut Prover, played: &ScoredMove, better: &ScoredMove) -> Explanation {
    let after_played = played.continuation(prover);
    let mut after_better = better.continuation(prover);
    after_better.plan.take_if(|plan| plan.player() != better.player());
    if let Some(explanation) =
        at_once::explain((played, after_played.clone()), (better, after_better.clone()))
    {
        return explanation;
    }

    let mut candidates = Vec::new();
    if played.winner() == Some(played.player().opponent())
        && played.has_win_to_study()
        && let Some(decider) = Decider::after(prover, played)
        && let Some((explanation, is_plain)) =
            allowed::explain(&decider, played, better, after_better.clone())
    {
        candidates.push((difficulty(&decider, is_plain, &explanation), explanation));
    }
    if better.winner() == Some(better.player())
        && better.has_win_to_study()
        && let Some(decider) = Decider::after(prover, better)
        && let Some((explanation, is_plain)) =
            missed::explain(prover, &decider, played, better, after_played.clone())
    {
        candidates.push((difficulty(&decider, is_plain, &explanation), explanation));
    }
    match candidates.into_iter().min_by_key(|&(difficulty, _)| difficulty) {
        Some((_, explanation)) => explanation,
        None if played.is_in_the_opening() && better.evaluation.score().is_some() => {
            opening_theory(played, better, after_played, after_better)
        }
        None => without_a_name(played, better, after_played, after_better),
    }
}

/// Sorts first what is easiest to follow: a short forced win, then a difference that shows on the
/// board, then the fewest lines, then the shortest game.
fn difficulty(
    decider: &Decider,
    is_plain: bool,
    explanation: &Explanation,
) -> impl Ord + Copy + use<> {
    let forcing_moves = decider.forcing_moves.as_ref().map_or(usize::MAX, Vec::len);
    let other_lines = decider.lines.len() - decider.main_lines.len();
    (forcing_moves, !is_plain, other_lines, explanation.main().moves.len())
}

fn opening_theory(
    played: &ScoredMove,
    better: &ScoredMove,
    mut after_played: Continuation,
    mut after_better: Continuation,
) -> Explanation {
    after_played.words = format!(
        "This is opening theory, with no tactic near. It leaves {} chances of {}%.",
        side(played.player()),
        chance(&played.after).opponent()
    );
    after_better.words = format!(
        "The main move is column {}, with chances of {}%. It {}.",
        better.column(),
        chance(&better.after).opponent(),
        better.achievement()
    );
    Explanation::of_fault(Some(Idea::Opening), after_played, after_better)
}

fn without_a_name(
    played: &ScoredMove,
    better: &ScoredMove,
    mut after_played: Continuation,
    mut after_better: Continuation,
) -> Explanation {
    let player = side(played.player());
    let reason = match (played.evaluation.forecast(), better.evaluation.forecast()) {
        (None, _) | (_, None) => "Too little is proven on this board to give a reason.".to_owned(),
        (Some(Forecast::Win(_)), _) => format!("{player} still wins, only later."),
        (_, Some(Forecast::Loss(_))) => format!("{player} was lost already, and now loses sooner."),
        _ => "Only a long search shows the difference.".to_owned(),
    };
    after_played.words = format!("No named idea explains this. {reason}");
    after_better.words = format!("Column {} {}.", better.column(), better.achievement());
    Explanation::of_fault(None, after_played, after_better)
}
