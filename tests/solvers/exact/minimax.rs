//! Plain minimax on the rules alone, and seeded positions to try it on.

use std::collections::HashMap;

use pegfall::rules::SeededRng;
use pegfall::rules::connect_four::{Position, Size};
use rand::seq::SliceRandom;

/// Tries every move of every position, with no pruning, and remembers the scores.
#[derive(Default)]
pub struct Minimax {
    pub scores: HashMap<Position, i32>,
}

impl Minimax {
    pub fn score(&mut self, position: &Position) -> i32 {
        if position.winner().is_some() {
            return -((position.size().cells() + 2 - position.moves_played()) as i32 / 2);
        }
        if let Some(&score) = self.scores.get(position) {
            return score;
        }
        let score = children(position).map(|child| -self.score(&child)).max().unwrap_or(0);
        self.scores.insert(*position, score);
        score
    }
}

pub fn children(position: &Position) -> impl Iterator<Item = Position> + '_ {
    position.legal_columns().map(|column| position.play(column).unwrap())
}

/// Whether the player to move has no win in one.
pub fn is_safe(position: &Position) -> bool {
    children(position).all(|reply| reply.winner().is_none())
}

/// An unfinished game with `empty_cells` left. Its players never take a win, and seldom allow one.
pub fn late_position(size: Size, empty_cells: usize, rng: &mut SeededRng) -> Position {
    loop {
        let played = (empty_cells..size.cells()).try_fold(Position::new(size), |position, _| {
            let mut open: Vec<Position> =
                children(&position).filter(|next| !next.is_over()).collect();
            open.shuffle(rng);
            open.iter().copied().find(is_safe).or(open.first().copied())
        });
        if let Some(position) = played {
            return position;
        }
    }
}
