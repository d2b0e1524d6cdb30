//! A hint in three steps: the idea, where to look, and the move.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::evaluation::Evaluation;
use super::explain::{Effort, ScoredMove, explain_fault, explain_win};
use super::explanation::{Continuation, Explanation};
use super::hint::{Hint, evaluations_for_hint, hint_and_others};
use super::idea::Idea;
use super::line::LINE_NODES;
use super::pop_out;
use super::tactics::{to_block, win_in_one};
use super::winning_line::WinningLine;
use super::words::{line, side};
use crate::rules::connect_four::{Column, Move, Position, Situation, Variant};
use crate::rules::words::listed;
use crate::solvers::Stop;
use crate::solvers::connect_four::{Prover, Reach, SearchError, Solver, chance};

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
    pub line: Option<WinningLine>,
    /// The third step: the move and its result.
    pub hint: Hint,
    /// What the move does, or prevents. Its words are empty if there is nothing to add.
    pub continuation: Continuation,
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
    let evaluations = evaluations_for_hint(solver, &situation, stop)?;
    guide_by(solver, &situation, &evaluations, stop)
}

/// The hint in steps for moves that have been evaluated already.
pub(crate) fn guide_by(
    solver: &mut Solver,
    situation: &Situation,
    evaluations: &BTreeMap<Move, Evaluation>,
    stop: &Stop,
) -> Result<Guide, SearchError> {
    let (hint, others) = hint_and_others(&situation.position(), evaluations)?;
    let guide = if situation.position().rules().has_pops() {
        with_pops(solver, situation, hint, stop)
    } else {
        without_pops(solver, &situation.position(), hint, &others, stop)
    };
    SearchError::check(guide, stop)
}

fn with_pops(solver: &mut Solver, situation: &Situation, hint: Hint, stop: &Stop) -> Option<Guide> {
    let position = &situation.position();
    let (idea, continuation) =
        pop_out::explain_hint(solver, situation, hint.advised, hint.evaluation, stop)?;
    let nudge = match idea {
        Some(_) => nudge(idea, &continuation, position),
        None => pop_out::nudge(position, hint.evaluation),
    };
    let columns = hint.advised.column().map_or(Vec::new(), |it| columns_around(position, it));
    let pointer = match &columns[..] {
        [] => "The board is full, so you need not pop.".to_owned(),
        columns if position.is_full() => format!("Look at {}.", range_of(columns)),
        columns => format!("Look at {}, for a drop or a pop.", range_of(columns)),
    };
    Some(Guide { idea, nudge, pointer, columns, line: None, hint, continuation })
}

fn without_pops(
    solver: &mut Solver,
    position: &Position,
    hint: Hint,
    others: &[(Move, Evaluation)],
    stop: &Stop,
) -> Option<Guide> {
    let prover = &mut Prover::new(solver, Reach::of(position.rules()), LINE_NODES, stop);
    let column = hint.advised.column()?;
    let best = ScoredMove::new(position, column, hint.evaluation)?;

    let (idea, continuation) = if let Some(win) = explain_win(prover, &best) {
        (win.idea, win.played)
    } else if let Some(error) = most_tempting_error(&best, others) {
        let explanation = explain_fault(prover, &error, &best, Effort::Thorough);
        (explanation.idea, by_contrast(explanation, &error))
    } else {
        (best.is_in_the_opening().then_some(Idea::Opening), best.continuation(prover))
    };

    let columns = columns_around(position, column);
    // A threat's line would leave nothing to find.
    let has_more_to_find = |line: &&WinningLine| line.lacking(position).len() > 1;
    let pointed_line = continuation.lines.iter().take(1).find(has_more_to_find).copied();
    let range = range_of(&columns);
    let pointer = match &pointed_line {
        Some(four) => format!("Look at {}'s {}, and at {range}.", side(four.player), line(four)),
        None => format!("Look at {range}."),
    };
    let nudge = nudge(idea, &continuation, position);
    Some(Guide { idea, nudge, pointer, columns, line: pointed_line, hint, continuation })
}

/// Of the moves that are proven to be clearly worse, the one with the best winning chances. In a
/// variant it is the one whose fault shows latest.
fn most_tempting_error(best: &ScoredMove, others: &[(Move, Evaluation)]) -> Option<ScoredMove> {
    let scored = |&(made, evaluation): &(Move, Evaluation)| {
        ScoredMove::new(&best.before, made.column()?, evaluation)
    };
    let is_an_error = |other: &ScoredMove| {
        let loses_at_once = win_in_one(&other.after).is_some() && win_in_one(&best.after).is_none();
        let is_proven = other.evaluation.score().is_some();
        let ends_worse = is_proven && other.winner() != best.winner();
        loses_at_once || ends_worse || is_proven && other.is_lost_soon() && !best.is_lost_soon()
    };
    let mut errors = others.iter().filter_map(scored).filter(is_an_error);
    if best.before.rules().variant() != Variant::Standard {
        return errors.next();
    }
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
        let move_cell = better.moves[0].column().and_then(|it| error.before.landing(it).ok());
        better.cells.retain(|&(cell, _)| Some(cell) != move_cell);
    }
    better
}

/// A few neighbors among the open columns, with the move in one of them, and not always in the
/// middle one. At least one open column is left out, or the step would tell nothing.
fn columns_around(position: &Position, best: Column) -> Vec<Column> {
    let open: Vec<Column> =
        position.legal_moves().filter_map(Move::column).sorted().dedup().collect();
    let count = (open.len() - 1).clamp(1, POINTED_COLUMNS);
    let place = (position.moves_played() + position.height_of(best)) % count;
    let index = open.partition_point(|&column| column < best);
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

fn nudge(idea: Option<Idea>, continuation: &Continuation, position: &Position) -> String {
    let mover = position.to_move();
    let player = side(mover);
    let opponent = side(mover.opponent());
    let length = position.rules().variant().line_word();
    let is_attack = continuation.lines.first().is_some_and(|line| line.player == mover);
    let goal = match idea {
        None if to_block(position).is_some() => return format!("{opponent} threatens {length}."),
        None => return "No named idea decides here. Keep your lines open.".to_owned(),
        Some(Idea::WinInOne) => return format!("{player} can win at once."),
        Some(Idea::Block) => return format!("{opponent} threatens {length}."),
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
