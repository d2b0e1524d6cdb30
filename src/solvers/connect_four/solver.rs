//! The exact solver's interface.

use std::collections::BTreeMap;

use super::exact::{Engine, Interval, Query};
use super::{Aim, Bounds, Goal, Limits, OptionsError, PopOutEngine, Score, SolverOptions};
use crate::rules::connect_four::{Move, Position, Situation};

/// The table that the budgets of PopOut's level 8 and coach were chosen for.
const BUDGETED_MIB: usize = 16;

/// How a search begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Approach {
    /// It looks hard for quick wins and losses first.
    QuickResultsFirst,
    /// It only glances at those, which is faster where there are none.
    Direct,
}

impl Goal {
    /// Asks this of `positions`, for the player to move in `start`.
    fn query<'a>(
        self,
        start: &Position,
        positions: &'a [Position],
        limits: &'a Limits,
    ) -> Query<'a> {
        Query {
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

/// Solves positions under any rules, and remembers what it has proven for the next.
///
/// What a [`Goal`] asks for never depends on threads or earlier searches. How far a search gets
/// within a budget does, and so do bounds beyond the goal. With one thread, a new or
/// [cleared](Self::clear) solver repeats those exactly too.
///
/// In PopOut it proves wins and losses by looking ever further ahead, on one thread. It proves a
/// draw only on 4x4, 5x4 and 4x5, and on a full board where no pop wins, so a search without
/// [`Limits`] may never return. Solving 5x4 or 4x5 whole takes 100 MB beside the table. Given a
/// [`Game`](crate::rules::connect_four::Game) it knows which positions would draw by repetition, and
/// given a [`Position`] it ignores repetition.
///
/// ```
/// use pegfall::rules::connect_four::{Game, Size};
/// use pegfall::solvers::connect_four::{Goal, Limits, Solver, Verdict};
///
/// let game = Game::parse(Size::STANDARD, "4455")?;
/// let bounds = Solver::default().solve(&game, Goal::Score, &Limits::default());
/// let score = bounds.exact().expect("there was no limit");
/// assert_eq!((score.value(), score.verdict()), (18, Verdict::Win));
/// assert_eq!(score.winner_moves(&game.position()), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    engine: Engine,
    /// Only one of the two engines has a table at a time, so the memory option holds for both.
    pop_out: PopOutEngine,
    memory_mib: usize,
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
            Ok(Self::with_valid(options))
        }
    }

    fn with_valid(options: SolverOptions) -> Self {
        let memory_mib = options.memory_mib;
        Self { engine: Engine::new(options), pop_out: PopOutEngine::default(), memory_mib }
    }

    /// Bounds on the score of the player to move. They answer `goal` unless a limit was reached.
    /// A finished game has the score of its result.
    pub fn solve(
        &mut self,
        situation: impl Into<Situation>,
        goal: Goal,
        limits: &Limits,
    ) -> Bounds {
        let situation = situation.into();
        if situation.position().rules().has_pops() {
            return self.pop_out(self.memory_mib).solve(&situation, goal, limits);
        }
        self.solve_without_pops(&situation.position(), goal, Approach::QuickResultsFirst, limits)
    }

    /// Solves a position in which no disc can be popped.
    pub(super) fn solve_without_pops(
        &mut self,
        position: &Position,
        goal: Goal,
        approach: Approach,
        limits: &Limits,
    ) -> Bounds {
        if position.winner().is_some() {
            return Bounds::from(-Score::won_by(position.moves_played(), position.size()));
        }
        let positions = &[*position];
        let is_direct = approach == Approach::Direct;
        let query = Query { is_direct, ..goal.query(position, positions, limits) };
        Bounds::new(self.engine().answer(query, &mut |_, _| {})[0])
    }

    /// Bounds on what each legal move scores for the player who makes it. A pop that makes only the
    /// opponent's line is lost in 0 moves.
    ///
    /// `on_move` is called on this thread as soon as `goal` is answered for a move. The moves take
    /// turns, so the easy ones come first and a budget is shared between all.
    pub fn solve_moves(
        &mut self,
        situation: impl Into<Situation>,
        goal: Goal,
        limits: &Limits,
        mut on_move: impl FnMut(Move, Bounds),
    ) -> BTreeMap<Move, Bounds> {
        let situation = situation.into();
        let moves: Vec<Move> = situation.position().legal_moves().collect();
        self.solve_some_moves(&situation, &moves, goal, limits, &mut on_move)
    }

    /// Does the work of [`Solver::solve_moves`] for some of the legal `moves`.
    pub(crate) fn solve_some_moves(
        &mut self,
        situation: &Situation,
        moves: &[Move],
        goal: Goal,
        limits: &Limits,
        on_move: &mut dyn FnMut(Move, Bounds),
    ) -> BTreeMap<Move, Bounds> {
        let position = &situation.position();
        if position.rules().has_pops() {
            let engine = self.pop_out(self.memory_mib);
            let scores = engine.answer(situation, moves, Aim::Every, goal, limits, on_move);
            return moves.iter().copied().zip(scores).collect();
        }
        let mut scores = BTreeMap::new();
        let mut open = Vec::new();
        let mut positions = Vec::new();
        for &made in moves {
            let next = position.play(made).expect("the moves are legal");
            if next.winner().is_some() {
                let win = Score::won_by(next.moves_played(), position.size()).into();
                scores.insert(made, win);
                on_move(made, win);
            } else {
                open.push(made);
                positions.push(next);
            }
        }
        let mut on_done = |index: usize, score| on_move(open[index], Bounds::new(score));
        let searched = self.engine().answer(goal.query(position, &positions, limits), &mut on_done);
        scores.extend(open.into_iter().zip(searched.into_iter().map(Bounds::new)));
        scores
    }

    /// The number of positions that this solver has searched since it was made.
    pub fn nodes(&self) -> u64 {
        self.engine.nodes + self.pop_out.nodes()
    }

    /// Forgets what has been proven, and frees the table until it is needed again.
    pub fn clear(&mut self) {
        self.engine.clear();
        self.pop_out.clear();
    }

    /// PopOut's engine with an empty table of a modest size, so that a budget goes equally far
    /// whatever this solver was asked before.
    pub(crate) fn fresh_pop_out(&mut self) -> &mut PopOutEngine {
        self.pop_out.clear();
        self.pop_out(self.memory_mib.min(BUDGETED_MIB))
    }

    fn pop_out(&mut self, table_mib: usize) -> &mut PopOutEngine {
        self.engine.clear();
        self.pop_out.resize(table_mib);
        &mut self.pop_out
    }

    pub(super) fn engine(&mut self) -> &mut Engine {
        self.pop_out.clear();
        &mut self.engine
    }
}

/// A solver with the default options.
impl Default for Solver {
    fn default() -> Self {
        Self::with_valid(SolverOptions::default())
    }
}
