//! How a network learns: by AdamW, on the cross-entropy of its score and of its move.

use pegfall::rules::SeededRng;
use pegfall::solvers::connect_four::chance_workshop::{Network, Row, UNITS, add_scaled, dot};
use rand::RngExt;

use crate::samples::Sample;

const BATCH: usize = 512;
const LEARNING_RATE: f32 = 0.004;
const WEIGHT_DECAY: f32 = 0.02;
/// How much the move counts beside the score. The two compete for the first layer.
const WEIGHT_OF_MOVE: f32 = 0.3;

/// A network in training.
pub struct Learner {
    network: Network,
    /// For each weight, the running means of its slope and of that slope's square.
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Learner {
    pub fn new(rng: &mut SeededRng) -> Self {
        let mut rows = vec![[0.0; UNITS]; Network::ROWS];
        for (index, row) in rows.iter_mut().enumerate() {
            let spread = if index < Network::LINKS { 0.05 } else { 0.2 };
            row.fill_with(|| rng.random_range(-spread..spread));
        }
        let weights = Network::ROWS * UNITS;
        Self { network: Network { rows }, means: vec![0.0; weights], squares: vec![1.0; weights] }
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// Goes through the samples once. The steps shrink with the share of the training that is left.
    pub fn learn(&mut self, samples: &[&Sample], share_left: f32) {
        for batch in samples.chunks(BATCH) {
            let mut slopes = vec![[0.0; UNITS]; Network::ROWS];
            for sample in batch {
                self.add_slopes(sample, &mut slopes);
            }
            self.step(slopes.as_flattened(), LEARNING_RATE * share_left);
        }
    }

    fn step(&mut self, slopes: &[f32], rate: f32) {
        let weights = self.network.rows.as_flattened_mut().iter_mut().zip(slopes);
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in weights.zip(moments) {
            // The tiny terms keep unused weights clear of slow subnormal numbers.
            *mean += 0.1 * (slope + 1e-20 - *mean);
            *square += 0.005 * (slope * slope + 1e-6 - *square);
            *weight -= rate * (*mean / (square.sqrt() + 0.01) + WEIGHT_DECAY * *weight);
        }
    }

    /// Adds the slope of one sample's loss by each weight, working back from the outputs.
    fn add_slopes(&self, sample: &Sample, slopes: &mut [Row]) {
        let rows = &self.network.rows;
        let forecast = self.network.forecast(&sample.inputs);

        let score_error = if sample.is_detour { 0.0 } else { forecast.score - sample.score };
        add_scaled(&mut slopes[Network::SCORE], &forecast.board, score_error);
        let by_board = rows[Network::SCORE].map(|weight| weight * score_error);
        let by_board = where_active(by_board, &forecast.board);
        add_to_inputs(slopes, sample.inputs.board(), &by_board);

        let mut by_all_columns = [0.0; UNITS];
        for (unit, slope) in by_all_columns.iter_mut().enumerate() {
            add_scaled(&mut slopes[Network::LINKS + unit], &by_board, forecast.all_columns[unit]);
            *slope = dot(&rows[Network::LINKS + unit], &by_board);
        }

        for (index, (column, inputs)) in
            forecast.columns.iter().zip(sample.inputs.columns()).enumerate()
        {
            let was_played = f32::from(index == sample.choice);
            let move_error = WEIGHT_OF_MOVE * (forecast.shares[index] - was_played);
            add_scaled(&mut slopes[Network::MOVE], column, move_error);
            let mut by_column = by_all_columns;
            add_scaled(&mut by_column, &rows[Network::MOVE], move_error);
            add_to_inputs(slopes, inputs, &where_active(by_column, column));
        }
    }
}

/// A unit that is off passes no slope back.
fn where_active(slopes: Row, units: &Row) -> Row {
    std::array::from_fn(|unit| if units[unit] > 0.0 { slopes[unit] } else { 0.0 })
}

fn add_to_inputs(slopes: &mut [Row], inputs: &[u16], by_units: &Row) {
    for &input in inputs {
        add_scaled(&mut slopes[usize::from(input)], by_units, 1.0);
    }
}
