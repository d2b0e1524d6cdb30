//! `pegfall::solvers::connect_four`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Neg, RangeInclusive};
use std::str::FromStr;

use pegfall::rules::connect_four::{Column, Position};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{
    Bounds, Estimate, Goal, Instructions, Level, LevelError, Limits, OpeningBook, OptionsError,
    Score, Solver, SolverOptions, Verdict,
};

implements! { Estimate: Copy + Debug + Ord + Hash + Neg<Output = Estimate> + Display }
const _: Estimate = Estimate::EVEN;
functions! { Estimate::lead(Estimate) -> i32; }

implements! { Level: Copy + Debug + Ord + Hash + Display + FromStr<Err = LevelError> }
const _: Level = Level::EASIEST;
const _: Level = Level::HARDEST;
const_functions! {
    Level::new(u8) -> Result<Level, LevelError>;
    Level::number(Level) -> u8;
}
functions! {
    Level::description(Level) -> &'static str;
    Level::choose(Level, &mut Solver, &Position, u64, &Stop) -> Option<Column>;
}

fn calls_level_all() -> impl DoubleEndedIterator<Item = Level> + Clone + Send + Sync {
    Level::all()
}

implements! { LevelError: Copy + Eq + Error }

implements! { Instructions: Copy + Debug + Eq }
open_enum! { Instructions { Fastest, Portable } }

implements! { Limits: Clone + Debug + Default }
open_struct! { Limits { stop: Stop, nodes: Option<u64> } }
functions! {
    Limits::until(&Stop) -> Limits;
    Limits::with_nodes(Limits, u64) -> Limits;
}

implements! { OpeningBook: Copy + Debug + Eq }
closed_enum! { OpeningBook { Used, Ignored } }

implements! { OptionsError: Copy + Eq + Error }
open_enum! { OptionsError { Memory(usize), MemoryUnavailable(usize), Threads(usize) } }

implements! { SolverOptions: Copy + Debug + Eq + Default }
open_struct! {
    SolverOptions {
        memory_mib: usize,
        threads: usize,
        book: OpeningBook,
        instructions: Instructions,
    }
}
const _: RangeInclusive<usize> = SolverOptions::MEMORY_MIB;
const _: RangeInclusive<usize> = SolverOptions::THREADS;
const_functions! {
    SolverOptions::with_memory_mib(SolverOptions, usize) -> SolverOptions;
    SolverOptions::with_threads(SolverOptions, usize) -> SolverOptions;
    SolverOptions::with_book(SolverOptions, OpeningBook) -> SolverOptions;
    SolverOptions::with_instructions(SolverOptions, Instructions) -> SolverOptions;
}

implements! { Bounds: Copy + Debug + Eq + Hash + From<Score> + Neg<Output = Bounds> }
const_functions! {
    Bounds::lower(Bounds) -> Score;
    Bounds::upper(Bounds) -> Score;
}
functions! {
    Bounds::exact(Bounds) -> Option<Score>;
    Bounds::verdict(Bounds) -> Option<Verdict>;
    Bounds::is_at_least(Bounds, Score) -> Option<bool>;
}

implements! { Score: Copy + Debug + Ord + Hash + Neg<Output = Score> + Display }
const _: Score = Score::DRAW;
const_functions! { Score::value(Score) -> i32; }
functions! {
    Score::new(i32) -> Score;
    Score::win_in(usize, &Position) -> Option<Score>;
    Score::verdict(Score) -> Verdict;
    Score::winner_moves(Score, &Position) -> Option<usize>;
}

implements! { Verdict: Copy + Debug + Ord + Hash }
closed_enum! { Verdict { Loss, Draw, Win } }

implements! { Goal: Copy + Debug + Eq }
open_enum! { Goal { Score, Verdict, AtLeast(Score) } }

implements! { Solver: Debug + Default }
functions! {
    Solver::new(SolverOptions) -> Result<Solver, OptionsError>;
    Solver::solve(&mut Solver, &Position, Goal, &Limits) -> Bounds;
    Solver::nodes(&Solver) -> u64;
    Solver::clear(&mut Solver);
}

fn calls_solver_solve_columns(
    solver: &mut Solver,
    position: &Position,
    goal: Goal,
    limits: &Limits,
    on_column: impl FnMut(Column, Bounds),
) -> Vec<Option<Bounds>> {
    Solver::solve_columns(solver, position, goal, limits, on_column)
}
