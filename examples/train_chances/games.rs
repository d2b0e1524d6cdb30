//! The games that the networks learn from, which are level 4 against itself with a few detours, and
//! what each of their positions teaches.

use pegfall::rules::SeededRng;
use pegfall::rules::connect_four::{Column, Move, Player, Position, Size};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::training::chances::{Inputs, Network, inputs_of};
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

/// One game's result is mostly luck. So at each step back from the end, the score to learn moves
/// this far towards the network's own prediction. This is TD(λ), with λ being 1 less this.
const TRUST_IN_PREDICTION: f32 = 0.35;

/// A position in which the move was free, and what to learn from it.
pub struct Sample {
    pub inputs: Inputs,
    pub mover: Player,
    /// Which of the two networks it is for: the number of empty cells, modulo 2.
    pub parity: usize,
    /// Level 4's move, counted among the columns that have room.
    pub choice: usize,
    /// Whether another move was played. What followed then says nothing of level 4's score.
    pub is_detour: bool,
    /// The score to learn for the mover, from 0 to 1.
    pub score: f32,
}

/// The samples of one game, in playing order.
pub struct SampledGame {
    pub samples: Vec<Sample>,
    winner: Option<Player>,
}

impl SampledGame {
    pub fn new(size: Size, turns: &[Turn]) -> Self {
        let mut samples = Vec::with_capacity(turns.len());
        let mut position = Position::new(size);
        for &Turn { choice, detour } in turns {
            if let Some(inputs) = inputs_of(&position) {
                samples.push(Sample {
                    inputs,
                    mover: position.to_move(),
                    parity: (size.cells() - position.moves_played()) % 2,
                    choice: position.legal_columns().filter(|&column| column < choice).count(),
                    is_detour: detour.is_some(),
                    score: 0.5,
                });
            }
            position = position.play(detour.unwrap_or(choice)).expect("a legal move");
        }
        Self { samples, winner: position.winner() }
    }

    /// Sets the scores to learn, by what the networks know so far.
    pub fn rescore(&mut self, networks: [&Network; 2]) {
        let mut reds_score = self.winner.map_or(0.5, |winner| f32::from(winner == Player::Red));
        for sample in self.samples.iter_mut().rev() {
            let turned = |score| if sample.mover == Player::Red { score } else { 1.0 - score };
            let prediction = turned(networks[sample.parity].predict(&sample.inputs).score);
            sample.score = turned(reds_score);
            let trust = if sample.is_detour { 1.0 } else { TRUST_IN_PREDICTION };
            reds_score += trust * (prediction - reds_score);
        }
    }
}
