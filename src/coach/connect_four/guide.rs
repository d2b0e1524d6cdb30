//! A hint in three steps: the idea, where to look, and the move.

use itertools::Itertools;

use super::evaluation::Evaluation;
use super::explain::{Effort, ScoredMove, explain_fault, explain_win};
use super::explanation::{Continuation, Explanation};
use super::four::Four;
use super::hint::{Hint, hint_and_others};
use super::idea::Idea;
use super::line::LINE_NODES;
use super::tactics::{to_block, win_in_one};
use super::words::{line, side};
use crate::rules::connect_four::{Column, Position};
use crate::rules::words::listed;
use crate::solvers::Stop;
use crate::solvers::connect_four::{Prover, Reach, Solver, chance};

/// How many columns the second step leaves to choose from, at most.
const POINTED_COLUMNS: usize = 3;

/// A hint that can be given a step at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guide {
    /// What the position turns on, if that has a name.
    pub idea: Option<Idea>,
    /// The first step: what to look for. It names no column.
    pub nudge: String,
    /// The second step: where to look.
    pub pointer: String,
    /// The open columns that the second step speaks of. The move is in one of them.
    pub columns: Vec<Column>,
    /// The line that the second step speaks of, if any.
    pub line: Option<Four>,
    /// The third step: the move and its result.
    pub hint: Hint,
    /// What the move does, or prevents. Its words are empty if there is nothing to add.
    pub continuation: Continuation,
}

/// The best move as a hint in steps, or `None` if the game is over or `stop` was raised.
///
/// ```
/// use pegfall::coach::connect_four::{Idea, guide};
/// use pegfall::rules::connect_four::{Game, Size};
/// use pegfall::solvers::{Stop, connect_four::Solver};
///
/// let position = Game::parse(Size::STANDARD, "4455")?.position();
/// let guide = guide(&mut Solver::default(), &position, &Stop::new()).expect("the game goes on");
/// assert_eq!(guide.idea, Some(Idea::OpenThree));
/// assert!(guide.columns.contains(&guide.hint.column));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn guide(solver: &mut Solver, position: &Position, stop: &Stop) -> Option<Guide> {
    let (hint, others) = hint_and_others(solver, position, stop)?;
    let prover = &mut Prover::new(solver, Reach::of(position.size()), LINE_NODES, stop);
    let best = ScoredMove::new(position, hint.column, hint.evaluation)?;

    let (idea, continuation) = if let Some(win) = explain_win(prover, &best) {
        (win.idea, win.played)
    } else if let Some(error) = most_tempting_error(&best, &others) {
        let explanation = explain_fault(prover, &error, &best, Effort::Thorough);
        (explanation.idea, by_contrast(explanation, &error))
    } else {
        (best.is_in_the_opening().then_some(Idea::Opening), best.continuation(prover))
    };

    let columns = columns_around(&best);
    // A threat's line would leave nothing to find.
    let has_more_to_find = |line: &&Four| line.lacking(position).len() > 1;
    let pointed_line = continuation.lines.iter().take(1).find(has_more_to_find).copied();
    let range = range_of(&columns);
    let pointer = match &pointed_line {
        Some(four) => format!("Look at {}'s {}, and at {range}.", side(four.player), line(four)),
        None => format!("Look at {range}."),
    };
    let nudge = nudge(idea, &continuation, &best);
    let guide = Guide { idea, nudge, pointer, columns, line: pointed_line, hint, continuation };
    (!stop.is_raised()).then_some(guide)
}

/// Of the moves that are proven to be clearly worse, the one with the best winning chances.
fn most_tempting_error(best: &ScoredMove, others: &[(Column, Evaluation)]) -> Option<ScoredMove> {
    let scored = |&(column, evaluation)| ScoredMove::new(&best.before, column, evaluation);
    let is_an_error = |other: &ScoredMove| {
        let loses_at_once = win_in_one(&other.after).is_some() && win_in_one(&best.after).is_none();
        let is_proven = other.evaluation.score().is_some();
        let ends_worse = is_proven && other.winner() != best.winner();
        loses_at_once || ends_worse || is_proven && other.is_lost_soon() && !best.is_lost_soon()
    };
    let errors = others.iter().filter_map(scored).filter(is_an_error);
    errors.min_by_key(|error| chance(&error.after))
}

/// The better move's continuation, with the words and lines of what it prevents.
fn by_contrast(explanation: Explanation, error: &ScoredMove) -> Continuation {
    let Explanation { idea, played, better, .. } = explanation;
    let mut better = better.unwrap_or_default();
    if idea.is_none() || idea == Some(Idea::Opening) {
        better.words.clear();
    } else if better.lines.is_empty() {
        better.words = match (idea, played.lines.first()) {
            (Some(Idea::Block), Some(four)) => {
                format!("It blocks {}'s {}.", side(four.player), line(four))
            }
            _ => format!("Suppose column {} instead. {}", error.column(), played.words),
        };
        better.lines = played.lines;
        better.cells = played.cells;
        let move_cell = error.before.landing(better.moves[0]).ok();
        better.cells.retain(|&(cell, _)| Some(cell) != move_cell);
    }
    better
}

/// A few neighbors among the open columns, with the move in one of them, and not always in the
/// middle one. At least one open column is left out, or the step would tell nothing.
fn columns_around(best: &ScoredMove) -> Vec<Column> {
    let open: Vec<Column> = best.before.legal_columns().sorted().collect();
    let count = (open.len() - 1).clamp(1, POINTED_COLUMNS);
    let place = (best.before.moves_played() + best.cell.row) % count;
    let index = open.partition_point(|&column| column < best.column());
    let start = index.saturating_sub(place).min(open.len() - count);
    open[start..start + count].to_vec()
}

/// `columns 2 to 4`, `columns 2, 3 and 6`, `column 5`.
fn range_of(columns: &[Column]) -> String {
    match columns {
        [only] => format!("column {only}"),
        [first, _, last] if last.index() == first.index() + 2 => {
            format!("columns {first} to {last}")
        }
        _ => format!("columns {}", listed(columns, "and")),
    }
}

fn nudge(idea: Option<Idea>, continuation: &Continuation, best: &ScoredMove) -> String {
    let player = side(best.player());
    let opponent = side(best.player().opponent());
    let is_attack = continuation.lines.first().is_some_and(|line| line.player == best.player());
    let goal = match idea {
        None if to_block(&best.before).is_some() => return format!("{opponent} threatens four."),
        None => return "No named idea decides here. Keep your lines open.".to_owned(),
        Some(Idea::WinInOne) => return format!("{player} can win at once."),
        Some(Idea::Block) => return format!("{opponent} threatens four."),
        Some(Idea::UnderThreat) => return "Mind what your disc would open.".to_owned(),
        Some(Idea::WaitingMove) => {
            return "It comes down to who runs out of safe moves.".to_owned();
        }
        Some(Idea::Opening) => return "No tactic is near yet: this is opening theory.".to_owned(),
        Some(Idea::OpenThree) => "an open three",
        Some(Idea::DoubleThreat) => "a double threat",
        Some(Idea::StackedThreats) => "stacked threats",
        Some(Idea::ForcingSequence) => "a forcing sequence",
        Some(Idea::OddThreat) => "an odd threat",
        Some(Idea::EvenThreat) => "an even threat",
        Some(Idea::Undercut) => return "The lower of two threats in a column decides.".to_owned(),
    };
    if is_attack {
        format!("{player} can win with {goal}.")
    } else {
        format!("{opponent} is after {goal}.")
    }
}
