//! How a network learns: by AdamW, on the cross-entropy of its score and of its move.

use indicatif::ProgressIterator;
use pegfall::rules::SeededRng;
use pegfall::solvers::connect_four::training::chances::{
    LayerVector, Network, UNITS, add_scaled, dot,
};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::adam::{Adam, Tuning};
use crate::games::{Sample, SampledGame};

const PASSES: usize = 5;
/// The scores to learn are set afresh for each batch of this many games.
const GAMES_PER_ROUND: usize = 2000;

/// Trains the two networks, and returns them as a file has them.
pub fn train(games: &mut [SampledGame], rng: &mut SeededRng) -> Vec<u8> {
    let mut learners = [Learner::new(rng), Learner::new(rng)];
    let rounds = PASSES * games.len().div_ceil(GAMES_PER_ROUND);
    let mut rounds_left = rounds;
    for _ in (0..PASSES).progress() {
        games.shuffle(rng);
        for round in games.chunks_mut(GAMES_PER_ROUND) {
            for game in round.iter_mut() {
                game.rescore(learners.each_ref().map(Learner::network));
            }
            for (parity, learner) in learners.iter_mut().enumerate() {
                let samples = round.iter().flat_map(|game| &game.samples);
                let mut own: Vec<_> = samples.filter(|sample| sample.parity == parity).collect();
                own.shuffle(rng);
                learner.learn(&own, rounds_left as f32 / rounds as f32);
            }
            rounds_left -= 1;
        }
    }
    learners.map(|learner| learner.network().to_bytes()).concat()
}

const BATCH: usize = 512;
const LEARNING_RATE: f32 = 0.004;
const TUNING: Tuning = Tuning { weight_decay: 0.02, epsilon: 0.01, first_variance: 1.0 };
/// How much the move counts beside the score. The two compete for the first layer.
const WEIGHT_OF_MOVE: f32 = 0.3;

/// A network in training.
struct Learner {
    network: Network,
    adam: Adam,
}

impl Learner {
    fn new(rng: &mut SeededRng) -> Self {
        let mut rows = vec![[0.0; UNITS]; Network::ROWS];
        for (index, row) in rows.iter_mut().enumerate() {
            let spread = if index < Network::LINKS { 0.05 } else { 0.2 };
            row.fill_with(|| rng.random_range(-spread..spread));
        }
        Self { network: Network { rows }, adam: Adam::new(Network::ROWS * UNITS, TUNING) }
    }

    fn network(&self) -> &Network {
        &self.network
    }

    /// Goes through the samples once. The steps shrink with the share of the training that is left.
    fn learn(&mut self, samples: &[&Sample], share_left: f32) {
        for batch in samples.chunks(BATCH) {
            let mut gradient = vec![[0.0; UNITS]; Network::ROWS];
            for sample in batch {
                self.add_gradient(sample, &mut gradient);
            }
            let weights = self.network.rows.as_flattened_mut();
            self.adam.step(weights, gradient.as_flattened(), LEARNING_RATE * share_left);
        }
    }

    /// Adds the gradient of one sample's loss, working back from the outputs.
    fn add_gradient(&self, sample: &Sample, gradient: &mut [LayerVector]) {
        let rows = &self.network.rows;
        let prediction = self.network.predict(&sample.inputs);

        let score_error = if sample.is_detour { 0.0 } else { prediction.score - sample.score };
        add_scaled(&mut gradient[Network::SCORE], &prediction.board, score_error);
        let by_board = rows[Network::SCORE].map(|weight| weight * score_error);
        let by_board = where_active(by_board, &prediction.board);
        add_to_inputs(gradient, sample.inputs.board(), &by_board);

        let mut by_all_columns = [0.0; UNITS];
        for (unit, slope) in by_all_columns.iter_mut().enumerate() {
            add_scaled(
                &mut gradient[Network::LINKS + unit],
                &by_board,
                prediction.all_columns[unit],
            );
            *slope = dot(&rows[Network::LINKS + unit], &by_board);
        }

        for (index, (column, inputs)) in
            prediction.columns.iter().zip(sample.inputs.columns()).enumerate()
        {
            let was_played = f32::from(index == sample.choice);
            let move_error = WEIGHT_OF_MOVE * (prediction.shares[index] - was_played);
            add_scaled(&mut gradient[Network::MOVE], column, move_error);
            let mut by_column = by_all_columns;
            add_scaled(&mut by_column, &rows[Network::MOVE], move_error);
            add_to_inputs(gradient, inputs, &where_active(by_column, column));
        }
    }
}

/// A unit that is off passes no slope back.
fn where_active(gradient: LayerVector, units: &LayerVector) -> LayerVector {
    std::array::from_fn(|unit| if units[unit] > 0.0 { gradient[unit] } else { 0.0 })
}

fn add_to_inputs(gradient: &mut [LayerVector], inputs: &[u16], by_units: &LayerVector) {
    for &input in inputs {
        add_scaled(&mut gradient[usize::from(input)], by_units, 1.0);
    }
}
