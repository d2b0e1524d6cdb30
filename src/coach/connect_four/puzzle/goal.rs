//! A puzzle of any goal, and why its move is the one.

use super::of_length::Puzzle;
use crate::coach::connect_four::evaluation::Evaluation;
use crate::coach::connect_four::explain::{ScoredMove, explain_solution};
use crate::coach::connect_four::explanation::Continuation;
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::line::best_line;
use crate::coach::connect_four::review::review_move;
use crate::coach::connect_four::tactics::moves;
use crate::rules::connect_four::{Column, Game, Position};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Prover, Score, Solver, chance};

/// What exactly one move of a puzzle does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum PuzzleGoal {
    /// It wins in the number of moves that is asked for.
    FastestWin,
    /// It wins. No other move does, however slowly.
    Win,
    /// It draws, and every other move loses.
    Draw,
    /// It does not lose, and every other move loses within [`PuzzleGoal::FEW_MOVES`].
    Survive,
}

impl PuzzleGoal {
    /// The most moves that the opponent needs after a failure to [`Survive`](Self::Survive).
    pub const FEW_MOVES: usize = 4;

    /// The name for scripts and files: `win`, `draw` or `survive`.
    pub fn name(self) -> &'static str {
        match self {
            Self::FastestWin | Self::Win => "win",
            Self::Draw => "draw",
            Self::Survive => "survive",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Win, Self::Draw, Self::Survive].into_iter().find(|goal| goal.name() == name)
    }
}

/// A 7x6 position in which exactly one move reaches a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct GoalPuzzle {
    /// The moves that lead to it.
    pub game: Game,
    /// The first move of the solution.
    pub column: Column,
    pub goal: PuzzleGoal,
    /// What that move scores.
    pub score: Score,
}

/// Why a puzzle's move is the one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Solution {
    pub idea: Option<Idea>,
    /// What comes of the move.
    pub right: Continuation,
    /// What comes of the most tempting other move, where the idea shows in that.
    pub wrong: Option<Continuation>,
}

impl From<Puzzle> for GoalPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        let Puzzle { game, solution, score, .. } = puzzle;
        Self { game, column: solution, goal: PuzzleGoal::FastestWin, score }
    }
}

impl GoalPuzzle {
    /// A longer win is a matter of strategy, and its first move is the whole puzzle.
    pub const LONGEST_TACTIC: usize = 5;

    /// How many moves the player has to find, at the fewest.
    pub fn length(&self) -> usize {
        self.win_to_play_out().unwrap_or(1)
    }

    /// The idea in words and lines, with the moves that follow. `None` if `stop` was raised.
    pub fn solution(&self, solver: &mut Solver, stop: &Stop) -> Option<Solution> {
        let position = self.game.position();
        let evaluation = Evaluation::proven(self.score, &position);
        let right = ScoredMove::new(&position, self.column, evaluation)?;
        // A distant win from the opening has no lines to tell it by.
        let has_lines = self.win_to_play_out().is_some()
            || self.goal == PuzzleGoal::Win && !right.is_in_the_opening();
        let mut solution = if has_lines {
            by_its_win(&right, solver, stop)?
        } else {
            by_contrast(&right, solver, stop)?
        };
        for continuation in std::iter::once(&mut solution.right).chain(&mut solution.wrong) {
            play_on(continuation, solution.idea, &position, solver, stop)?;
        }
        Some(solution)
    }

    fn win_to_play_out(&self) -> Option<usize> {
        match (self.goal, self.score.winner_moves(&self.game.position())?) {
            (PuzzleGoal::FastestWin, moves) => Some(moves),
            (PuzzleGoal::Win, moves @ ..=Self::LONGEST_TACTIC) => Some(moves),
            _ => None,
        }
    }
}

fn by_its_win(win: &ScoredMove, solver: &mut Solver, stop: &Stop) -> Option<Solution> {
    let explanation = explain_solution(&mut Prover::unlimited(solver, stop), win)?;
    let mut right = explanation.played;
    right.words = format!("Column {} wins. {}", win.column(), right.words);
    Some(Solution { idea: explanation.idea, right, wrong: None })
}

fn by_contrast(right: &ScoredMove, solver: &mut Solver, stop: &Stop) -> Option<Solution> {
    let others = moves(&right.before).into_iter().filter(|&(column, _)| column != right.column());
    let (tempting, _) = others.min_by_key(|(_, after)| chance(after))?;
    let explanation = review_move(solver, &right.before, tempting, stop).ok()?.explanation?;
    let mut wrong = explanation.played;
    wrong.words = format!("Suppose column {tempting} instead. {}", wrong.words);
    Some(Solution { idea: explanation.idea, right: explanation.better?, wrong: Some(wrong) })
}

/// Takes a continuation of `position` on to the end of the game, unless that is too far off to
/// teach anything. `None` if `stop` was raised.
pub(super) fn play_on(
    continuation: &mut Continuation,
    idea: Option<Idea>,
    position: &Position,
    solver: &mut Solver,
    stop: &Stop,
) -> Option<()> {
    // A plan marks half of the board, and would bury the lines that a puzzle is about.
    continuation.plan = None;
    if idea != Some(Idea::Opening) {
        let end = continuation.moves.iter().try_fold(*position, |at, &it| at.play(it)).ok()?;
        continuation.moves.extend(best_line(solver, &end, stop));
    }
    (!stop.is_raised()).then_some(())
}
