//! The games that the networks learn from: level 4 against itself, with a few detours.

use pegfall::rules::SeededRng;
use pegfall::rules::connect_four::{Column, Move, Position, Size};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::chance_workshop::inputs_of;
use pegfall::solvers::connect_four::{Level, Solver};
use rand::RngExt;
use rand::seq::IteratorRandom;

/// One free move in this many is made at random, since people reach positions that level 4 avoids.
const MOVES_PER_DETOUR: u32 = 16;

/// One move of a game.
pub struct Turn {
    /// What level 4 would play.
    pub choice: Column,
    /// What was played instead.
    pub detour: Option<Column>,
}

/// Plays a game to its end.
pub fn play(solver: &mut Solver, size: Size, rng: &mut SeededRng) -> Vec<Turn> {
    let level = Level::new(4).expect("a level");
    let seed = rng.random();
    let mut turns = Vec::new();
    let mut position = Position::new(size);
    while let Ok(Move::Drop(choice)) = level.choose(solver, &position, seed, &Stop::new()) {
        let strays = rng.random_ratio(1, MOVES_PER_DETOUR) && inputs_of(&position).is_some();
        let detour = if strays { position.legal_columns().choose(rng) } else { None };
        turns.push(Turn { choice, detour });
        position = position.play(detour.unwrap_or(choice)).expect("a legal move");
    }
    turns
}
