//! Faults about a line that is one move away. They take no search, so they are found on any board.

use super::scored_move::ScoredMove;
use crate::coach::connect_four::explanation::{Continuation, Explanation};
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::tactics::{playable_threats, win_in_one};
use crate::coach::connect_four::winning_line::WinningLine;
use crate::coach::connect_four::words::{line, side};

/// `played` and `better` come with their lines of perfect play.
pub(super) fn explain(
    (played, mut after_played): (&ScoredMove, Continuation),
    (better, mut after_better): (&ScoredMove, Continuation),
) -> Option<Explanation> {
    let player = played.player();
    let opponent = player.opponent();
    let column = better.column();
    let idea = if better.after.winner().is_some() {
        after_played.words = format!("{} could have won at once.", side(player));
        after_better.lines = WinningLine::completed_by(&better.before, player, better.cell);
        let four = line(after_better.lines.first()?);
        after_better.words = format!("Column {column} completes the {four}.");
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
        let four = line(lines_through(&threat).first()?);
        let opponent = side(opponent);
        if unblocked.is_some() {
            after_played.words = format!("It does not block, and {opponent} completes the {four}.");
            after_better.words =
                format!("Column {column} blocks it, and {}.", better.achievement());
            Idea::Block
        } else {
            after_played.words = format!(
                "It plays right under {opponent}'s threat in row {}, and {opponent} completes the {four} on top of it.",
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
