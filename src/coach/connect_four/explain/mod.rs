//! Finds the idea behind a move, and puts it in words.
//!
//! A won position is played out many times ([`playouts`]), to see how the games
//! finish and what is their [`decider`]. A bad move is then set against the better one: it
//! either [`allowed`] the opponent's win, or [`missed`] a win of the player's own. Where neither shows,
//! the reason is [`positional`].

mod allowed;
mod decider;
mod missed;
mod playouts;
pub(super) mod pop_out;
mod positional;
mod praise;
mod scored_move;

use decider::Decider;
pub(super) use praise::{explain_solution, explain_win, praise};
pub(super) use scored_move::{Effort, ScoredMove};

use super::explanation::{Continuation, Explanation};
use super::idea::Idea;
use super::rule::Rule;
use super::tactics::{WinningLine, playable_threats, win_in_one};
use super::words::side;
use crate::rules::connect_four::Cell;
use crate::solvers::connect_four::Prover;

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
    let after_played = played.continuation(prover);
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
    fallback.unwrap_or_else(|| {
        positional::explain(prover, played, better, [after_played, after_better])
    })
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
    let name = side(opponent);
    let (idea, deed, rule) = if better.after.winner().is_some() {
        after_better.lines = WinningLine::completed_by(&better.before, player, better.cell);
        after_better.lines.truncate(1);
        let letter = after_better.letter(better.cell, player);
        after_played.words = format!("{} could have won at once.", side(player));
        after_better.words = format!("Column {column} completes the line at {letter}.");
        (Idea::WinInOne, "missed a win", Rule::TakeTheWin)
    } else if win_in_one(&better.after).is_none() {
        let threats = playable_threats(&played.after, opponent);
        let unblocked = threats.iter().find(|&&cell| cell != played.opened_cell());
        let &threat = unblocked.or(threats.first())?;
        after_played.moves = vec![played.column().into(), threat.column.into()];
        let line_through =
            |&cell: &Cell| WinningLine::completed_by(&played.after, opponent, cell).pop();
        after_played.lines.extend(line_through(&threat));
        after_played.other_lines =
            threats.iter().filter(|&&it| it != threat).filter_map(line_through).collect();
        after_played.plan = None;
        let letter = after_played.letter(threat, opponent);
        if unblocked.is_some() {
            after_played.words = format!("It does not block {letter}, so {name} can win there.");
            after_better.words = format!("Column {column} blocks {name}'s line.");
            (Idea::Block, "missed a block", Rule::Block)
        } else {
            after_played.words = format!("{name} can now play on top of it, at {letter}, and win.");
            after_better.words = format!("Column {column} is safe for now.");
            (Idea::UnderThreat, "let them win on top", Rule::KeepTheirThreatShut)
        }
    } else {
        return None;
    };
    let rule = played.breaks(&[rule], better);
    Some(Explanation::of_fault(Some(idea), deed, [after_played, after_better], rule))
}
