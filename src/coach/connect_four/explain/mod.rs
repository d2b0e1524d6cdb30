//! Finds the idea behind a move, and puts it in words.
//!
//! A won position is played out many times ([`playouts`]), to see how the games
//! finish and what is their [`decider`]. A bad move is then set against the better one: it
//! either [`allowed`] the opponent's win, or [`missed`] a win of the player's own.

mod allowed;
mod decider;
mod missed;
mod playouts;
mod praise;
mod scored_move;

use decider::Decider;
pub(super) use praise::{explain_solution, explain_win, praise};
pub(super) use scored_move::{Effort, ScoredMove};

use super::evaluation::Forecast;
use super::explanation::{Continuation, Explanation};
use super::idea::Idea;
use super::tactics::{WinningLine, playable_threats, win_in_one};
use super::words::{line, side};
use crate::solvers::connect_four::{Prover, chance};

/// An explanation of a fault, by how well it shows what differs from the better move.
enum Contrast {
    /// The difference is on the board, or a forced win away.
    Plain(Explanation),
    /// It takes a line of best play to see.
    Subtle(Explanation),
}

/// Says what differs between the move that was `played` and a `better` one.
pub(super) fn explain_fault(
    prover: &mut Prover,
    played: &ScoredMove,
    better: &ScoredMove,
    effort: Effort,
) -> Explanation {
    let mut after_played = played.continuation(prover);
    let mut after_better = better.continuation(prover);
    after_better.plan.take_if(|plan| plan.player() != better.player());
    if let Some(explanation) =
        explain_at_once((played, after_played.clone()), (better, after_better.clone()))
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
        let contrast = if decider.winner == played.player() {
            missed::explain(prover, &decider, played, better, after_played.clone())
        } else {
            allowed::explain(&decider, played, better, after_better.clone())
        };
        match contrast {
            Some(Contrast::Plain(explanation)) => return explanation,
            Some(Contrast::Subtle(explanation)) => fallback = fallback.or(Some(explanation)),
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

/// Explains a fault about a line that is one move away. That takes no search, so it is found on any
/// board. `played` and `better` come with their lines of perfect play.
fn explain_at_once(
    (played, mut after_played): (&ScoredMove, Continuation),
    (better, mut after_better): (&ScoredMove, Continuation),
) -> Option<Explanation> {
    let player = played.player();
    let opponent = player.opponent();
    let column = better.column();
    let idea = if better.after.winner().is_some() {
        after_played.words = format!("{} could have won at once.", side(player));
        after_better.lines = WinningLine::completed_by(&better.before, player, better.cell);
        let named_line = line(after_better.lines.first()?);
        after_better.words = format!("Column {column} completes the {named_line}.");
        Idea::WinInOne
    } else if win_in_one(&better.after).is_none() {
        let threats = playable_threats(&played.after, opponent);
        let lines_through = |&cell| WinningLine::completed_by(&played.after, opponent, cell);
        after_played.lines = threats.iter().flat_map(lines_through).collect();
        after_played.cells = threats.iter().map(|&cell| (cell, opponent)).collect();
        after_played.plan = None;

        let unblocked = threats.iter().find(|&&cell| cell != played.opened_cell());
        let &threat = unblocked.or(threats.first())?;
        after_played.moves = vec![played.column().into(), threat.column.into()];
        let named_line = line(lines_through(&threat).first()?);
        let opponent = side(opponent);
        if unblocked.is_some() {
            after_played.words =
                format!("It does not block, and {opponent} completes the {named_line}.");
            after_better.words =
                format!("Column {column} blocks it, and {}.", better.achievement());
            Idea::Block
        } else {
            after_played.words = format!(
                "It plays right under {opponent}'s threat in row {}, and {opponent} completes the {named_line} on top of it.",
                threat.row + 1
            );
            after_better.words = format!(
                "Column {column} leaves that cell out of reach, and {}.",
                better.achievement()
            );
            Idea::UnderThreat
        }
    } else {
        return None;
    };
    Some(Explanation::of_fault(Some(idea), after_played, after_better))
}
