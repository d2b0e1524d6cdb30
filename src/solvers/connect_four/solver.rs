//! The exact solver's interface.

use super::exact::{Engine, Interval, Question};
use super::{Bounds, Limits, OptionsError, Score, SolverOptions};
use crate::rules::connect_four::{Column, Position};

/// What a search is to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The exact score: see [`Bounds::exact`].
    Score,
    /// Only win, draw or loss, which is quicker: see [`Bounds::verdict`].
    Verdict,
    /// Only whether the score reaches this one: see [`Bounds::is_at_least`]. The farther it is from
    /// zero the shallower the search, so a short win is found quickly on any board.
    AtLeast(Score),
}

impl Goal {
    /// Asks this of `positions`, for the player to move in `start`.
    fn question<'a>(
        self,
        start: &Position,
        positions: &'a [Position],
        limits: &'a Limits,
    ) -> Question<'a> {
        Question {
            rules: start.rules(),
            positions,
            ply: start.moves_played() as i32,
            window: self.window(),
            is_direct: false,
            limits,
        }
    }

    fn window(self) -> Interval {
        match self {
            Self::Score => Interval::ANY,
            Self::Verdict => Interval { lower: -1, upper: 1 },
            Self::AtLeast(score) => Interval { lower: score.value() - 1, upper: score.value() },
        }
    }
}

/// Solves positions of any board size and length of line, and remembers what it has proven for the
/// next. It proves nothing in PopOut, which has a [`PopOutSolver`](super::PopOutSolver).
///
/// What a [`Goal`] asks for never depends on threads or earlier searches. How far a search gets
/// within a budget does, and so do bounds beyond the goal. With one thread, a new or
/// [cleared](Self::clear) solver repeats those exactly too.
///
/// ```
/// use pegfall::rules::connect_four::{Game, Size};
/// use pegfall::solvers::connect_four::{Goal, Limits, Solver, Verdict};
///
/// let game = Game::parse(Size::STANDARD, "4455")?;
/// let bounds = Solver::default().solve(&game.position(), Goal::Score, &Limits::default());
/// let score = bounds.exact().expect("there was no limit");
/// assert_eq!((score.value(), score.verdict()), (18, Verdict::Win));
/// assert_eq!(score.winner_moves(&game.position()), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    engine: Engine,
}

impl Solver {
    /// A solver whose table is allocated when a search first needs it.
    pub fn new(options: SolverOptions) -> Result<Self, OptionsError> {
        if !SolverOptions::THREADS.contains(&options.threads) {
            Err(OptionsError::Threads(options.threads))
        } else if !SolverOptions::MEMORY_MIB.contains(&options.memory_mib) {
            Err(OptionsError::Memory(options.memory_mib))
        } else if !Engine::can_allocate(&options) {
            Err(OptionsError::MemoryUnavailable(options.memory_mib))
        } else {
            Ok(Self { engine: Engine::new(options) })
        }
    }

    /// Bounds on the score of the player to move. They answer `goal` unless a limit was reached.
    /// A finished game has the score of its result.
    pub fn solve(&mut self, position: &Position, goal: Goal, limits: &Limits) -> Bounds {
        self.solve_one(position, goal, false, limits)
    }

    /// The same with only a glance at quick wins and losses, which is faster where there are none.
    pub(super) fn solve_directly(
        &mut self,
        position: &Position,
        goal: Goal,
        limits: &Limits,
    ) -> Bounds {
        self.solve_one(position, goal, true, limits)
    }

    fn solve_one(
        &mut self,
        position: &Position,
        goal: Goal,
        is_direct: bool,
        limits: &Limits,
    ) -> Bounds {
        if position.rules().has_pops() {
            return Bounds::new(Interval::ANY);
        }
        if position.winner().is_some() {
            return Bounds::from(-Score::won_by(position.moves_played(), position.size()));
        }
        let positions = &[*position];
        let question = Question { is_direct, ..goal.question(position, positions, limits) };
        Bounds::new(self.engine.answer(question, &mut |_, _| {})[0])
    }

    /// Bounds on what playing each column scores for the player to move, from left to right, with
    /// `None` for a column that cannot be played.
    ///
    /// `on_column` is called on this thread as soon as `goal` is answered for a column. The columns
    /// take turns, so the easy ones come first and a budget is shared between all.
    pub fn solve_columns(
        &mut self,
        position: &Position,
        goal: Goal,
        limits: &Limits,
        mut on_column: impl FnMut(Column, Bounds),
    ) -> Vec<Option<Bounds>> {
        let all: Vec<Column> = position.size().columns().collect();
        self.solve_some_columns(position, &all, goal, limits, &mut on_column)
    }

    /// The same, with `None` for every column that is not `wanted`.
    pub(crate) fn solve_some_columns(
        &mut self,
        position: &Position,
        wanted: &[Column],
        goal: Goal,
        limits: &Limits,
        on_column: &mut dyn FnMut(Column, Bounds),
    ) -> Vec<Option<Bounds>> {
        let size = position.size();
        let mut scores = vec![None; size.width()];
        let mut columns = Vec::new();
        let mut positions = Vec::new();
        for &column in wanted {
            let Ok(next) = position.play(column) else { continue };
            if position.rules().has_pops() {
                scores[column.index()] = Some(Bounds::new(Interval::ANY));
            } else if next.winner().is_some() {
                let win = Score::won_by(next.moves_played(), size).into();
                scores[column.index()] = Some(win);
                on_column(column, win);
            } else {
                columns.push(column);
                positions.push(next);
            }
        }
        let mut on_done = |index: usize, score| on_column(columns[index], Bounds::new(score));
        let searched =
            self.engine.answer(goal.question(position, &positions, limits), &mut on_done);
        for (column, score) in columns.iter().zip(searched) {
            scores[column.index()] = Some(Bounds::new(score));
        }
        scores
    }

    /// The number of positions that this solver has searched since it was made.
    pub fn nodes(&self) -> u64 {
        self.engine.nodes
    }

    /// Forgets what has been proven, and frees the table until it is needed again.
    pub fn clear(&mut self) {
        self.engine.clear();
    }
}

/// A solver with the default options.
impl Default for Solver {
    fn default() -> Self {
        Self { engine: Engine::new(SolverOptions::default()) }
    }
}
