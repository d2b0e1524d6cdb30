//! What each position of a game teaches.

use pegfall::rules::connect_four::{Player, Position, Size};
use pegfall::solvers::connect_four::chance_workshop::{Inputs, Network, inputs_of};

use crate::games::Turn;

/// One game's result is mostly luck. So at each step back from the end, the score to learn moves
/// this far towards the network's own forecast. This is TD(λ), with λ being 1 less this.
const TRUST_IN_FORECAST: f32 = 0.35;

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
            let forecast = turned(networks[sample.parity].forecast(&sample.inputs).score);
            sample.score = turned(reds_score);
            let trust = if sample.is_detour { 1.0 } else { TRUST_IN_FORECAST };
            reds_score += trust * (forecast - reds_score);
        }
    }
}
