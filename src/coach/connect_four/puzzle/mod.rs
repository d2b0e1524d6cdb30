//! Puzzles, from positions of real games. One of a given length is made from a seed. Those on an
//! idea take too long to find, and come from a collection.

mod collection;
mod generate;

pub use collection::CollectedPuzzle;
pub use generate::PuzzleError;

use super::advice::best_line;
use super::evaluation::Evaluation;
use super::explain::{ScoredMove, explain_solution};
use super::explanation::Continuation;
use super::idea::Idea;
use super::judgment::Goal;
use super::review::review_move;
use super::tactics::moves;
use crate::rules::connect_four::{Column, Game};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Prover, Score, SearchError, Solver, chance};

/// What exactly one move of a puzzle does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// The goal with this name. `win` is [`PuzzleGoal::Win`].
    pub fn named(name: &str) -> Option<Self> {
        [Self::Win, Self::Draw, Self::Survive].into_iter().find(|goal| goal.name() == name)
    }
}

/// A 7x6 position in which exactly one move reaches a goal.
///
/// ```
/// use pegfall::coach::connect_four::{Puzzle, judge};
/// use pegfall::solvers::{Stop, connect_four::Solver};
///
/// let (solver, stop) = (&mut Solver::default(), &Stop::new());
/// let puzzle = Puzzle::generate(solver, 3, 2024, stop)?;
/// let judgment = judge(solver, &puzzle.game, puzzle.column, puzzle.goal_of_first_move(), stop)?;
/// assert_eq!((judgment.is_right, &*judgment.verdict), (true, "That wins in 3 turns."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The moves that lead to it.
    pub game: Game,
    /// The first move of the solution.
    pub column: Column,
    /// What that move does, and no other.
    pub goal: PuzzleGoal,
    /// What that move scores.
    pub score: Score,
}

/// Why a puzzle's move is the one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What the position turns on, if that has a name.
    pub idea: Option<Idea>,
    /// What comes of the move.
    pub right: Continuation,
    /// What comes of the most tempting other move, where the idea shows in that.
    pub wrong: Option<Continuation>,
}

impl Puzzle {
    /// A longer win is a matter of strategy, and its first move is the whole puzzle.
    pub const LONGEST_TACTIC: usize = 5;

    /// How many moves the player has to find, at the fewest.
    pub fn length(&self) -> usize {
        self.win_to_play_out().unwrap_or(1)
    }

    /// What to [`judge`](super::judge) a first move by. [`Goal::after`] gives the goal of later ones.
    pub fn goal_of_first_move(&self) -> Goal {
        match self.goal {
            PuzzleGoal::FastestWin => Goal::WinWithin(self.length()),
            PuzzleGoal::Win => Goal::Win,
            PuzzleGoal::Draw | PuzzleGoal::Survive => Goal::Hold,
        }
    }

    /// The idea in words and lines, with the moves that follow.
    pub fn solution(&self, solver: &mut Solver, stop: &Stop) -> Result<Solution, SearchError> {
        self.game.position().play(self.column)?;
        SearchError::check(self.find_solution(solver, stop), stop)
    }

    fn find_solution(&self, solver: &mut Solver, stop: &Stop) -> Option<Solution> {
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
            // The end of a line from the opening is too far off to teach anything.
            if solution.idea != Some(Idea::Opening) {
                let end = continuation.moves.iter().try_fold(position, |at, &it| at.play(it));
                continuation.moves.extend(best_line(solver, &end.ok()?, stop));
            }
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
    Some(Solution { idea: explanation.idea, right: explanation.played, wrong: None })
}

fn by_contrast(right: &ScoredMove, solver: &mut Solver, stop: &Stop) -> Option<Solution> {
    let others = moves(&right.before).into_iter().filter(|&(column, _)| column != right.column());
    let (tempting, _) = others.min_by_key(|(_, after)| chance(after))?;
    let explanation = review_move(solver, &right.before, tempting, stop).ok()?.explanation?;
    let wrong = Some(explanation.played).filter(|played| !played.words.is_empty());
    let wrong = wrong.map(|it| Continuation {
        words: format!("Suppose column {tempting} instead. {}", it.words),
        ..it
    });
    Some(Solution { idea: explanation.idea, right: explanation.better?, wrong })
}
