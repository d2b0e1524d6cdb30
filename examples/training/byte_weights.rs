//! Weights that the search reads as a byte each, and how they are trained.

use pegfall::solvers::connect_four::training::guide::SCALE_BITS;

use super::adam::{Adam, Tuning};
use super::vectors::Vector;

const TUNING: Tuning = Tuning { weight_decay: 0.03, epsilon: 0.02, first_variance: 0.0 };
/// The integer that stands for 1.
const SCALE: f32 = (1 << SCALE_BITS) as f32;
/// A weight has to fit in a byte.
const LARGEST_WEIGHT: f32 = 127.0 / SCALE;

/// Trains weights for a known number of steps, and keeps each within a byte's range.
pub struct Optimizer {
    adam: Adam,
    highest_rate: f32,
    steps: usize,
    steps_taken: usize,
}

impl Optimizer {
    /// Its rate soon rises to `highest_rate`, and falls to zero over the `steps`.
    pub fn new(rows: &[Vector], steps: usize, highest_rate: f32) -> Self {
        let adam = Adam::new(rows.as_flattened().len(), TUNING);
        Self { adam, highest_rate, steps, steps_taken: 0 }
    }

    /// Moves `rows` against `gradient`, and clears that.
    pub fn step(&mut self, rows: &mut [Vector], gradient: &mut [Vector]) {
        let step = self.steps_taken as f32;
        let rate = self.highest_rate * (1.0 - step / self.steps as f32) * (step / 200.0).min(1.0);
        self.steps_taken += 1;
        let (weights, gradient) = (rows.as_flattened_mut(), gradient.as_flattened_mut());
        self.adam.step(weights, gradient, rate);
        for weight in weights {
            *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
        gradient.fill(0.0);
    }
}

/// The weights as the search reads them.
pub fn bytes(rows: &[Vector]) -> Vec<u8> {
    rows.as_flattened().iter().map(|weight| (weight * SCALE).round() as i8 as u8).collect()
}
