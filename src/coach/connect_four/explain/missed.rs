//! A move that missed a win of the player's own, set against the better move that has it.

use super::Contrast;
use super::decider::Decider;
use super::scored_move::ScoredMove;
use crate::coach::connect_four::evaluation::{Evaluation, Forecast};
use crate::coach::connect_four::explanation::{Continuation, Explanation};
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::words::{line, side};
use crate::rules::connect_four::{Cell, Move};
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
    let slip = Slip::find(prover, decider, played, better)?;
    let wins_much_the_same =
        played.winner() == better.winner() && !decider.is_avoided_by(played, &after_played.moves);
    if slip == Slip::Unseen && wins_much_the_same {
        return None;
    }
    let player = side(played.player());
    let opponent = side(played.player().opponent());
    let column = better.column();
    let deed = decider.deed();
    let line_through = |cell| decider.line_through(cell).map(line).unwrap_or_default();
    let waits = better.is_quiet() && decider.line_through(better.cell).is_none();

    if let Slip::SpoilsThreat(cell) | Slip::GivesAway(cell) | Slip::Leaves(cell) = slip {
        after_played.moves = vec![played.column().into()];
        let score = -played.evaluation.score()?;
        let reply =
            ScoredMove::new(&played.after, cell.column, Evaluation::proven(score, &played.after))?;
        after_played.moves.extend(reply.continuation(prover).moves);
        after_played.cells.push((cell, reply.player()));
    }
    let mut idea = decider.idea();
    let better_words = match slip {
        Slip::SpoilsThreat(cell) => {
            idea = Idea::UnderThreat;
            after_played.words = format!(
                "It plays under {player}'s own threat in row {}, and {opponent} simply blocks it.",
                cell.row + 1
            );
            format!("Column {column} {deed}.")
        }
        Slip::GivesAway(cell) => {
            after_played.words = format!(
                "It gives {opponent} {}, which {player}'s {} needs.",
                cell.words(),
                line_through(cell)
            );
            if waits && decider.is_won_by_waiting(cell) {
                idea = Idea::WaitingMove;
                format!(
                    "Column {column} waits, until {opponent} has to open that cell. That gives {player} {}.",
                    decider.finish.words()
                )
            } else {
                format!("Column {column} keeps that cell out of reach. It {deed}.")
            }
        }
        Slip::Leaves(cell) => {
            let named_line = line_through(cell);
            after_played.words =
                format!("It leaves {opponent} time to break {player}'s {named_line}.");
            if cell == better.cell {
                // Marking the cell would give the better move away.
                after_played.cells.clear();
                format!("Column {column} gets there first. It {deed}.")
            } else {
                format!("Column {column} {deed}.")
            }
        }
        Slip::PassesBy | Slip::Unseen => {
            after_played.words = result_of(played, &after_played.moves);
            if waits && decider.is_by_waiting() && decider.stands_in(&played.before) {
                idea = Idea::WaitingMove;
                format!("Column {column} waits. It {deed}.")
            } else {
                format!("Column {column} {deed}.")
            }
        }
    };
    let after_better = decider.continuation(better_words);
    let mut explanation = Explanation::of_fault(Some(idea), after_played, after_better);
    let waits_for_a_cell = idea == Idea::WaitingMove && matches!(slip, Slip::GivesAway(_));
    if !waits_for_a_cell {
        explanation.rule = Some(decider.rule(idea));
    }
    Some(if slip == Slip::Unseen {
        Contrast::Subtle(explanation)
    } else {
        Contrast::Plain(explanation)
    })
}

/// What is left of a win that was passed by.
fn result_of(played: &ScoredMove, moves: &[Move]) -> String {
    let opponent = side(played.player().opponent());
    match (played.evaluation.forecast(), moves.get(1)) {
        (Some(Forecast::Win(_)), _) => {
            format!("It passes up a quicker win, and gives {opponent} time.")
        }
        (Some(Forecast::Loss(_)), Some(reply)) => {
            format!("It passes up a win, and {opponent} takes over with column {reply}.")
        }
        (Some(Forecast::Draw), Some(reply)) => {
            format!("It passes up a win, and {opponent} holds the draw with column {reply}.")
        }
        _ => "It passes up a win.".to_owned(),
    }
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
