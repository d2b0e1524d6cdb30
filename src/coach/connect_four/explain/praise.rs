//! The idea in a good move.

use super::decider::Decider;
use super::playouts::Finish;
use super::scored_move::{Effort, ScoredMove};
use crate::coach::connect_four::evaluation::Forecast;
use crate::coach::connect_four::explanation::{Continuation, Explanation};
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::rule::Rule;
use crate::coach::connect_four::tactics::{WinningLine, moves, to_block, win_in_one};
use crate::coach::connect_four::words::side;
use crate::rules::connect_four::{Cell, Position};
use crate::solvers::connect_four::{Prover, Score};

/// With more empty cells than this, nobody counts waiting moves.
const ENDING_CELLS: usize = 18;

/// The idea that a good move carries by itself, if any. Most moves of a won game only keep the win.
pub fn praise(prover: &mut Prover, good: &ScoredMove) -> Option<Explanation> {
    if good.after.winner().is_some() {
        return Some(completed_line(good, "It"));
    }
    attack(prover, good).or_else(|| defense(prover, good))
}

/// How a winning move wins, however far off that is. The words call the move `subject`.
pub fn explain_win(prover: &mut Prover, good: &ScoredMove, subject: &str) -> Option<Explanation> {
    if good.after.winner().is_some() {
        return Some(completed_line(good, subject));
    }
    Some(by_decider(&study_own_win(prover, good, Effort::Thorough)?, good, subject))
}

/// How a winning move wins. Where no few lines end most games, it tells of one defense.
pub fn explain_solution(prover: &mut Prover, good: &ScoredMove) -> Option<Explanation> {
    let subject = format!("Column {}", good.column());
    explain_win(prover, good, &subject).or_else(|| {
        let mut explanation = by_decider(&Decider::of_one_defense(prover, good)?, good, &subject);
        explanation.played.words += " How it wins depends on the defense.";
        Some(explanation)
    })
}

fn study_own_win(prover: &mut Prover, good: &ScoredMove, effort: Effort) -> Option<Decider> {
    if good.winner() != Some(good.player()) || !good.has_win_to_study(effort) {
        return None;
    }
    Decider::after(prover, good)
}

fn completed_line(good: &ScoredMove, subject: &str) -> Explanation {
    let mut lines = WinningLine::completed_by(&good.before, good.player(), good.cell);
    lines.truncate(1);
    let words =
        format!("{subject} completes {} in a row.", good.before.rules().variant().line_word());
    let moves = vec![good.column().into()];
    let played = Continuation { words, moves, lines, ..Continuation::default() };
    Explanation::of_praise(Some(Idea::WinInOne), "completed a line", played, Some(Rule::TakeTheWin))
}

fn by_decider(decider: &Decider, good: &ScoredMove, subject: &str) -> Explanation {
    let (idea, deed) = if is_waiting(decider, good) {
        (Idea::WaitingMove, "made a waiting move".to_owned())
    } else if decider.is_by_waiting() {
        (decider.idea(), "built the winning line".to_owned())
    } else if decider.stands_in(&good.after) {
        (decider.idea(), format!("made {}", decider.name()))
    } else {
        (decider.idea(), format!("began {}", decider.name()))
    };
    let rule = Rule::behind(&decider.rules(), &good.before, good.column().into());
    Explanation::of_praise(Some(idea), deed, decider.achieved(subject, &[]), rule)
}

fn is_waiting(decider: &Decider, good: &ScoredMove) -> bool {
    good.is_quiet() && decider.is_only_waiting()
}

/// A move that forces the win, makes the deciding threat, or waits where waiting is needed.
fn attack(prover: &mut Prover, good: &ScoredMove) -> Option<Explanation> {
    let is_in_the_ending = good.after.size().cells() - good.after.moves_played() <= ENDING_CELLS;
    if good.new_threats().is_empty() && !good.is_forcing() && !is_in_the_ending {
        return None;
    }
    let decider = study_own_win(prover, good, Effort::Passing)?;
    let makes_it = good.new_threats().iter().any(|cell| decider.finish.cells().contains(cell));
    let carries_it = decider.forcing_moves.is_some()
        || makes_it
        || is_waiting(&decider, good) && is_in_the_ending && could_have_gone_wrong(prover, good)?;
    carries_it.then(|| by_decider(&decider, good, "It"))
}

/// Whether another move, which does not lose at once, throws the win away.
fn could_have_gone_wrong(prover: &mut Prover, good: &ScoredMove) -> Option<bool> {
    for (_, after) in moves(&good.before) {
        if win_in_one(&after).is_none() && !prover.move_reaches(&after, Score::new(1))? {
            return Some(true);
        }
    }
    Some(false)
}

/// A move that blocks a line, or stops two threats that most other moves would allow.
fn defense(prover: &mut Prover, good: &ScoredMove) -> Option<Explanation> {
    let opponent = good.player().opponent();
    if matches!(good.evaluation.forecast(), Some(Forecast::Loss(1))) {
        return None;
    }
    if to_block(&good.before) == Some(good.cell) {
        let words = format!("It blocks {}'s line.", side(opponent));
        let played = Continuation { words, ..good.continuation(prover) };
        let rule = Rule::behind(&[Rule::Block], &good.before, good.column().into());
        return Some(Explanation::of_praise(Some(Idea::Block), "blocked a line", played, rule));
    }
    let is_lost_just_as_soon = good.evaluation.forecast() == Some(Forecast::Loss(2));
    if is_lost_just_as_soon || !forks_for(&good.after).is_empty() {
        return None;
    }
    let others = moves(&good.before).into_iter().filter(|&(column, _)| column != good.column());
    let allowed: Vec<Vec<(Cell, Finish)>> = others.map(|(_, after)| forks_for(&after)).collect();
    let is_mostly_allowed = |fork: &&(Cell, Finish)| {
        2 * allowed.iter().filter(|forks| forks.contains(fork)).count() > allowed.len()
    };
    let &(start, fork) = allowed.iter().flatten().find(is_mostly_allowed)?;
    let mut played = good.continuation(prover);
    let start = played.letter(start, opponent);
    let threats = fork.words(opponent, &[], &mut played);
    played.words =
        format!("It stops a trap: otherwise {} plays {start} and {threats}.", side(opponent));
    let rule = Rule::behind(&[Rule::AllowNoForcedWin], &good.before, good.column().into());
    Some(Explanation::of_praise(Some(fork.idea()), "stopped a trap", played, rule))
}

/// Each move by which the player to move makes two threats that cannot both be stopped.
fn forks_for(position: &Position) -> Vec<(Cell, Finish)> {
    let fork =
        |(column, after)| Some((position.landing(column).ok()?, Finish::fork_against(&after)?));
    moves(position).into_iter().filter_map(fork).collect()
}
