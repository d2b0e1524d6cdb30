//! A move that missed a win of the player's own, set against the better move that has it.

use super::Contrast;
use super::decider::Decider;
use super::scored_move::ScoredMove;
use crate::coach::connect_four::explanation::{Continuation, Explanation};
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::rule::Rule;
use crate::coach::connect_four::words::side;
use crate::rules::connect_four::Cell;
use crate::solvers::connect_four::Prover;

/// How the move that was played loses hold of the win. The plainest come first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    /// It goes under this deciding threat.
    SpoilsThreat(Cell),
    /// It opens this cell of the deciding lines, and the opponent takes it.
    GivesAway(Cell),
    /// It leaves the opponent this playable cell of the deciding lines.
    Leaves(Cell),
    /// The better move builds the deciding lines, or forces the game, and this one does not.
    PassesBy,
    /// Nothing that shows on the board yet.
    Unseen,
}

/// `None` if the two moves differ in nothing that has to do with `decider`.
pub(super) fn explain(
    prover: &mut Prover,
    decider: &Decider,
    played: &ScoredMove,
    better: &ScoredMove,
    mut after_played: Continuation,
) -> Option<Contrast> {
    // A sequence is the page's one point, and its cells have their labels.
    let slip = if decider.is_numbered() {
        Slip::PassesBy
    } else {
        Slip::find(prover, decider, played, better)?
    };
    let wins_much_the_same =
        played.winner() == better.winner() && !decider.is_avoided_by(played, &after_played.moves);
    if slip == Slip::Unseen && wins_much_the_same {
        return None;
    }
    let opponent = played.player().opponent();
    let waits = better.is_quiet() && decider.line_through(better.cell).is_none();
    let mut idea = decider.idea();
    let mut deed = format!("missed {}", decider.name());
    let mut rules = decider.rules();

    match slip {
        Slip::SpoilsThreat(cell) | Slip::GivesAway(cell) | Slip::Leaves(cell) => {
            after_played.moves = played.line_with_best_reply(prover, cell)?;
            let (name, letter) = (side(opponent), after_played.letter(cell, opponent));
            let place = if cell == played.opened_cell() { "on top, " } else { "" };
            after_played.words = format!("It lets {name} block {place}at {letter}.");
        }
        Slip::PassesBy | Slip::Unseen => {}
    }
    match slip {
        Slip::SpoilsThreat(_) => {
            (idea, deed) = (Idea::UnderThreat, "spoiled a threat".to_owned());
            rules = vec![Rule::KeepOwnThreatShut];
        }
        Slip::GivesAway(cell) => {
            if waits && decider.is_won_by_waiting(cell) {
                idea = Idea::WaitingMove;
            }
            deed = "let them block on top".to_owned();
            rules.insert(0, Rule::KeepOwnLineShut(&decider.main_lines));
        }
        Slip::PassesBy | Slip::Unseen if waits && decider.is_only_waiting() => {
            (idea, deed) = (Idea::WaitingMove, "missed a waiting move".to_owned());
        }
        _ => {}
    }
    let after_better =
        decider.achieved(&format!("Column {}", better.column()), &after_played.labels);
    let rule = played.breaks(&rules, better);
    let explanation = Explanation::of_fault(Some(idea), deed, [after_played, after_better], rule);
    Some(if slip == Slip::Unseen {
        Contrast::Subtle(explanation)
    } else {
        Contrast::Plain(explanation)
    })
}

impl Slip {
    fn find(
        prover: &mut Prover,
        decider: &Decider,
        played: &ScoredMove,
        better: &ScoredMove,
    ) -> Option<Self> {
        let opened = played.opened_cell();
        let mut best_replies_in_the_lines = Vec::new();
        for cell in decider.main_lines.iter().flat_map(|line| line.cells()).copied() {
            if played.after.landing(cell.column) == Ok(cell)
                && let Some(score) = played.evaluation.score()
                && prover.move_reaches(&played.after.play(cell.column).ok()?, -score)?
            {
                best_replies_in_the_lines.push(cell);
            }
        }
        Some(if best_replies_in_the_lines.contains(&opened) {
            let is_threat = played.before.threats(played.player()).contains(&opened);
            if is_threat { Self::SpoilsThreat(opened) } else { Self::GivesAway(opened) }
        } else if best_replies_in_the_lines.contains(&better.cell) {
            Self::Leaves(better.cell)
        } else if let Some(&cell) = best_replies_in_the_lines.first() {
            Self::Leaves(cell)
        } else if decider.forcing_moves.is_some() || decider.line_through(better.cell).is_some() {
            Self::PassesBy
        } else {
            Self::Unseen
        })
    }
}
