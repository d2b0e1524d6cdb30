//! Winning chances: how a position tends to end between two ordinary players.

use std::fmt;

use super::{Level, Solver};
use crate::rules::connect_four::Position;
use crate::solvers::Stop;

/// The games that are played on from a position.
const PLAYOUTS: u64 = 25;

/// What a player scores in a hundred games, a draw counting half. It displays as the bare number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chance(u8);

impl Chance {
    /// From 0 to 100.
    pub const fn percent(self) -> u8 {
        self.0
    }

    /// The other player's chances in the same position.
    pub const fn opponent(self) -> Self {
        Self(100 - self.0)
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The winning chances of the player to move, when level 4 plays on against level 4.
///
/// It is an estimate, and always the same for one position. A finished game gives 0 or 50.
pub fn chance(position: &Position) -> Chance {
    let level = Level::new(4).expect("a level");
    let mut solver = Solver::default();
    let mut half_points = 0;
    for seed in 0..PLAYOUTS {
        let mut end = *position;
        while let Some(column) = level.choose(&mut solver, &end, seed, &Stop::new()) {
            end = end.play(column).expect("a level plays legal moves");
        }
        half_points += match end.winner() {
            Some(winner) if winner == position.to_move() => 2,
            Some(_) => 0,
            None => 1,
        };
    }
    Chance((50 * half_points / PLAYOUTS) as u8)
}
