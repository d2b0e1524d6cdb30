//! Seeded positions for the searches that the networks learn from.

use std::ops::RangeInclusive;

use pegfall::rules::SeededRng;
use pegfall::rules::connect_four::{Position, Size};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Solver};
use rand::RngExt;
use rand::seq::IteratorRandom;

/// A game of random moves is harder to solve than one that is played with care, and so is taken later.
const EMPTY_CELLS_OF_RANDOM_GAMES: RangeInclusive<usize> = 26..=46;
const EMPTY_CELLS_OF_PLAYED_GAMES: RangeInclusive<usize> = 28..=50;
/// The first moves of every game are random, or few games would differ.
const RANDOM_MOVES: usize = 2;

/// An unfinished game: as often one of random moves as one between levels that err as people do.
pub fn opening(size: Size, rng: &mut SeededRng) -> Position {
    let level = rng.random_bool(0.5).then(|| Level::new(rng.random_range(4..=6)).expect("a level"));
    let empty_cells =
        if level.is_some() { EMPTY_CELLS_OF_PLAYED_GAMES } else { EMPTY_CELLS_OF_RANDOM_GAMES };
    let fewest_moves = size.cells().saturating_sub(*empty_cells.end()).max(1);
    let most_moves = size.cells().saturating_sub(*empty_cells.start()).max(fewest_moves + 6);
    loop {
        let moves = rng.random_range(fewest_moves..=most_moves);
        let played = (0..moves).try_fold(Position::new(size), |position, number| match level {
            Some(level) if number >= RANDOM_MOVES => after_level(level, position, rng),
            _ => after_safe_move(position, rng),
        });
        if let Some(position) = played {
            return position;
        }
    }
}

fn after_level(level: Level, position: Position, rng: &mut SeededRng) -> Option<Position> {
    let column =
        level.choose(&mut Solver::default(), &position, rng.random(), &Stop::new()).ok()?;
    position.play(column).ok().filter(|next| !next.is_over())
}

/// The position after a random move that does not allow a win in one.
fn after_safe_move(position: Position, rng: &mut SeededRng) -> Option<Position> {
    children(position).filter(|&next| children(next).all(|reply| !reply.is_over())).choose(rng)
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position.size().columns().filter_map(move |column| position.play(column).ok())
}
