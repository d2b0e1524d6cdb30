//! Winning chances the slow way, for the variants: level 4 plays the games.

use crate::rules::connect_four::Position;
use crate::solvers::Stop;
use crate::solvers::connect_four::{Level, Solver};

const GAMES: u64 = 200;
/// A game of PopOut that lasts longer counts as a draw.
const MOST_MOVES: u64 = 300;

/// What the player to move scores in a hundred games.
pub fn played_out(start: &Position) -> u8 {
    let mut solver = Solver::default();
    let stop = Stop::new();
    let mut half_points = 0;
    for game in 0..GAMES {
        let mut position = *start;
        for seed in game * MOST_MOVES..(game + 1) * MOST_MOVES {
            let Ok(made) = Level::ORDINARY.choose(&mut solver, &position, seed, &stop) else {
                break;
            };
            position = position.play(made).expect("the computer's moves are legal");
        }
        half_points += position.winner().map_or(1, |by| if by == start.to_move() { 2 } else { 0 });
    }
    ((100 * half_points + GAMES) / (2 * GAMES)) as u8
}
