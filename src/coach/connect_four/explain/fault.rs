//! Chooses the clearest thing that can truly be said against a move.

use super::decider::Decider;
use super::finding::Finding;
use super::scored_move::{Effort, ScoredMove};
use super::{allowed, at_once, missed};
use crate::coach::connect_four::evaluation::Forecast;
use crate::coach::connect_four::explanation::{Continuation, Explanation};
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::words::side;
use crate::solvers::connect_four::{Prover, chance};

/// Says what differs between the move that was `played` and a `better` one.
pub fn explain_fault(
    prover: &mut Prover,
    played: &ScoredMove,
    better: &ScoredMove,
    effort: Effort,
) -> Explanation {
    let mut after_played = played.continuation(prover);
    let mut after_better = better.continuation(prover);
    after_better.plan.take_if(|plan| plan.player() != better.player());
    if let Some(explanation) =
        at_once::explain((played, after_played.clone()), (better, after_better.clone()))
    {
        return explanation;
    }

    let mut wins = Vec::new();
    if played.winner() == Some(played.player().opponent()) {
        wins.push(played);
    }
    if better.winner() == Some(better.player()) {
        wins.push(better);
    }
    let is_out_of_sight = wins.iter().any(|win| !win.has_win_to_study(effort));
    wins.retain(|win| win.has_win_to_study(effort));
    // The nearer win is the easier to follow, so it is told unless only the other shows plainly.
    wins.sort_by_key(|win| win.winners_moves());
    let mut fallback = None;
    for win in wins {
        let Some(decider) = Decider::after(prover, win) else { continue };
        let finding = if decider.winner == played.player() {
            missed::explain(prover, &decider, played, better, after_played.clone())
        } else {
            allowed::explain(&decider, played, better, after_better.clone())
        };
        match finding {
            Some(Finding::Plain(explanation)) => return explanation,
            Some(Finding::Subtle(explanation)) => fallback = fallback.or(Some(explanation)),
            None => {}
        }
    }
    match fallback {
        Some(explanation) => explanation,
        None if played.is_in_the_opening() && better.evaluation.score().is_some() => {
            opening_theory(played, better, after_played, after_better)
        }
        None => {
            after_played.words = if is_out_of_sight {
                "Only a solver could see this: the end is far off, and it cost little.".to_owned()
            } else {
                no_named_idea(played, better)
            };
            after_better.words = format!("Column {} {}.", better.column(), better.achievement());
            Explanation::of_fault(None, after_played, after_better)
        }
    }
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

fn no_named_idea(played: &ScoredMove, better: &ScoredMove) -> String {
    let player = side(played.player());
    let reason = match (played.evaluation.forecast(), better.evaluation.forecast()) {
        (None, _) | (_, None) => "Too little is proven on this board to give a reason.".to_owned(),
        (Some(Forecast::Win(_)), _) => format!("{player} still wins, only later."),
        (_, Some(Forecast::Loss(_))) => format!("{player} was lost already, and now loses sooner."),
        _ => "Only a long search shows the difference.".to_owned(),
    };
    format!("No named idea explains this. {reason}")
}
