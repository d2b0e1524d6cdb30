//! `pegfall::coach::connect_four`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;

use pegfall::coach::Grade;
use pegfall::coach::connect_four::{
    Attempt, Cause, Evaluation, Forecast, Hint, MoveReview, Puzzle, PuzzleError, Reason, accuracy,
    best_line, evaluate_columns, hint, review,
};
use pegfall::rules::connect_four::{Cell, Column, Game, Player, Position};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Estimate, Score, Solver};

implements! { Cause: Copy + Debug + Eq + Display }
open_enum! {
    Cause {
        MissedWin(Cell),
        DidNotBlock(Cell),
        PlayedUnderThreat(Cell),
        AllowedDoubleThreat { reply: Column, threats: [Cell; 2] },
        MissedDoubleThreat { column: Column, threats: [Cell; 2] },
        GaveUpDecidingThreat(Cell),
        GaveUpThreat(Cell),
        AllowedDecidingThreat(Cell),
        MissedDecidingThreat(Cell),
        AllowedThreatSeries(Column),
        MissedThreatSeries(Column),
        AllowedWin { reply: Column, moves: usize },
        AllowedDraw(Column),
    }
}
functions! {
    Cause::concerns_opponent(&Cause) -> bool;
    Cause::cells(&Cause) -> &[Cell];
}

implements! { Evaluation: Copy + Debug + Eq + Hash + Display }
closed_enum! { Evaluation { Proven { score: Score, forecast: Forecast }, Estimated(Estimate) } }
functions! {
    Evaluation::score(Evaluation) -> Option<Score>;
    Evaluation::forecast(Evaluation) -> Option<Forecast>;
}

fn calls_evaluation_rank(evaluation: Evaluation) -> impl Ord + Copy + Send + Sync {
    Evaluation::rank(evaluation)
}

implements! { Forecast: Copy + Debug + Eq + Hash + Display }
closed_enum! { Forecast { Win(usize), Draw, Loss(usize) } }
functions! { Forecast::of(Score, &Position) -> Forecast; }

implements! { Hint: Copy + Debug + Eq + Display }
open_struct! { Hint { column: Column, evaluation: Evaluation, reason: Reason } }

implements! { Reason: Copy + Debug + Eq }
open_enum! {
    Reason {
        Wins(usize),
        OnlyWin(usize),
        HoldsDraw,
        OnlyDraw,
        LongestDefense(usize),
        Blocks,
        OnlySafeMove,
        LooksBest,
    }
}

implements! { MoveReview: Clone + Debug + Eq }
open_struct! {
    MoveReview {
        number: usize,
        player: Player,
        column: Column,
        grade: Grade,
        played: Evaluation,
        best: Evaluation,
        better_line: Vec<Column>,
        refutation: Vec<Column>,
        cause: Option<Cause>,
    }
}
functions! {
    MoveReview::better_move(&MoveReview) -> Option<Column>;
    MoveReview::needs_attention(&MoveReview) -> bool;
    MoveReview::credit(&MoveReview) -> Option<f64>;
    MoveReview::red_advantage(&MoveReview) -> f64;
    MoveReview::headline(&MoveReview) -> String;
    MoveReview::effect(&MoveReview) -> String;
    MoveReview::advice(&MoveReview) -> Option<String>;
    MoveReview::words(&MoveReview) -> String;
}

implements! { Attempt: Clone + Debug + Eq + Display }
open_enum! {
    Attempt {
        Solved,
        OnPace { reply: Column, moves_left: usize },
        Slower { win_in: usize },
        Wrong { forecast: Forecast, refutation: Vec<Column> },
    }
}

implements! { Puzzle: Clone + Debug + Eq }
const _: RangeInclusive<usize> = Puzzle::WIN_IN;
functions! {
    Puzzle::generate(&mut Solver, usize, u64, &Stop) -> Result<Puzzle, PuzzleError>;
    Puzzle::game(&Puzzle) -> &Game;
    Puzzle::win_in(&Puzzle) -> usize;
    Puzzle::solution(&Puzzle) -> Column;
    Puzzle::judge(&Puzzle, &mut Solver, &Position, Column, &Stop) -> Option<Attempt>;
}

implements! { PuzzleError: Copy + Eq + Error }
open_enum! { PuzzleError { WinIn(usize), Stopped } }

functions! {
    hint(&mut Solver, &Position, &Stop) -> Option<Hint>;
    best_line(&mut Solver, &Position, &Stop) -> Vec<Column>;
}

fn calls_evaluate_columns(
    solver: &mut Solver,
    position: &Position,
    stop: &Stop,
    on_column: impl FnMut(Column, Evaluation),
) -> Option<Vec<Option<Evaluation>>> {
    evaluate_columns(solver, position, stop, on_column)
}

fn calls_accuracy<'r>(
    reviews: impl IntoIterator<Item = &'r MoveReview>,
    player: Player,
) -> Option<u8> {
    accuracy(reviews, player)
}

fn calls_review(
    solver: &mut Solver,
    game: &Game,
    stop: &Stop,
    on_move: impl FnMut(&MoveReview),
) -> Option<Vec<MoveReview>> {
    review(solver, game, stop, on_move)
}
