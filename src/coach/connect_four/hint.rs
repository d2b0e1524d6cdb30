//! The move to play and why, and that hint in three steps: the idea, where to look, and the move.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;

use super::evaluation::{Evaluation, Forecast};
use super::explain::{Effort, ScoredMove, explain_fault, explain_win};
use super::explanation::{Continuation, Explanation};
use super::idea::Idea;
use super::move_review::SHORT_WIN;
use super::tactics::{WinningLine, natural_moves, to_block, win_in_one};
use super::words::side;
use crate::rules::connect_four::{Column, Move, Position, Variant};
use crate::rules::words::listed;
use crate::solvers::connect_four::{Prover, SearchError, chance};

/// The best move. It displays as a sentence, such as `Column 3 wins in 6 turns.`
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
    /// It wins in this many turns, itself included.
    Wins(usize),
    /// It wins in this many turns, and no other move wins at all.
    OnlyWin(usize),
    /// It draws.
    HoldsDraw,
    /// It draws, and every other move loses.
    OnlyDraw,
    /// Every move loses, and none later than this one: the opponent needs this many turns.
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

/// The hint for the best move, or for one that was `chosen`, and the other moves from best to worst.
pub(super) fn hint_and_others(
    position: &Position,
    evaluations: &BTreeMap<Move, Evaluation>,
    chosen: Option<Move>,
) -> Result<(Hint, Vec<(Move, Evaluation)>), SearchError> {
    let mut ranked = Vec::new();
    for made in natural_moves(position) {
        ranked.extend(evaluations.get(&made).map(|&evaluation| (made, evaluation)));
    }
    // The sort is stable, so the most natural of equal moves stays first.
    ranked.sort_by_key(|&(made, evaluation)| Reverse((Some(made) == chosen, evaluation.rank())));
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
    /// What the move does, or prevents. Its words are empty if there is nothing to add, and a
    /// plan is to be shown in their place.
    pub continuation: Continuation,
}

impl Guide {
    /// What follows the move in the third step: its plan, or else what it does.
    pub(crate) fn reason(&self) -> String {
        let Continuation { words, plan, .. } = &self.continuation;
        plan.as_ref().map_or_else(|| words.clone(), ToString::to_string)
    }
}

/// The steps of a hint where discs are only dropped. Unless the move wins, they tell what the most
/// tempting error would allow.
pub(super) fn guide_to_drop(
    prover: &mut Prover,
    position: &Position,
    hint: Hint,
    others: &[(Move, Evaluation)],
) -> Option<Guide> {
    let column = hint.advised.column()?;
    let best = ScoredMove::new(position, column, hint.evaluation)?;

    let (idea, mut continuation) = if let Some(win) = explain_win(prover, &best, "It") {
        (win.idea, win.played)
    } else if let Some(error) = most_tempting_error(&best, others) {
        let explanation = explain_fault(prover, &error, &best, Effort::Thorough);
        (explanation.idea, by_contrast(explanation, &error))
    } else {
        (best.is_in_the_opening().then_some(Idea::Opening), best.continuation(prover))
    };

    // The opponent's plan is no advice, and a tactic that is near is easier to follow than any plan.
    let is_near = matches!(hint.evaluation.forecast(), Some(Forecast::Win(..=SHORT_WIN)));
    continuation.plan.take_if(|plan| plan.player() != best.player() || is_near);

    let columns = columns_around(position, column);
    // A threat's line would leave nothing to find.
    let has_more_to_find = |line: &&WinningLine| line.lacking(position).len() > 1;
    let pointed_line = continuation.lines.iter().take(1).find(has_more_to_find).copied();
    let range = range_of(&columns);
    let pointer = match &pointed_line {
        Some(pointed) => {
            format!("Look at {}'s marked line, and at {range}.", side(pointed.player))
        }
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
        let is_worse = other.evaluation.rank() < best.evaluation.rank();
        let ends_worse = is_proven && is_worse && other.winner() != best.winner();
        loses_at_once || ends_worse || is_proven && other.is_lost_soon() && !best.is_lost_soon()
    };
    let mut errors = others.iter().filter_map(scored).filter(is_an_error);
    if best.before.rules().variant() != Variant::Standard {
        return errors.next();
    }
    errors.min_by_key(|error| chance(&error.after))
}

/// The better move's continuation, with the words and the drawing of what it does or prevents.
fn by_contrast(explanation: Explanation, error: &ScoredMove) -> Continuation {
    let (labels, is_tactic) = (explanation.labels(), explanation.is_telling());
    let Explanation { idea, played, better, .. } = explanation;
    let better = better.unwrap_or_default();
    if played.lines.is_empty() && !better.lines.is_empty() || idea == Some(Idea::Block) {
        // The hint has just named the move.
        let named = better.moves[0].opening_words();
        let words = better.words.replacen(&named, "It", 1);
        let lines = if better.lines.is_empty() { played.lines } else { better.lines };
        return Continuation { words, lines, ..better };
    }
    if played.words.is_empty() {
        return Continuation { words: String::new(), ..better };
    }
    let mut shown = Continuation { moves: better.moves, plan: better.plan, ..played };
    if !is_tactic {
        shown.words = format!("{} {}", shown.words, better.words);
        shown.labels = labels;
    }
    let supposed = shown.letter(error.cell, error.player());
    shown.words =
        format!("Suppose column {} instead, at {supposed}. {}", error.column(), shown.words);
    shown
}

/// A few neighbors among the open columns, with the move in one of them, and not always in the
/// middle one. At least one open column is left out, or the step would tell nothing.
pub(super) fn columns_around(position: &Position, best: Column) -> Vec<Column> {
    let open: Vec<Column> =
        position.legal_moves().filter_map(Move::column).sorted().dedup().collect();
    let count = (open.len() - 1).clamp(1, POINTED_COLUMNS);
    let place = (position.moves_played() + position.height_of(best)) % count;
    let index = open.partition_point(|&column| column < best);
    let start = index.saturating_sub(place).min(open.len() - count);
    open[start..start + count].to_vec()
}

/// `columns 2 to 4`, `columns 2, 3 and 6`, `column 5`.
pub(super) fn range_of(columns: &[Column]) -> String {
    match columns {
        [only] => format!("column {only}"),
        [first, _, last] if last.index() == first.index() + 2 => {
            format!("columns {first} to {last}")
        }
        _ => format!("columns {}", listed(columns, "and")),
    }
}

/// The first step of a hint: what to look for, and whose idea it is.
pub(super) fn nudge(
    idea: Option<Idea>,
    continuation: &Continuation,
    position: &Position,
) -> String {
    let mover = position.to_move();
    let player = side(mover);
    let opponent = side(mover.opponent());
    let length = position.rules().variant().line_word();
    let is_attack = continuation.lines.first().is_some_and(|line| line.player == mover);
    let goal = match idea {
        None if to_block(position).is_some() => return format!("{opponent} threatens {length}."),
        None | Some(Idea::Opening) => {
            return "No tactic is near. Ask what each disc would build, block and open.".to_owned();
        }
        Some(Idea::WinInOne) => return format!("{player} can win at once."),
        Some(Idea::Block) => return format!("{opponent} threatens {length}."),
        Some(Idea::UnderThreat) => return "Mind what your disc would open.".to_owned(),
        Some(Idea::WaitingMove) => {
            return "It comes down to who runs out of safe moves.".to_owned();
        }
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
